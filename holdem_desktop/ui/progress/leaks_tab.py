"""A tab of the Progress page: the costliest leaks, and what all mistakes give up."""

from functools import partial

from PySide6.QtWidgets import QWidget

from holdem_desktop.stats.leak_wording import loss_text
from holdem_desktop.stats.leaks import MOST_LEAKS
from holdem_desktop.stats.report import FEWEST_REVIEWED, StatsReport, unsigned
from holdem_desktop.text.amounts import format_big_blinds
from holdem_desktop.text.sentences import hand_count
from holdem_desktop.text.translation import pgettext, tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.layouts import STRETCH, column, frame, label, row, scrolling
from holdem_desktop.ui.common.navigation import ChosenHands, Navigator, RetryMistakes
from holdem_desktop.ui.progress.chart import Chart
from holdem_desktop.ui.progress.headline import Headline
from holdem_desktop.ui.progress.leak_card import LeakCard
from holdem_desktop.ui.progress.statistics_model import StatisticsModel
from holdem_desktop.ui.theme import art
from holdem_desktop.ui.theme.colours import Colour


class LeaksTab(QWidget):
    def __init__(self, model: StatisticsModel, navigator: Navigator) -> None:
        super().__init__()
        self._model, self._navigator = model, navigator
        self.cards = [LeakCard(navigator) for _ in range(MOST_LEAKS)]
        for card in self.cards:
            card.hands_wanted.connect(partial(self._open_hands, card))
        self.no_leaks = label("", "quiet", wrap=True)
        self.no_leaks.setAlignment(art.CENTRE)
        self._list = scrolling(column(*self.cards, STRETCH, gap=10))
        self.loss = Headline(tr("Value lost per 100 hands"))
        self.losing = Chart(tr("Over time"), {pgettext("chart", "lost"): Colour.LOSS})
        self.retry_button = Button(
            tr("Retry your mistakes"), "", lambda: navigator.go(RetryMistakes())
        )
        totals = column(self.loss, self.losing, self.retry_button, gap=12)
        totals.setStretch(1, 1)
        self.setLayout(row(self.no_leaks, self._list, frame(totals, width=460), gap=12))

    def show_report(self, _: StatsReport) -> None:
        if (report := self._model.leaks()) is None:
            return
        early, too_early = report.cost.reviewed < FEWEST_REVIEWED, tr("Too early to tell")
        loss = format_big_blinds(unsigned(report.cost.rate))
        self.loss.show_figure(too_early if early else loss, loss_text(report.cost))
        note = tr("Each point is the last {hands}", hands=hand_count(report.window))
        self.losing.show_curves((report.losing,), report.hands, note, too_early)
        leaks = () if early else report.leaks
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(leaks))
            if place < len(leaks):
                card.show_leak(leaks[place], first=not place)
        waiting = tr("Too early to tell. A leak is a kind of mistake that keeps costing you.")
        self.no_leaks.setText(
            waiting if early else tr("The coach found no mistake in these hands.")
        )
        self.no_leaks.setVisible(not leaks)
        self._list.setVisible(bool(leaks))
        self.retry_button.setVisible(bool(report.leaks))

    def _open_hands(self, card: LeakCard) -> None:
        leak = card.leak
        hands = self._model.leak_hands(leak)
        self._navigator.go(ChosenHands(leak.topic.title, leak.mistake.title, hands))
