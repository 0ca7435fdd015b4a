"""A sheet on which a player's range is painted or typed."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit

from holdem_desktop.analysis import hand_grid
from holdem_desktop.analysis.holdings import HOLDINGS, holdings_by_kind, weights_text
from holdem_desktop.engine.cards import Cards
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.numbers import chance, percent
from holdem_desktop.text.sentences import as_sentence, sentence_case
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.choices import Segments
from holdem_desktop.ui.common.hand_grid import HandGrid
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import STRETCH, column, frame, headed, label, row, set_tone
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_BRUSHES = (1.0, 0.75, 0.5, 0.25)


def _holdings_in(cell: int) -> list[int]:
    return holdings_by_kind()[hand_grid.short_name(cell)]


class _PaintedGrid(HandGrid):
    """A drag does to each square what it did to the first."""

    def __init__(self, painted: Callable[[], object]) -> None:
        super().__init__()
        self.weights, self.brush, self._stroke = [0.0] * len(HOLDINGS), 1.0, 0.0
        self._painted = painted
        self.setAccessibleName(tr("The hands in the range"))
        self.pressed.connect(self._begin_stroke)

    def weight_of(self, cell: int) -> float:
        return sum(self.weights[index] for index in _holdings_in(cell)) / len(_holdings_in(cell))

    def spoken(self, cell: int) -> str:
        return f"{hand_grid.long_name(cell)}: {percent(self.weight_of(cell))}"

    def minimumSizeHint(self) -> QSize:
        return QSize(410, 410) * theme.scale_of(self)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell = self.cell_at(event.position())
        if cell is not None and event.buttons() & Qt.MouseButton.LeftButton:
            self._fill(cell)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with art.smooth(QPainter(self)) as painter:
            for cell in hand_grid.CELLS:
                box, weight = self.box(cell), self.weight_of(cell)
                painter.fillRect(box, Colour.RAISED.qcolor)
                painter.fillRect(
                    box.adjusted(0, (1 - weight) * box.height(), 0, 0), Colour.CALL.qcolor
                )
                self._paint_name(painter, cell, Colour.TEXT if weight else Colour.QUIET)
            self._paint_marks(painter)

    def _begin_stroke(self, cell: int) -> None:
        self._stroke = 0 if self.weight_of(cell) == self.brush else self.brush
        self._fill(cell)

    def _fill(self, cell: int) -> None:
        if self.weight_of(cell) != self._stroke:
            for index in _holdings_in(cell):
                self.weights[index] = self._stroke
            self._painted()
            self.update()


class RangeSheet(Sheet):
    def __init__(
        self, title: str, text: str, seen: Cards, use: Callable[[str], object], *, given: bool
    ) -> None:
        """`seen` are the cards that the player cannot hold. An empty text undoes a given range."""
        grid, field = _PaintedGrid(self._on_painted), QLineEdit(maxLength=20_000)
        field.setAccessibleName(tr("The range, as text"))
        brush = Segments(tr("Paint with"), {each: percent(each) for each in _BRUSHES}, 1.0)
        note, clear = label("", wrap=True), Button(tr("Clear"), "small", lambda: self._write(""))
        how = tr(
            "Click or drag to paint hands. Or type a range, such as QQ+, AKs, A5s-A2s, KhQh, "
            "JJ:0.5 or 15%. These are the hands that the player holds at this point of the hand."
        )
        side = column(
            label(how, "quiet", wrap=True), headed(tr("Paint with"), brush), field,
            row(clear, STRETCH), note, STRETCH, gap=14,
        )  # fmt: skip
        super().__init__(title, row(grid, frame(side, width=360), gap=20), width=860, cancels=True)
        self.grid, self.field, self.note, self._seen, self._use = grid, field, note, seen, use
        self.use_button = self.add_action(
            tr("Use this range"), lambda: self._close_with(field.text())
        )
        if given:
            back = tr("Let the coach work it out")
            self.undo_button = self.add_action(back, lambda: self._close_with(""), primary=False)
        brush.changed.connect(lambda: setattr(grid, "brush", brush.value))
        field.textEdited.connect(self._read)
        field.returnPressed.connect(self.use_button.click)
        set_initial_focus(self, field)
        self._write(text)
        field.setSelection(len(text), -len(text))  # From its end, so that its start shows.

    def _close_with(self, text: str) -> None:
        self.dismiss()
        self._use(text)

    def _write(self, text: str) -> None:
        self.field.setText(text)
        self.field.setCursorPosition(0)
        self._read(text)

    def _on_painted(self) -> None:
        self.field.setText(weights_text(self.grid.weights) if any(self.grid.weights) else "")
        self.field.setCursorPosition(0)
        self._count(self.grid.weights)

    def _read(self, text: str) -> None:
        from holdem_desktop.analysis.ranges import parse_range  # It loads NumPy.

        try:
            weights = parse_range(text).tolist() if text.strip() else [0.0] * len(HOLDINGS)
        except ValueError as error:
            self._say(as_sentence(sentence_case(error_text(error))), usable=False)
            return
        self.grid.weights = weights
        self.grid.update()
        self._count(weights)

    def _count(self, weights: Sequence[float]) -> None:
        seen = set(self._seen)
        if not any(weights):
            self._say(tr("The range is empty."), usable=False)
        elif not any(
            w for w, holding in zip(weights, HOLDINGS, strict=True) if seen.isdisjoint(holding)
        ):
            self._say(
                tr("Every hand in this range uses a card that is on the table."), usable=False
            )
        else:
            share = chance(sum(weights) / len(weights))
            self._say(tr("{percent} of all hands", percent=share), usable=True)

    def _say(self, text: str, *, usable: bool) -> None:
        self.note.setText(text)
        set_tone(self.note, "" if usable else "loss")
        self.use_button.setEnabled(usable)
