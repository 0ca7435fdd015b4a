"""How far the hand has come."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from holdem_desktop.engine.state import Phase, State
from holdem_desktop.text.games import STREET_TITLES
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

STAGES = (*STREET_TITLES.values(), Message("Showdown"))


def stage_of(state: State | None) -> int:
    """-1 between hands."""
    if state is None:
        return -1
    several = len(state.live_seats) + len(state.mucked) > 1
    return state.street + (len(state.board) == 5 and several and state.phase is not Phase.BETTING)


class StreetIndicator(QWidget):
    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model
        self._stage = -1
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        model.changed.connect(self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(320, 34) * theme.scale_of(self)

    def _refresh(self) -> None:
        state = self._model.view.state if self._model.view else None
        stage = stage_of(state)
        if stage != self._stage:
            self._stage = stage
            self.setAccessibleName(
                tr("Round: {round}", round=STAGES[stage]) if state else tr("Round: none")
            )
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = theme.scale_of(self)
        lit, gap = theme.font(14 * scale, 600), 5 * scale
        names = list(map(tr, STAGES))
        widths = [art.text_width(name, lit) for name in names]
        spare, left = (self.width() - sum(widths) - 4 * gap) / len(STAGES), 0.0
        with art.smooth(QPainter(self)) as painter:
            for number, (stage, width) in enumerate(zip(names, widths, strict=True)):
                now = number == self._stage
                bar = QRectF(left, 3 * scale, width + spare, 4 * scale)
                colour = (
                    Colour.ACCENT if now else Colour.CALL if number < self._stage else Colour.LINE
                )
                art.rounded(painter, bar, 2 * scale, colour)
                name = QRectF(left, 11 * scale, bar.width(), 20 * scale)
                font = lit if now else theme.font(14 * scale)
                art.write(painter, name, stage, font, Colour.TEXT if now else Colour.QUIET)
                left = bar.right() + gap
