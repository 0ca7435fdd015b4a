"""Runs a record through the engine."""

from dataclasses import dataclass, replace
from decimal import Decimal

from holdem_desktop.engine import betting, showdown
from holdem_desktop.engine.actions import (
    CALL,
    CHECK,
    FOLD,
    MUCK,
    SHOW,
    SHOWDOWN_KINDS,
    Action,
    AgainstHouseRules,
    IllegalAction,
    Kind,
)
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.errors import Refusal
from holdem_desktop.engine.hand import Hand, Step
from holdem_desktop.engine.money import Amount
from holdem_desktop.engine.rules import Street, Structure
from holdem_desktop.engine.state import Phase
from holdem_desktop.game.record import BoardMove, HandRecord, Move, PlayerMove, RecordError
from holdem_desktop.game.run_again import run_again
from holdem_desktop.game.settlement import settle
from holdem_desktop.text.amounts import format_chips
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.translation import Message, ngettext, tr

_HOUSE_RULES = {
    Refusal.NOBODY_LEFT: Message("nobody has chips to call a raise"),
    Refusal.NOT_REOPENED: Message("a short all-in does not reopen the betting"),
    Refusal.LEAST_BET: Message("the least bet is {amount}"),
    Refusal.LEAST_RAISE: Message("the least raise is to {amount}"),
    Refusal.LIMIT_BET: Message("in limit this bet is exactly {amount}"),
    Refusal.LIMIT_RAISE: Message("in limit this raise is to exactly {amount}"),
}
"""The rules that other rooms lack, as they stand after "by our rules"."""
_TOO_MANY_CARDS = {
    Street.PREFLOP: Message("too many cards for the flop"),
    Street.FLOP: Message("too many cards for the turn"),
    Street.TURN: Message("too many cards for the river"),
}
"""By the round that has just ended."""


@dataclass(frozen=True, slots=True)
class Replay:
    hand: Hand | None
    """Where the record ends. None if that is before the pocket cards are out."""
    net: tuple[Decimal, ...] | None = None
    """By seat, in the record's units. None if unfinished, or if unknown cards hide the winner."""
    notes: tuple[str, ...] = ()
    """Where the record departs from our rules."""
    steps: tuple[Hand, ...] = ()
    """The hand after each move; their trails together are all that happened."""


def replay(record: HandRecord) -> Replay:
    """Play the hand as recorded, or raise `RecordError` if it cannot have happened."""
    if record.pockets is None:
        return Replay(None)
    return _Replayer(record, Deal(record.pockets)).run()


class _Replayer:
    def __init__(self, record: HandRecord, deal: Deal) -> None:
        self.record = record
        self.notes: list[str] = list(record.notes)
        self.hand = Hand.start(record.setup, deal).hand
        self.steps = [self.hand]
        self.folding: set[int] = set()
        """Seats that have folded out of turn."""
        self.forfeiting = _forfeiting(record, self.hand)
        # Rooms write shows at any time, in any order and more than once. Each seat's last word
        # is played when the engine reaches the showdown.
        self.last_words = {
            move.seat: move
            for move in record.moves
            if isinstance(move, PlayerMove) and move.action.kind in SHOWDOWN_KINDS
        }

    def run(self) -> Replay:
        self._turn_up()
        closed = Phase.CLOSED
        for move in self.record.moves:
            try:
                if isinstance(move, BoardMove):
                    self._deal(move)
                elif move.action.kind in SHOWDOWN_KINDS:
                    self._show_or_muck(move)
                else:
                    self._bet(move)
            except IllegalAction as error:
                cause = error_text(error)
                if self.record.numbered_by_line:
                    raise RecordError(cause, move.number) from None
                cause = tr("action {number}: {cause}", number=str(move.number), cause=cause)
                raise RecordError(cause) from None
            if self.folding:
                self._fold_early()
            if self.hand.state.phase is closed:
                self._turn_up()
        if later := self.record.later_boards:
            self.hand = self.steps[-1] = run_again(self.hand, later)
        if self.record.unknown_board:
            self.notes.append(tr("the replay stops at the first board card that is unknown"))
        net, note = settle(self.record, self.hand.state)
        notes = (*self.notes, note) if note else tuple(self.notes)
        return Replay(self.hand, net, notes, tuple(self.steps))

    def _take(self, step: Step) -> None:
        self.hand = hand = step[0]
        self.steps.append(hand)

    def _label(self, seat: int) -> str:
        return self.record.names[seat] if self.record.numbered_by_line else f"p{seat + 1}"

    def _note(self, move: Move, rule: str) -> None:
        text = Message("action {number} stands as recorded; by our rules {rule}")
        if self.record.numbered_by_line:
            text = Message("line {number} stands as recorded; by our rules {rule}")
        self.notes.append(tr(text, number=str(move.number), rule=rule))

    def _deal(self, move: BoardMove) -> None:
        if self.hand.to_act is not None:
            name = self._label(self.hand.to_act)
            raise IllegalAction(tr("the board is dealt while {name} is to act", name=name))
        if self.hand.over:
            raise IllegalAction(tr("the board is dealt after the hand is over"))
        if len(move.cards) > max(1, 3 - len(self.hand.deal.board)):
            raise IllegalAction(tr(_TOO_MANY_CARDS[self.hand.state.street]))
        self._take(self.hand.deal_board(move.cards))

    def _show_or_muck(self, move: PlayerMove) -> None:
        state = self.hand.state
        player = state.players[move.seat]
        if move.action.kind is Kind.MUCK:
            if state.phase is Phase.BETTING and player.live and player.stack:
                name = self._label(move.seat)
                raise IllegalAction(tr("{name} mucks before the betting is over", name=name))
        elif self.hand.over and self.hand.options(move.seat):
            self._take(self.hand.apply(SHOW))

    def _bet(self, move: PlayerMove) -> None:
        state, action = self.hand.state, move.action
        if state.to_act != move.seat:
            if self._is_idle_check(move):
                return
            name = self._label(move.seat)
            if move.seat in self.forfeiting and action == FOLD and not self.hand.over:
                self._note(move, tr("{name} is all in, and cannot fold", name=name))
                self.forfeiting.remove(move.seat)
                self._take(self.hand.permit(move.seat, MUCK))
                return
            if self.record.early_folds and action == FOLD and self._may_fold(move.seat):
                self._note(move, tr("{name} folds only in turn", name=name))
                self.folding.add(move.seat)
                return
            if state.to_act is not None:
                due = self._label(state.to_act)
                raise IllegalAction(tr("{name} acts in {other}'s turn", name=name, other=due))
            if self.hand.over:
                raise IllegalAction(tr("{name} acts after the hand is over", name=name))
            raise IllegalAction(tr("{name} acts while a board card is due", name=name))
        if action.aggressive:
            action = Action(Kind.RAISE if state.round.to_match else Kind.BET, action.to)
            self._lift_cap(move)
        elif action.kind is CALL.kind and not betting.price(state, move.seat):
            action = CHECK
        try:
            self._take(self.hand.apply(action))
        except AgainstHouseRules as rule:
            self._note(move, _house_rule(rule))
            self._take(self.hand.permit(move.seat, action))

    def _may_fold(self, seat: int) -> bool:
        player = self.hand.state.players[seat]
        could_bet = player.live and player.stack > 0 and player.shown is None
        return could_bet and not self.hand.over and seat not in self.folding

    def _fold_early(self) -> None:
        """A fold out of turn waits for its turn, unless that will never come."""
        while self.folding:
            state = self.hand.state
            staying = [seat for seat in state.live_seats if seat not in self.folding]
            showing = state.phase is Phase.CLOSED and state.to_act is not None
            if state.to_act in self.folding:
                seat = state.to_act
            elif len(staying) < 2 or showing:
                seat = min(self.folding)
            else:
                return
            self.folding.remove(seat)
            if state.contested:
                self._take(self.hand.permit(seat, FOLD))

    def _is_idle_check(self, move: PlayerMove) -> bool:
        """Some rooms ask the only player with chips to check, where we go straight on."""
        players = self.hand.state.players
        with_chips = [seat for seat, player in enumerate(players) if player.live and player.stack]
        passive = move.action.kind in (Kind.CHECK, Kind.CALL)
        closed = self.hand.state.phase is Phase.CLOSED
        waiting = self.hand.board_due or (closed and bool(self.forfeiting))
        return passive and waiting and with_chips == [move.seat]

    def _lift_cap(self, move: PlayerMove) -> None:
        state = self.hand.state
        rules = state.rules
        if self.record.cap_known or rules.structure is not Structure.LIMIT:
            return
        if state.round.bets > rules.cap:
            cap = self.record.setup.rules.cap
            self._note(move, ngettext("the cap is {count} raise", "the cap is {count} raises", cap))
            setup = replace(state.setup, rules=replace(rules, cap=state.round.bets))
            self.hand = self.hand._replace(state=state._replace(setup=setup))

    def _turn_up(self) -> None:
        """Play the showdown turns that are due. A hand that the record passes over stays live."""
        if self.forfeiting:
            return
        while self.hand.state.phase is Phase.CLOSED and (due := self.hand.to_act) is not None:
            if due not in self.last_words:
                self._take(self.hand.apply(SHOW))
                continue
            state = self.hand.state
            waiting = [seat for seat in state.live_seats if state.players[seat].shown is None]
            said = [self.last_words[seat] for seat in waiting if seat in self.last_words]
            self._last_word(min(said, key=lambda move: move.number), due)

    def _last_word(self, move: PlayerMove, due: int) -> None:
        state, pocket = self.hand.state, self.hand.deal.pockets[move.seat]
        dealt = sum(len(each.cards) for each in self.record.moves if isinstance(each, BoardMove))
        if move.action.kind is Kind.MUCK and len(state.board) < dealt:
            self._take(self.hand.keep_face_down(move.seat))
            return
        if move.action.kind is Kind.MUCK:
            known = len(pocket) == 2 and not self.record.unknown_board
            if known and not showdown.may_muck(state, move.seat, pocket):
                self._note(move, tr("only a hand that is already beaten may be mucked"))
        elif move.seat != due and state.street is Street.RIVER:
            self._note(move, tr("{name} shows first", name=self._label(due)))
        self._take(self.hand.permit(move.seat, move.action))


def _forfeiting(record: HandRecord, start: Hand) -> set[int]:
    """Seats that a forced bet put all in, and that the room folds for sitting out."""
    all_in = {seat for seat, player in enumerate(start.state.players) if player.all_in}
    if not (all_in and record.early_folds):
        return set()
    return all_in & {m.seat for m in record.moves if isinstance(m, PlayerMove) and m.action == FOLD}


def _house_rule(error: AgainstHouseRules) -> str:
    if error.refusal not in _HOUSE_RULES:
        return error_text(error)
    amounts = {k: format_chips(*v) for k, v in error.values.items() if isinstance(v, Amount)}
    return tr(_HOUSE_RULES[error.refusal], **amounts)
