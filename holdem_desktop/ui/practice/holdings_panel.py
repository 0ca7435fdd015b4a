"""One square of the starting-hand grid: how strong it is, and the holdings that it stands for."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from holdem_desktop.analysis import hand_grid
from holdem_desktop.engine.cards import Cards
from holdem_desktop.text.cards import card_names
from holdem_desktop.text.numbers import percent
from holdem_desktop.text.sentences import sentence_case
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.hand_grid import TIERS
from holdem_desktop.ui.common.labels import Drawing
from holdem_desktop.ui.common.layouts import STRETCH, column, frame, headed, label, row, spaced
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour


class _HoldingButton(Button):
    def __init__(self, settings: SettingsModel) -> None:
        super().__init__()
        self._settings = settings
        self.cards: Cards = ()

    def sizeHint(self) -> QSize:
        return QSize(100, 72) * theme.scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        box, width = QRectF(self.rect()).adjusted(1, 1, -1, -1), round(42 * theme.scale_of(self))
        height = round(width * art.CARD_ASPECT)
        with art.smooth(QPainter(self)) as painter:
            if self.hasFocus() or self.underMouse():
                art.rounded(
                    painter, box, 8, Colour.RAISED, Colour.TEXT if self.hasFocus() else None
                )
            for place, card in enumerate(self.cards):
                left = round(box.center().x()) + (1 if place else -width - 1)
                at = QRectF(left, round(box.center().y() - height / 2), width, height)
                art.stamp_card(painter, card, at, four_colours=self._settings.values.four_colours)


class HoldingsPanel(QWidget):
    picked = Signal(object)

    def __init__(self, settings: SettingsModel) -> None:
        super().__init__()
        self.name, self.facts = label("", "figure"), label("", wrap=True)
        self.buttons = [_HoldingButton(settings) for _ in range(12)]
        holdings = QGridLayout()
        spaced(holdings, 2)
        for number, button in enumerate(self.buttons):
            button.clicked.connect(lambda _=False, b=button: self.picked.emit(b.cards))
            holdings.addWidget(button, *divmod(number, 3))
        legend = column(*(_swatch(tier) for tier in range(len(TIERS))), gap=5)
        self.setLayout(
            column(
                column(self.name, self.facts, gap=4),
                headed(tr("Click one to put it on the table"), holdings),
                headed(tr("Strength at a full table, with deep stacks"), legend),
                gap=16,
            )
        )

    def show_cell(self, cell: int) -> None:
        pockets, (place, _) = hand_grid.holdings_of(cell), hand_grid.standings()[cell]
        self.name.setText(sentence_case(hand_grid.long_name(cell)))
        facts = tr(
            "{hand} is number {place} of 169 in strength. It stands for {holdings} of the {total} "
            "holdings: one in {deals} deals.",
            hand=hand_grid.short_name(cell),
            place=place,
            holdings=len(pockets),
            total=1326,
            deals=round(1326 / len(pockets)),
        )
        self.facts.setText(facts)
        for number, button in enumerate(self.buttons):
            button.cards = pockets[number] if number < len(pockets) else ()
            button.setAccessibleName(card_names(button.cards))
            button.setVisible(bool(button.cards))
            button.update()


def _swatch(tier: int) -> QWidget:
    most, fill, _ = TIERS[tier]
    colour = Drawing(18, 18, lambda painter, box: art.rounded(painter, box, 4, fill))
    text = tr("The best {percent}", percent=percent(most)) if most < 1 else tr("The rest")
    return frame(row(colour, label(text), STRETCH))
