"""Counting: the vectorised evaluator, ranges, equity and draws."""
