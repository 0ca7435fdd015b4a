"""The window's end of the worker process."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.appraisal import StrategyError
from holdem_desktop.players.characters import Level, Style
from holdem_desktop.tasks.worker import Answer, Count, Job, Question, Request, Worker

Listener = Callable[[Any], None]
Found = TypeVar("Found")


class TaskRunner(QObject):
    """Each listener waits for one answer: a new request of its own replaces the last."""

    failed = Signal(str)
    _answered = Signal(Answer)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._requests: dict[Listener, Request] = {}
        self._busy = self._broken = self._without_experts = False
        self._asked = 0
        self._answered.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        self.worker = Worker(self._answered.emit)

    def ask(self, view: SeatView, style: Style, seed: int, then: Callable[[Action], None]) -> None:
        self._asked += 1
        style = style.at(Level.CLUB) if self._without_experts else style
        self._requests[then] = Question(self._asked, view, style, seed)
        self._send_next()

    def count(
        self,
        pockets: tuple[Cards, ...],
        board: Cards,
        then: Callable[[tuple[float, ...]], None],
        trials: int | None = None,
    ) -> None:
        """Work out equities."""
        self._asked += 1
        self._requests[then] = Count(self._asked, pockets, board, trials)
        self._send_next()

    def run(self, work: Callable[[], Found], then: Callable[[Found | StrategyError], None]) -> None:
        self._asked += 1
        self._requests[then] = Job(self._asked, work)
        self._send_next()

    def forget(self, then: Listener) -> None:
        self._requests.pop(then, None)

    def close(self) -> None:
        self._requests.clear()
        self.worker.close()

    def _send_next(self) -> None:
        """One at a time and decisions first, so that nobody waits behind figures that are stale."""
        if self._requests and not self._busy:
            self._busy = True
            request = min(self._requests.values(), key=lambda each: not isinstance(each, Question))
            if self._broken:
                self._answered.emit(Answer(request.turn, None))
            else:
                self.worker.ask(request)

    @Slot(Answer)
    def _receive(self, answer: Answer) -> None:
        self._busy = False
        if answer.result is None and not self._broken:
            self._broken = True
            self.failed.emit(
                "The opponents' own process keeps stopping, so they now think in the window's. "
                "Play goes on, but may stutter."
            )
        for then, request in list(self._requests.items()):
            if request.turn == answer.turn:
                del self._requests[then]
                result = request.answer() if answer.result is None else answer.result
                if isinstance(request, Question) and isinstance(result, StrategyError):
                    self._without_experts = True
                    self.failed.emit(
                        f"{result}, so experts now play at club level. "
                        "Installing the program again brings them back."
                    )
                    self.ask(request.view, request.style, request.seed, then)
                else:
                    then(result)
        self._send_next()
