"""The window that asks who is learning. No learner's profile is open while it shows."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from holdem_desktop.storage.learners import Learner
from holdem_desktop.storage.settings import Settings
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.actions import bind
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.keyboard import focus_page, set_initial_focus
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    centred,
    column,
    frame,
    label,
    rescale,
    row,
    set_tone,
    spaced,
)
from holdem_desktop.ui.common.menu_button import MenuButton
from holdem_desktop.ui.common.settings_model import usable
from holdem_desktop.ui.common.sheet_window import SheetWindow
from holdem_desktop.ui.learners.learner_tile import LearnerTile
from holdem_desktop.ui.learners.register import Register

_FEW, _FEW_ACROSS, _MANY_ACROSS = 12, 6, 9
_LARGE_FACE, _SMALL_FACE = 112, 64


class Chooser(SheetWindow):
    chosen = Signal(Path)

    def __init__(self, profile: Path, look: Settings, previous: Path | None = None) -> None:
        """Esc leads back to the `previous` learner."""
        super().__init__(look.window)
        self._look, self._previous = usable(look), previous
        self.register = Register(profile, self._look, self)
        self.tiles: list[LearnerTile] = []
        self._grid, self.notice = QGridLayout(), label("", wrap=True)
        spaced(self._grid, 10)
        self.add_button = Button(tr("Add a learner"), "", self.register.add)
        self.back_button = Button(tr("Back"), "", self._go_back)
        self.undo_button = Button(tr("Undo"), "small", self.register.undo_removal)
        self.menu = MenuButton(tr("Manage"), "", upward=True)
        self.menu.pressed.connect(self._fill_menu)
        heading = row(STRETCH, label(tr("Who is learning?"), "large"), STRETCH)
        tiles = frame(column(heading, row(STRETCH, self._grid, STRETCH), gap=22))
        foot = row(self.back_button, self.notice, self.undo_button, self.add_button, self.menu)
        foot.setStretch(1, 1)
        page = column(centred(tiles), foot, margins=(24, 8, 24, 18))
        page.setStretch(0, 1)
        self._content = frame(page)
        self.setLayout(column(self._content))
        bind(self, {Command.FULL_SCREEN: self._toggle_full_screen, Command.QUIT: self.close})
        bind(self._content, {Command.BACK: self._go_back, Command.UNDO: self.register.undo_removal})
        self.register.changed.connect(self._show_learners)
        self.register.said.connect(self.say)
        self._restyle()
        self.say("", "")
        self._show_learners()
        self._refresh()

    @property
    def page(self) -> QWidget:
        return self._content

    @property
    def look(self) -> Settings:
        return self._look

    def say(self, text: str, tone: str = "loss") -> None:
        self.notice.setText(text)
        set_tone(self.notice, tone)
        self.undo_button.setVisible(self.register.may_undo)
        announce(self, text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter goes to the next learner whose name starts with it."""
        letter = "" if self.sheet else event.text().strip().casefold()
        at = next((n + 1 for n, tile in enumerate(self.tiles) if tile.hasFocus()), 0)
        for tile in (*self.tiles[at:], *self.tiles[:at]) if letter else ():
            if tile.learner.title.casefold().startswith(letter):
                tile.setFocus()
                return
        super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.close_sheet()
        self.register.close()

    def _go_back(self) -> None:
        if any(tile.learner.folder == self._previous for tile in self.tiles):
            self.chosen.emit(self._previous)

    def _show_learners(self) -> None:
        for tile in self.tiles:
            tile.hide()
            tile.deleteLater()
        present = self.register.learners
        few = len(present) <= _FEW
        self.tiles = [LearnerTile(each, _LARGE_FACE if few else _SMALL_FACE) for each in present]
        for place, tile in enumerate(self.tiles):
            self._grid.addWidget(tile, *divmod(place, _FEW_ACROSS if few else _MANY_ACROSS))
            tile.clicked.connect(partial(self.chosen.emit, tile.learner.folder))
            tile.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
            for text, act in self._actions().items():
                tile.addAction(text).triggered.connect(partial(_call, act, tile.learner))
            tile.show()
        buttons = (self.back_button, self.undo_button, self.add_button, self.menu)
        for earlier, later in pairwise([*self.tiles, *buttons]):
            QWidget.setTabOrder(earlier, later)
        last = (tile for tile in self.tiles if tile.learner.folder == self._previous)
        set_initial_focus(self._content, next(last, self.tiles[0]))
        self.back_button.setHidden(all(each.folder != self._previous for each in present))
        rescale(self)
        if not self.sheet:
            focus_page(self._content)

    def _actions(self) -> dict[str, Callable[[Learner], None]]:
        register = self.register
        actions = {tr("Rename"): register.rename, tr("Export to a file"): register.export}
        return actions | ({tr("Remove"): register.remove} if register.learners[1:] else {})

    def _fill_menu(self) -> None:
        register, menu = self.register, self.menu
        menu.empty()
        for text, act in self._actions().items():
            menu.add_choice(text, [(each.title, partial(act, each)) for each in register.learners])
        menu.add(tr("Import from a file…"), register.import_file)
        if removed := register.removed:
            menu.entries.addSeparator()
            for text, act in (
                (tr("Bring back"), register.bring_back),
                (tr("Delete for ever"), register.delete),
            ):
                menu.add_choice(text, [(each.title, partial(act, each)) for each in removed])


def _call(act: Callable[[Learner], None], learner: Learner, _checked: bool = False) -> None:
    act(learner)
