"""The things that people say of a rival, as moves that are barred to groups of hands."""

from collections.abc import Collection
from enum import Enum

from holdem_desktop.coach.hand_groups import DRAWS, HandGroup
from holdem_desktop.engine.actions import BettingOptions
from holdem_desktop.players.assumptions import MoveKind
from holdem_desktop.text.translation import Message, tr

Barred = frozenset[tuple[HandGroup, MoveKind]]

_AIR = (*DRAWS, HandGroup.ACE_HIGH, HandGroup.NOTHING, HandGroup.SUITED, HandGroup.OFFSUIT)
_WEAK = (*_AIR, HandGroup.LOWER_PAIR, HandGroup.LOW_PAIRS, HandGroup.ACES)


def open_moves(options: BettingOptions) -> list[MoveKind]:
    """Those that the search tries."""
    possible = (options.call, True, options.raise_to)
    return [move for move, is_open in zip(MoveKind, possible, strict=True) if is_open]


class FixPreset(Enum):
    NEVER_BLUFFS = Message("Never bluffs")
    ALWAYS_BLUFFS = Message("Always bluffs")
    NEVER_FOLDS = Message("Never folds")
    FOLDS_WEAK_HANDS = Message("Folds all weak hands")

    @property
    def title(self) -> str:
        return tr(self.value)

    def barred(self, groups: Collection[HandGroup], moves: Collection[MoveKind]) -> Barred:
        """Empty if it means nothing at a turn with these moves."""
        fold, stay, wager = MoveKind
        needed, whom, bars = {
            FixPreset.NEVER_BLUFFS: (wager, _WEAK, [wager]),
            FixPreset.ALWAYS_BLUFFS: (wager, _AIR, [fold, stay]),
            FixPreset.NEVER_FOLDS: (fold, groups, [fold]),
            FixPreset.FOLDS_WEAK_HANDS: (fold, _WEAK, [stay, wager]),
        }[self]
        pairs = (
            (group, move) for group in groups if group in whom for move in bars if move in moves
        )
        return frozenset(pairs if needed in moves else ())
