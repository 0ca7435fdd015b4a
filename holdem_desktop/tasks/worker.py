"""The process that thinks and counts, so that the window never waits. No Qt."""

import multiprocessing
import os
import queue
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection

from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.appraisal import StrategyError
from holdem_desktop.players.characters import Style

_TRIES = 3
_PATIENCE = 20  # Seconds for one answer, the process's start included.


@dataclass(frozen=True, slots=True)
class Question:
    turn: int
    view: SeatView
    style: Style
    seed: int

    def answer(self) -> Action | StrategyError:
        from holdem_desktop.players.policy import choose

        try:
            return choose(self.view, self.style, self.seed)
        except StrategyError as error:
            return error


@dataclass(frozen=True, slots=True)
class Count:
    """A request for each hand's equity. The cards that a pocket lacks are taken to be random."""

    turn: int
    pockets: tuple[Cards, ...]
    board: Cards
    trials: int | None = None

    def answer(self) -> tuple[float, ...]:
        from numpy.random import default_rng

        from holdem_desktop.analysis.equity import equity
        from holdem_desktop.analysis.ranges import containing

        ranges = [containing(cards, elsewhere=sum(self.pockets, ())) for cards in self.pockets]
        # Seeded, so that the same cards always show the same figure.
        return equity(ranges, self.board, trials=self.trials, rng=default_rng(0)).shares


@dataclass(frozen=True, slots=True)
class Job:
    """Any other work: a function of some module, with its arguments bound."""

    turn: int
    work: Callable[[], object]

    def answer(self) -> object:
        try:
            return self.work()
        except StrategyError as error:
            return error


Request = Question | Count | Job


@dataclass(frozen=True, slots=True)
class Answer:
    turn: int
    result: object
    """None if no process could answer."""


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle.
    # The solver's matrices are small: more threads would only take memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if hasattr(os, "nice"):
        os.nice(5)  # On a busy machine, the window's frames come first.
    from holdem_desktop.analysis.evaluator import build_tables

    build_tables()
    # The pipe closes with the window however that ends, so no worker is left behind.
    with suppress(EOFError, ConnectionError):
        while True:
            connection.send(connection.recv().answer())


class Worker:
    """Answers questions in order, and replaces the process if it dies or hangs.

    `on_answer` is called on a thread of the worker's own.
    """

    def __init__(self, on_answer: Callable[[Answer], None]) -> None:
        self._on_answer = on_answer
        self._questions: queue.SimpleQueue[Request | None] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._closed = False
        self._process: multiprocessing.process.BaseProcess | None = None
        self._connection: Connection | None = None
        self._thread = threading.Thread(target=self._relay, name="worker", daemon=True)
        self._thread.start()

    @property
    def pid(self) -> int | None:
        with self._lock:
            return self._process.pid if self._process else None

    def ask(self, question: Request) -> None:
        self._questions.put(question)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()
        self._questions.put(None)
        self._thread.join()

    def _relay(self) -> None:
        with suppress(OSError):
            self._connect()
        while question := self._questions.get():
            result = self._try(question)
            if not self._closed:
                self._on_answer(Answer(question.turn, result))
        self._disconnect()

    def _try(self, question: Request) -> object:
        for _ in range(_TRIES):
            with suppress(EOFError, OSError):
                connection = self._connect()
                connection.send(question)
                if connection.poll(_PATIENCE):
                    return connection.recv()
            self._disconnect()
        return None

    def _connect(self) -> Connection:
        with self._lock:
            if self._closed:
                raise BrokenPipeError
            if self._connection is None:
                context = multiprocessing.get_context("spawn")
                ours, theirs = context.Pipe()
                with theirs:
                    process = context.Process(target=_serve, args=(theirs,), daemon=True)
                    process.start()
                self._process, self._connection = process, ours
            return self._connection

    def _disconnect(self) -> None:
        with self._lock:
            if self._process and self._connection:
                self._connection.close()
                self._process.kill()
                self._process.join()
                self._process.close()
            self._process = self._connection = None
