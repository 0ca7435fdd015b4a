"""Runs picklable calls in other processes, by priority, and gives a future for each."""

import atexit
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, InvalidStateError, wait
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import chain, count, islice
from math import inf
from multiprocessing import get_context
from queue import Empty, PriorityQueue
from typing import Any, TypeVar

from holdem_desktop.tasks import worker
from holdem_desktop.tasks.priorities import Lane, Priority
from holdem_desktop.text.numbers import locale
from holdem_desktop.text.translation import language, tr

Item = TypeVar("Item")
Result = TypeVar("Result")
ErrorTypes = tuple[type[Exception], ...]
_CHECK_SECONDS = 0.05  # Between checks on a running task. Its result does not wait for one.
_FEW_BATCHES = 10  # So few are done here before other processes would have started.
_MOST_PROCESSES = 4


class WorkerError(Exception):
    """The task's process died or hung at every try."""


class Task(Future[Result]):
    """`cancel` drops a task that waits, and drops the result of one that runs."""

    def __init__(self, call: Callable[[], Any], on_progress: Callable[[Any], object]) -> None:
        super().__init__()
        self.call, self.on_progress, self.stopping = call, on_progress, False

    def request_stop(self) -> None:
        """Makes `stop_requested` true in the task. Its result still comes.

        A task that is also cancelled is abandoned: its process is ended if it does not stop.
        """
        self.stopping = True


_Queue = PriorityQueue[tuple[int, int, Task[Any] | None]]


class TaskPool:
    """Callbacks run on the pool's threads. Errors other than the `expected` print a traceback."""

    def __init__(self, expected: ErrorTypes = (), *, paused: bool = False) -> None:
        self._expected, self._order = expected, count()
        self._queues: dict[Lane, _Queue] = {}
        self._threads: list[threading.Thread] = []
        self._unfinished: set[Task[Any]] = set()
        self._resumed, self._closed = threading.Event(), False
        if not paused:
            self.resume()

    def resume(self) -> None:
        self._resumed.set()

    def submit(
        self,
        call: Callable[[], Result],
        priority: Priority,
        on_progress: Callable[[Any], object] = lambda progress: None,
    ) -> Task[Result]:
        """The call runs in this process's language and locale."""
        bound = partial(worker.run, call, language(), locale(), self._expected)
        task: Task[Result] = Task(bound, on_progress)
        if self._closed:
            task.cancel()
            return task
        self._unfinished.add(task)
        task.add_done_callback(lambda _: self._unfinished.discard(task))
        self._queue(priority.lane).put((priority.rank, next(self._order), task))
        return task

    def close(self) -> None:
        """Abandons every task, and waits until the processes have ended."""
        self._closed = True
        atexit.unregister(self.close)
        for task in self._unfinished.copy():
            task.cancel()
        for lane, queue in self._queues.items():
            for _ in range(lane.processes):
                queue.put((-1, next(self._order), None))
        self.resume()
        for thread in self._threads:
            thread.join()

    def _queue(self, lane: Lane) -> _Queue:
        if lane not in self._queues:
            self._queues[lane] = PriorityQueue()
            atexit.register(self.close)
            for _ in range(lane.processes):
                self._threads.append(threading.Thread(target=self._serve, args=[lane], daemon=True))
                self._threads[-1].start()
        return self._queues[lane]

    def _serve(self, lane: Lane) -> None:
        self._resumed.wait()
        with closing(_WorkerProcess(lane, lambda: self._closed)) as process:
            while not self._closed:
                try:
                    idle_seconds = lane.idle_seconds if process.started else None
                    _, _, task = self._queues[lane].get(timeout=idle_seconds)
                except Empty:
                    process.close()
                    continue
                if task:
                    with suppress(InvalidStateError):  # It was cancelled.
                        process.run(task)


class _WorkerProcess:
    """A pebble pool of one, made anew after any failure.

    Pebble gives up a pool whose worker dies while idle, and does not time a worker's start.
    """

    def __init__(self, lane: Lane, closed: Callable[[], bool]) -> None:
        self._lane, self._closed = lane, closed
        self._cleanup, self.started = ExitStack(), False

    def run(self, task: Task[Any]) -> None:
        for _ in range(self._lane.tries):
            if task.cancelled():
                return
            try:
                future = self._try(task)
            except (OSError, EOFError, RuntimeError):
                self.close()
                continue
            if task.stopping:  # The request would also stop the next task.
                self.close()
            if error := future.exception():
                task.set_exception(error)
            else:
                task.set_result(future.result())
            return
        task.set_exception(WorkerError(tr("Its process keeps stopping.")))

    def close(self) -> None:
        self.started = False
        self._cleanup.close()

    def _start(self) -> None:
        from pebble import ProcessPool  # Slow to load, so it loads on the lane's thread.

        context, lane = get_context("spawn"), self._lane
        self._pipe, theirs = context.Pipe()
        with theirs:
            arguments = (theirs, lane.niceness, lane.tidy_seconds)
            self._pool = ProcessPool(1, 0, worker.initialise, arguments, context)
            for step in (self._pipe.close, self._pool.join, self._pool.stop):  # Run in reverse.
                self._cleanup.callback(step)
            self.started = self._pool.active  # Asking starts the process.

    def _try(self, task: Task[Any]) -> Future[Any]:
        """The finished future. It raises if the process dies, hangs or cannot start."""
        deadline = time.monotonic() + (self._lane.timeout or inf)
        if not (self.started and self._pool.active):
            self.close()
            self._start()
            # On Windows this process holds the child's ends of the pipes until the child runs.
            # A call too large for a pipe, sent before then, would block even if the child died.
            self._wait_for(self._pool.schedule(int), task, deadline)
        return self._wait_for(self._pool.schedule(task.call), task, deadline)

    def _wait_for(self, future: Future[Any], task: Task[Any], deadline: float) -> Future[Any]:
        from pebble import ProcessExpired

        stop_sent = False
        while True:
            done = wait([future], _CHECK_SECONDS).done
            while self._pipe.poll():  # When the process has died, this ends in an error.
                task.on_progress(self._pipe.recv())
            if done:
                break
            if self._closed():
                task.request_stop()
            if task.stopping and not stop_sent:
                self._pipe.send(None)
                stop_sent = True
            if task.stopping and task.cancelled():
                deadline = min(deadline, time.monotonic() + self._lane.tidy_seconds)
            if time.monotonic() >= deadline or not self._pool.active:
                raise TimeoutError
        if isinstance(error := future.exception(), ProcessExpired | BrokenExecutor):
            raise error
        return future


def parallel_map(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    processes: int,
    expected: ErrorTypes = (),
) -> Generator[Result, None, None]:
    """`map` on several cores: in order, and reading only a few items ahead.

    An item whose process keeps failing is done in this one, so that nothing is dropped.
    """
    if processes < 2:
        yield from map(function, items)
        return
    priority = Priority(Lane(processes))
    pending: deque[tuple[Item, Task[Result]]] = deque()

    def oldest_result() -> Result:
        item, task = pending.popleft()
        return function(item) if isinstance(task.exception(), WorkerError) else task.result()

    with closing(TaskPool(expected)) as pool:
        for item in items:
            pending.append((item, pool.submit(partial(function, item), priority)))
            if len(pending) > 2 * processes:
                yield oldest_result()
        while pending:
            yield oldest_result()


def map_batches(
    function: Callable[[Item], Result], batches: Iterator[Item]
) -> Generator[Result, None, None]:
    """`parallel_map` for batches of a tenth of a second, if there are enough to be worth it."""
    first = list(islice(batches, _FEW_BATCHES + 1))
    cores = min(_MOST_PROCESSES, os.cpu_count() or 1) if len(first) > _FEW_BATCHES else 1
    yield from parallel_map(function, chain(first, batches), cores)
