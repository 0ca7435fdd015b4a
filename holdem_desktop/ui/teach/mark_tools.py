"""The tools that put marks on the table of a step."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from holdem_desktop.lessons.making.checking import drawable
from holdem_desktop.lessons.making.wording import spot_title, spot_words
from holdem_desktop.marks.mark import BOARD, TableSpot
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.choices import Segments
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import column, row
from holdem_desktop.ui.common.menu_button import MenuButton
from holdem_desktop.ui.common.sheet import present
from holdem_desktop.ui.common.text_sheet import TextSheet
from holdem_desktop.ui.table.scene.drawing_pad import DrawingPad
from holdem_desktop.ui.table.scene.marking import spot_of
from holdem_desktop.ui.table.scene.view import TableView
from holdem_desktop.ui.teach.maker_model import MakerModel

_ARROW, _LABEL, _LONGEST_LABEL = "arrow", "label", 40
_NEAR = ((0, 0), (-14, 0), (14, 0), (0, -14), (0, 14))
"""Pixels. A click just beside a thing means that thing."""
_TOOLS = {
    "ring": Message("Ring", "mark"),
    _ARROW: Message("Arrow", "mark"),
    "spotlight": Message("Highlight", "mark"),
    _LABEL: Message("Label", "mark"),
    "number": Message("Number", "mark"),
    "tick": Message("Tick", "mark"),
    "cross": Message("Cross", "mark"),
}
_PICTURES = {  # not translated: the keys are a file's words
    "best five": Message("The best five of the seven cards"),
    "compare": Message("Two hands, card by card"),
    "rankings": Message("All kinds of hand"),
    "ranks": Message("The thirteen ranks"),
    "suits": Message("The four suits"),
    "path": Message("The way round the table"),
    "turns": Message("The order of the turns"),
    "next hands": Message("The button and the blinds, going round"),
    "raises": Message("The bets and raises of this round"),
    "pots": Message("The main pot and the side pots"),
    "outs": Message("The outs in the deck"),
    "price": Message("The price of a call"),
    "grid": Message("The grid of starting hands"),
}
_HOW = Message("Click a card or a player to mark it, and again to take the mark off.")
_HOW_TO_POINT = Message("Drag from one thing to another, or click one and then the other.")


class MarkTools(QWidget):
    def __init__(self, model: MakerModel, view: TableView) -> None:
        super().__init__()
        self._model, self._view = model, view
        self._start: TableSpot | None = None
        self.pad = DrawingPad(view, keeps_arrows=False)
        self.tools = Segments(tr("Marks"), {each: tr(t) for each, t in _TOOLS.items()}, "ring")
        self.menu, self.tip = MenuButton(tr("More"), "small"), ElidedLabel("quiet")
        tools = row(self.tools, self.menu, gap=6)
        tools.setStretch(0, 1)
        self.setLayout(column(tools, self.tip, gap=2))
        self.pad.clicked.connect(lambda point: self.put(self._spot_at(point)))
        self.pad.dragged.connect(
            lambda start, end: self._join(self._spot_at(start), self._spot_at(end))
        )
        self.menu.pressed.connect(self._fill_menu)
        self.tools.changed.connect(self._reset)
        model.changed.connect(self._reset)
        self._reset()

    def put(self, spot: TableSpot | None) -> None:
        tool = self.tools.value
        if spot is None:
            self._reset()
        elif tool == _LABEL:
            self._label(f"{_LABEL} {spot_words(spot)}:")
        elif tool != _ARROW:
            self._model.toggle_mark(f"{tool} {spot_words(spot)}")
        elif self._start:
            self._join(self._start, spot)
        else:
            self._start = spot
            self.tip.setText(
                tr("From: {thing}. Now click where it points.", thing=spot_title(spot))
            )

    def _reset(self) -> None:
        self._start = None
        self.tip.setText(tr(_HOW_TO_POINT if self.tools.value == _ARROW else _HOW))

    def _spot_at(self, point: QPointF) -> TableSpot | None:
        scene = self._view.table_scene
        keys = (key for near in _NEAR for key in scene.keys_at(point + QPointF(*near)))
        spots = (spot_of(key, scene.pieces[key]) for key in keys)
        return next(filter(None, spots), None)

    def _join(self, start: TableSpot | None, end: TableSpot | None) -> None:
        self._reset()
        if start and end and start != end:
            entry = f"{_ARROW} {spot_words(start)} to {spot_words(end)}"  # not translated
            self._model.toggle_mark(entry)
        else:
            self.tip.setText(tr("An arrow must start on one thing and end on another."))

    def _label(self, start: str) -> None:
        model = self._model
        if earlier := [each for each in model.step.get("show", []) if each.startswith(start)]:
            model.toggle_mark(earlier[0])
            return

        def add(text: str) -> None:
            model.toggle_mark(f"{start} {text}")

        present(TextSheet(tr("The words of the label"), "", _LONGEST_LABEL, add), self)

    def _fill_menu(self) -> None:
        model, menu, pieces = self._model, self.menu, self._view.table_scene.pieces
        menu.empty()
        entries, number = model.step.get("show", []), model.step_number
        possible = drawable(model.exercise.with_step(number, show=list(_PICTURES)), number)
        pictures = menu.entries.addMenu(tr("A moving picture"))
        for entry, title in _PICTURES.items():
            action = pictures.addAction(tr(title), partial(model.toggle_mark, entry))
            action.setCheckable(True)
            action.setChecked(entry in entries)
            action.setEnabled(entry in (*possible, *entries))
        spots = {BOARD, *filter(None, (spot_of(*each) for each in pieces.items()))}
        choices = sorted({spot_title(spot): spot for spot in spots}.items())
        menu.add_choice(
            tr("Put the mark on"), [(t, partial(self.put, spot)) for t, spot in choices]
        )
        erase = menu.add(tr("Take all marks off"), partial(model.change_step, show=None))
        erase.setEnabled(bool(entries))
