"""What is asked of every page, beyond its fit."""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QWidget

from holdem_desktop.ui.shell.sections import ALL_COMMANDS

_NOT_SWITCHES = ("page", "segment", "room")
_PRESSED = [QAccessible.Role[name] for name in ("Button", "CheckBox", "RadioButton", "PageTab")]


def bound_commands(driver):
    return list(filter(driver.window.registry.is_bound, ALL_COMMANDS))


def shared_keys(driver):
    keys = Counter(key for command in bound_commands(driver) for key in command.keys)
    return [f"two commands: {key}" for key, count in keys.items() if count > 1]


def out_of_reach(driver):
    """The controls that a screen reader cannot name, or that Tab does not reach."""
    faults, window = [], driver.window
    for widget in (window.sheet or window).findChildren(QWidget):
        if not (widget.isVisible() and widget.isEnabled()) or widget.focusProxy():
            continue
        face = QAccessible.queryAccessibleInterface(widget)
        name = face.text(QAccessible.Text.Name)
        if face.role() is QAccessible.Role.CheckBox and widget.property("role") in _NOT_SWITCHES:
            faults.append(f"read as a check box: {name}")
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            faults += [f"no name: {widget}"] * (not any(map(str.isalnum, name)))
        elif face.role() in _PRESSED:
            faults.append(f"no tab stop: {name}")
    if not (focused := QApplication.focusWidget()) or not focused.isVisible():
        faults.append("no focus")
    return faults
