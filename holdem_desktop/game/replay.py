"""Runs a record through the engine."""

from dataclasses import dataclass, replace
from decimal import Decimal

from holdem_desktop.engine import betting, showdown
from holdem_desktop.engine.actions import (
    CALL,
    CHECK,
    SHOW,
    SHOWDOWN_KINDS,
    Action,
    AgainstHouseRules,
    IllegalAction,
    Kind,
)
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Street, Structure
from holdem_desktop.engine.state import Phase
from holdem_desktop.game.record import BoardMove, HandRecord, PlayerMove, RecordError


@dataclass(frozen=True, slots=True)
class Replay:
    hand: Hand | None
    """Where the record ends. None if that is before the pocket cards are out."""
    net: tuple[Decimal, ...] | None = None
    """By seat, in the record's units. None if unfinished, or if unknown cards hide the winner."""
    notes: tuple[str, ...] = ()
    """Where the record departs from our rules."""


def replay(record: HandRecord) -> Replay:
    """Play the hand as recorded, or raise `RecordError` if it cannot have happened."""
    if record.pockets is None:
        return Replay(None)
    return _Replayer(record, Deal(record.pockets)).run()


def _label(seat: int) -> str:
    return f"p{seat + 1}"


class _Replayer:
    def __init__(self, record: HandRecord, deal: Deal) -> None:
        self.record = record
        self.notes: list[str] = []
        self.hand = Hand.start(record.setup, deal).hand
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
                raise RecordError(f"action {move.number}: {error}") from None
            if self.hand.state.phase is closed:
                self._turn_up()
        net = self._net()
        return Replay(self.hand, net, tuple(self.notes))

    def _note(self, move: PlayerMove, rule: str) -> None:
        rule = rule[0].lower() + rule[1:]
        self.notes.append(f"action {move.number} stands as recorded; by our rules {rule}")

    def _deal(self, move: BoardMove) -> None:
        if self.hand.to_act is not None:
            raise IllegalAction(f"the board is dealt while {_label(self.hand.to_act)} is to act")
        if self.hand.over:
            raise IllegalAction("the board is dealt after the hand is over")
        if len(move.cards) > max(1, 3 - len(self.hand.deal.board)):
            street = Street(self.hand.state.street + 1)
            raise IllegalAction(f"too many cards for the {street.name.lower()}")
        self.hand = self.hand.deal_board(move.cards).hand

    def _show_or_muck(self, move: PlayerMove) -> None:
        state = self.hand.state
        player = state.players[move.seat]
        if move.action.kind is Kind.MUCK:
            if state.phase is Phase.BETTING and player.live and player.stack:
                raise IllegalAction(f"{_label(move.seat)} mucks before the betting is over")
        elif self.hand.over and self.hand.options(move.seat):
            self.hand = self.hand.apply(SHOW).hand

    def _bet(self, move: PlayerMove) -> None:
        state, action = self.hand.state, move.action
        if state.to_act != move.seat:
            if self._is_idle_check(move):
                return
            if state.to_act is not None:
                raise IllegalAction(f"{_label(move.seat)} acts in {_label(state.to_act)}'s turn")
            when = "after the hand is over" if self.hand.over else "while a board card is due"
            raise IllegalAction(f"{_label(move.seat)} acts {when}")
        if action.aggressive:
            action = Action(Kind.RAISE if state.round.to_match else Kind.BET, action.to)
            self._lift_cap(move)
        elif action.kind is CALL.kind and not betting.price(state, move.seat):
            action = CHECK
        try:
            self.hand = self.hand.apply(action).hand
        except AgainstHouseRules as rule:
            self._note(move, str(rule))
            self.hand = self.hand.permit(move.seat, action).hand

    def _is_idle_check(self, move: PlayerMove) -> bool:
        """Some rooms ask the only player with chips to check, where we go straight on."""
        players = self.hand.state.players
        with_chips = [seat for seat, player in enumerate(players) if player.live and player.stack]
        passive = move.action.kind in (Kind.CHECK, Kind.CALL)
        return passive and self.hand.board_due and with_chips == [move.seat]

    def _lift_cap(self, move: PlayerMove) -> None:
        state = self.hand.state
        rules = state.rules
        if self.record.cap_known or rules.structure is not Structure.LIMIT:
            return
        if state.round.bets > rules.cap:
            self._note(move, f"the cap is {self.record.setup.rules.cap} raises")
            setup = replace(state.setup, rules=replace(rules, cap=state.round.bets))
            self.hand = self.hand._replace(state=state._replace(setup=setup))

    def _turn_up(self) -> None:
        """Play the showdown turns that are due. A hand that the record passes over stays live."""
        while self.hand.state.phase is Phase.CLOSED and (due := self.hand.to_act) is not None:
            if due not in self.last_words:
                self.hand = self.hand.apply(SHOW).hand
                continue
            state = self.hand.state
            waiting = [seat for seat in state.live_seats if state.players[seat].shown is None]
            said = [self.last_words[seat] for seat in waiting if seat in self.last_words]
            self._last_word(min(said, key=lambda move: move.number), due)

    def _last_word(self, move: PlayerMove, due: int) -> None:
        state, pocket = self.hand.state, self.hand.deal.pockets[move.seat]
        dealt = sum(len(each.cards) for each in self.record.moves if isinstance(each, BoardMove))
        if move.action.kind is Kind.MUCK and len(state.board) < dealt:
            self.hand = self.hand.keep_face_down(move.seat).hand
            return
        if move.action.kind is Kind.MUCK:
            if len(pocket) == 2 and not showdown.may_muck(state, move.seat, pocket):
                self._note(move, "only a hand that is already beaten may be mucked")
        elif move.seat != due and state.street is Street.RIVER:
            self._note(move, f"{_label(due)} shows first")
        self.hand = self.hand.permit(move.seat, move.action).hand

    def _net(self) -> tuple[Decimal, ...] | None:
        state = self.hand.state
        if not self.hand.over or state.pots:
            return None
        value = state.rules.money.value
        net = tuple(map(value, state.net))
        collected = self.record.collected
        if collected is None:
            return net
        won = [value(state.won(seat)) for seat in range(len(net))]
        if sum(collected) > sum(won):
            raise RecordError(f"the winnings come to {sum(collected)}, but the pot is {sum(won)}")
        if [bool(amount) for amount in collected] != [bool(amount) for amount in won]:
            self.notes.append("the recorded winnings are left out: they name other winners")
            return net
        return tuple(n - w + c for n, w, c in zip(net, won, collected, strict=True))
