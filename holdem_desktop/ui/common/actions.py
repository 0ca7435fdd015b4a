"""One `QAction` for each command. It is enabled while a widget that handles it is on show."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QKeyCombination, QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.commands import ActionSpec, Command, Trigger

Handlers = Mapping[ActionSpec, Callable[[], object]]

_AFTER_FOCUS = (Trigger.AFTER_FOCUS, Trigger.REPEATING_AFTER_FOCUS)
_MACOS_ROLES: dict[ActionSpec, QAction.MenuRole] = {
    Command.SETTINGS: QAction.MenuRole.PreferencesRole,
    Command.ABOUT: QAction.MenuRole.AboutRole,
    Command.QUIT: QAction.MenuRole.QuitRole,
}
_KEY_NAMES = {
    "Space": Message("Space", "key"),
    "Enter": Message("Enter", "key"),
    "Left": Message("←"),
    "Right": Message("→"),
    "Up": Message("↑"),
    "Down": Message("↓"),
}


def key_text(command: ActionSpec) -> str:
    """Its first key, as the user's keyboard names it."""
    key = command.keys[0]
    native = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    return tr(_KEY_NAMES[key]) if key in _KEY_NAMES else native


def with_key(text: str, command: ActionSpec) -> str:
    """For a tool tip."""
    return tr("{text} ({key})", text=text, key=key_text(command))


@dataclass(frozen=True)
class Conditional:
    """A handler whose command is off unless it `applies`. See `recheck_actions`."""

    handler: Callable[[], object]
    applies: Callable[[], object]

    def __call__(self) -> object:
        return self.handler()


class _Binding(QObject):
    handlers: Handlers


def bind(owner: QWidget, handlers: Handlers) -> None:
    """These work while `owner` is visible and enabled. They replace any that it had before."""
    (_binding_of(owner) or _Binding(owner)).handlers = handlers
    refresh_actions(owner)


def refresh_actions(page: QWidget) -> None:
    """After a page has shown or hidden a widget that handles commands."""
    if registry := page.window().findChild(ActionRegistry):
        registry.refresh()


def recheck_actions(page: QWidget) -> None:
    """After a change in whether a `Conditional` applies."""
    if registry := page.window().findChild(ActionRegistry):
        registry.recheck()


def trigger(page: QWidget, command: ActionSpec) -> None:
    """One of the window's own commands, for a widget that has no `Navigator`."""
    if registry := page.window().findChild(ActionRegistry):
        registry.action(command).trigger()


def _binding_of(owner: QWidget) -> _Binding | None:
    return owner.findChild(_Binding, options=Qt.FindChildOption.FindDirectChildrenOnly)


class ActionRegistry(QObject):
    """A window's actions. Each is made when it is first needed, to keep start-up short."""

    rebound = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._actions: dict[ActionSpec, QAction] = {}
        self._handlers: dict[ActionSpec, Callable[[], object]] = {}

    def action(self, command: ActionSpec) -> QAction:
        if command not in self._actions:
            action = self._actions[command] = QAction(tr(command.text), self)
            action.setShortcuts([QKeySequence(key) for key in command.keys])
            action.setAutoRepeat(
                command.trigger in (Trigger.REPEATING, Trigger.REPEATING_AFTER_FOCUS)
            )
            action.setMenuRole(_MACOS_ROLES.get(command, QAction.MenuRole.NoRole))
            action.setEnabled(self._applies(command))
            action.triggered.connect(lambda: self._handlers[command]())
            if command.trigger in _AFTER_FOCUS:  # Its key comes through `take_key` instead.
                action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            else:
                self._window.addAction(action)
        return self._actions[command]

    def refresh(self) -> None:
        """Call it when another page or sheet is on show."""
        self._handlers = {}
        for binding in self._window.findChildren(_Binding):
            owner = binding.parent()
            if isinstance(owner, QWidget) and self._is_on_show(owner) and owner.isEnabled():
                self._handlers.update(binding.handlers)
        self.recheck()
        self.rebound.emit()

    def recheck(self) -> None:
        for command in (*self._actions, *self._handlers):
            self.action(command).setEnabled(self._applies(command))

    def is_bound(self, command: ActionSpec) -> bool:
        """Whether it belongs to what is on show, though it may be off for now."""
        return command in self._handlers

    def take_key(self, event: QKeyEvent) -> None:
        """For a key that no control has used."""
        # Some layouts need Shift for a digit, and the keypad adds a modifier of its own.
        held = event.modifiers() & ~(
            Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier
        )
        pressed = QKeySequence(QKeyCombination(held, Qt.Key(event.key())))
        for command in self._handlers:
            action = self.action(command)
            wanted = command.trigger in _AFTER_FOCUS and pressed in action.shortcuts()
            if wanted and (action.autoRepeat() or not event.isAutoRepeat()):
                action.trigger()
                return

    def _applies(self, command: ActionSpec) -> bool:
        handler = self._handlers.get(command)
        return bool(handler.applies()) if isinstance(handler, Conditional) else handler is not None

    def _is_on_show(self, widget: QWidget) -> bool:
        """Or will be, once the window is shown."""
        return widget is self._window or widget.isVisibleTo(self._window)
