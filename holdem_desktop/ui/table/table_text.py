"""The table's events and amounts, in words."""

from dataclasses import dataclass
from decimal import Decimal

from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import (
    Acted,
    AntesPosted,
    BetReturned,
    BlindPosted,
    BoardDealt,
    ButtonMoved,
    Mucked,
    PocketsDealt,
    PotAwarded,
    Shown,
)
from holdem_desktop.engine.money import money_text, signed_text
from holdem_desktop.engine.rules import Ante, Blind, Rules
from holdem_desktop.engine.state import State
from holdem_desktop.engine.view import Frame
from holdem_desktop.game.roster import Roster
from holdem_desktop.guide.commentary import pot_name
from holdem_desktop.guide.showdown_explanation import YOU
from holdem_desktop.text.sentences import listed


@dataclass(frozen=True, slots=True)
class LogLine:
    text: str
    cards: Cards = ()
    tone: str = "plain"
    """Also `hand`, `street`, `quiet`, `notice` or `win`."""

    @property
    def spoken(self) -> str:
        return ", ".join([self.text, *(card.name for card in self.cards)])


@dataclass(frozen=True, slots=True)
class TableText:
    roster: Roster
    rules: Rules
    in_big_blinds: bool

    def amount(self, chips: int) -> str:
        if not self.in_big_blinds:
            return self.rules.money.text(chips)
        blinds = Decimal(chips) / self.rules.unit
        return f"{blinds:,.{1 if blinds >= 10 else 2}f}".rstrip("0").rstrip(".") + " bb"

    def estimate(self, chips: float, *, signed: bool = False) -> str:
        """An average, which need not be a whole number of chips."""
        if self.in_big_blinds:
            return f"{round(chips / self.rules.unit, 1) + 0:{'+' * signed},.1f} bb"
        value = Decimal(chips) * self.rules.money.chip
        value = round(value, 0 if abs(value) >= 10 else 1 if abs(value) >= 1 else 2)
        return (signed_text if signed else money_text)(value, self.rules.money.symbol)

    def name(self, seat: int) -> str:
        return YOU if seat == self.roster.you else self.roster.seats[seat].name

    def does(self, seat: int, verb: str) -> str:
        """`Fox calls`, but `You call`."""
        return f"{self.name(seat)} {verb}{'s' * (seat != self.roster.you)}"

    def action(self, acted: Acted) -> str:
        """As on a seat's tag."""
        match acted.action.kind:
            case Kind.CALL:
                return f"Call {self.amount(acted.paid)}"
            case Kind.BET:
                return f"Bet {self.amount(acted.action.to)}"
            case Kind.RAISE:
                return f"Raise to {self.amount(acted.action.to)}"
            case _:
                return acted.action.kind.name.capitalize()

    def award(self, award: PotAwarded, state: State) -> str:
        seats = [seat for seat, _ in award.shares]
        amount = self.amount(sum(share for _, share in award.shares))
        pots = state.pot_count
        if pots > 1:
            pot = pot_name(award.index, pots)
            amount = f"{'' if pot[-1].isdigit() else 'the '}{pot}, {amount}"
        if len(seats) == 1:
            return f"{self.does(seats[0], 'win')} {amount}"
        who = listed([self.name(s) for s in sorted(seats, key=lambda s: s != self.roster.you)])
        return f"{who if len(seats) <= 3 else f'{len(seats)} players'} split {amount}"

    def line(self, frame: Frame) -> LogLine | None:
        """The log's line for a frame, if it has one."""
        state = frame.view.state
        match frame.event:
            case ButtonMoved(seat):
                holder = self.does(seat, "get") + " the button"
                return LogLine(
                    holder if state.setup.stacks[seat] else "The button is dead", (), "quiet"
                )
            case AntesPosted(amounts):
                big = state.setup.seat_of(Blind.BIG)
                alone = big is not None and state.rules.ante_style is Ante.BIG_BLIND
                who = f"{self.does(big, 'post')} the ante" if alone and big is not None else "Antes"
                return LogLine(f"{who}: {self.amount(sum(amounts))}", tone="quiet")
            case BlindPosted(seat, blind, amount):
                article = "the" if blind in (Blind.SMALL, Blind.BIG) else "a"
                text = f"{self.does(seat, 'post')} {article} {blind.value}, {self.amount(amount)}"
                return LogLine(text, tone="quiet")
            case PocketsDealt() if frame.view.pocket:
                return LogLine("Your cards", frame.view.pocket, "street")
            case Acted(seat, action) as acted:
                _, space, rest = self.action(acted).partition(" ")
                text = self.does(seat, action.kind.value) + space + rest + ", all in" * acted.all_in
                return LogLine(text, tone="quiet" if action.kind is Kind.FOLD else "plain")
            case BetReturned(seat, amount):
                return LogLine(
                    f"{self.does(seat, 'take')} back {self.amount(amount)}, uncalled", (), "quiet"
                )
            case BoardDealt(street, cards):
                return LogLine(street.name.capitalize(), cards, "street")
            case Shown(seat, cards):
                hand = state.shown_hand(seat)
                named = f": {hand.name.lower()}" if hand and state.board else ""
                return LogLine(self.does(seat, "show") + named, cards)
            case Mucked(seat):
                return LogLine(self.does(seat, "muck"), tone="quiet")
            case PotAwarded(hand=hand) as award:
                named = f": {hand.name.lower()}" if hand else ""
                return LogLine(self.award(award, state) + named, tone="win")
            case _:
                return None
