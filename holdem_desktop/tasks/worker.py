"""What runs inside a worker process. Tasks call `report_progress` and `stop_requested`."""

import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import parent_process
from multiprocessing.connection import Connection

from holdem_desktop.text import numbers, translation

_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_BACKGROUND = 10
_parent: Connection | None = None


def report_progress(progress: object) -> None:
    """Sends a value to the task's `on_progress`. Outside a worker it does nothing."""
    if _parent:
        with suppress(OSError):
            _parent.send(progress)


def stop_requested() -> bool:
    """Whether the task was asked to stop, or the process that submitted it is gone."""
    try:
        return _parent is not None and _parent.poll()
    except OSError:
        return True


def initialise(parent: Connection, niceness: int, tidy_seconds: float) -> None:
    global _parent
    _parent = parent
    # The solver's matrices are small: more threads would only take memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    lower_priority(niceness)
    threading.Thread(target=_exit_with_parent, args=(tidy_seconds,), daemon=True).start()


def lower_priority(niceness: int) -> None:
    if sys.platform == "win32":
        import ctypes

        # Windows gives a lower class next to nothing while a higher one is busy, so the work
        # that the user is waiting for stays as it is.
        if niceness >= _BACKGROUND:
            this_process = ctypes.c_void_p(-1)
            ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(niceness)


def run(
    call: Callable[[], object], language: str, locale: str, expected: tuple[type[Exception], ...]
) -> object:
    if language != translation.language():
        translation.set_language(language)
    if locale != numbers.locale():
        numbers.set_locale(locale)
    try:
        return call()
    except Exception as error:
        if not isinstance(error, expected):
            traceback.print_exc()  # The error log keeps a worker's standard error.
        raise


def _exit_with_parent(tidy_seconds: float) -> None:
    """Pebble ends only an idle worker when its parent is killed."""
    if parent := parent_process():
        parent.join()
        time.sleep(tidy_seconds)
        os._exit(1)
