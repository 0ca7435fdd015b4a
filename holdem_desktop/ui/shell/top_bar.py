"""The bar across the top of the window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from holdem_desktop.text.translation import pgettext, tr
from holdem_desktop.ui.common.actions import ActionRegistry, with_key
from holdem_desktop.ui.common.buttons import Button, Lit
from holdem_desktop.ui.common.commands import ActionSpec, Command
from holdem_desktop.ui.common.labels import Drawing, ElidedLabel
from holdem_desktop.ui.common.layouts import label, row
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.shell.sections import SECTION_COMMANDS
from holdem_desktop.ui.theme import art
from holdem_desktop.ui.theme.colours import Colour


class TopBar(QFrame):
    def __init__(self, settings: SettingsModel, actions: ActionRegistry) -> None:
        super().__init__()
        self._settings = settings
        self.setProperty("role", "bar")

        def button(text: str, role: str, command: ActionSpec) -> Button:
            return Button(text, role, actions.action(command).trigger)

        logo = Drawing(
            22, 22, lambda painter, box: art.draw(painter, "cards/spades", box, Colour.ACCENT)
        )
        self.status = ElidedLabel("quiet", align=art.RIGHT)
        self.keys_button = button(tr("Keys"), "flat", Command.KEYS)
        self.settings_button = button(tr("Settings"), "flat", Command.SETTINGS)
        self.mute_button = button("", "flat", Command.MUTE)
        self.panel_button = button("", "flat", Command.SIDE_PANEL)
        self.panel_button.show_icon("icons/panel")
        self.learner_button = button("", "flat", Command.LEARNERS)
        tools = (
            self.learner_button,
            self.keys_button,
            self.settings_button,
            self.mute_button,
            self.panel_button,
        )
        for tool in tools:  # As high as the tabs, so that their words share a baseline.
            tool.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Preferred)
        brand = row(logo, label(tr("Hold'em"), "brand"), gap=9, margins=(0, 0, 10, 0))
        self.tabs = {
            name: button(tr(command.text), "page", command)
            for name, command in SECTION_COMMANDS.items()
        }
        for tab in self.tabs.values():
            tab.make_lit(Lit.TAB)
        tabs, buttons = row(*self.tabs.values(), gap=2), row(*tools, gap=2)
        layout = row(brand, tabs, self.status, buttons, gap=10, margins=(20, 0, 12, 0))
        layout.setStretch(2, 1)
        self.setLayout(layout)
        settings.changed.connect(self._refresh)
        self._refresh()

    def show_section(self, section: str) -> None:
        for name, tab in self.tabs.items():
            tab.setChecked(name == section)

    def _refresh(self) -> None:
        settings = self._settings.values
        self.mute_button.show_icon("icons/sound" if settings.sound else "icons/muted")
        self.learner_button.setIcon(art.portrait_icon(settings.portrait))
        name = settings.name.strip() or pgettext("the user", "You")
        name = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 90)
        self.learner_button.setText(name.replace("&", "&&"))
        mute = tr("Mute") if settings.sound else tr("Turn sound on")
        panel = tr("Hide the side panel") if settings.panel_open else tr("Show the side panel")
        for button, name, command in (
            (self.learner_button, tr("Change the learner"), Command.LEARNERS),
            (self.mute_button, mute, Command.MUTE),
            (self.panel_button, panel, Command.SIDE_PANEL),
        ):
            button.setAccessibleName(name)
            button.setToolTip(with_key(name, command))
