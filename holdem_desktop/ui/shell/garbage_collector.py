"""Collects Python's garbage on the window's thread, and on no other.

Python would collect on whichever thread happens to allocate, such as a task's or the saver's. A Qt
object that is destroyed there keeps its timers, and the next one to fire crashes the program.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_TICK = 1000  # Milliseconds.
_TICKS_BY_GENERATION = (1, 10, 300)


class GarbageCollector(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ticks = 0
        gc.disable()
        self.timeout.connect(self._collect)
        self.start(_TICK)

    def _collect(self) -> None:
        self._ticks += 1
        due = [n for n, ticks in enumerate(_TICKS_BY_GENERATION) if self._ticks % ticks == 0]
        gc.collect(max(due))
