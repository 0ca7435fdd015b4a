"""One hand from the blinds to the payout, with every card, hidden ones included."""

from typing import NamedTuple

from holdem_desktop.engine import betting, showdown
from holdem_desktop.engine.actions import (
    SHOWDOWN_KINDS,
    Action,
    AgainstHouseRules,
    IllegalAction,
    Kind,
    Options,
    ShowOptions,
)
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.effects import EFFECTS
from holdem_desktop.engine.errors import Refusal
from holdem_desktop.engine.events import (
    Acted,
    BetReturned,
    BetsCollected,
    BoardDealt,
    Event,
    HandEnded,
    Mucked,
    Shown,
    TurnBegan,
)
from holdem_desktop.engine.opening import opening
from holdem_desktop.engine.pots import uncalled
from holdem_desktop.engine.rules import MOST_SEATS, Setup, Street
from holdem_desktop.engine.state import Phase, State
from holdem_desktop.engine.view import Frame, SeatView

_TURN_EVENTS = tuple(map(TurnBegan, range(MOST_SEATS)))
"""By seat. Events are immutable, so all hands share these."""


class Step(NamedTuple):
    hand: "Hand"
    events: tuple[Event, ...]


class Hand(NamedTuple):
    """Immutable: `start` and `apply` run the hand on until someone has to decide."""

    deal: Deal
    state: State
    prizes: tuple[int, ...] = ()
    trail: tuple[tuple[Event, State], ...] = ()
    """The step that led here: each event, and the state just after it."""

    @staticmethod
    def start(setup: Setup, deal: Deal, prizes: tuple[int, ...] = ()) -> Step:
        return Hand(deal, State.before(setup), prizes)._run(*opening(setup))

    @property
    def to_act(self) -> int | None:
        return self.state.to_act

    @property
    def over(self) -> bool:
        return self.state.phase is Phase.OVER

    @property
    def board_due(self) -> bool:
        """The deal does not know the next board cards; `deal_board` supplies them."""
        return self.state.to_act is None and self.state.phase is not Phase.OVER

    def options(self, seat: int) -> Options | None:
        return _options(self.state, seat, self.deal.pockets[seat])

    def view(self, seat: int) -> SeatView:
        return self._view(self.state, seat)

    def frames(self, seat: int) -> list[Frame]:
        """The step that led here, event by event, as `seat` saw it."""
        return [Frame(event, self._view(state, seat)) for event, state in self.trail]

    def apply(self, action: Action) -> Step:
        """Take the turn of the seat to act, or raise `IllegalAction`."""
        state = self.state
        if state.phase is Phase.BETTING and state.to_act is not None:
            betting.check(state, state.to_act, action)
            return self.permit(state.to_act, action)
        seat = self._actor()
        if action.kind not in SHOWDOWN_KINDS:
            raise IllegalAction.of(Refusal.BETTING_OVER)
        if action.kind is Kind.MUCK and self.options(seat) != ShowOptions(may_muck=True):
            raise AgainstHouseRules.of(Refusal.CANNOT_MUCK)
        return self.permit(seat, action)

    def permit(self, seat: int, action: Action) -> Step:
        """Play an action unchecked: for a recorded one that is only `AgainstHouseRules`."""
        state, player = self.state, self.state.players[seat]
        if action.kind in SHOWDOWN_KINDS:
            shows = action.kind is Kind.SHOW
            return self._run(Shown(seat, self.deal.pockets[seat]) if shows else Mucked(seat))
        paid = 0
        if action.aggressive:
            paid = action.to - player.bet
        elif action.kind is Kind.CALL:
            paid = betting.price(state, seat)
        all_in = paid == player.stack
        return self._run(Acted(seat, action, state.street, paid, state.pot, all_in))

    def keep_face_down(self, seat: int) -> Step:
        """Let a recorded all-in stay unseen, as some rooms do, until the river is out."""
        return self._run(Shown(seat, ()))

    def deal_board(self, cards: Cards) -> Step:
        if not self.board_due:
            raise IllegalAction.of(Refusal.NO_BOARD_DUE)
        deal = Deal(self.deal.pockets, self.deal.board + cards)
        return Hand(deal, self.state, self.prizes)._run()

    def _actor(self) -> int:
        if (seat := self.state.to_act) is not None:
            return seat
        winner = showdown.uncontested_winner(self.state)
        if winner is not None and self.options(winner):
            return winner
        raise IllegalAction.of(Refusal.HAND_OVER if self.over else Refusal.BOARD_DUE)

    def _view(self, state: State, seat: int) -> SeatView:
        pocket = () if state.phase is Phase.POSTING else self.deal.pockets[seat]
        return SeatView(seat, pocket, state, _options(state, seat, pocket), self.prizes)

    def _run(self, *events: Event) -> Step:
        deal, state, prizes, _ = self
        trail = []
        for event in events:
            state = EFFECTS[type(event)](state, event)
            trail.append((event, state))
        while state.to_act is None and (following := _next_dealer_event(state, deal.board)):
            state = EFFECTS[type(following)](state, following)
            trail.append((following, state))
            events += (following,)
        return Step(Hand(deal, state, prizes, tuple(trail)), events)


def _next_dealer_event(state: State, board: Cards) -> Event | None:
    """What happens next while it is nobody's turn."""
    if state.phase is Phase.BETTING:
        if (seat := betting.next_to_bet(state)) is not None:
            return _TURN_EVENTS[seat]
        if unmatched := uncalled(state):
            return BetReturned(*unmatched[0])
        return BetsCollected(sum([player.bet for player in state.players]))
    if state.phase is Phase.OVER:
        return None
    contested = state.contested
    if contested and (seat := showdown.next_to_show(state)) is not None:
        return _TURN_EVENTS[seat]
    if contested and state.street is not Street.RIVER:
        street = Street(state.street + 1)
        if len(board) < street.board_size:
            return None
        return BoardDealt(street, board[len(state.board) : street.board_size])
    return (showdown.award_last_pot(state) if state.pots else None) or HandEnded()


def _options(state: State, seat: int, pocket: Cards) -> Options | None:
    if state.to_act == seat:
        if state.phase is Phase.BETTING:
            return betting.options(state, seat)
        return ShowOptions(showdown.may_muck(state, seat, pocket))
    if state.phase is Phase.OVER and showdown.uncontested_winner(state) == seat:
        return ShowOptions(may_muck=False) if state.players[seat].shown is None else None
    return None
