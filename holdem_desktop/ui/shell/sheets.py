"""The sheets for settings, the user's profile and the list of keys."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout, QLineEdit

from holdem_desktop.engine.money import money_text
from holdem_desktop.storage.bankroll import STARTING_BANKROLL
from holdem_desktop.storage.settings import LONGEST_NAME
from holdem_desktop.ui.common import actions
from holdem_desktop.ui.common.choices import PortraitButton, Segments, Toggle
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    CautiousButton,
    column,
    focus_first,
    headed,
    label,
    row,
    set_width,
)
from holdem_desktop.ui.common.linked_text import GlossarySheet
from holdem_desktop.ui.common.profile import PORTRAITS, SPEEDS, Profile
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.shell.about_sheet import AboutSheet

_SWITCHES = {
    "sound": "Sound",
    "reduced_motion": "Reduced motion",
    "large_text": "Larger text, as for a projector",
    "four_colours": "Four-colour deck",
    "in_big_blinds": "Show amounts in big blinds",
    "always_muck": "Always muck when beaten",
    "auto_deal": "Deal the next hand without asking",
    "coach_on": "The coach advises on every turn",
    "opponent_statistics": "Show opponents' statistics",
}
_GUIDE = {
    "guide_happening": "What is happening",
    "guide_flowchart": "The flowchart of the rounds",
    "guide_showdown": "Why a hand won",
    "guide_chances": "Your equity and the price of a call",
    "guide_outs": "Your outs",
    "guide_nuts": "The nuts",
    "guide_rankings": "The rankings chart",
    "guide_links": "Links to the glossary",
}


class SettingsSheet(Sheet):
    def __init__(self, profile: Profile) -> None:
        def switch(setting: str) -> Toggle:
            toggle = Toggle((_SWITCHES | _GUIDE)[setting])
            toggle.setChecked(getattr(profile.settings, setting))
            toggle.toggled.connect(lambda on: profile.update(**{setting: on}))
            return toggle

        speed = Segments(
            "Speed", {each: each.capitalize() for each in SPEEDS}, profile.settings.speed
        )
        speed.changed.connect(lambda: profile.update(speed=speed.value))
        switches = {setting: switch(setting) for setting in _SWITCHES | _GUIDE}
        table, guide = (column(*map(switches.get, part), gap=6) for part in (_SWITCHES, _GUIDE))
        halves = row(
            column(headed("Speed", speed), table, STRETCH, gap=14),
            STRETCH,
            column(headed("The Guide shows", guide), STRETCH),
        )
        super().__init__("Settings", halves, width=720)
        self.speed, self.switches = speed, switches


class ProfileSheet(Sheet):
    def __init__(self, profile: Profile) -> None:
        name = QLineEdit(profile.settings.name, maxLength=LONGEST_NAME, placeholderText="You")
        portraits = {each: PortraitButton(each, title) for each, title in PORTRAITS.items()}
        balance, reset = label("", "figure"), CautiousButton()
        super().__init__(
            "You",
            headed("Name", name),
            headed("Portrait", row(*portraits.values(), gap=2)),
            headed("Bankroll", row(balance, STRETCH, reset)),
            width=620,
        )
        self.name, self.portraits, self.reset_button = name, portraits, reset
        self._profile, self._balance, self._sure = profile, balance, False
        name.setAccessibleName("Name")
        name.selectAll()
        name.textEdited.connect(lambda text: profile.update(name=text))
        name.returnPressed.connect(self.closed)
        for portrait, button in portraits.items():
            button.clicked.connect(lambda _=False, chosen=portrait: self._choose(chosen))
        reset.clicked.connect(self._reset)
        focus_first(self, name)
        self._refresh()

    def _choose(self, portrait: str) -> None:
        self._profile.update(portrait=portrait)
        self._refresh()

    def _reset(self) -> None:
        if self._sure:
            self._profile.reset_bankroll()
        self._sure = not self._sure
        self._refresh()

    def _refresh(self) -> None:
        for portrait, button in self.portraits.items():
            button.setChecked(portrait == self._profile.settings.portrait)
        self._balance.setText(money_text(self._profile.bankroll))
        reset = f"Reset to {money_text(STARTING_BANKROLL)}"
        self.reset_button.setText("Sure? Press again" if self._sure else reset)


class KeysSheet(Sheet):
    def __init__(self) -> None:
        lists = row(
            column(
                _listed("Betting", actions.BETTING),
                _listed("In the replayer", actions.REPLAYING),
                STRETCH,
                gap=14,
            ),
            column(
                _listed("At the table", actions.AT_THE_TABLE + actions.LISTENING),
                _listed("Retrying mistakes", actions.RETRYING),
                STRETCH,
                gap=14,
            ),
            column(
                _listed("Anywhere", actions.ANYWHERE),
                _listed("In a lesson", actions.LEARNING),
                STRETCH,
                gap=14,
            ),
            gap=28,
        )
        tab = label("Tab reaches every control, and Enter or Space presses it.", "quiet")
        super().__init__("Keys", lists, tab, width=1120)


def _listed(heading: str, bindings: tuple[actions.Binding, ...]) -> QBoxLayout:
    lines = []
    for binding in bindings:
        key = label(binding.shown, "strong")
        key.setProperty("tone", "accent")
        set_width(key, 92)
        lines.append(row(key, label(binding.meaning), STRETCH))
    return headed(heading, column(*lines, gap=3))


def named_sheet(name: str, profile: Profile) -> Sheet:
    """Those that can be opened from anywhere."""
    makers: dict[str, Callable[[], Sheet]] = {
        "settings": lambda: SettingsSheet(profile),
        "profile": lambda: ProfileSheet(profile),
        "keys": KeysSheet,
        "glossary": GlossarySheet,
        "about": AboutSheet,
    }
    return makers[name]()
