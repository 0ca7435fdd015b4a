"""A single-table tournament: rising levels, eliminations, places and prizes."""

from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum
from itertools import groupby

from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.money import money_text
from holdem_desktop.engine.pots import split
from holdem_desktop.engine.rules import Ante, Rules, Structure
from holdem_desktop.game.roster import HERO, Roster, Seat
from holdem_desktop.game.table import Table, TableError, TableSetup
from holdem_desktop.text.games import blinds_text, stakes_text
from holdem_desktop.text.sentences import ordinal
from holdem_desktop.text.translation import pgettext

_SMALL_BLINDS = (10, 15, 25, 50, 75, 100, 150, 200, 300, 400, 600, 800, 1000, 1500, 2000)
FIRST_ANTE_LEVEL = 4


class Pace(Enum):
    """Levels last a number of hands, not minutes, so that thinking costs nothing."""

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


@dataclass(frozen=True, slots=True)
class TournamentConfig:
    structure: Structure = Structure.NO_LIMIT
    pace: Pace = Pace.REGULAR
    entry: Decimal = Decimal(100)
    antes: Ante | None = Ante.EACH

    def __post_init__(self) -> None:
        if self.entry < 0 or self.entry % Decimal("0.01"):
            raise TableError("The entry fee must be whole cents, and not negative")

    def open(self, company: TableSetup, seed: int | None = None) -> "Tournament":
        return Tournament(self, company, seed)

    @property
    def cost(self) -> Decimal:
        return self.entry

    def level(self, number: int) -> Rules:
        """Counted from 1. Past the last one listed, each level doubles the one before."""
        listed = min(number, len(_SMALL_BLINDS))
        small = _SMALL_BLINDS[listed - 1] << number - listed
        if self.antes is None or number < FIRST_ANTE_LEVEL:
            return Rules(self.structure, small, 2 * small)
        ante = 2 * small if self.antes is Ante.BIG_BLIND else small // 5
        return Rules(self.structure, small, 2 * small, ante, self.antes)

    def prizes(self, players: int) -> tuple[int, ...]:
        """In cents, first place first."""
        percents = (100,) if players <= 3 else (65, 35) if players <= 6 else (50, 30, 20)
        pool = int(self.entry * 100) * players
        lower = [pool * percent // 100 for percent in percents[1:]]
        return (pool - sum(lower), *lower)


@dataclass(frozen=True, slots=True)
class Standing:
    seat: Seat
    prize: Decimal


@dataclass(frozen=True, slots=True)
class Score:
    """What a tournament keeps beyond any table's snapshot."""

    hands_ended: int
    cents_won: tuple[int, ...]


class Tournament(Table):
    terms: TournamentConfig
    event = "Tournament"

    def __init__(
        self, terms: TournamentConfig, company: TableSetup, seed: int | None = None
    ) -> None:
        super().__init__(company, terms.pace.starting_stack, seed)
        self.terms = terms
        self._hands_ended = 0
        self._cents_won = [0] * company.seats

    @property
    def level(self) -> int:
        return self._hands_ended // self.terms.pace.hands_a_level + 1

    @property
    def rules(self) -> Rules:
        return self.terms.level(self.level)

    @property
    def prizes(self) -> tuple[int, ...]:
        return self.terms.prizes(len(self.seats))

    @property
    def over(self) -> bool:
        """For the user, who has won or is out."""
        return self.seats[HERO].place is not None

    @property
    def result(self) -> Decimal:
        """Nothing until the user has a place, so that a crash does not cost the entry."""
        return _dollars(self._cents_won[HERO]) - self.terms.entry if self.over else Decimal(0)

    @property
    def standings(self) -> list[Standing]:
        """Those still playing by their chips, then the others by place."""
        rows = map(Standing, self.seats, map(_dollars, self._cents_won))
        return sorted(rows, key=lambda row: (row.seat.place or 0, -row.seat.stack))

    @property
    def roster(self) -> Roster:
        rules, length = self.rules, self.terms.pace.hands_a_level
        left = length - self._hands_ended % length
        when = "after this hand" if left == 1 else f"in {left} hands"
        following = blinds_text(self.terms.level(self.level + 1))
        facts = [("Level", str(self.level)), ("Blinds", blinds_text(rules))]
        if rules.structure is Structure.LIMIT:
            facts.append(("Bets", stakes_text(rules)))
        facts += [
            ("Next level", following),
            ("Starts", when),
            ("Players left", f"{len(self._remaining)} of {len(self.seats)}"),
        ]
        facts += [
            (f"{ordinal(place)} prize", money_text(_dollars(cents)))
            for place, cents in enumerate(self.prizes, start=1)
        ]
        title = f"{rules.structure.title} tournament  ·  Level {self.level}: {blinds_text(rules)}"
        coming = f"Next: {following} {when}"
        return Roster(tuple(self.seats), rules, title, tuple(facts), coming, self.fingerprint)

    @property
    def score(self) -> Score:
        return Score(self._hands_ended, tuple(self._cents_won))

    @score.setter
    def score(self, score: Score) -> None:
        self._hands_ended, self._cents_won = score.hands_ended, list(score.cents_won)

    def forfeit(self) -> None:
        super().forfeit()
        self.resign()

    def resign(self) -> None:
        """The user leaves, in the lowest place that is still open."""
        if self.in_play:
            raise TableError("The hand must be finished first")
        if not self.over:
            self._place([HERO])
            self._crown()

    @property
    def _remaining(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.place is None]

    def _hand_ended(self, hand: Hand) -> None:
        began = hand.state.setup.stacks.__getitem__
        busted = [number for number in self._remaining if not self.seats[number].stack]
        for _, equals in groupby(sorted(busted, key=began), key=began):
            self._place(list(equals))
        self._crown()
        self._hands_ended += 1
        if not self.over and not self._hands_ended % self.terms.pace.hands_a_level:
            self._notices.append(
                f"Level {self.level}: the blinds rise to {blinds_text(self.rules)}"
            )

    def _crown(self) -> None:
        if len(self._remaining) == 1:
            self._place(self._remaining)

    def _place(self, equals: list[int]) -> None:
        """These players take the lowest open places, and share the prizes of those."""
        lowest = len(self._remaining)
        place = lowest - len(equals) + 1
        for number, cents in split(sum(self.prizes[place - 1 : lowest]), equals):
            seat = self.seats[number] = replace(self.seats[number], place=place)
            self._cents_won[number] = cents
            who = f"{seat.name} finishes" if seat.opponent else "You finish"
            prize = f", for {money_text(_dollars(cents))}" if cents else ""
            self._notices.append(f"{who} {'equal ' * (len(equals) > 1)}{ordinal(place)}{prize}")


def _dollars(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)
