"""The map of the course: its chapters, the drills, and the tools."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QGridLayout, QSizePolicy, QWidget

from holdem_desktop.lessons.course import course
from holdem_desktop.lessons.drills import DRILLS, Drill
from holdem_desktop.lessons.lesson import Chapter
from holdem_desktop.text.translation import Message, ngettext, tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.file_dialogs import file_filter
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    centred,
    column,
    frame,
    headed,
    label,
    row,
    spaced,
)
from holdem_desktop.ui.common.linked_text import GlossarySheet
from holdem_desktop.ui.common.sheet import present
from holdem_desktop.ui.common.tile import ProgressTile
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.learn.progress_model import ProgressModel

_ACROSS = 4


class CoursePage(QWidget):
    chapter_wanted = Signal(Chapter)
    drill_wanted = Signal(Drill)
    explore_wanted = Signal()
    retry_wanted = Signal()
    file_chosen = Signal(Path)

    def __init__(self, progress: ProgressModel, library: HandLibrary) -> None:
        super().__init__()
        self._progress, self._library, self._folder = progress, library, ""
        self.summary = label("", "quiet")
        self.continue_button = Button("", "primary", self._continue)
        self.chapters: list[ProgressTile] = []
        tiles = QGridLayout()
        spaced(tiles, 8)
        for number, chapter in enumerate(course()):
            self.chapters.append(ProgressTile(f"{number + 1}. {chapter.title}"))
            self.chapters[-1].clicked.connect(partial(self.chapter_wanted.emit, chapter))
            tiles.addWidget(self.chapters[-1], *divmod(number, _ACROSS))
        self.drills = [ProgressTile(drill.title) for drill in DRILLS]
        for tile, drill in zip(self.drills, DRILLS, strict=True):
            tile.clicked.connect(partial(self.drill_wanted.emit, drill))
        self.retry_button = ProgressTile(tr("Retry your mistakes"))
        self.retry_button.clicked.connect(self.retry_wanted)
        self.retry_button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        tiles.addWidget(self.retry_button, *divmod(len(self.chapters), _ACROSS))
        self.explore_button = ProgressTile(tr("Explore"), tr("Any cards: who wins, and why"))
        self.glossary_button = ProgressTile(tr("Glossary"), tr("Every term in plain words"))
        self.open_button = ProgressTile(tr("Open a lesson file"), tr("One that a teacher wrote"))
        self.explore_button.clicked.connect(self.explore_wanted)
        self.glossary_button.clicked.connect(lambda: present(GlossarySheet(), self))
        self.open_button.clicked.connect(self._choose_file)
        heading = row(
            column(label(tr("Learn"), "title"), self.summary, gap=0), STRETCH, self.continue_button
        )
        tools = row(self.explore_button, self.glossary_button, self.open_button)
        drills = headed(tr("Drills: endless, and more of what you miss"), row(*self.drills))
        sections = column(heading, tiles, drills, headed(tr("Tools"), tools), gap=10)
        self.setLayout(centred(frame(sections, width=1120)))
        set_initial_focus(self, self.continue_button)
        library.reviewed.connect(self._count_puzzles)

    def showEvent(self, event: QShowEvent) -> None:
        solved = [self._progress.solved_in(chapter) for chapter in course()]
        for tile, chapter, done in zip(self.chapters, course(), solved, strict=True):
            tile.show_progress(chapter.summary, sum(done), len(done))
        for tile, drill in zip(self.drills, DRILLS, strict=True):
            drill_scores = self._progress.stored.drill_scores(drill.ask).values()
            asked, missed = (
                sum(t.answered for t in drill_scores),
                sum(t.missed for t in drill_scores),
            )
            score = tr("{right} of {asked} right", right=asked - missed, asked=asked)
            tile.show_progress(score if asked else drill.summary)
        self._count_puzzles()
        count, coming = sum(map(sum, solved)), self._progress.next_chapter()
        self.summary.setText(
            ngettext(
                "{solved} of {count} exercise solved. Start anywhere you like.",
                "{solved} of {count} exercises solved. Start anywhere you like.",
                sum(map(len, solved)),
                solved=count,
            )
        )
        text = Message("Continue: {chapter}") if count else Message("Start: {chapter}")
        self.continue_button.setText(
            tr(text, chapter=coming.title) if coming else tr("Go through it again")
        )

    def _count_puzzles(self) -> None:
        if not self.isVisible():
            return
        with self._library.report_errors():
            due, later, learnt = self._library.retries.counts(date.today())
            self.retry_button.show_progress(
                tr("{due} due, {later} later, {learnt} learnt", due=due, later=later, learnt=learnt)
                if due + later + learnt
                else tr("Puzzles from your own hands")
            )

    def _continue(self) -> None:
        self.chapter_wanted.emit(self._progress.next_chapter() or course()[0])

    def _choose_file(self) -> None:
        kinds = file_filter(tr("Lessons"), [".toml"])
        name, _ = QFileDialog.getOpenFileName(self, tr("Open a lesson"), self._folder, kinds)
        if name:
            self._folder = name
            self.file_chosen.emit(Path(name))
