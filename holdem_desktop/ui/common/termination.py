"""Putting off a signal to end the program until something is saved."""

import signal
from typing import Any

_ENDINGS = [signal.SIGTERM, signal.SIGINT, *filter(None, [getattr(signal, "SIGHUP", None)])]


class DeferredTermination:
    """Until `release`. Python sees a signal only while it runs, so poll `requested`."""

    def __init__(self) -> None:
        self._received: int | None = None
        self._usual: dict[int, Any] = {each: signal.signal(each, self._note) for each in _ENDINGS}

    @property
    def requested(self) -> bool:
        return self._received is not None

    def release(self) -> None:
        """A signal that came meanwhile now takes its usual course."""
        while self._usual:
            signal.signal(*self._usual.popitem())
        if (received := self._received) is not None:
            self._received = None
            signal.raise_signal(received)

    def _note(self, number: int, _frame: object) -> None:
        self._received = number
