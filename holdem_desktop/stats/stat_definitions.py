"""The usual statistics of a player: what each means, and where a sound player's lies."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from math import sqrt
from operator import attrgetter

from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.player_stats import PlayerStats, Rate

Span = tuple[float, float]
Tables = Mapping[tuple[Structure, int], int]
"""Hands, by their betting and the number of players dealt in."""

SURE = 1.96
"""Standard errors on either side of a 95% interval."""
_TO_BE_CLEAR, _TO_GUESS = 20, 100
"""The fewest chances for a verdict: one that luck cannot explain, and any other."""
_SIZES = (2, 6, 9)


class StatVerdict(Enum):
    TOO_EARLY = "Too early to tell"
    SOUND = "Sound"
    PERHAPS_LOW = "Perhaps low"
    PERHAPS_HIGH = "Perhaps high"
    LOW = "Low"
    HIGH = "High"


@dataclass(frozen=True, slots=True)
class StatDefinition:
    name: str
    meaning: str
    explanation: str
    rate: Callable[[PlayerStats], Rate]
    limit: tuple[Span, Span, Span]
    big_bet: tuple[Span, Span, Span]
    """Rules of thumb for two, six and nine players."""
    if_low: str
    if_high: str
    is_share: bool = True

    def text(self, value: float | None) -> str:
        return "–" if value is None else f"{value:.0%}" if self.is_share else f"{value:.1f}"  # noqa: RUF001

    def sound(self, tables: Tables) -> Span:
        """For this mix of games, which must hold a hand."""
        weighted = [(self._sound_at(*table), hands) for table, hands in tables.items()]
        low, high = (sum(span[end] * hands for span, hands in weighted) for end in (0, 1))
        return low / sum(tables.values()), high / sum(tables.values())

    def verdict(self, habits: PlayerStats, sound: Span) -> StatVerdict:
        """Low or high only once chance is an unlikely cause."""
        times, of = self.rate(habits)
        low, high = sound
        if not self.is_share:  # So many to one is a share of both together.
            of, low, high = times + of, low / (1 + low), high / (1 + high)
        if of < _TO_BE_CLEAR:
            return StatVerdict.TOO_EARLY
        share = times / of
        nearest = min(max(share, low), high)
        if abs(share - nearest) > SURE * sqrt(nearest * (1 - nearest) / of):
            return StatVerdict.LOW if share < low else StatVerdict.HIGH
        if of < _TO_GUESS:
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
    "VPIP", "Hands that you play",
    "Short for “voluntarily put in the pot”: you called or raised before the flop. "
    "Posting a blind does not count.",
    attrgetter("vpip"),
    ((0.75, 0.95), (0.24, 0.34), (0.15, 0.23)), ((0.65, 0.9), (0.2, 0.3), (0.13, 0.21)),
    "You fold hands that would pay. Play more of them when you act late.",
    "Weak hands cost you money. Fold more, above all when you act early.",
)  # fmt: skip
PFR = StatDefinition(
    "PFR", "Hands that you raise",
    "Short for “pre-flop raise”. Sound players raise most of the hands that they play, "
    "so this stays near their VPIP.",
    attrgetter("pfr"),
    ((0.45, 0.7), (0.16, 0.25), (0.1, 0.16)), ((0.4, 0.65), (0.15, 0.24), (0.1, 0.17)),
    "When you are first into the pot, raise instead of calling.",
    "You raise many weak hands, and good ones will re-raise you.",
)  # fmt: skip
THREE_BET = StatDefinition(
    "3-bet", "Raises that you re-raise",
    "Before the flop, the big blind is the first bet and a raise the second, "
    "so a re-raise is the third.",
    attrgetter("three_bet"),
    ((0.18, 0.35), (0.08, 0.15), (0.05, 0.1)), ((0.14, 0.26), (0.05, 0.11), (0.03, 0.08)),
    "Re-raise your best hands, so that they play for a bigger pot.",
    "A raiser usually has a good hand. Re-raise with fewer of yours.",
)  # fmt: skip
AGGRESSION = StatDefinition(
    "Aggression", "Your bets and raises for each call",
    "Counted from the flop on. A bet can win in two ways: with the best hand, "
    "or when the others fold.",
    attrgetter("aggression"),
    ((1.1, 2.2), (1.4, 2.6), (1.4, 2.6)), ((1.5, 3.2), (1.7, 3.5), (1.7, 3.5)),
    "A call wins only with the best hand. Bet your good hands and draws.",
    "You may be bluffing too much, or folding hands that should call.",
    is_share=False,
)  # fmt: skip
WENT_TO_SHOWDOWN = StatDefinition(
    "To showdown", "Flops that you follow to the end",
    "Of the hands in which you saw the flop, how many you were still in "
    "when the cards were turned up.",
    attrgetter("went_to_showdown"),
    ((0.38, 0.52), (0.34, 0.44), (0.32, 0.42)), ((0.26, 0.38), (0.24, 0.34), (0.23, 0.32)),
    "You give up easily, which pays those who bluff.",
    "You pay to see too many better hands. Let go of weak pairs sooner.",
)  # fmt: skip
WON_AT_SHOWDOWN = StatDefinition(
    "Showdowns won", "Showdowns that pay you",
    "A share of a pot counts. Near half is healthy, since the price of a call "
    "makes some losing ones right.",
    attrgetter("won_at_showdown"),
    ((0.47, 0.56), (0.49, 0.58), (0.5, 0.59)), ((0.47, 0.56), (0.48, 0.58), (0.49, 0.59)),
    "You reach the end with the worse hand too often. Call less on the river.",
    "You show down only near-certain winners, so some of your folds were ahead.",
)  # fmt: skip
STAT_DEFINITIONS = (VPIP, PFR, THREE_BET, AGGRESSION, WENT_TO_SHOWDOWN, WON_AT_SHOWDOWN)
