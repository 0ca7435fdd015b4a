"""The table's sounds. Without a sound library or a device, the game goes on silently."""

import os
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.events import (
    Acted,
    AntesPosted,
    BetsCollected,
    BlindPosted,
    BoardDealt,
    Mucked,
    PocketsDealt,
    PotAwarded,
    Shown,
)
from holdem_desktop.engine.view import Frame
from holdem_desktop.paths import resource
from holdem_desktop.ui.common.qt_messages import qt_messages
from holdem_desktop.ui.table.game_model import GameModel

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


def sound_of(frame: Frame) -> str | None:
    match frame.event:
        case PotAwarded(shares=shares) if frame.view.pocket and frame.view.seat in dict(shares):
            return "win"
        case Acted(action=action) if action.kind is Kind.CHECK:
            return "check"
        case Acted(paid=0) | BoardDealt() | Shown() | Mucked():
            return "card"
        case Acted() | BlindPosted() | AntesPosted() | PotAwarded():
            return "chips"
        case BetsCollected(amount) if amount:
            return "chips"
        case PocketsDealt():
            return "deal"
        case _:
            return None


class Sounds(QObject):
    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        self.effects: dict[str, QSoundEffect] | None = None
        model.opened.connect(self._load)
        model.settings.changed.connect(self._load)
        model.staged.connect(lambda frame: self.play(sound_of(frame)))
        model.prompted.connect(lambda: self.play("turn" if model.prompt.betting else None))

    def play(self, name: str | None) -> None:
        if name and self.effects and self._model.settings.values.sound:
            self.effects[name].play()

    def _load(self) -> None:
        if self.effects is not None or not self._model.settings.values.sound:
            return
        self.effects = {}
        # Plain WAV needs no media backend, and Qt's search for one is slow and talkative.
        os.environ.setdefault("QT_MEDIA_BACKEND", "none")
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return
        with qt_messages(lambda *_: None):  # Having no sound server is no fault.
            outputs = QMediaDevices.audioOutputs()
        if outputs:
            for file in resource("sounds").glob("*.wav"):
                self.effects[file.stem] = QSoundEffect(self)
                self.effects[file.stem].setSource(QUrl.fromLocalFile(file))
