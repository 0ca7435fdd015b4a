"""The window's end of the worker process."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal, Slot

from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.characters import Style
from holdem_desktop.worker import Answer, Count, Question, Worker

Counted = Callable[[tuple[float, ...]], None]


class Thinker(QObject):
    decided = Signal(Action)
    failed = Signal(str)
    _answered = Signal(Answer)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._question: Question | None = None
        self._counts: dict[Counted, Count] = {}
        self._counting: int | None = None
        self._asked = 0
        self._broken = False
        self._answered.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        self.worker = Worker(self._answered.emit)

    def ask(self, view: SeatView, style: Style, seed: int) -> None:
        self._asked += 1
        self._question = Question(self._asked, view, style, seed)
        self._send(self._question)

    def forget(self) -> None:
        """Drop the decision that is on its way."""
        self._question = None

    def count(
        self, pockets: tuple[Cards, ...], board: Cards, then: Counted, trials: int | None = None
    ) -> None:
        """Work out equities. This replaces any request that `then` still waits for."""
        self._asked += 1
        self._counts[then] = Count(self._asked, pockets, board, trials)
        self._count_next()

    def drop_count(self, then: Counted) -> None:
        self._counts.pop(then, None)

    def close(self) -> None:
        self.forget()
        self._counts.clear()
        self.worker.close()

    def _send(self, question: Question | Count) -> None:
        if self._broken:
            self._answered.emit(Answer(question.turn, None))
        else:
            self.worker.ask(question)

    def _count_next(self) -> None:
        """One at a time, so that an opponent never waits behind figures that are out of date."""
        if self._counting is None and self._counts:
            count = next(iter(self._counts.values()))
            self._counting = count.turn
            self._send(count)

    @Slot(Answer)
    def _receive(self, answer: Answer) -> None:
        result, question = answer.result, self._question
        if question and question.turn == answer.turn:
            self._question = None
            if result is None:
                self._break()
            self.decided.emit(result or question.answer())
        elif answer.turn == self._counting:
            self._counting = None
            for then, count in list(self._counts.items()):
                if count.turn == answer.turn:
                    del self._counts[then]
                    if result is None:
                        self._break()
                    then(result if isinstance(result, tuple) else count.answer())
            self._count_next()

    def _break(self) -> None:
        if not self._broken:
            self._broken = True
            self.failed.emit(
                "The opponents' own process keeps stopping, so they now think in the window's. "
                "Play goes on, but may stutter."
            )
