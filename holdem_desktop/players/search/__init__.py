"""The search: what each action is worth, given the ranges, tendencies, stacks and bets."""
