"""The game for which the trainer and the charts are set."""

from dataclasses import dataclass
from decimal import Decimal
from enum import Enum

from holdem_desktop.engine.money import Money
from holdem_desktop.engine.rules import Ante, Rules, Setup, Structure
from holdem_desktop.practice.draft import Draft, DraftSeat
from holdem_desktop.practice.styles import BALANCED_PLAY
from holdem_desktop.text.translation import Message, tr

BIG_BLIND = 200
"""In chips of a cent: a game of $1 and $2."""
DEPTHS = (2, 1000)
"""The least and the most, in big blinds."""


class Antes(Enum):
    """The names are stored."""

    NONE = Message("No antes")
    EACH = Message("Ante of ⅛ bb each")
    BIG_BLIND = Message("Big blind ante")

    @property
    def title(self) -> str:
        return tr(self.value)


@dataclass(frozen=True, slots=True)
class GameChoice:
    structure: Structure = Structure.NO_LIMIT
    seats: int = 6
    depth: int = 100
    """Every stack, in big blinds."""
    rivals: str = BALANCED_PLAY
    antes: Antes = Antes.NONE
    prizes: tuple[Decimal, ...] = ()

    @property
    def rules(self) -> Rules:
        ante, style = {
            Antes.NONE: (0, Ante.EACH),
            Antes.EACH: (BIG_BLIND // 8, Ante.EACH),
            Antes.BIG_BLIND: (BIG_BLIND, Ante.BIG_BLIND),
        }[self.antes]
        money = Money(Decimal("0.01"), "$")
        return Rules(self.structure, BIG_BLIND // 2, BIG_BLIND, ante, style, money=money)

    def draft(self) -> Draft:
        setup = Setup.full_table(self.rules, (self.depth * BIG_BLIND,) * self.seats)
        return Draft(setup, (DraftSeat(self.rivals),) * self.seats, prizes=self.prizes)
