"""The Practise page: the day's round, the trainer's topics, the tools, and the rule drills."""

from datetime import date
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.coach.topics import Topic
from holdem_desktop.lessons.drills import DRILLS, Drill
from holdem_desktop.practice.ratings import rating
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import ngettext, tr
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    column,
    headed,
    label,
    row,
    scrolling,
    set_tone,
    set_width,
)
from holdem_desktop.ui.common.tile import OnwardButton, SmallTile
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.learn.progress_model import ProgressModel
from holdem_desktop.ui.practice.choice_bar import ChoiceBar, ChoiceModel
from holdem_desktop.ui.practice.todays_plan import todays_plan
from holdem_desktop.ui.practice.topic_tile import TopicTile


class PracticeHome(QWidget):
    topic_wanted = Signal(object)
    drill_wanted = Signal(Drill)

    def __init__(self, choice: ChoiceModel, progress: ProgressModel, library: HandLibrary) -> None:
        super().__init__()
        self._progress, self._library = progress, library
        self.today_button = OnwardButton(tr("Today's ten minutes"))
        self.stopped_today = ""
        """In place of the day's plan, while its round is unfinished."""
        set_width(self.today_button, 560)
        self.choice_bar, self.problem = ChoiceBar(choice, with_prizes=False), ElidedLabel("")
        set_tone(self.problem, "loss")
        self.topics = {topic: TopicTile(topic) for topic in Topic}
        for topic, topic_tile in self.topics.items():
            topic_tile.clicked.connect(partial(self._train, topic))
        self.drills = [SmallTile(drill.title) for drill in DRILLS]
        for tile, drill in zip(self.drills, DRILLS, strict=True):
            tile.clicked.connect(partial(self.drill_wanted.emit, drill))
        self.charts_button = SmallTile(tr("Charts"), tr("How every hand is played"))
        self.free_table_button = SmallTile(
            tr("Free table"), tr("Enter any hand, and ask the coach")
        )
        self.retry_button = SmallTile(tr("Retry your mistakes"))
        self.explore_button = SmallTile(tr("Explore"), tr("Any cards: who wins, and why"))
        self._lay_out()
        set_initial_focus(self, self.today_button)
        self.choice_bar.refused.connect(self.problem.setText)
        library.reviewed.connect(self._count_puzzles)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        for tile, drill in zip(self.drills, DRILLS, strict=True):
            scores = self._progress.stored.drill_scores(drill.ask).values()
            asked, missed = (
                sum(each.answered for each in scores),
                sum(each.missed for each in scores),
            )
            score = tr("{right} of {asked} right", right=asked - missed, asked=asked)
            tile.show_detail(score if asked else drill.summary)
        with self._library.report_errors():
            for topic, topic_tile in self.topics.items():
                topic_tile.show_rating(rating(self._library.trainer_answers.latest(topic)))
        self._count_puzzles()

    def _lay_out(self) -> None:
        tiles = list(self.topics.values())
        choosing = row(label(tr("Train one spot"), "heading"), self.problem, self.choice_bar)
        choosing.setStretch(1, 1)
        tools = row(
            self.charts_button, self.free_table_button, self.retry_button, self.explore_button
        )
        body = column(
            column(choosing, row(*tiles[:5]), row(*tiles[5:])),
            headed(tr("Study"), tools),
            headed(tr("Drill the rules"), row(*self.drills)),
            STRETCH,
            gap=20,
            margins=(0, 0, 16, 10),
        )
        heading = row(
            label(tr("Practise"), "title"), STRETCH, self.today_button, margins=(0, 0, 16, 0)
        )
        page = column(heading, scrolling(body), gap=14, margins=(44, 14, 28, 0))
        page.setStretch(1, 1)
        self.setLayout(page)

    def _train(self, topic: Topic, *_: object) -> None:
        """A click leaves the focus in the field, so what is typed there has not been taken yet."""
        self.choice_bar.depth_field.check()
        if not self.choice_bar.depth_field.problem:
            self.topic_wanted.emit(topic)

    def _count_puzzles(self) -> None:
        if not self.isVisible():
            return
        with self._library.report_errors():
            due, later, learnt = self._library.retries.counts(date.today())
            self.retry_button.show_detail(
                tr("{due} due, {later} later, {learnt} learnt", due=due, later=later, learnt=learnt)
                if due + later + learnt
                else tr("Puzzles from your own hands")
            )
            topics, puzzles = todays_plan(self._library)
            retries = ngettext("{count} retry", "{count} retries", len(puzzles)) if puzzles else ""
            plan = dotted(*(topic.title for topic in topics), retries)
            self.today_button.setAccessibleDescription(self.stopped_today or plan)
            self.today_button.update()
