"""Sharing work among the cores, in order and in flat memory.

Not a `ProcessPoolExecutor`, whose processes would outlive a parent that is killed.
"""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

Work = TypeVar("Work")
Done = TypeVar("Done")
_MOST = 4


def _serve(parent: Connection, function: Callable[[Any], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        while True:
            parent.send(function(parent.recv()))


class Crew(Generic[Work, Done]):
    """Work that a process fails at is done here instead, so that nothing is dropped."""

    def __init__(self, function: Callable[[Work], Done]) -> None:
        self._function = function
        self._size = min(_MOST, os.cpu_count() or 1)
        self._members: list[tuple[BaseProcess, Connection]] = []
        self._busy: deque[tuple[Connection, Work]] = deque()
        self._idle: list[Connection] = []

    def do(self, work: Work, *, alone: bool = False) -> list[Done]:
        """Hands `work` out, and returns whatever earlier work had to be waited for."""
        if alone or self._size < 2:
            return [*self.finish(), self._function(work)]
        if not self._idle and len(self._members) < self._size:
            self._hire()
        done = [] if self._idle else [self._collect()]
        member = self._idle.pop()
        with suppress(OSError):
            member.send(work)
        self._busy.append((member, work))
        return done

    def finish(self) -> list[Done]:
        return [self._collect() for _ in range(len(self._busy))]

    def close(self) -> None:
        for process, connection in self._members:
            connection.close()
            process.kill()
            process.join()
            process.close()

    def _hire(self) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(theirs, self._function), daemon=True)
            process.start()
        self._members.append((process, ours))
        self._idle.append(ours)

    def _collect(self) -> Done:
        member, work = self._busy.popleft()
        self._idle.append(member)
        try:
            done: Done = member.recv()
        except (EOFError, OSError):
            return self._function(work)
        return done
