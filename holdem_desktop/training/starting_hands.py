"""Orders the 169 starting hands: `python -m holdem_desktop.training.starting_hands`."""

import json

import numpy as np

from holdem_desktop.analysis.equity import equity
from holdem_desktop.analysis.ranges import HOLDINGS, KINDS, any_two, exactly, parse_range
from holdem_desktop.paths import resource

_TRIALS = 400_000
_PLAYED = "22+,A2s+,K8s+,Q9s+,J9s+,T8s+,98s-65s,A8o+,KTo+,QTo+,JTo"


def _playability(kind: str) -> float:
    """What equity misses: with chips behind, these hands win large pots and lose small ones."""
    if len(kind) == 2:
        return 0.035
    gap = "23456789TJQKA".index(kind[0]) - "23456789TJQKA".index(kind[1])
    return 0.03 * (kind[2] == "s") + {1: 0.03, 2: 0.017, 3: 0.008}.get(gap, 0)


def main() -> None:
    rng, played = np.random.default_rng(0), parse_range(_PLAYED)
    deep, all_in = {}, {}
    for kind, index in zip(*np.unique(KINDS, return_index=True), strict=True):
        hand = exactly(HOLDINGS[index])
        one, three, sound = (
            equity([hand, *others], trials=_TRIALS, rng=rng).shares[0]
            for others in ([any_two()], [any_two()] * 3, [played])
        )
        deep[str(kind)] = 0.15 * one + 0.55 * three + 0.4 * sound + _playability(kind)
        all_in[str(kind)] = 0.3 * one + 0.7 * sound
    orders = {
        name: " ".join(sorted(scores, key=scores.__getitem__, reverse=True))
        for name, scores in (("deep", deep), ("all_in", all_in))
    }
    text = json.dumps({"version": 1, **orders}, indent=1)
    resource("tables", "starting-hands.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
