"""The Progress page's figures, kept up to date while hands are counted and reviewed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from holdem_desktop.stats.report import StatsReport
from holdem_desktop.storage.statistics import Scope, Statistics
from holdem_desktop.ui.common.profile import Profile

if TYPE_CHECKING:
    from holdem_desktop.tasks.library_tasks import Errand

_POLL, _REFRESH = 100, 2000
"""Milliseconds."""


class StatisticsModel(QObject):
    changed = Signal()

    def __init__(self, profile: Profile, parent: QObject) -> None:
        super().__init__(parent)
        self._profile, self.scope = profile, Scope()
        self.report: StatsReport | None = None
        self.due = 0
        """Hands that are being counted."""
        self.watched = True
        """While not, counting goes on but nothing is added up."""
        self._statistics: Statistics | None = None
        self._errand: Errand | None = None
        self._withheld: int | None = None
        self._timer = QTimer(self, interval=_POLL)
        self._timer.timeout.connect(self._listen)
        self._soon = QTimer(self, singleShot=True, interval=_REFRESH)
        self._soon.timeout.connect(self._refresh)
        profile.reviewed.connect(self._refresh_soon)

    def catch_up(self, *, withhold_last: bool) -> None:
        """The last hand is withheld while the table has yet to show its ending."""
        self._profile.flush()
        with self._profile.report_errors():
            self._withheld = self._profile.library.last_played() if withhold_last else None
        self._reload()
        if self.due and not self._errand:
            from holdem_desktop.tasks.library_tasks import (  # Seldom needed, and slow to load.
                Count,
                Errand,
            )

            self._errand = Errand(Count(self._profile.folder))
            self._timer.start()
        self.changed.emit()

    def narrow(self, scope: Scope) -> None:
        self.scope = scope
        self.report = self._statistics.report(scope) if self._statistics else None
        self.changed.emit()

    @property
    def counting(self) -> bool:
        return self._errand is not None

    def close(self) -> None:
        self._timer.stop()
        self._soon.stop()
        if self._errand:
            self._errand.close()
            self._errand = None

    def _listen(self) -> None:
        if self._errand and (problem := next(self._errand.news(), None)) is not None:
            self.close()
            if problem:
                self._profile.troubled.emit(str(problem))
            self._refresh()
        else:
            self._refresh_soon()

    def _refresh_soon(self) -> None:
        if self.watched and not self._soon.isActive():
            self._soon.start()

    def _refresh(self) -> None:
        if self.watched:
            self._reload()
            self.changed.emit()

    def _reload(self) -> None:
        with self._profile.report_errors():
            self._statistics = self._profile.statistics(self._withheld)
            self.report, self.due = self._statistics.report(self.scope), self._statistics.due
