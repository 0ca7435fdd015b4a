"""Ways to choose: one of several, on or off, and by portrait."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QPoint, QRectF, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
)

from holdem_desktop.text.sentences import first_phrase
from holdem_desktop.ui.common.buttons import Button, Lit
from holdem_desktop.ui.common.keyboard import claims_plain_keys, claims_space
from holdem_desktop.ui.common.layouts import row
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

Value = TypeVar("Value")


class Segments(QFrame, Generic[Value]):
    """One of a few values, side by side."""

    changed = Signal()
    _lit_as = Lit.CHOICE

    def __init__(self, name: str, labels: Mapping[Value, str], value: Value) -> None:
        super().__init__()
        self.setProperty("role", "segments")
        self.setAccessibleName(name)
        self.buttons = {each: self._button(name, each, text) for each, text in labels.items()}
        self.setLayout(row(*self.buttons.values(), gap=2, margins=2))
        self.value = value
        self.show_value(value)

    def choose(self, value: Value) -> None:
        self.show_value(value)
        self.changed.emit()

    def show_value(self, value: Value) -> None:
        """A value that is not on offer leaves them all unlit."""
        self.value = value
        for each, button in self.buttons.items():
            button.setChecked(each == value)

    def _button(self, name: str, value: Value, text: str) -> Button:
        button = Button(text, "segment", lambda: self.choose(value))
        button.make_lit(self._lit_as)
        button.setAccessibleName(f"{name}: {text}")
        return button


class Tabs(Segments[Value]):
    """Segments that each show a page."""

    _lit_as = Lit.TAB


class Toggle(QCheckBox):
    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        scale = theme.scale_of(self)
        return QSize(
            round(art.text_width(self.text(), self.font()) + 36 * scale), round(30 * scale)
        )

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def event(self, event: QEvent) -> bool:
        return claims_space(event) or super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, whole = theme.scale_of(self), QRectF(self.rect())
        box = QRectF(2 * scale, whole.center().y() - 10 * scale, 20 * scale, 20 * scale)
        fill = Colour.GOLD if self.isChecked() else Colour.GROUND
        edge = (
            Colour.TEXT if self.hasFocus() else Colour.ACCENT if self.isChecked() else Colour.QUIET
        )
        with art.smooth(QPainter(self)) as painter:
            art.rounded(
                painter, box, 5 * scale, fill, edge, (2.5 if self.hasFocus() else 1.2) * scale
            )
            if self.isChecked():
                art.draw(painter, "icons/tick", box, Colour.INK)
            text_box = whole.adjusted(31 * scale, 0, 0, 0)
            art.write(painter, text_box, self.text(), self.font(), Colour.TEXT, art.LEFT)


class PortraitButton(Button):
    """A portrait with its name under it, and a tick when chosen."""

    def __init__(self, portrait: str, name: str) -> None:
        super().__init__(name)
        self.portrait = portrait
        self.make_lit(Lit.CHOICE)
        self.setStyleSheet("min-height: 0")

    def sizeHint(self) -> QSize:
        return QSize(84, 84) * theme.scale_of(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 84) * theme.scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, whole = theme.scale_of(self), QRectF(self.rect())
        face = QRectF(whole.center().x() - 26 * scale, 6 * scale, 52 * scale, 52 * scale)
        with art.smooth(QPainter(self)) as painter:
            if self.hasFocus() or self.underMouse():
                edge = Colour.TEXT if self.hasFocus() else None
                art.rounded(painter, whole.adjusted(1, 1, -1, -1), 10 * scale, Colour.RAISED, edge)
            art.draw_portrait(painter, self.portrait, face)
            if self.isChecked():
                art.rounded(painter, face, face.width() / 2, None, Colour.ACCENT, 3 * scale)
                tick = QRectF(
                    face.right() - 16 * scale, face.top() - 2 * scale, 20 * scale, 20 * scale
                )
                art.rounded(painter, tick, 10 * scale, Colour.GOLD)
                art.draw(painter, "icons/tick", tick, Colour.INK)
            name = QRectF(0, face.bottom() + 2 * scale, whole.width(), 22 * scale)
            ink = Colour.TEXT if self.isChecked() else Colour.QUIET
            art.write(painter, name, self.text(), theme.font(14 * scale, 500), ink)


class Dropdown(QComboBox, Generic[Value]):
    """One of several values, where they would not fit side by side."""

    closed = Signal()
    """Its list has been shut, with or without a choice."""

    def __init__(self, name: str, labels: Mapping[Value, str]) -> None:
        super().__init__()
        self._values = list(labels)
        self.setAccessibleName(name)
        self.setAccessibleDescription(name)  # On Linux, Qt gives the value in place of the name.
        self.addItems(list(labels.values()))

    @property
    def value(self) -> Value:
        return self._values[self.currentIndex()]

    def show_values(self, labels: Mapping[Value, str], value: Value) -> None:
        """For values that a model decides. It sends no signal."""
        with QSignalBlocker(self):
            if list(labels) != self._values:
                self.offer(labels, value)
            else:
                self.choose(value)

    def choose(self, value: Value) -> None:
        self.setCurrentIndex(self._values.index(value))

    def hidePopup(self) -> None:
        was_open = self.view().isVisible()
        super().hidePopup()
        if was_open:
            QTimer.singleShot(0, self, self.closed.emit)  # After `activated`.

    def offer(self, labels: Mapping[Value, str], chosen: Value) -> None:
        """In place of the values that it had."""
        self._values = list(labels)
        self.clear()
        self.addItems(list(labels.values()))
        self.choose(chosen)

    def event(self, event: QEvent) -> bool:
        return claims_plain_keys(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            event.accept()  # Meant for what was typed to find a value, not for the page.

    def paintEvent(self, event: QPaintEvent) -> None:
        """A value that is too long loses its later phrases, and is then made smaller."""
        option, whole = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        field = QStyle.SubControl.SC_ComboBoxEditField
        room, text = self.style().subControlRect(whole, option, field, self), self.currentText()
        side = 20 * theme.scale_of(self)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(whole, option)
            if self.fontMetrics().horizontalAdvance(text) <= room.width():
                painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
            else:
                colour = Colour.TEXT if self.isEnabled() else Colour.QUIET
                art.write(painter, QRectF(room), first_phrase(text), self.font(), colour, art.LEFT)
            art.smooth(painter)
            box = QRectF(self.width() - 1.2 * side, (self.height() - side) / 2, side, side)
            art.draw(painter, "icons/down", box, Colour.QUIET)
