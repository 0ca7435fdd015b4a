"""The replayer's controls: play, step, jump by street, and scrub."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSlider, QWidget

from holdem_desktop.ui.common.choices import Segments
from holdem_desktop.ui.common.layouts import Button, row, spaced
from holdem_desktop.ui.hands.replayer import Replayer
from holdem_desktop.ui.table.street_indicator import STAGES
from holdem_desktop.ui.theme import art, theme

_BOTTOM = Qt.AlignmentFlag.AlignBottom
_MOST_STREETS = 7  # With a board that is run twice.


def _icon_button(icon: str, name: str, then: Callable[[], object]) -> Button:
    button = Button("", "flat", then)
    button.setIcon(art.icon(f"icons/{icon}", theme.TEXT))
    button.setAccessibleName(name)
    button.setToolTip(name)
    return button


class PlaybackControls(QWidget):
    def __init__(self, replayer: Replayer, above_slider: QWidget) -> None:
        super().__init__()
        self._replayer = replayer
        self.start = _icon_button("start", "To the start (Home)", lambda: replayer.to_street(-1))
        self.earlier = _icon_button("earlier", "A step back (Left)", replayer.back)
        self.play = _icon_button("play", "Play or pause (Space)", replayer.toggle_playing)
        self.later = _icon_button("later", "A step on (Right)", replayer.forward)
        self.end = _icon_button(
            "end", "To the end (End)", lambda: replayer.seek(replayer.stops[-1])
        )
        self._icons = [art.icon(f"icons/{name}", theme.ACCENT) for name in ("play", "pause")]
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(3)
        self.slider.setAccessibleName("Place in the hand")
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The page's keys do all that it does.
        self.streets = Segments("Street", dict.fromkeys(range(_MOST_STREETS), ""), -1)
        buttons = row(self.start, self.earlier, self.play, self.later, self.end, gap=0)
        layout = QGridLayout()
        spaced(layout, 0)
        layout.addWidget(above_slider, 0, 1)
        layout.addLayout(row(buttons, margins=(0, 0, 12, 0)), 0, 0, 2, 1, _BOTTOM)
        layout.addWidget(self.slider, 1, 1)
        layout.addLayout(row(self.streets, margins=(12, 0, 0, 0)), 0, 2, 2, 1, _BOTTOM)
        layout.setColumnStretch(1, 1)
        self.setLayout(layout)
        self.slider.valueChanged.connect(lambda place: replayer.seek(replayer.stops[place]))
        self.streets.changed.connect(lambda: replayer.to_street(self.streets.value))
        replayer.changed.connect(self._follow)

    def _follow(self) -> None:
        replayer, starts = self._replayer, self._replayer.timeline.streets
        self.play.setIcon(self._icons[replayer.playing])
        self.slider.blockSignals(True)
        self.slider.setMaximum(len(replayer.stops) - 1)
        self.slider.setValue(replayer.stops.index(replayer.step))
        self.slider.blockSignals(False)
        for number, button in self.streets.buttons.items():
            button.setVisible(number < len(starts))
            if number < len(starts):
                name = STAGES[starts[number].street] + " 2" * (starts[number].run > 1)
                button.setText(name)
                button.setAccessibleName(f"Street: {name}")
        self.streets.show_value(replayer.street)
