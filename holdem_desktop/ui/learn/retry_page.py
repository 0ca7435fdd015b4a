"""The page on which the user's own mistakes come back as puzzles."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget

from holdem_desktop.coach.reasons import AdviceText
from holdem_desktop.storage.retries import Stock
from holdem_desktop.ui.coach.advice_card import AdviceCard
from holdem_desktop.ui.coach.grade_signs import coach_face
from holdem_desktop.ui.common import actions
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.fact_list import FactList
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    Button,
    column,
    frame,
    label,
    row,
    scrolling,
    set_width,
)
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.learn.retry_session import RetrySession
from holdem_desktop.ui.table.betting_page import BettingPage
from holdem_desktop.ui.table.list_views import LogView
from holdem_desktop.ui.table.street_indicator import StreetIndicator

_TASK = "You have been here before, and there was a better move. What do you do now?"


class NothingDue(Sheet):
    def __init__(self, stock: Stock) -> None:
        text = (
            "The coach reviews each hand that you play or import, and each mistake that it finds "
            "becomes a puzzle here. A puzzle comes back until you get it right three times running."
        )
        counts = FactList([("To come back", f"{stock.later:,}"), ("Learnt", f"{stock.learnt:,}")])
        said = row(column(coach_face(72), STRETCH), label(text, wrap=True), gap=16)
        super().__init__("No mistake is due", said, counts)


class RetryPage(BettingPage):
    titled = Signal(str)
    left = Signal()

    def __init__(self, profile: Profile, tasks: TaskRunner) -> None:
        super().__init__(profile)
        self.retry_session = RetrySession(self.model, tasks)
        self.card, self.before = AdviceCard(self.model), label("", "quiet", wrap=True)
        task = AdviceCard(self.model)
        task.say("Find a better move", _TASK)
        asking = column(task, label("The hand so far", "heading"), LogView(self.model))
        asking.setStretch(2, 1)
        self._pages = QStackedWidget()
        self._pages.addWidget(frame(asking))
        self._pages.addWidget(
            scrolling(column(self.card, self.before, STRETCH, gap=12, margins=(0, 0, 10, 0)))
        )
        panel = frame(column(self._pages, margins=(18, 16, 6, 12)), "side")
        set_width(panel, 360)
        self.back_button = Button("Stop for now", "small", self.left.emit)
        corner = column(
            STRETCH, row(self.back_button, STRETCH), StreetIndicator(self.model), gap=12
        )
        self.lay_out(corner, panel)
        commands = {"Space": self._go_on, "T": lambda: self.controls.press("T"), "back": self._back}
        actions.bind(self, actions.BETTING + actions.RETRYING, self.betting_commands() | commands)
        self.retry_session.changed.connect(self._follow)
        self.retry_session.finished.connect(self.left)

    @property
    def title(self) -> str:
        retry_session = self.retry_session
        return f"Retry your mistakes  ·  {retry_session.number + 1} of {len(retry_session.puzzles)}"

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter is no shortcut, so that the amount's field and a tabbed-to button have it first."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._go_on()

    def _go_on(self) -> None:
        if not self.controls.press("Enter"):
            self.model.skip()

    def _back(self) -> None:
        if not self.take_back():
            self.left.emit()

    def _follow(self) -> None:
        verdict = self.retry_session.verdict
        self.titled.emit(self.title)
        if verdict:
            coach = AdviceText(verdict.view, verdict.appraisal, self.model.words.amount)
            self.card.show_counsel(verdict)
            self.before.setText(
                f"At the table, you chose: {coach.name(self.retry_session.decision.action)}."
            )
        self._pages.setCurrentIndex(verdict is not None)
        announce(self, self.card.spoken if verdict else _TASK)
