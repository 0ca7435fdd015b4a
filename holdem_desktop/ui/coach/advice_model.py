"""The coach during play: advice on the user's turn, and a grade once it is taken."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from holdem_desktop.coach.advice import Advice, advise
from holdem_desktop.engine.actions import Action, BettingOptions
from holdem_desktop.engine.events import Acted
from holdem_desktop.engine.view import Frame, SeatView
from holdem_desktop.players.table_read import TableRead
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.table.game_model import GameModel


class AdviceModel(QObject):
    changed = Signal()

    def __init__(self, model: GameModel, tasks: TaskRunner) -> None:
        super().__init__(model)
        self._model, self._tasks = model, tasks
        self.turn: SeatView | None = None
        """The decision that the user faces."""
        self.asked = False
        self.watched = False
        """Whether a grade would be seen. If not, none is worked out."""
        self.advice: Advice | None = None
        self.verdict: Advice | None = None
        """On the last decision. It stays until there is another."""
        self.grading = False
        self.error = ""
        self._ungraded: tuple[SeatView, TableRead, Action] | None = None
        model.opened.connect(self._reset)
        model.published.connect(self._on_published)
        model.changed.connect(self._refresh)

    def ask(self) -> None:
        if self.turn and not self.asked:
            self.asked, self.error = True, ""
            self._tasks.submit(
                partial(advise, self.turn, self._model.read), self._advised, self._advice_failed
            )
            self.changed.emit()

    def watch(self, watched: bool) -> None:
        self.watched = watched
        self._refresh()

    def _reset(self) -> None:
        self._tasks.cancel(self._graded)
        self.verdict, self._ungraded, self.grading, self.error = None, None, False, ""
        self._set_turn(None)

    def _set_turn(self, turn: SeatView | None) -> None:
        self._tasks.cancel(self._advised)
        self.turn, self.asked, self.advice = turn, False, None
        self.changed.emit()

    def _on_published(self, frame: Frame) -> None:
        if self.turn and isinstance(frame.event, Acted):
            taken, known = frame.event.action, self.advice
            self._tasks.cancel(self._graded)
            if known and any(option.action == taken for option in known.appraisal.options):
                self.verdict, self._ungraded = known._replace(taken=taken), None
            else:
                self.verdict, self._ungraded = None, (self.turn, self._model.read, taken)
            self.grading = self.verdict is None
            self._set_turn(None)
        if isinstance(frame.view.options, BettingOptions) and frame.view != self.turn:
            self._set_turn(frame.view)

    def _refresh(self) -> None:
        if self._model.settings.values.coach_on and not self.error:
            self.ask()
        if self.watched and self._ungraded:
            self._tasks.submit(partial(advise, *self._ungraded), self._graded, self._grade_failed)
            self._ungraded = None

    def _advised(self, advice: Advice | None, error: str = "") -> None:
        self.advice, self.error = advice, error
        self.changed.emit()

    def _graded(self, verdict: Advice | None, error: str = "") -> None:
        self.verdict, self.grading, self.error = verdict, False, error
        self.changed.emit()

    def _advice_failed(self, error: Exception) -> None:
        self._advised(None, str(error))

    def _grade_failed(self, error: Exception) -> None:
        self._graded(None, str(error))
