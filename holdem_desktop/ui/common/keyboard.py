"""Which widget has the keyboard, and which keys it keeps from the shortcuts."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier
_ALT_GR = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier  # On Windows.


def is_plain_key(event: QKeyEvent) -> bool:
    """One that may be part of typing: not a function key, and not held with Ctrl."""
    if event.modifiers() & _ALT_GR == _ALT_GR:
        return bool(event.text()) and event.text().isprintable()
    special = Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F35 or event.key() == Qt.Key.Key_Alt
    return not (special or event.modifiers() & _COMMAND_KEYS)


def claims_plain_keys(event: QEvent) -> bool:
    """For the `event` of a control that is typed in: no such key is then a shortcut."""
    offered = event.type() is QEvent.Type.ShortcutOverride
    wanted = offered and isinstance(event, QKeyEvent) and is_plain_key(event)
    if wanted:
        event.accept()
    return wanted


def overridable_key(event: QEvent) -> int | None:
    """The plain key that Qt is offering to the focused widget before treating it as a shortcut."""
    if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride:
        # On macOS the arrows count as keys of the keypad.
        plain = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier
        return None if event.modifiers() & ~plain else event.key()
    return None


def claims_space(event: QEvent) -> bool:
    """Space is a shortcut at the table, but a control that was tabbed to has first call on it."""
    wanted = overridable_key(event) == Qt.Key.Key_Space
    if wanted:
        event.accept()
    return wanted


def set_initial_focus(page: QWidget, control: QWidget) -> None:
    """Not a focus proxy, which would send Tab back to that control before it had been round."""
    page.setProperty("first_control", control)


def focus_page(page: QWidget) -> None:
    (page.property("first_control") or page).setFocus()
