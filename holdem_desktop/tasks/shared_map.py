"""`map` over many short batches, shared between this process and some helpers."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from contextlib import closing
from functools import partial
from itertools import chain, islice
from typing import TypeVar

from holdem_desktop.tasks.pool import TaskPool, WorkerError
from holdem_desktop.tasks.priorities import Lane, Priority

Batch = TypeVar("Batch")
Result = TypeVar("Result")

FEW_BATCHES = 10
"""So few are done here before another process would have started."""
_MOST_HELPERS = 4
_MOST_AHEAD = 24
"""Batches that are read before their turn, so that memory stays flat."""


def shared_map(
    function: Callable[[Batch], Result], batches: Iterator[Batch]
) -> Generator[Result, None, None]:
    """In order. This process takes a batch whenever the helpers have enough, as while they start.

    A batch whose helper keeps failing is done here too, so that nothing is dropped.
    """
    first, helpers = list(islice(batches, FEW_BATCHES + 1)), min(_MOST_HELPERS, os.cpu_count() or 1)
    if len(first) <= FEW_BATCHES or helpers < 2:
        yield from map(function, chain(first, batches))
        return
    priority = Priority(Lane(helpers))
    pending: deque[tuple[Batch, Future[Result]]] = deque()

    def oldest_result() -> Result:
        batch, task = pending.popleft()
        return function(batch) if isinstance(task.exception(), WorkerError) else task.result()

    with closing(TaskPool()) as pool:
        for batch in chain(first, batches):
            if sum(not task.done() for _, task in pending) < 2 * helpers:
                pending.append((batch, pool.submit(partial(function, batch), priority)))
            else:
                pending.append((batch, _done(function(batch))))
            while pending and (pending[0][1].done() or len(pending) > _MOST_AHEAD):
                yield oldest_result()
        while pending:
            yield oldest_result()


def _done(result: Result) -> Future[Result]:
    future: Future[Result] = Future()
    future.set_result(result)
    return future
