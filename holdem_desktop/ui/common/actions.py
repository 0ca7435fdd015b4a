"""Every key, in one table: the shortcuts and the list of keys are both made from it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget


class Binding(NamedTuple):
    shown: str
    meaning: str
    keys: Mapping[str, tuple[str, ...]]
    """The key sequences for each command."""


def _letter(letter: str, meaning: str) -> Binding:
    return Binding(letter, meaning, {letter: (letter, f"Shift+{letter}")})


BETTING = (
    Binding("F", "Fold", {"F": ("F",)}),
    Binding("C", "Check or call", {"C": ("C",)}),
    _letter("R", "Bet or raise"),
    _letter("A", "All in"),
    Binding("0-9", "Type an amount, then Enter", {}),
    Binding("↑  ↓", "A big blind more or less", {"more": ("Up",), "less": ("Down",)}),
    _letter("S", "Show"),
    _letter("M", "Muck"),
)
AT_THE_TABLE = (
    Binding("Shift+F", "Check/fold ahead of your turn", {"fold ahead": ("Shift+F",)}),
    Binding("Shift+C", "Call ahead of your turn", {"call ahead": ("Shift+C",)}),
    Binding("Space", "Skip, continue or rebuy", {"Space": ("Space",)}),
    Binding("Esc", "Take back a question", {"never mind": ("Esc",)}),
    _letter("P", "Pause"),
    _letter("O", "Sit out, or come back"),
    _letter("B", "Post a blind to come in"),
    _letter("W", "Wait for the big blind"),
    _letter("T", "Top up"),
    _letter("L", "Replay the last hand"),
    _letter("H", "Ask the coach"),
    _letter("G", "What could they have?"),
    _letter("I", "About the opponents"),
    Binding("Ctrl+L", "Leave the table", {"leave": ("Ctrl+L",)}),
)
TURNING = (Binding("←  →", "Another opponent", {"earlier": ("Left",), "later": ("Right", "I")}),)
LEARNING = (
    Binding("←  →", "Point at a card or a player", {}),
    Binding("Space", "Pick it, or skip", {"choose": ("Space",)}),
    Binding("Enter", "Check the answer, or go on", {}),
    Binding("1-3", "Choose an answer", {}),
    _letter("N", "Impossible, or no outs"),
    _letter("H", "Hint"),
    _letter("P", "Play a game, after a chapter"),
    Binding("Esc", "Back to the chapters", {"back": ("Esc",)}),
)
REPLAYING = (
    Binding("Space", "Play or pause", {"Space": ("Space",)}),
    Binding("←  →", "A step back, or on", {"earlier": ("Left",), "later": ("Right",)}),
    Binding("↑  ↓", "A street back, or on", {"street back": ("Up",), "street on": ("Down",)}),
    Binding("Home End", "The start, or the end", {"start": ("Home",), "end": ("End",)}),
    Binding("PgUp PgDn", "Another hand", {"hand above": ("PgUp",), "hand below": ("PgDown",)}),
    _letter("V", "View from the next seat"),
    _letter("U", "Turn up all known cards"),
    _letter("D", "The next graded decision"),
    _letter("G", "What could they have?"),
    _letter("H", "Play from here"),
    Binding("B  N  C", "Bookmark, note or copy", {key: (key,) for key in "BNC"}),
    Binding("Esc", "Back", {"back": ("Esc", "L")}),
)
RETRYING = (
    Binding("Enter", "The next mistake", {"Space": ("Space",)}),
    _letter("T", "Try again"),
    Binding("Esc", "Stop for now", {"back": ("Esc",)}),
)
LISTENING = (Binding("Ctrl+T", "Read the table aloud", {"read out": ("Ctrl+T",)}),)
ANYWHERE = (
    Binding("Ctrl+1", "Play", {"play": ("Ctrl+1",)}),
    Binding("Ctrl+2", "Learn", {"learn": ("Ctrl+2",)}),
    Binding("Ctrl+3", "Hands", {"hands": ("Ctrl+3",)}),
    Binding("Ctrl+4", "Progress", {"progress": ("Ctrl+4",)}),
    Binding("Ctrl+O", "Import hands", {"import": ("Ctrl+O",)}),
    Binding("Ctrl+G", "Glossary", {"glossary": ("Ctrl+G",)}),
    Binding("Ctrl+B", "Side panel", {"panel": ("Ctrl+B",)}),
    Binding("Ctrl+M", "Mute", {"mute": ("Ctrl+M",)}),
    Binding("Ctrl+,", "Settings", {"settings": ("Ctrl+,",)}),
    Binding("F11", "Full screen", {"full screen": ("F11",)}),
    Binding("?", "This list", {"keys": ("?", "F1")}),
    Binding("Ctrl+Q", "Quit", {"quit": ("Ctrl+Q",)}),
)
_REPEATING = (
    "more",
    "less",
    "earlier",
    "later",
)  # Any other key that is held down must not act again.


def bind(
    owner: QWidget, bindings: tuple[Binding, ...], commands: Mapping[str, Callable[[], object]]
) -> None:
    """The keys work while `owner` is showing and enabled."""
    for binding in bindings:
        for command, keys in binding.keys.items():
            shortcut = QShortcut(owner)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.setAutoRepeat(command in _REPEATING)
            shortcut.activated.connect(commands[command])
