"""What is fixed before a hand begins: the table's rules, the stacks and the forced bets."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum
from functools import cache

from holdem_desktop.engine.errors import EngineError, Refusal
from holdem_desktop.engine.money import Money

FEWEST_SEATS, MOST_SEATS = 2, 10
USUAL_CAP = 3


class Structure(Enum):
    LIMIT = "limit"
    NO_LIMIT = "no-limit"
    POT_LIMIT = "pot-limit"

    @property
    def title(self) -> str:
        return self.value.capitalize()


class Street(IntEnum):
    PREFLOP = 0
    FLOP = 1
    TURN = 2
    RIVER = 3

    @property
    def board_size(self) -> int:
        return (0, 3, 4, 5)[self]


class Ante(Enum):
    """Who pays the ante, and who can win it."""

    EACH = "each"
    """Everyone pays; a player short of it wins only that much of each."""
    BIG_BLIND = "big-blind"
    """The big blind pays for the table, after the blind."""
    UNTRIMMED = "untrimmed"
    """All antes go to the main pot, however short a player is. Recorded hands only."""


@dataclass(frozen=True, slots=True)
class Rules:
    structure: Structure
    small_blind: int
    big_blind: int
    ante: int = 0
    ante_style: Ante = Ante.EACH
    cap: int = USUAL_CAP
    """Raises allowed in a round of limit."""
    bets: tuple[int, int] | None = None
    """The least bet before and from the turn, where the big blind does not set them."""
    money: Money = field(default_factory=Money)

    def __post_init__(self) -> None:
        if min(self.small_blind, self.big_blind, self.ante, self.cap) < 0:
            raise EngineError.of(Refusal.NEGATIVE_RULES)
        if min(self.bet_size(Street.PREFLOP), self.bet_size(Street.RIVER)) <= 0:
            raise EngineError.of(Refusal.NO_LEAST_BET)

    @property
    def unit(self) -> int:
        """What amounts "in big blinds" count. A recorded hand may have had antes alone."""
        return self.big_blind or self.bet_size(Street.PREFLOP)

    def bet_size(self, street: Street) -> int:
        """The one size of bet in limit; the least bet otherwise."""
        late = street >= Street.TURN
        if self.bets:
            return self.bets[late]
        return self.big_blind * (2 if late and self.structure is Structure.LIMIT else 1)


class Blind(Enum):
    SMALL = "small blind"
    BIG = "big blind"
    STRADDLE = "straddle"
    LIVE = "live blind"
    """A newcomer's post, or a missed big blind."""
    DEAD = "dead blind"
    """A missed small blind: it goes to the pot and counts toward nothing."""


@dataclass(frozen=True, slots=True)
class Post:
    seat: int
    blind: Blind
    amount: int


@cache
def _seat_orders(dealt_in: tuple[bool, ...]) -> tuple[tuple[int, ...], ...]:
    """For each seat, the seats dealt in, clockwise from its left."""
    seats = range(len(dealt_in))
    turns = ((*seats[seat + 1 :], *seats[: seat + 1]) for seat in seats)
    return tuple(tuple(seat for seat in turn if dealt_in[seat]) for turn in turns)


@dataclass(frozen=True, slots=True)
class Setup:
    """Seats are numbered clockwise. A seat whose stack is 0 is not dealt in."""

    rules: Rules
    stacks: tuple[int, ...]
    button: int
    posts: tuple[Post, ...]
    antes: tuple[int, ...]
    added: int = 0
    """What the room puts in the pot. Recorded hands only."""
    bomb_pot: bool = False
    """Nobody bets before the flop. Recorded hands only."""
    _seat_orders: tuple[tuple[int, ...], ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if len(self.stacks) > MOST_SEATS or sum(s > 0 for s in self.stacks) < FEWEST_SEATS:
            raise EngineError.of(Refusal.PLAYER_COUNT, fewest=FEWEST_SEATS, most=MOST_SEATS)
        if min(self.stacks) < 0 or any(not self.stacks[post.seat] for post in self.posts):
            raise EngineError.of(Refusal.NO_CHIPS)
        object.__setattr__(self, "_seat_orders", _seat_orders(tuple(map(bool, self.stacks))))

    @staticmethod
    def with_blinds(
        rules: Rules,
        stacks: tuple[int, ...],
        *,
        button: int,
        small: int | None,
        big: int,
        extra: tuple[Post, ...] = (),
    ) -> "Setup":
        """The forced bets that `rules` ask of these seats. `small` is None when it is dead."""
        posts = [] if small is None else [Post(small, Blind.SMALL, rules.small_blind)]
        posts += [Post(big, Blind.BIG, rules.big_blind), *extra]
        everyone = rules.ante_style is not Ante.BIG_BLIND
        antes = tuple(
            rules.ante if stack and (everyone or seat == big) else 0
            for seat, stack in enumerate(stacks)
        )
        return Setup(rules, stacks, button, tuple(posts), antes)

    @staticmethod
    def full_table(rules: Rules, stacks: tuple[int, ...]) -> "Setup":
        """Everyone is dealt in, and the last seat has the button."""
        small, big = (1, 0) if len(stacks) == 2 else (0, 1)
        return Setup.with_blinds(rules, stacks, button=len(stacks) - 1, small=small, big=big)

    def seat_of(self, blind: Blind) -> int | None:
        return next((post.seat for post in self.posts if post.blind is blind), None)

    def clockwise_after(self, seat: int) -> tuple[int, ...]:
        """The seats dealt in, from the left of `seat` all the way round."""
        return self._seat_orders[seat]

    @property
    def last_blind(self) -> int:
        """The seat that closes the first round: the big blind, or the highest straddle."""
        blinds = [post for post in self.posts if post.blind not in (Blind.LIVE, Blind.DEAD)]
        return max(reversed(blinds), key=self.price_of).seat if blinds else self.button

    def price_of(self, post: Post) -> int:
        """What others must match. In a recorded hand, a straddle may top up a player's blind."""
        if post.blind is not Blind.STRADDLE:
            return post.amount
        return sum(
            p.amount for p in self.posts if p.seat == post.seat and p.blind is not Blind.DEAD
        )

    @property
    def dealing_order(self) -> tuple[int, ...]:
        small = self.seat_of(Blind.SMALL)
        return self.clockwise_after(self.button if small is None else small - 1)
