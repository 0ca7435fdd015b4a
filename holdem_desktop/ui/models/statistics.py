"""The Progress page's figures, kept up to date while the hands that are due are counted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from holdem_desktop.learn.report import Report
from holdem_desktop.storage.statistics import Scope, Statistics
from holdem_desktop.ui.models.profile import Profile

if TYPE_CHECKING:
    from holdem_desktop.errands import Errand

_POLL, _POLLS_TO_A_REFRESH = 100, 30


class StatisticsModel(QObject):
    changed = Signal()

    def __init__(self, profile: Profile, parent: QObject) -> None:
        super().__init__(parent)
        self._profile, self.scope = profile, Scope()
        self.report: Report | None = None
        self.due = 0
        """Hands that are being counted."""
        self.watched = True
        """While not, counting goes on but nothing is added up."""
        self._statistics: Statistics | None = None
        self._errand: Errand | None = None
        self._withheld: int | None = None
        self._polls = 0
        self._timer = QTimer(self, interval=_POLL)
        self._timer.timeout.connect(self._listen)

    def catch_up(self, *, withhold_last: bool) -> None:
        """The last hand is withheld while the table has yet to show its ending."""
        self._profile.flush()
        with self._profile.telling():
            self._withheld = self._profile.library.last_played() if withhold_last else None
        if self.reload() and not self._errand:
            from holdem_desktop.errands import Count, Errand  # Seldom needed, and slow to load.

            self._errand = Errand(Count(self._profile.folder))
            self._timer.start()
        self.changed.emit()

    def reload(self) -> int:
        """How many hands are due."""
        with self._profile.telling():
            self._statistics = self._profile.statistics(self._withheld)
            self.report, self.due = self._statistics.report(self.scope), self._statistics.due
        return self.due

    def narrow(self, scope: Scope) -> None:
        self.scope = scope
        self.report = self._statistics.report(scope) if self._statistics else None
        self.changed.emit()

    @property
    def counting(self) -> bool:
        return self._errand is not None

    def close(self) -> None:
        self._timer.stop()
        if self._errand:
            self._errand.close()
            self._errand = None

    def _listen(self) -> None:
        self._polls += 1
        if self._errand and (problem := next(self._errand.news(), None)) is not None:
            self.close()
            if problem:
                self._profile.troubled.emit(str(problem))
        if self.watched and not (self.counting and self._polls % _POLLS_TO_A_REFRESH):
            self.reload()
            self.changed.emit()
