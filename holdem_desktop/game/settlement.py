"""A recorded hand's results: what the cards decide, checked against what its file says was paid."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from holdem_desktop.engine.state import Phase, State
from holdem_desktop.game.record import HandRecord, RecordError
from holdem_desktop.text.translation import Message, tr


class Settlement(NamedTuple):
    net: tuple[Decimal, ...] | None
    """By seat. None if the hand is unfinished, or if nothing says who won."""
    note: str = ""


def cards_decide(record: HandRecord, state: State) -> bool:
    """Whether the known cards say who wins each pot of a finished hand."""
    return not state.pots and not (record.unknown_board and state.contested)


def settle(record: HandRecord, state: State) -> Settlement:
    """Raises `RecordError` where the file's figures cannot be those of this hand."""
    if state.phase is not Phase.OVER:
        if record.total_pot is None:
            return Settlement(None)
        raise RecordError(tr("the pot is paid out before the betting and the board are complete"))
    if record.collected is None and record.finishing_stacks is None and record.total_pot is None:
        known = cards_decide(record, state)
        return Settlement(tuple(map(state.rules.money.value, state.net)) if known else None)
    return _Payout(record, state).settle()


class _Payout:
    def __init__(self, record: HandRecord, state: State) -> None:
        self.record, self.state, self.decided = record, state, cards_decide(record, state)
        value, seats = state.rules.money.value, range(len(state.players))
        won = [state.won(seat) for seat in seats]
        self.shares = list(map(value, won))
        self.put_in = [value(chips - net) for chips, net in zip(won, state.net, strict=True)]
        self.pot = value(sum(won) + state.pot)
        self.cashed = record.cash_outs or (Decimal(0),) * len(seats)
        # Rooms give odd chips to other players than we do, and their chips may be larger.
        self.odd_chips = value(max(state.rules.unit, len(seats)) * len(state.awards))

    def settle(self) -> Settlement:
        stated, collected = self.record.total_pot, self.record.collected
        if stated is not None and stated != self.pot:
            text = Message("the bets come to {bets}, but the pot is given as {pot}")
            raise RecordError(tr(text, bets=self.pot, pot=stated))
        finishing = self._paid_by_finishing_stacks()
        if collected is None or not (self.decided or finishing or stated is not None):
            return Settlement(self._net(finishing))
        if sum(collected) > self.pot:
            text = Message("the winnings come to {winnings}, but the pot is {pot}")
            raise RecordError(tr(text, winnings=sum(collected), pot=self.pot))
        if (seat := self._wrongly_paid(collected)) is None:
            return Settlement(self._net(collected))
        if stated is not None:
            raise self._mismatch(Message("the room pays {name} {paid}"), seat, collected)
        note = tr("the recorded winnings are left out: they name other winners")
        return Settlement(self._net(finishing), note)

    def _net(self, paid: Sequence[Decimal] | None) -> tuple[Decimal, ...] | None:
        """Without `paid`, by the cards alone."""
        if paid is not None:
            rows = zip(paid, self.cashed, self.put_in, strict=True)
            return tuple([won + cash - spent for won, cash, spent in rows])
        return tuple(map(self.state.rules.money.value, self.state.net)) if self.decided else None

    def _paid_by_finishing_stacks(self) -> list[Decimal] | None:
        """None where they add nothing to what the cards say."""
        record, value = self.record, self.state.rules.money.value
        if record.finishing_stacks is None:
            return None
        paid = list(self.shares)
        for seat, stack in enumerate(record.finishing_stacks):
            if stack.is_finite() and seat not in record.unknown_stacks:
                paid[seat] = stack - value(record.setup.stacks[seat]) + self.put_in[seat]
                paid[seat] -= self.cashed[seat]
            elif not self.decided and self.state.players[seat].live:
                return None
        if self.decided and paid == self.shares:
            return None
        if sum(paid) > self.pot:
            text = Message("finishing_stacks hold {extra} more than the players began with")
            raise RecordError(tr(text, extra=sum(paid) - self.pot))
        wrong = self._wrongly_paid(paid)
        if wrong is None and self.decided and record.collected is None:
            overpaid = (n for n, won in enumerate(paid) if won > self.shares[n] + self.odd_chips)
            wrong = next(overpaid, None)
        if wrong is not None:
            raise self._mismatch(Message("finishing_stacks pay {name} {paid}"), wrong, paid)
        return paid

    def _wrongly_paid(self, paid: Sequence[Decimal]) -> int | None:
        """The first seat that is paid without winning, or else that wins without being paid."""
        if not self.decided:
            players = self.state.players
            return next(
                (n for n, won in enumerate(paid) if won < 0 or (won and not players[n].live)), None
            )
        rows = list(enumerate(zip(paid, self.shares, self.cashed, strict=True)))
        for seat, (won, share, cash) in rows:
            if won < 0 or (won and not share and not cash):
                return seat
        # The rake can swallow a small side pot, but not the largest share.
        swallowed = min(self.pot - sum(paid), max(self.shares) / 2)
        return next(
            (n for n, (won, share, cash) in rows if share > swallowed and not won + cash), None
        )

    def _mismatch(self, claim: Message, seat: int, paid: Sequence[Decimal]) -> RecordError:
        said = tr(claim, name=self.record.names[seat], paid=paid[seat])
        if not self.decided:
            return RecordError(tr("{claim}, which the betting does not allow", claim=said))
        text = Message("{claim} from the pot, but the cards give that player {share}")
        return RecordError(tr(text, claim=said, share=self.shares[seat]))
