"""What the two set-up pages share: the company at the table, the frame, and remembering it all."""

from collections.abc import Mapping
from decimal import Decimal
from enum import Enum
from typing import Any, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from holdem_desktop.engine.money import money_text
from holdem_desktop.engine.rules import FEWEST_SEATS, MOST_SEATS
from holdem_desktop.game.table import GameConfig, TableError, TableSetup
from holdem_desktop.players.characters import CHARACTERS, Character, Level
from holdem_desktop.text.amount_input import AmountError, parse_amount
from holdem_desktop.ui.common.choices import PortraitButton, Segments
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    Button,
    Item,
    centred,
    column,
    focus_first,
    frame,
    headed,
    label,
    row,
    set_tone,
)
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.play.levels import LEVELS
from holdem_desktop.ui.play.seat_picker import SeatPicker

Value = TypeVar("Value")
EACH_SEAT = "each seat"
_LEVELS: dict[Level | str | None, str] = {
    **{level: level.value.capitalize() for level in Level},
    None: "Mixed",
    EACH_SEAT: "Each seat",
}


def _stored(value: object) -> object:
    return value.value if isinstance(value, Enum) else value


class SetupPage(QWidget):
    """Every control is known by its name, which is also its key in the remembered form."""

    back = Signal()
    accepted = Signal(object, TableSetup)

    def __init__(self, profile: Profile, setting: str) -> None:
        super().__init__()
        self._profile, self._setting = profile, setting
        self.choices: dict[str, Segments[Any]] = {}
        self.fields: dict[str, QLineEdit] = {}
        self.guests = {each: PortraitButton(each.portrait, each.name) for each in CHARACTERS}
        self.chairs, self.level_text = SeatPicker(), label("", "quiet", wrap=True)
        self.summary = label("", wrap=True)
        self.start_button = Button("", "primary", self._start)
        self.back_button = Button("Back", "", self.back.emit)

    def terms(self) -> GameConfig:
        """Raises `TableError` or `AmountError` with the reason."""
        raise NotImplementedError

    def describe(self) -> str:
        """The game that the form now stands for."""
        raise NotImplementedError

    def choice(self, name: str, labels: Mapping[Value, str], value: Value) -> Segments[Value]:
        self.choices[name] = made = Segments(name, labels, value)
        made.changed.connect(self.review)
        return made

    def field(self, name: str, value: Decimal) -> QBoxLayout:
        self.fields[name] = made = QLineEdit(money_text(value))
        made.setAccessibleName(name)
        made.textEdited.connect(self.review)
        made.returnPressed.connect(self._start)
        return headed(name, made)

    def amount(self, name: str, big_blind: Decimal | None = None) -> Decimal:
        try:
            return parse_amount(self.fields[name].text(), big_blind)
        except AmountError as error:
            raise AmountError(f"{name}: {error}") from None

    def assemble(self, title: str, start: str, *game: Item) -> None:
        self.start_button.setText(start)
        counts = {count: str(count) for count in range(FEWEST_SEATS, MOST_SEATS + 1)}
        self.seats = self.choice("Seats", counts, 6)
        self.level = self.choice("Level", _LEVELS, Level.CLUB)
        self.chairs.changed.connect(self.review)
        for character, button in self.guests.items():
            button.setToolTip(f"{character.label}. {character.habit}")
            button.setAccessibleDescription(button.toolTip())
            button.clicked.connect(self.review)
        faces = list(self.guests.values())
        portraits = column(row(*faces[:5], gap=2), row(*faces[5:], gap=2), gap=2)
        self._guest_list = frame(headed("Pick opponents, or leave it to chance", portraits))
        self.level_text.setStyleSheet("min-height: 2.1em")  # So that the page does not jump.
        self.level_text.setAlignment(Qt.AlignmentFlag.AlignTop)
        company = column(
            headed("Seats, yours included", self.seats),
            headed("How well the opponents play", self.level),
            self.level_text,
            self._guest_list,
            self.chairs,
            STRETCH,
            gap=16,
        )
        halves = row(
            frame(column(*game, STRETCH, gap=16), width=520), frame(company, width=440), gap=40
        )
        footer = row(self.summary, self.back_button, self.start_button, gap=12)
        footer.setStretch(0, 1)
        content = column(label(title, "title"), halves, footer, gap=20, margins=28)
        self.setLayout(centred(frame(content, "card")))
        focus_first(self, self.start_button)
        self._restore()
        self._profile.bankroll_changed.connect(self.review)
        self.review()

    def review(self) -> None:
        level = self.level.value
        for widget in (self._guest_list, self.level_text):
            widget.setHidden(level == EACH_SEAT)
        self.chairs.show_chairs(self.seats.value - 1 if level == EACH_SEAT else 0)
        mixed = "Some of each level. Click a player at the table to see which."
        self.level_text.setText(LEVELS[level] if isinstance(level, Level) else mixed)
        try:
            self._company()
            cost, bankroll = self.terms().cost, self._profile.bankroll
            if cost > bankroll:
                raise TableError(
                    f"That is more than your bankroll of {money_text(bankroll)}. "
                    "You can reset it from the start screen"
                )
            text, sound = self.describe(), True
        except (TableError, AmountError) as reason:
            text, sound = f"{reason}.", False
        self.summary.setText(text)
        set_tone(self.summary, "" if sound else "loss")
        self.start_button.setEnabled(sound)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back.emit()

    def _company(self) -> TableSetup:
        seats, level = self.seats.value, self.level.value
        if isinstance(level, str):
            return TableSetup(seats=seats, chairs=self.chairs.value[: seats - 1])
        return TableSetup(seats=seats, level=level, invited=self._invited())

    def _invited(self) -> tuple[Character, ...]:
        return tuple(each for each, button in self.guests.items() if button.isChecked())

    def _start(self) -> None:
        if self.start_button.isEnabled():
            form: dict[str, object] = {name: field.text() for name, field in self.fields.items()}
            form |= {name: _stored(choice.value) for name, choice in self.choices.items()}
            form["Opponents"] = [character.name for character in self._invited()]
            form["Chairs"] = self.chairs.stored()
            self._profile.update(**{self._setting: form})
            self.accepted.emit(self.terms(), self._company())

    def _restore(self) -> None:
        form = getattr(self._profile.settings, self._setting)
        for name, field in self.fields.items():
            field.setText(str(form.get(name, field.text())))
        for name, choice in self.choices.items():
            stored = (value for value in choice.buttons if _stored(value) == form.get(name, ""))
            choice.show_value(next(stored, choice.value))
        for character, button in self.guests.items():
            button.setChecked(character.name in str(form.get("Opponents", "")))
        self.chairs.restore(form.get("Chairs"))
