"""A hand as the whole table sees it. No hidden card is ever in here."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import Acted, PotAwarded
from holdem_desktop.engine.ranking import MadeHand, best_hand
from holdem_desktop.engine.rules import Blind, Rules, Setup, Street

# A showdown asks for each hand again at every turn and for every pot.
_best_hand = lru_cache(maxsize=32)(best_hand)


class Phase(Enum):
    POSTING = "posting"
    BETTING = "betting"
    CLOSED = "closed"
    """The round's betting is done: cards are dealt or turned up next."""
    OVER = "over"


class Player(NamedTuple):
    stack: int
    live: bool
    """Dealt in, and has neither folded nor mucked."""
    bet: int = 0
    """In front of the player, this round."""
    committed: int = 0
    """Already in the pots, dead money aside."""
    acted_at: int | None = None
    """The bet to match when the player last acted this round."""
    shown: Cards | None = None

    @property
    def all_in(self) -> bool:
        return self.live and not self.stack


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]
    """Who paid for a share of it, clockwise from the button."""


class Round(NamedTuple):
    to_match: int
    step: int
    """What a full raise adds."""
    full_bet: int = 0
    """The total that the last full bet or raise made; a short all-in lifts only `to_match`."""
    bets: int = 0
    """Full bets and raises so far."""
    aggressor: int | None = None


class State(NamedTuple):
    setup: Setup
    players: tuple[Player, ...]
    round: Round
    phase: Phase = Phase.POSTING
    street: Street = Street.PREFLOP
    board: Cards = ()
    dead: int = 0
    """Money in the main pot that buys its owner no share of any pot."""
    pots: tuple[Pot, ...] = ()
    to_act: int | None = None
    history: tuple[Acted, ...] = ()
    mucked: tuple[int, ...] = ()
    awards: tuple[PotAwarded, ...] = ()

    @staticmethod
    def before(setup: Setup) -> "State":
        """The table before any chip or card has moved."""
        players = tuple([Player(stack, stack > 0) for stack in setup.stacks])
        blinds = [post for post in setup.posts if post.blind is not Blind.DEAD]
        # What is owed sets the price, so a short big blind changes nothing for the others.
        price = max(map(setup.price_of, blinds), default=0)
        bets = (price > 0) + sum(post.blind is Blind.STRADDLE for post in blinds)
        step = max(price, setup.rules.bet_size(Street.PREFLOP))
        state = State(setup, players, Round(price, step, price, bets))
        if not setup.added:
            return state
        pot = Pot(setup.added, setup.clockwise_after(setup.button))
        return state._replace(dead=setup.added, pots=(pot,))

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def pot(self) -> int:
        """All that can be won, the bets in front of the players included."""
        total = 0
        for pot in self.pots:
            total += pot.amount
        for player in self.players:
            total += player.bet
        return total

    @property
    def pot_count(self) -> int:
        """Awarded or not. The highest side pot is the first to go."""
        return self.awards[0].index + 1 if self.awards else len(self.pots)

    @property
    def live_seats(self) -> list[int]:
        """Clockwise from the button."""
        order = self.setup.clockwise_after(self.setup.button)
        return [seat for seat in order if self.players[seat].live]

    @property
    def contested(self) -> bool:
        return [player.live for player in self.players].count(True) > 1

    @property
    def net(self) -> tuple[int, ...]:
        """By seat, chips won or lost so far."""
        return tuple(p.stack - was for p, was in zip(self.players, self.setup.stacks, strict=True))

    def rivals_of(self, seat: int) -> list[int]:
        """The others who are still in, clockwise from the button."""
        return [other for other in self.live_seats if other != seat]

    def contenders(self, pot: Pot) -> list[int]:
        return [seat for seat in pot.seats if self.players[seat].live]

    def won(self, seat: int) -> int:
        return sum(chips for award in self.awards for who, chips in award.shares if who == seat)

    def shown_hand(self, seat: int) -> MadeHand | None:
        shown = self.players[seat].shown
        # The board comes first, so that a pocket card plays only if it adds something.
        return _best_hand(self.board + shown) if shown and len(shown) == 2 else None

    def then(
        self,
        players: tuple[Player, ...] | None = None,
        betting: Round | None = None,
        history: tuple[Acted, ...] | None = None,
        to_act: int | None = None,
        *,
        phase: Phase | None = None,
        pots: tuple[Pot, ...] | None = None,
    ) -> "State":
        """A copy with these changes, in which it is nobody's turn unless `to_act` is given."""
        return State(
            self.setup,
            players or self.players,
            betting or self.round,
            phase or self.phase,
            self.street,
            self.board,
            self.dead,
            self.pots if pots is None else pots,
            to_act,
            history or self.history,
            self.mucked,
            self.awards,
        )

    def players_with(self, seat: int, player: Player) -> tuple[Player, ...]:
        players = list(self.players)
        players[seat] = player
        return tuple(players)
