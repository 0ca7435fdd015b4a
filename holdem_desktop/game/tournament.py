"""A single-table tournament: rising levels, eliminations, places and prizes."""

from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum
from itertools import groupby

from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.pots import split
from holdem_desktop.engine.rules import Ante, Rules, Structure
from holdem_desktop.game.roster import HERO, Roster, Seat
from holdem_desktop.game.table import Table, TableError, TableSetup
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.games import STRUCTURE_TITLES, blinds_text, stakes_text
from holdem_desktop.text.numbers import number
from holdem_desktop.text.sentences import dotted, ordinal
from holdem_desktop.text.translation import ngettext, pgettext, tr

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
            raise TableError(tr("The entry fee must be whole cents, and not negative"))

    def open(self, table_setup: TableSetup, seed: int | None = None) -> "Tournament":
        return Tournament(self, table_setup, seed)

    @property
    def cost(self) -> Decimal:
        return self.entry

    def level(self, level: int) -> Rules:
        """Counted from 1. Past the last one listed, each level doubles the one before."""
        listed = min(level, len(_SMALL_BLINDS))
        small = _SMALL_BLINDS[listed - 1] << level - listed
        if self.antes is None or level < FIRST_ANTE_LEVEL:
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
    """What is saved of a tournament besides its table's snapshot."""

    hands_ended: int
    cents_won: tuple[int, ...]


class Tournament(Table):
    config: TournamentConfig
    event = "Tournament"  # not translated: records hold it as an id

    def __init__(
        self, config: TournamentConfig, table_setup: TableSetup, seed: int | None = None
    ) -> None:
        super().__init__(table_setup, config.pace.starting_stack, seed)
        self.config = config
        self._hands_ended = 0
        self._cents_won = [0] * table_setup.seats

    @property
    def level(self) -> int:
        return self._hands_ended // self.config.pace.hands_a_level + 1

    @property
    def rules(self) -> Rules:
        return self.config.level(self.level)

    @property
    def prizes(self) -> tuple[int, ...]:
        return self.config.prizes(len(self.seats))

    @property
    def over(self) -> bool:
        """For the user, who has won or is out."""
        return self.seats[HERO].place is not None

    @property
    def result(self) -> Decimal:
        """Nothing until the user has a place, so that a crash does not cost the entry."""
        return _dollars(self._cents_won[HERO]) - self.config.entry if self.over else Decimal(0)

    @property
    def standings(self) -> list[Standing]:
        """Those still playing by their chips, then the others by place."""
        rows = map(Standing, self.seats, map(_dollars, self._cents_won))
        return sorted(rows, key=lambda row: (row.seat.place or 0, -row.seat.stack))

    @property
    def roster(self) -> Roster:
        rules, length = self.rules, self.config.pace.hands_a_level
        left = length - self._hands_ended % length
        blinds, following = blinds_text(rules), blinds_text(self.config.level(self.level + 1))
        if left == 1:
            starts = tr("after this hand")
            coming = tr("Next: {blinds} after this hand", blinds=following)
        else:
            starts = ngettext("in {count} hand", "in {count} hands", left)
            coming = ngettext(
                "Next: {blinds} in {count} hand",
                "Next: {blinds} in {count} hands",
                left,
                blinds=following,
            )
        facts = [(pgettext("tournament", "Level"), number(self.level)), (tr("Blinds"), blinds)]
        if rules.structure is Structure.LIMIT:
            facts.append((tr("Bets"), stakes_text(rules)))
        players = tr("{left} of {players}", left=len(self._remaining), players=len(self.seats))
        facts += [
            (tr("Next level"), following),
            (tr("Starts"), starts),
            (tr("Players left"), players),
        ]
        facts += [
            (tr("{place} prize", place=ordinal(place)), format_money(_dollars(cents)))
            for place, cents in enumerate(self.prizes, start=1)
        ]
        title = dotted(
            tr("{game} tournament", game=STRUCTURE_TITLES[rules.structure]),
            tr("Level {level}: {blinds}", level=self.level, blinds=blinds),
        )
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
            raise TableError(tr("The hand must be finished first"))
        if not self.over:
            self._award_places([HERO])
            self._place_winner()

    @property
    def _remaining(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.place is None]

    def _hand_ended(self, hand: Hand) -> None:
        began = hand.state.setup.stacks.__getitem__
        busted = [index for index in self._remaining if not self.seats[index].stack]
        for _, equals in groupby(sorted(busted, key=began), key=began):
            self._award_places(list(equals))
        self._place_winner()
        self._hands_ended += 1
        if not self.over and not self._hands_ended % self.config.pace.hands_a_level:
            self._notices.append(f"level {self.level}")  # not translated

    def _place_winner(self) -> None:
        if len(self._remaining) == 1:
            self._award_places(self._remaining)

    def _award_places(self, equals: list[int]) -> None:
        """These players take the lowest open places, and share the prizes of those."""
        lowest = len(self._remaining)
        place = lowest - len(equals) + 1
        for index, cents in split(sum(self.prizes[place - 1 : lowest]), equals):
            self.seats[index] = replace(self.seats[index], place=place)
            self._cents_won[index] = cents
            self._notices.append(f"finished {index}")  # not translated

    def _notice_text(self, notice: str) -> str:
        match notice.split():
            case ["level", level]:
                blinds = blinds_text(self.config.level(int(level)))
                return tr("Level {level}: the blinds rise to {blinds}", level=level, blinds=blinds)
            case ["finished", index]:
                return self._finish_text(self.seats[int(index)], self._cents_won[int(index)])
        return notice

    def _finish_text(self, seat: Seat, cents: int) -> str:
        place, prize = ordinal(seat.place or 0), format_money(_dollars(cents))
        if sum(other.place == seat.place for other in self.seats) > 1:
            # Translators: a shared place, as in "Fox finishes equal 3rd".
            place = tr("equal {place}", place=place)
        if seat.opponent and cents:
            return tr(
                "{name} finishes {place}, for {prize}", name=seat.title, place=place, prize=prize
            )
        if seat.opponent:
            return tr("{name} finishes {place}", name=seat.title, place=place)
        if cents:
            return tr("You finish {place}, for {prize}", place=place, prize=prize)
        return tr("You finish {place}", place=place)


def _dollars(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)
