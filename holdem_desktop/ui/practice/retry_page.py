"""The page on which the user's own mistakes come back as puzzles."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from holdem_desktop.coach.reasons import AdviceText
from holdem_desktop.storage.retries import RetryCounts
from holdem_desktop.text.numbers import number
from holdem_desktop.text.sentences import dotted, paragraph
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.coach.advice_card import AdviceCard
from holdem_desktop.ui.coach.grade_signs import coach_face
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.actions import Handlers, bind
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.fact_list import FactList
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    column,
    frame,
    label,
    row,
    scrolling,
    set_width,
)
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.practice.retry_session import RetrySession
from holdem_desktop.ui.table.betting_page import BettingPage
from holdem_desktop.ui.table.log_view import LogView
from holdem_desktop.ui.table.street_indicator import StreetIndicator

_TASK = Message("You have been here before, and there was a better move. What do you do now?")


class NothingDueSheet(Sheet):
    def __init__(self, counts: RetryCounts, backlog: str = "") -> None:
        """`backlog` says how far the review has come, if more puzzles may be on their way."""
        text = tr(
            "The coach reviews each hand that you play or import, and each mistake that it finds "
            "becomes a puzzle here. A puzzle comes back until you get it right three times running."
        )
        facts = FactList(
            [(tr("To come back"), number(counts.later)), (tr("Learnt"), number(counts.learnt))]
        )
        said = row(
            column(coach_face(72), STRETCH), label(paragraph(text, backlog), wrap=True), gap=16
        )
        super().__init__(tr("No mistake is due"), said, facts)


class RetryPage(BettingPage):
    titled = Signal(str)
    left = Signal()

    def __init__(self, settings: SettingsModel, library: HandLibrary, tasks: TaskRunner) -> None:
        super().__init__(settings)
        self.retry_session = RetrySession(self.model, library, tasks)
        self.card, self.before = AdviceCard(self.model), label("", "quiet", wrap=True)
        task = AdviceCard(self.model)
        task.say(tr("Find a better move"), tr(_TASK))
        asking = column(task, label(tr("The hand so far"), "heading"), LogView(self.model))
        asking.setStretch(2, 1)
        self._pages = QStackedWidget()
        self._pages.addWidget(frame(asking))
        self._pages.addWidget(
            scrolling(column(self.card, self.before, STRETCH, gap=12, margins=(0, 0, 10, 0)))
        )
        panel = frame(column(self._pages, margins=(18, 16, 6, 12)), "side")
        set_width(panel, 360)
        self.back_button = Button(tr("Stop for now"), "small", self.left.emit)
        corner = column(
            STRETCH, row(self.back_button, STRETCH), StreetIndicator(self.model), gap=12
        )
        self.lay_out(corner, panel)
        onward: Handlers = {Command.SKIP: self._go_on, Command.CONFIRM: self._go_on}
        bind(self, {**onward, **self.button_commands(Command.TRY_AGAIN), Command.BACK: self._back})
        self.retry_session.changed.connect(self._refresh)
        self.retry_session.finished.connect(self.left)

    @property
    def title(self) -> str:
        puzzles, solving = self.retry_session.puzzles, self.retry_session.number
        place = tr("{number} of {total}", number=solving + 1, total=len(puzzles))
        return dotted(tr("Retry your mistakes"), place)

    def _go_on(self) -> None:
        if not self.controls.model.press(Command.CONFIRM):
            self.model.skip()

    def _back(self) -> None:
        if not self.take_back():
            self.left.emit()

    def _refresh(self) -> None:
        verdict = self.retry_session.verdict
        self.titled.emit(self.title)
        if verdict:
            coach = AdviceText.of(verdict, self.model.table_text.amount)
            self.card.show_advice(verdict)
            chosen = coach.name(self.retry_session.decision.action)
            self.before.setText(tr("At the table, you chose: {action}.", action=chosen))
        self._pages.setCurrentIndex(verdict is not None)
        announce(self, self.card.spoken if verdict else tr(_TASK))
