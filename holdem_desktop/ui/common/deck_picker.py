"""The whole deck spread out, to take cards from."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from holdem_desktop.engine.cards import ACE, Card
from holdem_desktop.text.cards import card_name
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.cell_grid import CellGrid
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_SPREAD = tuple(Card.of(rank, suit) for suit in range(4) for rank in range(ACE, 1, -1))
_ACROSS = 26


class DeckPicker(CellGrid):
    picked = Signal(object)

    def __init__(self, settings: SettingsModel) -> None:
        super().__init__(tr("The deck"), _ACROSS, 2)
        self._settings = settings
        self.gone: set[Card] = set()
        self.chosen: set[Card] = set()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.pressed.connect(lambda cell: self.picked.emit(_SPREAD[cell]))
        settings.changed.connect(self.update)

    def show_cards(self, gone: Iterable[Card], chosen: Iterable[Card] = ()) -> None:
        self.gone, self.chosen = set(gone), set(chosen)
        self.update()

    def cell_of(self, card: int) -> int:
        return _SPREAD.index(Card(card))

    @property
    def _step(self) -> float:
        return min((self.width() - 4) / (_ACROSS + 0.4), 44 * theme.scale_of(self))

    def box(self, cell: int) -> QRectF:
        step, (row, column) = self._step, divmod(cell, _ACROSS)
        left = (self.width() - step * (_ACROSS + 0.4)) / 2 + step * (column + 0.5 * (column >= 13))
        width = round(step * 0.92)
        return QRectF(
            round(left), round(step * (0.16 + 1.48 * row)), width, round(width * art.CARD_ASPECT)
        )

    def spoken(self, cell: int) -> str:
        card = _SPREAD[cell]
        if card in self.gone:
            return tr("{card}, on the table", card=card_name(card))
        return (
            tr("{choice}, chosen", choice=card_name(card))
            if card in self.chosen
            else card_name(card)
        )

    def sizeHint(self) -> QSize:
        return QSize(600, round(self._step * 3.05))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        four_colours, ring = self._settings.values.four_colours, self._step / 11
        with art.smooth(QPainter(self)) as painter:
            for cell, card in enumerate(_SPREAD):
                chosen = card in self.chosen
                box = self.box(cell).translated(0, -round(ring) * chosen)
                painter.setOpacity(0.16 if card in self.gone else 1)
                art.stamp_card(painter, card, box, four_colours=four_colours)
                painter.setOpacity(1)
                if chosen:
                    art.rounded(painter, box, ring, Colour.PICK.faded(0.35), Colour.PICK, ring)
                if cell == self.current and self.keyed and self.hasFocus():
                    art.rounded(
                        painter, box.adjusted(-1, -1, 1, 1), ring, None, Colour.ACCENT, ring
                    )
