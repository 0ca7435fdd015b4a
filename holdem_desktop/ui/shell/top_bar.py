"""The bar across the top of the window."""

from PySide6.QtWidgets import QFrame, QSizePolicy

from holdem_desktop.ui.common.labels import Drawing, ElidedLabel
from holdem_desktop.ui.common.layouts import Button, label, row
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.theme import art, theme

SECTIONS = PLAY, LEARN, HANDS, PROGRESS = "Play", "Learn", "Hands", "Progress"


class TopBar(QFrame):
    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self._profile = profile
        self.setProperty("role", "bar")
        logo = Drawing(
            22, 22, lambda painter, box: art.draw(painter, "cards/spades", box, theme.ACCENT)
        )
        self.status = ElidedLabel("quiet", art.RIGHT)
        self.keys_button, self.settings_button = Button("Keys", "flat"), Button("Settings", "flat")
        self.mute_button = Button("", "flat", self.toggle_sound)
        self.panel_button = Button("", "flat", self.toggle_panel)
        self.panel_button.setIcon(art.icon("icons/panel"))
        tools = (self.keys_button, self.settings_button, self.mute_button, self.panel_button)
        for tool in tools:  # As high as the tabs, so that their words share a baseline.
            tool.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Preferred)
        buttons = row(*tools, gap=2)
        brand = row(logo, label("Hold'em", "brand"), gap=9, margins=(0, 0, 20, 0))
        self.tabs = {name: Button(name, "page") for name in SECTIONS}
        for tab in self.tabs.values():
            tab.setCheckable(True)
        tabs = row(*self.tabs.values(), gap=4)
        layout = row(brand, tabs, self.status, buttons, gap=16, margins=(20, 0, 12, 0))
        layout.setStretch(2, 1)
        self.setLayout(layout)
        profile.changed.connect(self._follow_settings)
        self._follow_settings()

    def show_section(self, section: str) -> None:
        for name, tab in self.tabs.items():
            tab.setChecked(name == section)

    def toggle_sound(self) -> None:
        self._profile.update(sound=not self._profile.settings.sound)

    def toggle_panel(self) -> None:
        self._profile.update(panel_open=not self._profile.settings.panel_open)

    def _follow_settings(self) -> None:
        settings = self._profile.settings
        self.mute_button.setIcon(art.icon("icons/sound" if settings.sound else "icons/muted"))
        for button, name, key in (
            (self.mute_button, "Mute" if settings.sound else "Turn sound on", "Ctrl+M"),
            (
                self.panel_button,
                f"{'Hide' if settings.panel_open else 'Show'} the side panel",
                "Ctrl+B",
            ),
        ):
            button.setAccessibleName(name)
            button.setToolTip(f"{name} ({key})")
