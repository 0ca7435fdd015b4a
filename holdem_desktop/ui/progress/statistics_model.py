"""The Progress page's figures, kept up to date while hands are counted and reviewed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from holdem_desktop.stats.ledger import Ledger
from holdem_desktop.stats.report import SessionResult, StatsReport
from holdem_desktop.storage.statistics import Scope, Statistics
from holdem_desktop.tasks.priorities import STATISTICS
from holdem_desktop.ui.hand_library import HandLibrary

if TYPE_CHECKING:
    from holdem_desktop.stats.leaks import Leak, LeakReport
    from holdem_desktop.stats.openings import Openings
    from holdem_desktop.ui.common.task_runner import TaskRunner

_REFRESH = 2000
"""Milliseconds."""


class StatisticsModel(QObject):
    changed = Signal()

    def __init__(
        self, library: HandLibrary, tasks: Callable[[], TaskRunner], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._library, self._tasks, self.scope = library, tasks, Scope()
        self.report: StatsReport | None = None
        self.due = 0
        """Hands that are being counted."""
        self.watched = True
        """While not, counting goes on but nothing is added up."""
        self._statistics: Statistics | None = None
        self.counting = False
        self._withheld: int | None = None
        self._soon = QTimer(self, singleShot=True, interval=_REFRESH)
        self._soon.timeout.connect(self._refresh)
        library.reviewed.connect(self._refresh_soon)

    def catch_up(self) -> None:
        with self._library.report_errors():
            self._withheld = self._library.withheld_hand()
        self._reload()
        if self.due and not self.counting:
            from holdem_desktop.storage.stats_backlog import count_due_hands  # Slow to load.

            self.counting = True
            self._tasks().submit(
                partial(count_due_hands, self._library.folder),
                self._counted,
                self._count_failed,
                priority=STATISTICS,
                on_progress=lambda _: self._refresh_soon(),
            )
        self.changed.emit()

    def narrow(self, scope: Scope) -> None:
        self.scope = scope
        self.report = self._statistics.report(scope) if self._statistics else None
        self.changed.emit()

    @property
    def ledgers(self) -> list[Ledger]:
        return self._statistics.ledgers if self._statistics else []

    def leaks(self) -> LeakReport | None:
        with self._library.report_errors():
            return self._statistics.leaks(self.scope) if self._statistics else None
        return None

    def leak_hands(self, leak: Leak) -> dict[int, int]:
        with self._library.report_errors():
            return self._statistics.leak_hands(self.scope, leak) if self._statistics else {}
        return {}

    def session_hands(self, session: SessionResult) -> list[int]:
        return self._statistics.session_hands(self.scope, session) if self._statistics else []

    def openings(self) -> Openings:
        return self._statistics.openings(self.scope) if self._statistics else {}

    def close(self) -> None:
        self._soon.stop()
        if self.counting:
            self.counting = False
            self._tasks().cancel(self._counted)

    def _counted(self, _: None) -> None:
        self.close()
        self._refresh()

    def _count_failed(self, error: Exception) -> None:
        self._library.errors.report(str(error))
        self._counted(None)

    def _refresh_soon(self) -> None:
        if self.watched and not self._soon.isActive():
            self._soon.start()

    def _refresh(self) -> None:
        if self.watched:
            self._reload()
            self.changed.emit()

    def _reload(self) -> None:
        with self._library.report_errors():
            self._statistics = self._library.statistics(self._withheld)
            if self.scope.ledger not in self.ledgers:  # Its hands have been deleted.
                self.scope = replace(self.scope, ledger=None)
            self.report, self.due = self._statistics.report(self.scope), self._statistics.due
