"""How long the bar of each option is: the more that it is worth, the longer."""

from collections.abc import Sequence

_SHORTEST = 0.04


def bar_lengths(values: Sequence[float], pot: int) -> list[float]:
    """As shares of the best one's. They begin at the worst value, or at a fold's if that is less.

    A loss that is over a pot short of the best is left off the scale, or one wild all-in would
    make all the other bars look alike.
    """
    best = max(values)
    start = min(0, max(min(values), best - pot))
    if best <= start:
        return [1 if value == best else _SHORTEST for value in values]
    shares = (max(0, value - start) / (best - start) for value in values)
    return [_SHORTEST + (1 - _SHORTEST) * share for share in shares]
