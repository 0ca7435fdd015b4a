"""The sheet of settings."""

from PySide6.QtWidgets import QStackedWidget

from holdem_desktop.text.translation import Message, language, pgettext, tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.choices import Dropdown, Segments, Tabs, Toggle
from holdem_desktop.ui.common.languages import language_names
from holdem_desktop.ui.common.layouts import STRETCH, column, frame, headed, row, set_width
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.shell.backup_sheets import back_up, restore
from holdem_desktop.ui.shell.bet_sizes_tab import BetSizesTab
from holdem_desktop.ui.shell.look_tab import LookTab
from holdem_desktop.ui.shell.profile_backups import ProfileBackups

GAME_TAB, BET_SIZES_TAB, LOOK_TAB = range(3)
_SPEEDS = {
    "relaxed": Message("Relaxed", "speed"),
    "normal": Message("Normal", "speed"),
    "fast": Message("Fast", "speed"),
}
_SWITCHES = {
    "sound": Message("Sound", "setting"),
    "reduced_motion": Message("Reduced motion"),
    "large_text": Message("Larger text, as for a projector"),
    "in_big_blinds": Message("Show amounts in big blinds"),
    "always_muck": Message("Always muck when beaten"),
    "auto_deal": Message("Deal the next hand without asking"),
    "coach_on": Message("The coach advises on every turn"),
    "table_talk": Message("Opponents talk and show their feelings"),
    "opponent_statistics": Message("Show opponents' statistics"),
}
_GUIDE = {
    "guide_happening": Message("What is happening"),
    "guide_flowchart": Message("The flowchart of the rounds"),
    "guide_showdown": Message("Why a hand won"),
    "guide_chances": Message("Your equity and the price of a call"),
    "guide_outs": Message("Your outs"),
    "guide_nuts": Message("The nuts"),
    "guide_rankings": Message("The rankings chart"),
    "guide_links": Message("Links to the glossary"),
}


class SettingsSheet(Sheet):
    def __init__(self, settings: SettingsModel, backups: ProfileBackups, tab: int) -> None:
        def switch(setting: str, text: Message) -> Toggle:
            toggle = Toggle(tr(text))
            toggle.setChecked(getattr(settings.values, setting))
            toggle.toggled.connect(lambda on: settings.update(**{setting: on}))
            return toggle

        speeds = {speed: tr(text) for speed, text in _SPEEDS.items()}
        speed = Segments(tr("Speed"), speeds, settings.values.speed)
        speed.changed.connect(lambda: settings.update(speed=speed.value))
        switches = {name: switch(name, text) for name, text in (_SWITCHES | _GUIDE).items()}
        table, guide = (column(*map(switches.get, part), gap=6) for part in (_SWITCHES, _GUIDE))
        tongue = Dropdown(tr("Language"), language_names())
        tongue.choose(language())
        tongue.activated.connect(lambda: settings.choose_language(tongue.value))
        halves = row(
            column(headed(tr("Speed"), speed), table, STRETCH, gap=14),
            STRETCH,
            column(
                headed(tr("Language"), tongue),
                headed(tr("The Guide shows"), guide),
                STRETCH,
                gap=14,
            ),
        )
        switches["four_colours"] = switch("four_colours", Message("Four-colour deck"))
        look, pages = LookTab(settings, switches["four_colours"]), QStackedWidget()
        bet_sizes = BetSizesTab(settings)
        for page in (frame(halves), bet_sizes, look):
            pages.addWidget(page)
        pages.setCurrentIndex(tab)
        titles = {
            GAME_TAB: pgettext("settings", "Game"),
            BET_SIZES_TAB: pgettext("settings", "Bet sizes"),
            LOOK_TAB: pgettext("settings", "Look"),
        }
        tabs = Tabs(tr("Settings"), titles, tab)
        tabs.changed.connect(lambda: pages.setCurrentIndex(tabs.value))
        set_width(tabs, 400)
        super().__init__(tr("Settings"), pages, width=860, tabs=tabs)
        self.tabs, self.bet_sizes, self.look = tabs, bet_sizes, look
        self.speed, self.theme, self.switches = speed, look.theme, switches
        self.language = tongue
        self.back_up_button = Button(tr("Back up…"), "", lambda: back_up(backups, self))
        self.restore_button = Button(tr("Restore…"), "", lambda: restore(backups, self))
        self._buttons.insertWidget(0, self.back_up_button)
        self._buttons.insertWidget(1, self.restore_button)
