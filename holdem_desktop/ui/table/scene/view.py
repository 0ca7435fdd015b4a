"""The widget that shows the table, and follows the game model."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView

from holdem_desktop.engine.view import Frame, SeatView
from holdem_desktop.marks.explanation import Beat
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.actions import bind, key_text
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.overlay import Target
from holdem_desktop.ui.table.scene.animator import Animator
from holdem_desktop.ui.table.scene.choreography import choreograph
from holdem_desktop.ui.table.scene.narrator import Narrator
from holdem_desktop.ui.table.scene.picture import Composer
from holdem_desktop.ui.table.scene.pieces import Picture
from holdem_desktop.ui.table.scene.scene import TableScene
from holdem_desktop.ui.table.scene.speaker import Speaker
from holdem_desktop.ui.theme.colours import current_theme

_GLIMPSE = 150  # Milliseconds between the pictures of a skip. Drawing each would slow it.


class TableView(QGraphicsView):
    picked = Signal(object)
    """One of the overlay's targets was clicked."""
    introduced = Signal(int)
    """The seat of an opponent was clicked, where `introduces` is set."""

    docked = Signal(int)
    """The bubble takes this much of the width, on the right."""

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model, self._theme = model, current_theme()
        self.introduces = False
        self.table_scene = TableScene(self)
        self.animator = Animator(self.table_scene)
        self.speaker, self._beside = Speaker(self, self.table_scene), 0
        self._destination: Picture = {}
        self._stale = self._dragging = False
        self._glimpse = QTimer(self, singleShot=True, interval=_GLIMPSE)
        self._glimpse.timeout.connect(self._catch_up)
        self.setScene(self.table_scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setAccessibleName(tr("Table"))
        self.setAccessibleDescription(
            tr("{key} reads it out. F1 lists the keys.", key=key_text(Command.READ_TABLE))
        )
        self.animator.finished.connect(self._arrive)
        model.staged.connect(self._animate)
        model.redrawn.connect(self._redraw)
        model.prompted.connect(self._catch_up)
        model.changed.connect(self._follow_look)
        model.overlaid.connect(self._overlay)
        model.explained.connect(self._explain)
        model.beat_began.connect(lambda: self._overlay(model.beat.frame if model.beat else None))
        self.narrator = Narrator(model, self._picture, self)
        bind(self, {Command.READ_TABLE: self.narrator.read_out})
        self.setMouseTracking(True)
        self.setAcceptDrops(False)  # Files are the window's to take.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange or (
            event.type() is QEvent.Type.StyleChange and self._theme is not current_theme()
        ):
            self._refit()
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The page turns it into a bet size.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        target = self._target(event)
        self._dragging = target is None
        if target:
            self.picked.emit(target)
        elif (seat := self._opponent(event)) is not None:
            self.introduced.emit(seat)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """To drag the button to a player, or a card from the deck to its place, picks that too."""
        dragged, self._dragging = self._dragging, False
        if dragged and (target := self._target(event)):
            self.picked.emit(target)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Someone who double-clicks a card means to pick it, not to put it back."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shape = Qt.CursorShape
        clickable = self._target(event) or self._opponent(event) is not None
        self.viewport().setCursor(shape.PointingHandCursor if clickable else shape.ArrowCursor)

    def _opponent(self, event: QMouseEvent) -> int | None:
        if not (self.introduces and (roster := self._model.roster)):
            return None
        seats = (t.seat for t in self.table_scene.targets_at(event.position()) if t.number is None)
        return next((s for s in seats if s is not None and roster.seats[s].opponent), None)

    def _target(self, event: QMouseEvent) -> Target | None:
        """A player's cards stand for the player, where it is players that are picked."""
        wanted = self._model.overlay.targets
        under = self.table_scene.targets_at(event.position()) if wanted else []
        return next((t for hit in under for t in (hit, Target(hit.seat)) if t in wanted), None)

    def _refit(self) -> None:
        self._theme = current_theme()
        self._fit(self._place_bubble())
        self._model.cut()

    def _fit(self, beside: int) -> None:
        self._beside = beside
        self.table_scene.fit(self.viewport().size(), self.devicePixelRatioF(), beside)
        self.resetCachedContent()
        self.docked.emit(beside)

    def _follow_look(self) -> None:
        if (roster := self._model.roster) and roster.look != self.table_scene.look:
            self.table_scene.look = roster.look
            self.resetCachedContent()

    def _place_bubble(self) -> int:
        model = self._model
        beats: Sequence[Beat | None] = model.explanation.beats if model.explanation else [None]
        composers = (self._composer(model.view, beat) for beat in beats if model.speech)
        pictures = [composer.picture() if composer else {} for composer in composers]
        return self.speaker.speak(model.speech, model.explanation, pictures)

    def _explain(self) -> None:
        if (beside := self._place_bubble()) != self._beside:
            self._fit(beside)
            self._redraw()
        elif not self._model.moving:
            self._overlay()

    def _composer(self, view: SeatView | None, beat: Beat | None) -> Composer | None:
        model, settings = self._model, self._model.settings.values
        if model.roster is None:
            return None
        view = beat.frame.view if beat and beat.frame else view
        table_text = replace(
            model.table_text, rules=view.state.rules if view else model.roster.rules
        )
        button = view.state.setup.button if view else model.button
        watching, overlay = settings.opponent_statistics, model.overlay
        if model.turned_up:
            overlay = replace(overlay, pockets={**overlay.pockets, **model.turned_up})
        hand = model.hand_number if model.roster.lively and settings.table_talk else None
        four_colours = settings.four_colours
        return Composer(table_text, view, button, four_colours, overlay, watching, beat, hand)

    def _picture(self) -> Picture:
        composer = self._composer(self._model.view, self._model.beat)
        return composer.picture() if composer else {}

    def _overlay(self, frame: Frame | None = None) -> None:
        """A change that is no event of the hand. `frame` is a beat's own."""
        if self._model.settings.values.reduced_motion or self._model.skipping:
            self._redraw()
        else:
            self._animate(frame)

    def _animate(self, frame: Frame | None) -> None:
        self._catch_up()
        if self.animator.state() is Animator.State.Running:
            self.table_scene.draw(self._destination)
        composer = self._composer(frame.view if frame else self._model.view, self._model.beat)
        if composer and not self._model.settings.values.reduced_motion:
            self._destination = composer.picture()
            self.speaker.point(self._destination)
            moves = choreograph(frame, dict(self.table_scene.pieces), self._destination, composer)
            self.animator.play(moves, self._model.pace)

    def _arrive(self) -> None:
        self.table_scene.draw(self._destination)
        self._model.settle()

    def _redraw(self) -> None:
        self.animator.stop()
        self._stale = True
        self._catch_up()

    def _catch_up(self) -> None:
        if not self._model.skipping:
            self._glimpse.stop()
        if self._stale and not self._glimpse.isActive():
            self._stale = False
            self.table_scene.draw(picture := self._picture())
            self.speaker.point(picture)
            if self._model.skipping:
                self._glimpse.start()
