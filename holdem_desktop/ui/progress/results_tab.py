"""The first part of the Progress page: winnings, luck, value lost and leaks."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from holdem_desktop.stats.report import (
    FEWEST_HANDS,
    FEWEST_REVIEWED,
    TOO_EARLY,
    Leak,
    StatsReport,
    blinds,
    counted,
    loss_text,
    luck_text,
    rate_text,
    unsigned,
)
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import STRETCH, Button, column, frame, label, row, set_tone
from holdem_desktop.ui.common.navigation import places
from holdem_desktop.ui.progress.chart import Chart
from holdem_desktop.ui.theme import theme

_LEAKS = 3


class _Headline(QFrame):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.figure, self.text = ElidedLabel("title"), label("", "quiet", wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setProperty("role", "card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        parts = (label(name, "heading"), self.figure, self.text, STRETCH)
        self.setLayout(column(*parts, gap=2, margins=(18, 12, 14, 12)))

    def show_figure(self, figure: str, text: str, sign: float = 0) -> None:
        self.figure.setText(figure)
        self.text.setText(text)
        set_tone(self.figure, "gain" if sign >= 0.05 else "loss" if sign <= -0.05 else "")
        self.setAccessibleName(f"{self._name}: {figure}. {text}")


class _LeakRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lesson = ""
        self.habit, self.cost = label("", "strong", wrap=True), ElidedLabel("")
        self.remedy, self.button = label("", "quiet", wrap=True), Button("Lesson", "small")
        self.button.clicked.connect(lambda: places(self).open_lesson(self.lesson))
        set_tone(self.cost, "loss")
        heading = row(column(self.habit, self.cost, gap=1), self.button)
        heading.setStretch(0, 1)
        self.setLayout(column(heading, self.remedy, gap=3))

    def show_leak(self, place: int, leak: Leak, reviewed: int) -> None:
        rate, self.lesson = unsigned(100 * leak.loss / reviewed), leak.mistake.lesson
        self.habit.setText(f"{place}. {leak.mistake.words}")
        self.cost.setText(f"{rate} bb per 100 hands  ·  {counted(leak.times, 'time')}")
        self.remedy.setText(leak.mistake.remedy)
        self.button.setAccessibleName(f"The lesson on: {leak.mistake.words}")
        self.button.setAccessibleDescription(f"{self.cost.text()}. {leak.mistake.remedy}")


class ResultsTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.won, self.adjusted = _Headline("Winnings"), _Headline("Adjusted for all-in luck")
        self.rate = _Headline("Win rate per 100 hands")
        self.loss = _Headline("Value lost per 100 hands")
        lines = {"Adjusted": theme.PICK, "Won": theme.ACCENT}
        self.winnings = Chart("Winnings", lines, signed=True)
        self.losing = Chart("Value lost per 100 hands", {"Lost": theme.LOSS}, signed=False)
        self.leaks = [_LeakRow() for _ in range(_LEAKS)]
        self.no_leaks = label("", "quiet", wrap=True)
        self.retry_button = Button("Retry your mistakes", "", lambda: places(self).retry_mistakes())
        title = label("Your biggest leaks", "figure")
        leaks = column(
            title,
            self.no_leaks,
            *self.leaks,
            STRETCH,
            self.retry_button,
            gap=14,
            margins=(18, 14, 16, 16),
        )
        charts = column(self.winnings, self.losing, gap=12)
        charts.setStretch(0, 4)
        charts.setStretch(1, 3)
        headlines = row(self.won, self.adjusted, self.rate, self.loss, gap=12)
        whole = column(headlines, row(charts, frame(leaks, "card", width=400), gap=12), gap=12)
        whole.setStretch(1, 1)
        self.setLayout(whole)

    def show_report(self, report: StatsReport) -> None:
        result = report.result
        won = "In big blinds (bb), so that high and low stakes count alike."
        self.won.show_figure(f"{blinds(result.won)} bb", won, result.won)
        self.adjusted.show_figure(
            f"{blinds(result.adjusted)} bb", luck_text(result), result.adjusted
        )
        if result.hands < FEWEST_HANDS:
            self.rate.show_figure(TOO_EARLY, rate_text(result))
        else:
            figure = f"{blinds(result.rate)} ± {unsigned(result.margin)} bb"
            sure = abs(result.rate) > result.margin
            self.rate.show_figure(figure, rate_text(result), result.rate * sure)
        early = report.reviewed < FEWEST_REVIEWED
        loss = TOO_EARLY if early else f"{unsigned(100 * report.loss / report.reviewed)} bb"
        self.loss.show_figure(loss, loss_text(report))
        self.winnings.show_curves(
            (report.adjusted, report.won), result.hands, "Big blinds, hand by hand"
        )
        note = f"Each point is the last {report.window:,} hands. Lower is better"
        self.losing.show_curves((report.losing,), result.hands, note, TOO_EARLY)
        self._show_leaks(report, early)

    def _show_leaks(self, report: StatsReport, early: bool) -> None:
        leaks = () if early else report.leaks
        for place, each in enumerate(self.leaks):
            each.setVisible(place < len(leaks))
            if place < len(leaks):
                each.show_leak(place + 1, leaks[place], report.reviewed)
        waiting = f"{TOO_EARLY}. A leak is a kind of mistake that keeps costing you."
        self.no_leaks.setText(waiting if early else "The coach found no mistake in these hands.")
        self.no_leaks.setVisible(not leaks)
        self.retry_button.setVisible(bool(report.leaks))
