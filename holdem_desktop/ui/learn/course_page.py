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
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    Button,
    centred,
    column,
    focus_first,
    frame,
    headed,
    label,
    row,
    spaced,
)
from holdem_desktop.ui.common.linked_text import GlossarySheet
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.common.sheet import present
from holdem_desktop.ui.common.tile import ProgressTile
from holdem_desktop.ui.learn.lesson_session import next_chapter, solved_in

_ACROSS = 4


class CoursePage(QWidget):
    chapter_wanted = Signal(Chapter)
    drill_wanted = Signal(Drill)
    explore_wanted = Signal()
    retry_wanted = Signal()
    file_chosen = Signal(Path)

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self._profile, self._folder = profile, ""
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
        self.retry_button = ProgressTile("Retry your mistakes")
        self.retry_button.clicked.connect(self.retry_wanted)
        self.retry_button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        tiles.addWidget(self.retry_button, *divmod(len(self.chapters), _ACROSS))
        self.explore_button = ProgressTile("Explore", "Any cards: who wins, and why")
        self.glossary_button = ProgressTile("Glossary", "Every term in plain words")
        self.open_button = ProgressTile("Open a lesson file", "One that a teacher wrote")
        self.explore_button.clicked.connect(self.explore_wanted)
        self.glossary_button.clicked.connect(lambda: present(GlossarySheet(), self))
        self.open_button.clicked.connect(self._choose_file)
        heading = row(
            column(label("Learn", "title"), self.summary, gap=0), STRETCH, self.continue_button
        )
        tools = row(self.explore_button, self.glossary_button, self.open_button)
        sections = column(
            heading, tiles, headed("Drills: endless, and more of what you miss", row(*self.drills)),
            headed("Tools", tools), gap=10,
        )  # fmt: skip
        self.setLayout(centred(frame(sections, width=1120)))
        focus_first(self, self.continue_button)

    def showEvent(self, event: QShowEvent) -> None:
        solved = [solved_in(chapter, self._profile) for chapter in course()]
        for tile, chapter, done in zip(self.chapters, course(), solved, strict=True):
            tile.show_progress(chapter.summary, sum(done), len(done))
        for tile, drill in zip(self.drills, DRILLS, strict=True):
            tallies = self._profile.progress.tallies(drill.ask).values()
            asked, missed = sum(t.answered for t in tallies), sum(t.missed for t in tallies)
            tile.show_progress(f"{asked - missed:,} of {asked:,} right" if asked else drill.summary)
        with self._profile.report_errors():
            due, later, learnt = self._profile.retries.stock(date.today())
            self.retry_button.show_progress(
                f"{due:,} due, {later:,} later, {learnt:,} learnt"
                if due + later + learnt
                else "Puzzles from your own hands"
            )
        count, coming = sum(map(sum, solved)), next_chapter(self._profile)
        self.summary.setText(
            f"{count} of {sum(map(len, solved))} exercises solved. Start anywhere you like."
        )
        verb = "Continue" if count else "Start"
        self.continue_button.setText(f"{verb}: {coming.title}" if coming else "Go through it again")

    def _continue(self) -> None:
        self.chapter_wanted.emit(next_chapter(self._profile) or course()[0])

    def _choose_file(self) -> None:
        kinds = "Lessons (*.toml *.TOML);;All files (*)"
        name, _ = QFileDialog.getOpenFileName(self, "Open a lesson", self._folder, kinds)
        if name:
            self._folder = name
            self.file_chosen.emit(Path(name))
