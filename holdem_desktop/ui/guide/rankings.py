"""The chart of the nine rankings."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from holdem_desktop.engine.ranking import Category, best_hand
from holdem_desktop.engine.view import SeatView
from holdem_desktop.guide.card_rows import RANKING_EXAMPLES
from holdem_desktop.guide.showdown_explanation import combination_size
from holdem_desktop.text.hands import CATEGORY_TITLES
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.layouts import column
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_ENDS = {Category.STRAIGHT_FLUSH: Message("the best"), Category.HIGH_CARD: Message("the worst")}


class _RankingRow(Button):
    def __init__(self, settings: SettingsModel, category: Category) -> None:
        self.category, self._hand = category, RANKING_EXAMPLES[category]
        super().__init__(tr(CATEGORY_TITLES[self.category]))
        self._settings = settings
        self.note, self.colour = "", Colour.PICK
        self.setStyleSheet("min-height: 0")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        scale = theme.scale_of(self)
        return QSize(300, 54 if scale >= 1 else 44) * scale

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 38) * theme.scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, box = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        width = round(min((box.height() - 6 * scale) / art.CARD_ASPECT, 33 * scale))
        step, height = width + round(2 * scale), round(width * art.CARD_ASPECT)
        left = round(box.right() - 4 * scale - 5 * step)
        four_colours = self._settings.values.four_colours
        with art.smooth(QPainter(self)) as painter:
            if self.note or self.hasFocus() or (self.underMouse() and self.isEnabled()):
                edge = Colour.TEXT if self.hasFocus() else self.colour if self.note else None
                art.rounded(painter, box, 9 * scale, Colour.RAISED, edge, 1.5)
            name = QRectF(8 * scale, box.center().y() - 9 * scale, left - 10 * scale, 18 * scale)
            note = self.note or tr(_ENDS.get(self.category, ""))
            lift = 8 * scale * bool(note)
            font = theme.font(15 * scale, 600)
            art.write(painter, name.translated(0, -lift), self.text(), font, Colour.TEXT, art.LEFT)
            font = theme.font(14 * scale, 600 if self.note else 400)
            ink = self.colour if self.note else Colour.QUIET
            art.write(painter, name.translated(0, lift), note, font, ink, art.LEFT)
            for place, card in enumerate(self._hand.five):
                at = QRectF(
                    left + place * step, round(box.center().y() - height / 2), width, height
                )
                art.stamp_card(painter, card, at, four_colours=four_colours)
            # Not by dimming the kickers: grey is for cards that do not count.
            made = combination_size(self.category) * step - (step - width)
            combination = QRectF(left, round(box.center().y() - height / 2), made, height)
            art.rounded(painter, combination, width / 10, None, Colour.ACCENT, 2.5 * scale)


class Rankings(QWidget):
    picked = Signal(object)

    def __init__(self, settings: SettingsModel) -> None:
        super().__init__()
        self.setAccessibleName(tr("Hand rankings, best first"))
        self.rows = {category: _RankingRow(settings, category) for category in RANKING_EXAMPLES}
        for category, row in self.rows.items():
            row.clicked.connect(lambda _=False, chosen=category: self.picked.emit(chosen))
        self.setLayout(column(*self.rows.values(), gap=0))
        self.set_pickable(False)
        settings.changed.connect(self.update)

    def set_pickable(self, pickable: bool) -> None:
        for row in self.rows.values():
            row.setEnabled(pickable)
            row.setCursor(
                Qt.CursorShape.PointingHandCursor if pickable else Qt.CursorShape.ArrowCursor
            )

    def mark_own_hand(self, view: SeatView | None) -> None:
        if view and view.pocket and view.player.live:
            self.mark(best_hand(view.state.board + view.pocket).strength.category, tr("your hand"))
        else:
            self.mark(None)

    def mark(self, category: Category | None, note: str = "", colour: Colour = Colour.PICK) -> None:
        for row in self.rows.values():
            wanted = (note if row.category is category else "", colour)
            if (row.note, row.colour) != wanted:
                row.note, row.colour = wanted
                row.setAccessibleDescription(row.note)
                row.update()
