"""The Learn page: the path of the course with one Continue, and the drills and tools beside it."""

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.lessons.path import STOPS
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.choices import Segments
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import STRETCH, column, label, row, scrolling, set_width
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.learn.path_view import PathView
from holdem_desktop.ui.learn.progress_model import ProgressModel
from holdem_desktop.ui.learn.stop_tile import minutes_text
from holdem_desktop.ui.learn.tools_view import ToolsView
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

COURSE, TOOLS = 0, 1


class _ContinueButton(Button):
    def paintEvent(self, event: QPaintEvent) -> None:
        scale, box = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        fill = Colour.GOLD.qcolor.lighter(
            90 if self.isDown() else 108 if self.underMouse() else 100
        )
        face = QRectF(12 * scale, box.center().y() - 24 * scale, 48 * scale, 48 * scale)
        line = QRectF(74 * scale, face.top(), box.width() - 84 * scale, 26 * scale)
        with art.smooth(QPainter(self)) as painter:
            art.rounded(painter, box, 14 * scale, fill, Colour.TEXT if self.hasFocus() else None, 2)
            art.draw(painter, "coach", face)
            title, detail = theme.font(20 * scale, 700), theme.font(14 * scale)
            art.write(painter, line, self.text(), title, Colour.INK, art.LEFT, shrink=0.6)
            below = line.translated(0, 24 * scale)
            art.write(painter, below, self.accessibleDescription(), detail, Colour.INK, art.LEFT)


class CoursePage(QWidget):
    stop_wanted = Signal(object)

    def __init__(self, progress: ProgressModel, library: HandLibrary) -> None:
        super().__init__()
        self._progress = progress
        self.path, self.tools = PathView(progress), ToolsView(progress, library)
        self.parts = Segments(
            tr("Learn"), {COURSE: tr("Course"), TOOLS: tr("Drills and Explore")}, COURSE
        )
        set_width(self.parts, 340)
        self.continue_button = _ContinueButton("", "onward", self._continue)
        set_width(self.continue_button, 440)
        parts = column(STRETCH, self.parts, STRETCH, gap=0)
        heading = row(
            label(tr("Learn"), "title"), parts, STRETCH, self.continue_button,
            gap=24, margins=(0, 0, 16, 0),
        )  # fmt: skip
        self._scroller = scrolling(
            column(self.path, self.tools, STRETCH, gap=0, margins=(0, 0, 10, 10))
        )
        page = column(heading, self._scroller, gap=10, margins=(44, 14, 28, 0))
        page.setStretch(1, 1)
        self.setLayout(page)
        self._show_part()
        self.parts.changed.connect(self._show_part)
        self.path.chosen.connect(self.stop_wanted)
        set_initial_focus(self, self.continue_button)

    def showEvent(self, event: QShowEvent) -> None:
        self.path.refresh()
        coming, stored = self._progress.next_stop(), self._progress.stored
        tile = self.path.tiles[(coming or STOPS[0]).id]
        text = (
            Message("Continue: {chapter}")
            if stored.solved or stored.stars
            else Message("Start: {chapter}")
        )
        self.continue_button.setText(
            tr(text, chapter=tile.title) if coming else tr("Go through it again")
        )
        self.continue_button.setAccessibleDescription(
            tr("About {minutes}", minutes=minutes_text(tile.seconds))
        )
        if self.parts.value == COURSE:
            QTimer.singleShot(0, self, lambda: self._scroller.ensureWidgetVisible(tile))

    def _show_part(self) -> None:
        self.path.setVisible(self.parts.value == COURSE)
        self.tools.setVisible(self.parts.value == TOOLS)

    def _continue(self) -> None:
        self.stop_wanted.emit(self._progress.next_stop() or STOPS[0])
