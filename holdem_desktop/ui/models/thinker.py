"""The window's end of the worker process."""

from PySide6.QtCore import QObject, Qt, Signal, Slot

from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.characters import Style
from holdem_desktop.worker import Answer, Question, Worker


class Thinker(QObject):
    decided = Signal(Action)
    failed = Signal(str)
    _answered = Signal(Answer)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._question: Question | None = None
        self._asked = 0
        self._broken = False
        self._answered.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        self.worker = Worker(self._answered.emit)

    def ask(self, view: SeatView, style: Style, seed: int) -> None:
        self._asked += 1
        self._question = Question(self._asked, view, style, seed)
        if self._broken:
            self._answered.emit(Answer(self._asked, None))
        else:
            self.worker.ask(self._question)

    def forget(self) -> None:
        """Drop the answer that is on its way."""
        self._question = None

    def close(self) -> None:
        self.forget()
        self.worker.close()

    @Slot(Answer)
    def _receive(self, answer: Answer) -> None:
        question = self._question
        if question and question.turn == answer.turn:
            self._question = None
            self.decided.emit(answer.action or self._think_here(question))

    def _think_here(self, question: Question) -> Action:
        from holdem_desktop.players.policy import choose

        if not self._broken:
            self._broken = True
            self.failed.emit(
                "The opponents' own process keeps stopping, so they now think in the window's. "
                "Play goes on, but may stutter."
            )
        return choose(question.view, question.style, question.seed)
