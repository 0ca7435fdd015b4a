"""What the coach made of the game that the user has just left."""

from datetime import date
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.coach.mistakes import Grade, GradedDecision
from holdem_desktop.stats.report import counted
from holdem_desktop.storage.reviews import ReviewSummary
from holdem_desktop.ui.coach.grade_signs import GradeButton, coach_face
from holdem_desktop.ui.common.bar_chart import Bar, BarChart
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import STRETCH, Button, column, frame, label, row
from holdem_desktop.ui.common.navigation import places
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.theme import theme

_COSTLIEST = 3


class GameReview(QWidget):
    def __init__(self, profile: Profile, hands: int) -> None:
        super().__init__()
        self._profile, self._hands = profile, hands
        self._worst: list[tuple[int, GradedDecision]] = []
        self.heading, self.headline = ElidedLabel("heading"), ElidedLabel("figure")
        self.counts, self.cost = BarChart("Your decisions"), label("", "quiet", wrap=True)
        self.costliest = [GradeButton(wide=True) for _ in range(_COSTLIEST)]
        self._mistakes = frame(
            column(label("Replay the costliest", "heading"), *self.costliest, gap=4)
        )
        self.retry_button = Button("", "", lambda: places(self).retry_mistakes(hands))
        words = column(STRETCH, self.heading, self.headline, STRETCH, gap=0)
        top = frame(row(coach_face(60), words, gap=12))
        self.setLayout(
            column(top, self.counts, self.cost, self._mistakes, STRETCH, self.retry_button, gap=12)
        )
        for number, button in enumerate(self.costliest):
            button.clicked.connect(partial(self._replay, number))
        profile.reviewed.connect(self._follow)
        profile.filed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if not self.isVisible():
            return
        with self._profile.report_errors():
            self._show(self._profile.reviews.report(self._hands, _COSTLIEST))
            due = len(self._profile.retries.due(date.today(), 99, of_last=self._hands))
            self.retry_button.setText("Retry your mistake" + "s" * (due > 1))
            self.retry_button.setVisible(bool(due))

    def _show(self, report: ReviewSummary) -> None:
        counts, left = report.counts, report.hands - report.reviewed
        total, sound = sum(counts.values()), counts[Grade.GOOD] + counts[Grade.CLOSE]
        self.heading.setText(f"Reviewing: {left:,} to go" if left else "The coach's review")
        nothing = "One moment…" if left else "Nothing to grade"
        self.headline.setText(
            f"{sound:,} of {counted(total, 'decision')} sound" if total else nothing
        )
        self.counts.show_bars(
            [Bar(g.word, counts[g], f"{counts[g]:,}", theme.GRADES[g]) for g in Grade if total]
        )
        lost = f"The rest gave up about {report.loss:,.1f} big blinds. " * (sound < total)
        self.cost.setText(f"{lost}Grades go by what you knew, never by how the cards fell.")
        self._worst = report.worst
        self._mistakes.setVisible(bool(report.worst))
        for number, button in enumerate(self.costliest):
            button.setVisible(number < len(report.worst))
        for button, (_, mark) in zip(self.costliest, report.worst, strict=False):
            words = mark.mistake.words if mark.mistake else ""
            button.show_grade(mark.grade, words, f"{mark.loss:,.1f} bb")

    def _replay(self, number: int) -> None:
        hand, mark = self._worst[number]
        places(self).replay_decision(hand, mark.decision)
