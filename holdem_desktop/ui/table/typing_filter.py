"""Decides whether a key at the table is a shortcut or part of an amount."""

import unicodedata
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent

from holdem_desktop.ui.common.keyboard import is_plain_key
from holdem_desktop.ui.table.controls.betting_controls import BettingControls
from holdem_desktop.ui.table.game_model import GameModel

_OPENINGS = ("hal", "po")
"""`half` and `pot` begin with shortcuts. This much tells each from them, and plays nothing."""
_FIGURES = ("Nd", "No", "Sc")  # not translated


def _begins_an_amount(text: str) -> bool:
    """A digit, a fraction, a decimal point or a currency's sign."""
    return len(text) == 1 and (text in ".," or unicodedata.category(text) in _FIGURES)


class TypingFilter(QObject):
    """For the window, to which Qt passes each key that the control with the focus does not use."""

    def __init__(
        self, game: GameModel, controls: BettingControls, expects_amounts: Callable[[], bool]
    ) -> None:
        super().__init__(controls)
        self._game, self._controls, self._expects_amounts = game, controls, expects_amounts
        self._letters = ""
        """Those just pressed, while they may yet be an opening."""
        game.chosen.connect(self._forget)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not is_plain_key(event):
            return False
        if not (self._controls.isVisible() and self._controls.isEnabled()):
            self._forget()
            return False
        typing = self._controls.model.typing
        if event.type() is QEvent.Type.ShortcutOverride:
            if not typing and not self._opening(event):
                self._remember(event)
                return False
        elif event.type() is not QEvent.Type.KeyPress:
            return False
        elif typing:
            self._controls.sizer.field.take_key(event)
        elif opening := self._opening(event):
            self._start(opening)
        else:
            return False
        event.accept()
        return True

    def _opening(self, event: QKeyEvent) -> str:
        """The text that this key starts an amount with, if it starts one."""
        if event.isAutoRepeat() or not self._expects_amounts():
            return ""
        if _begins_an_amount(event.text()):
            return event.text()
        word = self._letters + event.text().lower()
        return word if word in _OPENINGS else ""

    def _remember(self, event: QKeyEvent) -> None:
        letter = event.text().lower()
        if self._letters.endswith(letter):  # No letter, or the same key offered again.
            return
        if any(each.startswith(self._letters + letter) for each in _OPENINGS) and self._letters:
            self._letters += letter
        elif self._game.prompt.betting and any(each[0] == letter for each in _OPENINGS):
            self._letters = letter
            self._controls.model.cancel()  # Or the A of `half` would confirm an all-in.
        else:
            self._forget()

    def _start(self, opening: str) -> None:
        self._forget()
        if opening.isalpha() and self._game.paused:  # Its first letter paused the game.
            self._game.set_paused(False)
        self._controls.sizer.start_typing(opening)

    def _forget(self) -> None:
        self._letters = ""
