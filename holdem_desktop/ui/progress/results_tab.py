"""A tab of the Progress page: winnings, luck, value lost and leaks."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from holdem_desktop.stats.report import (
    FEWEST_HANDS,
    FEWEST_REVIEWED,
    Leak,
    StatsReport,
    blinds,
    loss_text,
    luck_text,
    rate_text,
    unsigned,
)
from holdem_desktop.text.amounts import format_big_blinds
from holdem_desktop.text.sentences import dotted, hand_count
from holdem_desktop.text.translation import ngettext, pgettext, tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import STRETCH, column, frame, label, row, set_tone
from holdem_desktop.ui.common.navigation import CourseChapter, Navigator, RetryMistakes
from holdem_desktop.ui.progress.chart import Chart
from holdem_desktop.ui.theme.colours import Colour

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
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.lesson = ""
        self.habit, self.cost = label("", "strong", wrap=True), ElidedLabel("")
        self.remedy, self.button = label("", "quiet", wrap=True), Button(tr("Lesson"), "small")
        self.button.clicked.connect(lambda: navigator.go(CourseChapter(self.lesson)))
        set_tone(self.cost, "loss")
        heading = row(column(self.habit, self.cost, gap=1), self.button)
        heading.setStretch(0, 1)
        self.setLayout(column(heading, self.remedy, gap=3))

    def show_leak(self, place: int, leak: Leak, reviewed: int) -> None:
        rate, self.lesson = unsigned(100 * leak.loss / reviewed), leak.mistake.lesson
        self.habit.setText(f"{place}. {leak.mistake.title}")
        self.cost.setText(
            dotted(
                tr("{rate} bb per 100 hands", rate=rate),
                ngettext("{count} time", "{count} times", leak.times),
            )
        )
        self.remedy.setText(leak.mistake.remedy)
        self.button.setAccessibleName(tr("The lesson on: {mistake}", mistake=leak.mistake.title))
        self.button.setAccessibleDescription(f"{self.cost.text()}. {leak.mistake.remedy}")


class ResultsTab(QWidget):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.won, self.adjusted = (
            _Headline(tr("Winnings")),
            _Headline(tr("Adjusted for all-in luck")),
        )
        self.rate = _Headline(tr("Win rate per 100 hands"))
        self.loss = _Headline(tr("Value lost per 100 hands"))
        lines = {
            pgettext("chart", "adjusted"): Colour.PICK,
            pgettext("chart", "won"): Colour.ACCENT,
        }
        self.winnings = Chart(tr("Winnings"), lines, signed=True)
        self.losing = Chart(
            tr("Value lost per 100 hands"), {pgettext("chart", "lost"): Colour.LOSS}, signed=False
        )
        self.leaks = [_LeakRow(navigator) for _ in range(_LEAKS)]
        self.no_leaks = label("", "quiet", wrap=True)
        self.retry_button = Button(
            tr("Retry your mistakes"), "", lambda: navigator.go(RetryMistakes())
        )
        title = label(tr("Your biggest leaks"), "figure")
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
        result, too_early = report.result, tr("Too early to tell")
        won = tr("In big blinds (bb), so that high and low stakes count alike.")
        self.won.show_figure(format_big_blinds(blinds(result.won)), won, result.won)
        self.adjusted.show_figure(
            format_big_blinds(blinds(result.adjusted)), luck_text(result), result.adjusted
        )
        if result.hands < FEWEST_HANDS:
            self.rate.show_figure(too_early, rate_text(result))
        else:
            figure = format_big_blinds(f"{blinds(result.rate)} ± {unsigned(result.margin)}")
            sure = abs(result.rate) > result.margin
            self.rate.show_figure(figure, rate_text(result), result.rate * sure)
        early = report.reviewed < FEWEST_REVIEWED
        loss = format_big_blinds(unsigned(100 * report.loss / max(1, report.reviewed)))
        self.loss.show_figure(too_early if early else loss, loss_text(report))
        self.winnings.show_curves(
            (report.adjusted, report.won), result.hands, tr("Big blinds, hand by hand")
        )
        note = tr(
            "Each point is the last {hands}. Lower is better", hands=hand_count(report.window)
        )
        self.losing.show_curves((report.losing,), result.hands, note, too_early)
        self._show_leaks(report, early)

    def _show_leaks(self, report: StatsReport, early: bool) -> None:
        leaks = () if early else report.leaks
        for place, each in enumerate(self.leaks):
            each.setVisible(place < len(leaks))
            if place < len(leaks):
                each.show_leak(place + 1, leaks[place], report.reviewed)
        waiting = tr("Too early to tell. A leak is a kind of mistake that keeps costing you.")
        self.no_leaks.setText(
            waiting if early else tr("The coach found no mistake in these hands.")
        )
        self.no_leaks.setVisible(not leaks)
        self.retry_button.setVisible(bool(report.leaks))
