"""What cash games and tournaments share: the seats, the button, the deck and the hand in play."""

import random
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Protocol

from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Rules
from holdem_desktop.engine.view import Frame, SeatView
from holdem_desktop.game.button import Lineup, Positions, line_up
from holdem_desktop.game.roster import HERO, Roster, Seat
from holdem_desktop.players.characters import CHARACTERS, Character, Level, Opponent


class TableError(ValueError):
    """A request that the table refuses. Its text is the reason, fit to show."""


@dataclass(frozen=True, slots=True)
class Company:
    """Who plays."""

    name: str = "You"
    portrait: str = "player"
    seats: int = 6
    level: Level | None = Level.CLUB
    """None mixes the levels."""
    invited: tuple[Character, ...] = ()
    """Seated first; the other seats are filled at random."""


class Terms(Protocol):
    """What is played, and for how much."""

    @property
    def cost(self) -> Decimal:
        """What the bankroll must hold to sit down."""

    def open(self, company: Company, seed: int | None = None) -> "Table": ...


class Table(ABC):
    terms: Terms

    def __init__(self, company: Company, stack: int, seed: int | None) -> None:
        self.company = company
        self._shuffler = random.SystemRandom() if seed is None else random.Random(f"deck {seed}")
        # Kept apart from the deck's, so that nothing an opponent does can touch the cards.
        self._chance = random.Random(None if seed is None else f"opponents {seed}")
        others = [character for character in CHARACTERS if character not in company.invited]
        invited = self._chance.sample(company.invited, len(company.invited))
        cast = (invited + self._chance.sample(others, len(others)))[: company.seats - 1]
        self._chance.shuffle(cast)
        self.seats = [Seat(company.name, company.portrait, stack)]
        self.seats += [self._opponent(character, stack) for character in cast]
        self.hand: Hand | None = None
        self.hands_dealt = 0
        self._last: Positions | int = self._chance.randrange(company.seats)
        self._notices: list[str] = []

    @property
    @abstractmethod
    def rules(self) -> Rules:
        """For the hand in play, or else the next."""

    @property
    @abstractmethod
    def roster(self) -> Roster: ...

    @property
    @abstractmethod
    def result(self) -> Decimal:
        """What the finished hands have won or lost for the user's bankroll."""

    @abstractmethod
    def _hand_ended(self, hand: Hand) -> None:
        """Called once the seats hold their new stacks."""

    @property
    def prizes(self) -> tuple[int, ...]:
        return ()

    @property
    def in_play(self) -> bool:
        return self.hand is not None and not self.hand.over

    @property
    def can_deal(self) -> bool:
        return not self.in_play and self._lineup() is not None

    @property
    def view_to_act(self) -> SeatView | None:
        """The view of the seat whose turn it is."""
        hand = self.hand
        return hand.view(hand.to_act) if hand and hand.to_act is not None else None

    def deal(self) -> list[Frame]:
        """Start the next hand. Frames are always as the user's seat sees them."""
        lineup = None if self.in_play else self._lineup()
        if lineup is None:
            raise TableError("No hand can be dealt now")
        self._last = lineup.positions
        self.seats = [
            replace(seat, presence=presence)
            for seat, presence in zip(self.seats, lineup.presences, strict=True)
        ]
        self.hands_dealt += 1
        deal = Deal.from_deck(lineup.setup, self._shuffler.sample(DECK, len(DECK)))
        return self._advance(Hand.start(lineup.setup, deal, self.prizes).hand, playing=True)

    def act(self, action: Action) -> list[Frame]:
        """Take the turn of the seat to act, or raise `IllegalAction`."""
        if self.hand is None:
            raise TableError("No hand has been dealt")
        return self._advance(self.hand.apply(action).hand, playing=self.in_play)

    def thinking_seed(self) -> int:
        return self._chance.getrandbits(63)

    def take_notices(self) -> list[str]:
        """What has happened around the hands since the last call."""
        notices, self._notices = self._notices, []
        return notices

    def _opponent(self, character: Character, stack: int) -> Seat:
        level = self.company.level or self._chance.choice(list(Level))
        return Seat(character.name, character.portrait, stack, Opponent(character, level))

    def _lineup(self) -> Lineup | None:
        stacks, presences = [s.stack for s in self.seats], [s.presence for s in self.seats]
        return line_up(self.rules, stacks, presences, self._last)

    def _advance(self, hand: Hand, *, playing: bool) -> list[Frame]:
        self.hand = hand
        if playing and hand.over:
            self.seats = [
                replace(seat, stack=seat.stack + net)
                for seat, net in zip(self.seats, hand.state.net, strict=True)
            ]
            self._hand_ended(hand)
        return hand.frames(HERO)
