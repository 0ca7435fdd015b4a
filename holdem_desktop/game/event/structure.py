"""A tournament's structure: chips, levels, re-entry, bounties and prizes. And the presets."""

from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from typing import NamedTuple
from unicodedata import category

from holdem_desktop.engine.rules import Ante, Rules, Structure
from holdem_desktop.text.numbers import short_number
from holdem_desktop.text.translation import Message, pgettext, tr

MOST_PLAYERS = 1000
FIRST_ANTE_LEVEL = 4
MOST_LEVELS, MOST_HANDS_A_LEVEL, MOST_RE_ENTRIES = 100, 200, 10
MOST_STARTING_CHIPS, LARGEST_BLIND = 1_000_000, 1_000_000_000
_NOT_IN_A_LINE = ("Cc", "Cs", "Zl", "Zp")  # not translated
"""Unicode's control characters, halves of a character, and breaks."""
LONGEST_NAME = 60

_SMALL_BLINDS = (10, 15, 25, 50, 75, 100, 150, 200, 300, 400, 600, 800, 1000, 1500, 2000)
_BLINDS_AT_THE_END = 15
"""A preset's levels go on until all the chips in play are this many big blinds."""


class EventStructureError(ValueError):
    """Its text is the cause, fit to show."""

    def __init__(self, cause: str, key: str = "", item: int | None = None) -> None:
        super().__init__(cause)
        self.key, self.item = key, item
        """The field at fault, and for a list the place in it, from 0."""


class BlindLevel(NamedTuple):
    small: int
    big: int
    ante: int = 0


@dataclass(frozen=True, slots=True)
class EventStructure:
    """Levels last a number of hands, not minutes, so that thinking costs nothing."""

    name: str
    """Empty for a preset."""
    starting_chips: int
    hands_a_level: int
    levels: tuple[BlindLevel, ...]
    antes: Ante = Ante.EACH
    re_entries: int = 0
    """For each player."""
    re_entry_levels: int = 0
    """Re-entry closes when this level ends."""
    bounty: Decimal = Decimal(0)
    """Percent of each entry, as is the fee."""
    fee: Decimal = Decimal(0)
    prizes: tuple[Decimal, ...] = ()
    """Percent of the pool, first place first. Without them, they follow the size of the field."""
    betting: Structure = Structure.NO_LIMIT
    """What the set-up page and the command start with."""

    def __post_init__(self) -> None:
        if len(self.name) > LONGEST_NAME or any(category(c) in _NOT_IN_A_LINE for c in self.name):
            text = Message("The name must be one line of at most {most} characters")
            raise EventStructureError(tr(text, most=LONGEST_NAME), "name")
        self._within("starting_chips", 1, MOST_STARTING_CHIPS, _CHIPS_RANGE)
        self._within("hands_a_level", 1, MOST_HANDS_A_LEVEL, _HANDS_RANGE)
        self._check_levels()
        self._within("re_entries", 0, MOST_RE_ENTRIES, _RE_ENTRIES_RANGE)
        self._within("re_entry_levels", 0, MOST_LEVELS, _CLOSING_RANGE)
        if self.re_entries and not self.re_entry_levels:
            text = Message("With re-entries, the last level for re-entry must be given too")
            raise EventStructureError(tr(text), "re_entries")
        self._within("bounty", 0, 100, _BOUNTY_RANGE)
        self._within("fee", 0, 100 - self.bounty, _FEE_RANGE)
        self._check_prizes()

    def level_after(self, hands: int) -> int:
        """Counted from 1."""
        return hands // self.hands_a_level + 1

    def rules(self, betting: Structure, level: int) -> Rules:
        """Past the last level that is listed, each doubles the one before."""
        listed = min(level, len(self.levels))
        small, big, ante = (chips << level - listed for chips in self.levels[listed - 1])
        return Rules(betting, small, big, ante, self.antes if ante else Ante.EACH)

    def _within(self, key: str, least: int, most: int | Decimal, text: Message) -> None:
        if not least <= getattr(self, key) <= most:
            raise EventStructureError(tr(text, least=least, most=most), key)

    def _check_levels(self) -> None:
        if not 1 <= len(self.levels) <= MOST_LEVELS:
            text = tr("There must be from 1 to {most} levels", most=MOST_LEVELS)
            raise EventStructureError(text, "levels")
        for number, level in enumerate(self.levels):
            if fault := _level_fault(level, self.levels[max(0, number - 1)]):
                text = tr(fault, level=number + 1, most=LARGEST_BLIND)
                raise EventStructureError(text, "levels", number)
        if self.starting_chips < 2 * self.levels[0].big:
            text = tr("The starting chips must be at least two big blinds of level 1")
            raise EventStructureError(text, "starting_chips")

    def _check_prizes(self) -> None:
        prizes = self.prizes
        if len(prizes) > MOST_PLAYERS:
            text = tr("There can be at most {most} prizes", most=MOST_PLAYERS)
        elif any(not 0 < prize <= 100 for prize in prizes):
            text = tr("Each prize must be above 0% and at most 100%")
        elif list(prizes) != sorted(prizes, reverse=True):
            text = tr("The prizes must be listed largest first")
        elif prizes and sum(prizes) != 100:
            total = short_number(sum(prizes), 6)
            text = tr("The prizes add up to {total}%, not to 100%", total=total)
        else:
            return
        raise EventStructureError(text, "prizes")


_CHIPS_RANGE = Message("The starting chips must be from {least} to {most}")
_HANDS_RANGE = Message("A level must last from {least} to {most} hands")
_RE_ENTRIES_RANGE = Message("Each player can have from {least} to {most} re-entries")
_CLOSING_RANGE = Message("The last level for re-entry must be from {least} to {most}")
_BOUNTY_RANGE = Message("The bounty must be from {least}% to {most}% of the entry")
_FEE_RANGE = Message("The fee must be from {least}% to {most}% of the entry")


def _level_fault(level: BlindLevel, before: BlindLevel) -> Message | None:
    if level.big > LARGEST_BLIND:
        return Message("In level {level}, the big blind is more than {most}")
    if not 0 < level.small <= level.big:
        return Message(
            "In level {level}, the small blind must be above zero and no more than the big blind"
        )
    if not 0 <= level.ante <= level.big:
        return Message("In level {level}, the ante must be from zero to the big blind")
    if level.big < before.big:
        return Message("In level {level}, the big blind is lower than in the level before")
    return None


class Pace(Enum):
    SLOW = "slow"
    REGULAR = "regular"
    TURBO = "turbo"

    @property
    def title(self) -> str:
        return {
            Pace.SLOW: pgettext("pace", "Slow"),
            Pace.REGULAR: pgettext("pace", "Regular"),
            Pace.TURBO: pgettext("pace", "Turbo"),
        }[self]

    @property
    def hands_a_level(self) -> int:
        return {Pace.SLOW: 15, Pace.REGULAR: 10, Pace.TURBO: 5}[self]

    @property
    def starting_stack(self) -> int:
        return {Pace.SLOW: 3000, Pace.REGULAR: 1500, Pace.TURBO: 1000}[self]


def preset(pace: Pace, antes: Ante | None, players: int) -> EventStructure:
    smalls = list(_SMALL_BLINDS)
    while 2 * smalls[-1] * _BLINDS_AT_THE_END < players * pace.starting_stack:
        smalls.append(10 * smalls[-7])  # 3,000, 4,000, 6,000 and so on.

    def ante(level: int, small: int) -> int:
        if antes is None or level < FIRST_ANTE_LEVEL:
            return 0
        return 2 * small if antes is Ante.BIG_BLIND else small // 5

    levels = (BlindLevel(each, 2 * each, ante(n, each)) for n, each in enumerate(smalls, start=1))
    return EventStructure(
        "", pace.starting_stack, pace.hands_a_level, tuple(levels), antes or Ante.EACH
    )
