"""Which hands may be added up. Chips, play money and each currency are kept apart."""

from decimal import Decimal
from typing import NamedTuple

from holdem_desktop.game.record import OUR_ROOM, HandRecord
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.numbers import number
from holdem_desktop.text.translation import ngettext, tr

_FINEST = 4
"""Decimals. Sums are floats, so anything finer is their rounding."""


class Ledger(NamedTuple):
    tournament: bool
    played: bool
    currency: str = ""
    """As `currency_of` gives it."""
    symbol: str = ""

    @property
    def title(self) -> str:
        if self.tournament:
            return tr("Tournaments") if self.played else tr("Imported tournaments")
        if self.played:
            return tr("Cash games")
        if self.currency:
            return tr("Imported cash, {currency}", currency=self.currency)
        return tr("Imported cash")

    def text(self, amount: float) -> str:
        """Signed, in its money or in chips."""
        if self.tournament:
            chips = round(amount)
            figure = number(chips, signed=True)
            return ngettext("{figure} chip", "{figure} chips", abs(chips), figure=figure)
        return format_money(round(Decimal(amount), _FINEST), self.symbol, signed=True)


def currency_of(record: HandRecord) -> str:
    """Its symbol. Chips without one, and our play money, go by their room. Empty in tournaments."""
    if record.origin.event:
        return ""
    room = record.origin.room
    return room if room == OUR_ROOM else record.setup.rules.money.symbol or room
