"""The table's amounts and log lines, in the user's chosen unit."""

from dataclasses import dataclass
from decimal import Decimal

from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import Acted, BoardDealt, PocketsDealt, PotAwarded, Shown
from holdem_desktop.engine.rules import Rules
from holdem_desktop.engine.state import State
from holdem_desktop.engine.view import Frame
from holdem_desktop.game.roster import Roster
from holdem_desktop.text.amounts import format_big_blinds, format_chips, format_money
from holdem_desktop.text.cards import card_name
from holdem_desktop.text.events import EventText
from holdem_desktop.text.numbers import number, short_number
from holdem_desktop.text.translation import tr


@dataclass(frozen=True, slots=True)
class LogLine:
    text: str
    cards: Cards = ()
    tone: str = "plain"
    """Also `hand`, `street`, `quiet`, `notice` or `win`."""
    rule_above: bool = False

    @property
    def spoken(self) -> str:
        return ", ".join([self.text, *map(card_name, self.cards)])


@dataclass(frozen=True, slots=True)
class TableText:
    roster: Roster
    rules: Rules
    in_big_blinds: bool

    @property
    def events(self) -> EventText:
        return EventText([seat.title for seat in self.roster.seats], self.roster.you, self.amount)

    def amount(self, chips: int) -> str:
        if not self.in_big_blinds:
            return format_chips(chips, self.rules.money)
        blinds = Decimal(chips) / self.rules.unit
        return format_big_blinds(short_number(blinds, 1 if blinds >= 10 else 2))

    def estimate(self, chips: float, *, signed: bool = False) -> str:
        """An average, which need not be a whole number of chips."""
        if self.in_big_blinds:
            blinds = chips / self.rules.unit
            return format_big_blinds(number(blinds, 2 if abs(blinds) < 1 else 1, signed=signed))
        value = Decimal(chips) * self.rules.money.chip
        value = round(value, 0 if abs(value) >= 10 else 1 if abs(value) >= 1 else 2)
        return format_money(value, self.rules.money.symbol, signed=signed)

    def name(self, seat: int) -> str:
        return self.events.name(seat)

    def action(self, acted: Acted) -> str:
        """As on a seat's tag."""
        return self.events.action_label(acted)

    def award(self, award: PotAwarded, state: State) -> str:
        return self.events.award(award, state)

    def line(self, frame: Frame) -> LogLine | None:
        """The log's line for a frame, if it has one."""
        text = self.events.sentence(frame.event, frame.view.state)
        match frame.event:
            case PocketsDealt() if frame.view.pocket:
                return LogLine(tr("Your cards"), frame.view.pocket, "street")
            case BoardDealt(cards=cards):
                return LogLine(text, cards, "street")
            case Shown(cards=cards):
                return LogLine(text, cards)
            case PotAwarded():
                return LogLine(text, tone="win")
            case Acted(action=action) if action.kind is not Kind.FOLD:
                return LogLine(text)
        return LogLine(text, tone="quiet") if text else None
