"""Every command of the window, in one table. It gives the menus, the shortcuts and their list.

To add a shortcut, add a row to `Command`, and give it a handler in the `bind` call of the page on
which it works.
"""

import sys
from enum import Enum, auto

from holdem_desktop.text.translation import Message

ON_MACOS = sys.platform == "darwin"


class Menu(Enum):
    """In the order of the menu bar."""

    FILE = auto()
    GO = auto()
    VIEW = auto()
    BETTING = auto()
    TABLE = auto()
    LESSON = auto()
    HAND = auto()
    PRACTICE = auto()
    PRESENTING = auto()
    HELP = auto()


MENU_TITLES = {
    Menu.FILE: Message("File", "menu"),
    Menu.GO: Message("Go", "menu"),
    Menu.VIEW: Message("View", "menu"),
    Menu.BETTING: Message("Betting", "menu"),
    Menu.TABLE: Message("Table", "menu"),
    Menu.LESSON: Message("Lesson", "menu"),
    Menu.HAND: Message("Hand", "menu"),
    Menu.PRACTICE: Message("Practice", "menu"),
    Menu.PRESENTING: Message("Presenting", "menu"),
    Menu.HELP: Message("Help", "menu"),
}


class Trigger(Enum):
    ONCE = auto()
    """A key that is held down does not act again."""
    REPEATING = auto()
    AFTER_FOCUS = auto()
    """Once, and only if the control that has the focus makes no use of the key."""
    REPEATING_AFTER_FOCUS = auto()


class ActionSpec:
    def __init__(
        self, menu: Menu, text: Message, keys: str = "", trigger: Trigger = Trigger.ONCE
    ) -> None:
        """`keys` are in Qt's spelling, with spaces between them. The first is the one shown."""
        self.menu, self.text, self._keys, self.trigger = menu, text, keys, trigger

    @property
    def keys(self) -> list[str]:
        return (_MACOS_KEYS.get(self, self._keys) if ON_MACOS else self._keys).split()


_REPEAT, _AFTER_FOCUS = Trigger.REPEATING, Trigger.AFTER_FOCUS
_REPEAT_AFTER_FOCUS = Trigger.REPEATING_AFTER_FOCUS


class Command(ActionSpec, Enum):
    """Two commands may share a key if no page binds both."""

    IMPORT = Menu.FILE, Message("Import hands"), "Ctrl+O"
    PRINT = Menu.FILE, Message("Print, or save as PDF"), "Ctrl+P"
    LEARNERS = Menu.FILE, Message("Learners"), "Ctrl+U"
    SETTINGS = Menu.FILE, Message("Settings"), "Ctrl+,"
    BET_SIZES = Menu.FILE, Message("Change the bet sizes")
    QUIT = Menu.FILE, Message("Quit"), "Ctrl+Q"

    TEACH = Menu.GO, Message("For teachers")
    BACK = Menu.GO, Message("Back, or cancel"), "Esc", _AFTER_FOCUS

    SIDE_PANEL = Menu.VIEW, Message("Side panel"), "Ctrl+B"
    MUTE = Menu.VIEW, Message("Mute"), "Ctrl+M"
    FULL_SCREEN = Menu.VIEW, Message("Full screen"), "F11"

    FOLD = Menu.BETTING, Message("Fold", "action"), "F"
    CHECK_OR_CALL = Menu.BETTING, Message("Check or call"), "C"
    BET_OR_RAISE = Menu.BETTING, Message("Bet or raise"), "R Shift+R"
    ALL_IN = Menu.BETTING, Message("All in", "action"), "A Shift+A"
    BET_MORE = Menu.BETTING, Message("A big blind more"), "Up", _REPEAT
    BET_LESS = Menu.BETTING, Message("A big blind less"), "Down", _REPEAT
    # Function keys are the same on every layout, and are no part of a typed amount.
    PRESET_1 = Menu.BETTING, Message("The first bet size"), "F5"
    PRESET_2 = Menu.BETTING, Message("The second bet size"), "F6"
    PRESET_3 = Menu.BETTING, Message("The third bet size"), "F7"
    PRESET_4 = Menu.BETTING, Message("The fourth bet size"), "F8"
    SHOW = Menu.BETTING, Message("Show", "action"), "S Shift+S"
    MUCK = Menu.BETTING, Message("Muck", "action"), "M Shift+M"
    FOLD_AHEAD = Menu.BETTING, Message("Check/fold ahead of your turn"), "Shift+F"
    CALL_AHEAD = Menu.BETTING, Message("Call ahead of your turn"), "Shift+C"

    SKIP = Menu.TABLE, Message("Skip, continue or rebuy"), "Space"
    PAUSE = Menu.TABLE, Message("Pause"), "P Shift+P"
    SIT_OUT = Menu.TABLE, Message("Sit out, or come back"), "O Shift+O"
    POST = Menu.TABLE, Message("Post a blind to come in"), "B Shift+B"
    WAIT = Menu.TABLE, Message("Wait for the big blind"), "W Shift+W"
    TOP_UP = Menu.TABLE, Message("Top up"), "T Shift+T"
    LOBBY = Menu.TABLE, Message("The tournament's lobby"), "O Shift+O"
    TO_RESULT = Menu.TABLE, Message("Skip to the result"), "End"
    RE_ENTER = Menu.TABLE, Message("Enter the tournament again"), "T Shift+T"
    TRY_AGAIN = Menu.TABLE, Message("Try again, in practice"), "T Shift+T"
    LAST_HAND = Menu.TABLE, Message("Replay the last hand"), "L Shift+L"
    ASK_COACH = Menu.TABLE, Message("Ask the coach"), "H Shift+H"
    WHY = Menu.TABLE, Message("Why? Show it on the table"), "Y Shift+Y"
    RANGES = Menu.TABLE, Message("What could they have?"), "G Shift+G"
    OPPONENTS = Menu.TABLE, Message("About the opponents"), "I Shift+I"
    PREVIOUS_OPPONENT = Menu.TABLE, Message("The previous opponent"), "Left", _REPEAT
    NEXT_OPPONENT = Menu.TABLE, Message("The next opponent"), "Right I", _REPEAT
    READ_TABLE = Menu.TABLE, Message("Read the table aloud"), "Ctrl+T"
    KEEP = Menu.TABLE, Message("Continue later"), "Ctrl+K"
    LEAVE_LATER = Menu.TABLE, Message("Leave after this hand"), "Ctrl+Shift+L"
    LEAVE = Menu.TABLE, Message("Leave the table"), "Ctrl+L"

    POINT_LEFT = Menu.LESSON, Message("Point to the left"), "Left", _REPEAT_AFTER_FOCUS
    POINT_RIGHT = Menu.LESSON, Message("Point to the right"), "Right", _REPEAT_AFTER_FOCUS
    PICK = Menu.LESSON, Message("Pick it, or skip"), "Space"
    CONFIRM = Menu.LESSON, Message("Check the answer, or go on"), "Enter Return", _AFTER_FOCUS
    ANSWER_1 = Menu.LESSON, Message("The first answer"), "1", _AFTER_FOCUS
    ANSWER_2 = Menu.LESSON, Message("The second answer"), "2", _AFTER_FOCUS
    ANSWER_3 = Menu.LESSON, Message("The third answer"), "3", _AFTER_FOCUS
    NO_ANSWER = Menu.LESSON, Message("Impossible, or no outs"), "N Shift+N"
    PREVIOUS_STEP = Menu.LESSON, Message("A step back"), "B Shift+B"
    SHOW_AGAIN = Menu.LESSON, Message("Show again"), "G Shift+G"
    HINT = Menu.LESSON, Message("Hint"), "H Shift+H"
    DEAL = Menu.LESSON, Message("Deal, in Explore"), "Enter Return", _AFTER_FOCUS
    REMOVE_CARD = (
        Menu.LESSON,
        Message("Remove a card, in Explore"),
        "Del Backspace",
        _REPEAT_AFTER_FOCUS,
    )

    PLAY_OR_PAUSE = Menu.HAND, Message("Play or pause"), "Space"
    STEP_BACK = Menu.HAND, Message("A step back"), "Left", _REPEAT
    STEP_ON = Menu.HAND, Message("A step on"), "Right", _REPEAT
    STREET_BACK = Menu.HAND, Message("A street back"), "Up"
    STREET_ON = Menu.HAND, Message("A street on"), "Down"
    TO_START = Menu.HAND, Message("To the start"), "Home"
    TO_END = Menu.HAND, Message("To the end"), "End"
    NEWER_HAND = Menu.HAND, Message("Newer hand"), "PgUp"
    OLDER_HAND = Menu.HAND, Message("Older hand"), "PgDown"
    NEXT_SEAT = Menu.HAND, Message("View from the next seat"), "V Shift+V"
    ALL_CARDS = Menu.HAND, Message("Turn up all known cards"), "U Shift+U"
    NEXT_DECISION = Menu.HAND, Message("The next graded decision"), "D Shift+D"
    PLAY_FROM_HERE = Menu.HAND, Message("Play from here"), "H Shift+H"
    TO_FREE_TABLE = Menu.HAND, Message("Open on the free table"), "F Shift+F"
    CLOSE_REPLAY = Menu.HAND, Message("Close the replay"), "L"
    BOOKMARK = Menu.HAND, Message("Bookmark", "verb"), "B", _AFTER_FOCUS
    NOTE = Menu.HAND, Message("Note"), "N", _AFTER_FOCUS
    COPY = Menu.HAND, Message("Copy as text"), "C", _AFTER_FOCUS
    DELETE = Menu.HAND, Message("Delete"), "Del", _AFTER_FOCUS

    UNDO = Menu.PRACTICE, Message("Undo"), "Ctrl+Z"
    REDO = Menu.PRACTICE, Message("Redo"), "Ctrl+Shift+Z Ctrl+Y"
    SAVE_HAND = Menu.PRACTICE, Message("Save to Hands"), "Ctrl+S"
    SAVE_LESSON = Menu.PRACTICE, Message("Save the lesson"), "Ctrl+S"
    NEW_HAND = Menu.PRACTICE, Message("Enter a new hand"), "Ctrl+N"
    COPY_CHART = Menu.PRACTICE, Message("Copy the chart"), "Ctrl+C"

    PRESENT = Menu.PRESENTING, Message("Start or stop presenting"), "F9"
    # Remotes send one of these pairs.
    NEXT_SLIDE = Menu.PRESENTING, Message("Go on, or show the answer"), "PgDown Right Down Space"
    PREVIOUS_SLIDE = Menu.PRESENTING, Message("A step back"), "PgUp Left Up"
    TURN_UP = Menu.PRESENTING, Message("Turn all hands up, or back"), "U Shift+U"
    ERASE = Menu.PRESENTING, Message("Erase the arrows"), "E Shift+E"

    KEYS = Menu.HELP, Message("Keys"), "? F1"
    GLOSSARY = Menu.HELP, Message("Glossary"), "Ctrl+G"
    ABOUT = Menu.HELP, Message("About and licences")


_MACOS_KEYS: dict[ActionSpec, str] = {  # not translated
    # Qt's Ctrl is the Command key there, and its Meta is the Control key.
    Command.MUTE: "Ctrl+Shift+M",  # The system keeps Command+M and F11 for itself.
    Command.FULL_SCREEN: "Ctrl+Meta+F",
    Command.DELETE: "Backspace Del",  # The key that is marked "delete" sends Backspace.
    Command.REMOVE_CARD: "Backspace Del",
}
