"""One leak: what the user does and what it costs, with the ways to its hands, lesson and topic."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from holdem_desktop.stats.leak_wording import cost_text, habit_text, trend_text
from holdem_desktop.stats.leaks import Leak, TrendVerdict
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import pgettext, tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.layouts import STRETCH, column, label, restyle, row, set_tone
from holdem_desktop.ui.common.navigation import CourseChapter, Navigator, TrainTopic

_TONES = {TrendVerdict.SHRUNK: "gain", TrendVerdict.GROWN: "loss"}


class LeakCard(QFrame):
    hands_wanted = Signal()

    leak: Leak

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.topic, self.title = label("", "heading", wrap=True), label("", "lead", wrap=True)
        self.cost, self.habit = label("", wrap=True), label("", "quiet", wrap=True)
        self.trend = label("", "strong", wrap=True)
        self.hands_button = Button(tr("See the hands"), "flat", self.hands_wanted.emit)
        self.lesson_button = Button(
            tr("Lesson"), "flat", lambda: navigator.go(CourseChapter(self.leak.mistake.lesson))
        )
        self.train_button = Button(
            pgettext("verb", "Train"), "", lambda: navigator.go(TrainTopic(self.leak.topic.value))
        )
        self.setProperty("role", "card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        buttons = row(self.hands_button, self.lesson_button, self.train_button, gap=6)
        heading = row(column(self.topic, self.title, gap=0), buttons)
        heading.setStretch(0, 1)
        parts = (heading, self.cost, self.habit, self.trend, STRETCH)
        self.setLayout(column(*parts, gap=4, margins=(20, 14, 16, 10)))

    def show_leak(self, leak: Leak, *, first: bool) -> None:
        self.leak, mistake = leak, leak.mistake.title
        self.topic.setText(leak.topic.title)
        self.title.setText(mistake)
        self.cost.setText(cost_text(leak.cost))
        self.habit.setText(paragraph(habit_text(leak), leak.mistake.remedy))
        self.trend.setText(trend_text(leak.trend) if leak.trend else "")
        self.trend.setVisible(leak.trend is not None)
        set_tone(self.trend, _TONES.get(leak.trend.verdict, "") if leak.trend else "")
        restyle(self.train_button, "role", "primary" if first else "")
        self.setAccessibleName(f"{leak.topic.title}: {mistake}")
        said = (each.text() for each in (self.cost, self.habit, self.trend))
        self.setAccessibleDescription(paragraph(*said))
        self.hands_button.setAccessibleName(tr("The hands with: {mistake}", mistake=mistake))
        self.lesson_button.setAccessibleName(tr("The lesson on: {mistake}", mistake=mistake))
        self.train_button.setAccessibleName(tr("Train the topic: {topic}", topic=leak.topic.title))
