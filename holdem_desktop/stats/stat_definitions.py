"""The usual statistics of a player: what each means, and where a sound player's lies."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from math import sqrt
from operator import attrgetter

from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.player_stats import PlayerStats, Rate
from holdem_desktop.text.numbers import number, percent
from holdem_desktop.text.translation import Message, tr

Span = tuple[float, float]
Tables = Mapping[tuple[Structure, int], int]
"""Hands, by their betting and the number of players dealt in."""

SURE = 1.96
"""Standard errors on either side of a 95% interval."""
_FEWEST_FOR_CLEAR, _FEWEST_FOR_ANY = 20, 100
"""The chances needed for a verdict of low or high, and for any other verdict."""
_SIZES = (2, 6, 9)


class StatVerdict(Enum):
    TOO_EARLY = Message("Too early to tell", "statistic")
    SOUND = Message("Sound", "statistic")
    PERHAPS_LOW = Message("Perhaps low", "statistic")
    PERHAPS_HIGH = Message("Perhaps high", "statistic")
    LOW = Message("Low", "statistic")
    HIGH = Message("High", "statistic")

    @property
    def title(self) -> str:
        return tr(self.value)


@dataclass(frozen=True, slots=True)
class StatDefinition:
    _name: Message
    _meaning: Message
    _explanation: Message
    rate: Callable[[PlayerStats], Rate]
    limit: tuple[Span, Span, Span]
    big_bet: tuple[Span, Span, Span]
    """Rules of thumb for two, six and nine players."""
    _if_low: Message
    _if_high: Message
    is_share: bool = True

    @property
    def name(self) -> str:
        return tr(self._name)

    @property
    def meaning(self) -> str:
        return tr(self._meaning)

    @property
    def explanation(self) -> str:
        return tr(self._explanation)

    @property
    def if_low(self) -> str:
        return tr(self._if_low)

    @property
    def if_high(self) -> str:
        return tr(self._if_high)

    def text(self, value: float | None) -> str:
        if value is None:
            return "\N{EN DASH}"
        return percent(value) if self.is_share else number(value, 1)

    def sound(self, tables: Tables) -> Span:
        """The sound range for this mix of games, which must have at least one hand."""
        weighted = [(self._sound_at(*table), hands) for table, hands in tables.items()]
        low, high = (sum(span[end] * hands for span, hands in weighted) for end in (0, 1))
        return low / sum(tables.values()), high / sum(tables.values())

    def verdict(self, player_stats: PlayerStats, sound: Span) -> StatVerdict:
        """Low or high only once chance is an unlikely cause."""
        times, of = self.rate(player_stats)
        low, high = sound
        if not self.is_share:  # Turn the ratio into a share.
            of, low, high = times + of, low / (1 + low), high / (1 + high)
        if of < _FEWEST_FOR_CLEAR:
            return StatVerdict.TOO_EARLY
        share = times / of
        nearest = min(max(share, low), high)
        if abs(share - nearest) > SURE * sqrt(nearest * (1 - nearest) / of):
            return StatVerdict.LOW if share < low else StatVerdict.HIGH
        if of < _FEWEST_FOR_ANY:
            return StatVerdict.TOO_EARLY
        if share == nearest:
            return StatVerdict.SOUND
        return StatVerdict.PERHAPS_LOW if share < low else StatVerdict.PERHAPS_HIGH

    def _sound_at(self, structure: Structure, players: int) -> Span:
        spans = self.limit if structure is Structure.LIMIT else self.big_bet
        step = int(players > _SIZES[1])
        (fewer, more), (near, far) = _SIZES[step : step + 2], spans[step : step + 2]
        # A fair share of the hands goes as one over the number of players.
        along = (1 / fewer - 1 / players) / (1 / fewer - 1 / more)
        return near[0] + along * (far[0] - near[0]), near[1] + along * (far[1] - near[1])


VPIP = StatDefinition(
    Message("VPIP", "statistic"),
    Message("Hands that you play"),
    Message(
        "Short for “voluntarily put in the pot”: you called or raised before the flop. "
        "Posting a blind does not count."
    ),
    attrgetter("vpip"),
    ((0.75, 0.95), (0.24, 0.34), (0.15, 0.23)),
    ((0.65, 0.9), (0.2, 0.3), (0.13, 0.21)),
    Message("You fold hands that would pay. Play more of them when you act late."),
    Message("Weak hands cost you money. Fold more, above all when you act early."),
)
PFR = StatDefinition(
    Message("PFR", "statistic"),
    Message("Hands that you raise"),
    Message(
        "Short for “pre-flop raise”. Sound players raise most of the hands that they play, "
        "so this stays near their VPIP."
    ),
    attrgetter("pfr"),
    ((0.45, 0.7), (0.16, 0.25), (0.1, 0.16)),
    ((0.4, 0.65), (0.15, 0.24), (0.1, 0.17)),
    Message("When you are first into the pot, raise instead of calling."),
    Message("You raise many weak hands, and good ones will re-raise you."),
)
THREE_BET = StatDefinition(
    Message("3-bet", "statistic"),
    Message("Raises that you re-raise"),
    Message(
        "Before the flop, the big blind is the first bet and a raise the second, "
        "so a re-raise is the third."
    ),
    attrgetter("three_bet"),
    ((0.18, 0.35), (0.08, 0.15), (0.05, 0.1)),
    ((0.14, 0.26), (0.05, 0.11), (0.03, 0.08)),
    Message("Re-raise your best hands, so that they play for a bigger pot."),
    Message("A raiser usually has a good hand. Re-raise with fewer of yours."),
)
AGGRESSION = StatDefinition(
    Message("Aggression", "statistic"),
    Message("Your bets and raises for each call"),
    Message(
        "Counted from the flop on. A bet can win in two ways: with the best hand, "
        "or when the others fold."
    ),
    attrgetter("aggression"),
    ((1.1, 2.2), (1.4, 2.6), (1.4, 2.6)),
    ((1.5, 3.2), (1.7, 3.5), (1.7, 3.5)),
    Message("A call wins only with the best hand. Bet your good hands and draws."),
    Message("You may be bluffing too much, or folding hands that should call."),
    is_share=False,
)
WENT_TO_SHOWDOWN = StatDefinition(
    Message("To showdown", "statistic"),
    Message("Flops that you follow to the end"),
    Message(
        "Of the hands in which you saw the flop, how many you were still in "
        "when the cards were turned up."
    ),
    attrgetter("went_to_showdown"),
    ((0.38, 0.52), (0.34, 0.44), (0.32, 0.42)),
    ((0.26, 0.38), (0.24, 0.34), (0.23, 0.32)),
    Message("You give up easily, which pays those who bluff."),
    Message("You pay to see too many better hands. Let go of weak pairs sooner."),
)
WON_AT_SHOWDOWN = StatDefinition(
    Message("Showdowns won", "statistic"),
    Message("Showdowns that pay you"),
    Message(
        "A share of a pot counts. Near half is healthy, since the price of a call "
        "makes some losing ones right."
    ),
    attrgetter("won_at_showdown"),
    ((0.47, 0.56), (0.49, 0.58), (0.5, 0.59)),
    ((0.47, 0.56), (0.48, 0.58), (0.49, 0.59)),
    Message("You reach the end with the worse hand too often. Call less on the river."),
    Message("You show down only near-certain winners, so some of your folds were ahead."),
)
STAT_DEFINITIONS = (VPIP, PFR, THREE_BET, AGGRESSION, WENT_TO_SHOWDOWN, WON_AT_SHOWDOWN)
