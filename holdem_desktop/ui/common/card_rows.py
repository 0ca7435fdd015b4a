"""Labelled rows of small cards: best fives side by side, outs, the nuts."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from holdem_desktop.guide.card_rows import CardRow
from holdem_desktop.text.cards import card_names
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_LABEL, _GAP, _RING = 24, 4, 3


class CardRows(QWidget):
    def __init__(self, settings: SettingsModel, card_width: int = 50, across: int = 9) -> None:
        super().__init__()
        self._settings, self._widest, self._across = settings, card_width, across
        self.rows: tuple[CardRow, ...] = ()
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        settings.changed.connect(self.update)

    def show_rows(self, rows: Sequence[CardRow]) -> None:
        if tuple(rows) != self.rows or not rows:
            self.rows = tuple(rows)
            said = (f"{row.label}: {card_names(row.cards)}" for row in rows)
            self.setAccessibleName(". ".join(said))
            if self.parent():  # Without one it would open as a window of its own.
                self.setVisible(bool(rows))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, self.heightForWidth(self.width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def heightForWidth(self, width: int) -> int:
        bottom = max(
            (box.bottom() for _, _, boxes in self._laid_out(width) for box in boxes), default=0
        )
        return round(bottom + _RING * theme.scale_of(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, four_colours = theme.scale_of(self), self._settings.values.four_colours
        with art.smooth(QPainter(self)) as painter:
            for row, heading, boxes in self._laid_out(self.width()):
                art.write(
                    painter,
                    heading,
                    row.label,
                    theme.font(14 * scale, 600),
                    Colour.QUIET,
                    art.LEFT,
                    shrink=0.85,
                )
                for card, box in zip(row.cards, boxes, strict=True):
                    dimmed = card in row.faded
                    art.stamp_card(painter, card, box, four_colours=four_colours, dimmed=dimmed)
                    if card in row.marked:
                        ring = Colour.GOLD if row.winning else Colour.LOSS
                        art.rounded(painter, box, box.width() / 10, None, ring, _RING * scale)

    def _laid_out(self, width: int) -> Iterator[tuple[CardRow, QRectF, list[QRectF]]]:
        scale = theme.scale_of(self)
        gap, margin, top = _GAP * scale, _RING * scale / 2, 0.0
        for row in self.rows:
            across = 6 if row.in_twos else min(len(row.cards), self._across)
            apart = 3 * gap * row.in_twos
            card = min(
                self._widest * scale, (width - 2 * (margin + apart) + gap) / max(1, across) - gap
            )
            heading = QRectF(0, top, width, _LABEL * scale * bool(row.label))
            height = round(card * art.CARD_ASPECT)
            boxes = [
                QRectF(
                    round(margin + n % across * (card + gap) + n % across // 2 * apart),
                    round(heading.bottom() + margin + n // across * (height + gap)),
                    round(card),
                    height,
                )
                for n in range(len(row.cards))
            ]
            top = (boxes[-1] if boxes else heading).bottom() + 2 * gap
            yield row, heading, boxes
