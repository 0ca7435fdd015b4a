"""The widget that shows the table, and follows the game model."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView

from holdem_desktop.engine.view import Frame, SeatView
from holdem_desktop.ui.models.game import GameModel
from holdem_desktop.ui.models.words import Words
from holdem_desktop.ui.scene.animator import Animator
from holdem_desktop.ui.scene.choreography import choreograph
from holdem_desktop.ui.scene.picture import Composer, Picture
from holdem_desktop.ui.scene.stage import Stage


class TableView(QGraphicsView):
    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model
        self.stage = Stage(self)
        self.animator = Animator(self.stage)
        self._destination: Picture = {}
        self.setScene(self.stage)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setAccessibleName("Table")
        self.setAccessibleDescription("The Log and Players lists in the side panel say the same.")
        self.animator.finished.connect(self._arrive)
        model.staged.connect(self._animate)
        model.redrawn.connect(self._redraw)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self._refit()
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The page turns it into a bet size.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def _refit(self) -> None:
        self.stage.fit(self.viewport().size(), self.devicePixelRatioF())
        self.resetCachedContent()
        self._model.cut()

    def _composer(self, view: SeatView | None) -> Composer | None:
        model, settings = self._model, self._model.profile.settings
        if model.roster is None:
            return None
        rules = view.state.rules if view else model.roster.rules
        button = view.state.setup.button if view else model.button
        words = Words(model.roster, rules, settings.in_big_blinds)
        return Composer(words, view, button, settings.four_colours)

    def _animate(self, frame: Frame) -> None:
        composer = self._composer(frame.view)
        if composer and not self._model.profile.settings.reduced_motion:
            self._destination = composer.picture()
            moves = choreograph(frame, dict(self.stage.pieces), self._destination, composer)
            self.animator.play(moves, self._model.pace)

    def _arrive(self) -> None:
        self.stage.draw(self._destination)
        self._model.settle()

    def _redraw(self) -> None:
        self.animator.stop()
        composer = self._composer(self._model.view)
        self.stage.draw(composer.picture() if composer else {})
