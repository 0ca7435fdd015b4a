"""Choosing a portrait: a person, or one of the many dressed animals, so that a class has enough."""

from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from holdem_desktop.players.characters import CHARACTERS
from holdem_desktop.players.faces import Face, face_of
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.choices import PortraitButton
from holdem_desktop.ui.common.layouts import STRETCH, column, row
from holdem_desktop.ui.common.settings_model import PORTRAITS

_NUMBERS = range(200, 1000)
"""Beyond those of the largest field, so that no opponent has the same face."""


def random_faces(count: int) -> list[Face]:
    rng = Random()
    return [Face(each, rng.choice(_NUMBERS)) for each in rng.sample(CHARACTERS, count)]


class PortraitPicker(QWidget):
    changed = Signal()

    def __init__(self, portrait: str) -> None:
        super().__init__()
        self.value = portrait
        self.people = {each: PortraitButton(each, tr(title)) for each, title in PORTRAITS.items()}
        self.animals = [PortraitButton(portrait, "") for _ in PORTRAITS]
        self.more_button = Button(tr("Other animals"), "small", self._deal_animals)
        for button in (*self.people.values(), *self.animals):
            button.clicked.connect(partial(self._choose, button))
        rows = row(*self.people.values(), gap=2), row(*self.animals, gap=2)
        self.setLayout(column(*rows, row(STRETCH, self.more_button), gap=2))
        self._deal_animals()

    def _deal_animals(self) -> None:
        own = face_of(self.value)
        others = (
            f for f in random_faces(len(CHARACTERS)) if not own or f.character != own.character
        )
        faces = [*filter(None, [own]), *others]
        for button, face in zip(self.animals, faces, strict=False):
            button.portrait = face.portrait
            button.setText(face.character.title)
        self._refresh()

    def _choose(self, button: PortraitButton) -> None:
        self.value = button.portrait
        self._refresh()
        self.changed.emit()

    def _refresh(self) -> None:
        for button in (*self.people.values(), *self.animals):
            button.setChecked(button.portrait == self.value)
            button.update()
