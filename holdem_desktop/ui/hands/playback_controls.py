"""The replayer's controls: play, step, jump by street, and scrub."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QSlider, QWidget

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.actions import with_key
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.choices import Segments
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.layouts import row, spaced
from holdem_desktop.ui.hands.replayer import Replayer
from holdem_desktop.ui.table.street_indicator import STAGES
from holdem_desktop.ui.theme.colours import Colour

_BOTTOM = Qt.AlignmentFlag.AlignBottom
_MOST_STREETS = 7  # With a board that is run twice.


def _icon_button(icon: str, command: Command, then: Callable[[], object]) -> Button:
    button = Button("", "flat", then)
    button.show_icon(f"icons/{icon}", Colour.TEXT)
    name = with_key(tr(command.text), command)
    button.setAccessibleName(name)
    button.setToolTip(name)
    return button


class PlaybackControls(QWidget):
    def __init__(self, replayer: Replayer, above_slider: QWidget) -> None:
        super().__init__()
        self._replayer = replayer
        self.start = _icon_button("start", Command.TO_START, lambda: replayer.to_street(-1))
        self.earlier = _icon_button("earlier", Command.STEP_BACK, replayer.back)
        self.play = _icon_button("play", Command.PLAY_OR_PAUSE, replayer.toggle_playing)
        self.later = _icon_button("later", Command.STEP_ON, replayer.forward)
        self.end = _icon_button("end", Command.TO_END, lambda: replayer.seek(replayer.stops[-1]))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(3)
        self.slider.setAccessibleName(tr("Place in the hand"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The page's keys do all that it does.
        self.streets = Segments(tr("Street"), dict.fromkeys(range(_MOST_STREETS), ""), -1)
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
        replayer.changed.connect(self._refresh)

    def _refresh(self) -> None:
        replayer, starts = self._replayer, self._replayer.timeline.streets
        self.play.show_icon("icons/pause" if replayer.playing else "icons/play", Colour.ACCENT)
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(len(replayer.stops) - 1)
            self.slider.setValue(replayer.stops.index(replayer.step))
        for number, button in self.streets.buttons.items():
            button.setVisible(number < len(starts))
            if number < len(starts):
                name = tr(STAGES[starts[number].street])
                name = f"{name} {starts[number].run}" if starts[number].run > 1 else name
                button.setText(name)
                button.setAccessibleName(tr("Street: {round}", round=name))
        self.streets.show_value(replayer.street)
