"""What a screen reader calls a button that stays lit. Qt would call every one a check box."""

from functools import cache

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleActionInterface
from PySide6.QtWidgets import QAccessibleWidget

from holdem_desktop.ui.common.buttons import Button, Lit


class _LitButton(QAccessibleWidget):
    def __init__(self, button: Button) -> None:
        tab = button.lit_as is Lit.TAB
        super().__init__(button, QAccessible.Role.PageTab if tab else QAccessible.Role.RadioButton)

    @property
    def _button(self) -> Button:
        button = self.object()
        assert isinstance(button, Button)
        return button

    def text(self, kind: QAccessible.Text) -> str:
        own = self._button.text() if kind is QAccessible.Text.Name else ""
        return super().text(kind) or own

    def state(self) -> QAccessible.State:
        state, lit = super().state(), self._button.isChecked()
        if self._button.lit_as is Lit.TAB:
            state.selectable, state.selected = True, lit
        else:
            state.checkable, state.checked = True, lit
        return state

    def actionNames(self) -> list[str]:
        return [QAccessibleActionInterface.pressAction(), *super().actionNames()]

    def doAction(self, name: str) -> None:
        if name == QAccessibleActionInterface.pressAction():
            self._button.click()
        else:
            super().doAction(name)


def _interface_for(_class_name: str, widget: QObject) -> QAccessibleWidget | None:
    return _LitButton(widget) if isinstance(widget, Button) and widget.lit_as else None


@cache
def name_roles() -> None:
    QAccessible.installFactory(_interface_for)
