"""The figures of `prize_equity.py` for one table, without NumPy, so that the window can ask."""

from collections import defaultdict
from collections.abc import Sequence


def stack_worth(stacks: Sequence[int], prizes: Sequence[int]) -> list[float]:
    """Each player's mean prize. Each stack with chips doubles the work."""
    alive = frozenset(seat for seat, chips in enumerate(stacks) if chips)
    lowest = sum(prizes[len(alive) : len(stacks)]) / max(1, len(stacks) - len(alive))
    worth = [0.0 if chips else lowest for chips in stacks]
    chances = {alive: 1.0}  # By the players who have no place yet.
    for prize in prizes[: len(alive)]:
        following: dict[frozenset[int], float] = defaultdict(float)
        for left, chance in chances.items():
            total = sum(stacks[seat] for seat in left)
            for seat in left:
                takes = chance * stacks[seat] / total
                worth[seat] += takes * prize
                following[left - {seat}] += takes
        chances = following
    return worth


def after_all_in(stacks: Sequence[int], winner: int, loser: int) -> list[int]:
    after, stake = list(stacks), min(stacks[winner], stacks[loser])
    after[winner] += stake
    after[loser] -= stake
    return after


def chance_needed(stacks: Sequence[int], prizes: Sequence[int], caller: int, bettor: int) -> float:
    """How often a call of an all-in must win to lose no prize money. Blinds are left out."""
    now, won, lost = (
        stack_worth(each, prizes)[caller]
        for each in (
            stacks,
            after_all_in(stacks, caller, bettor),
            after_all_in(stacks, bettor, caller),
        )
    )
    return (now - lost) / (won - lost) if won - lost > 1e-9 else 0
