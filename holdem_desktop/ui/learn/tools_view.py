"""Beside the course: the drills, the puzzles from your own hands, and the tools."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from holdem_desktop.lessons.drills import DRILLS, Drill
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.file_dialogs import file_filter
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    column,
    headed,
    row,
)
from holdem_desktop.ui.common.linked_text import GlossarySheet
from holdem_desktop.ui.common.sheet import present
from holdem_desktop.ui.common.tile import SmallTile
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.learn.progress_model import ProgressModel


class ToolsView(QWidget):
    drill_wanted = Signal(Drill)
    explore_wanted = Signal()
    retry_wanted = Signal()
    file_chosen = Signal(Path)

    def __init__(self, progress: ProgressModel, library: HandLibrary) -> None:
        super().__init__()
        self._progress, self._library, self._folder = progress, library, ""
        self.drills = [SmallTile(drill.title) for drill in DRILLS]
        for tile, drill in zip(self.drills, DRILLS, strict=True):
            tile.clicked.connect(partial(self.drill_wanted.emit, drill))
        self.retry_button = SmallTile(tr("Retry your mistakes"))
        self.retry_button.clicked.connect(self.retry_wanted)
        self.explore_button = SmallTile(tr("Explore"), tr("Any cards: who wins, and why"))
        self.glossary_button = SmallTile(tr("Glossary"), tr("Every term in plain words"))
        self.open_button = SmallTile(tr("Open a lesson file"), tr("One that a teacher wrote"))
        self.explore_button.clicked.connect(self.explore_wanted)
        self.glossary_button.clicked.connect(lambda: present(GlossarySheet(), self))
        self.open_button.clicked.connect(self._choose_file)
        tools = row(self.explore_button, self.glossary_button, self.open_button)
        self.setLayout(
            column(
                headed(tr("Drills: endless, and more of what you miss"), row(*self.drills)),
                headed(tr("From your own games"), self.retry_button),
                headed(tr("Tools"), tools),
                STRETCH,
                gap=22,
            )
        )
        library.reviewed.connect(self._count_puzzles)

    def showEvent(self, event: QShowEvent) -> None:
        for tile, drill in zip(self.drills, DRILLS, strict=True):
            drill_scores = self._progress.stored.drill_scores(drill.ask).values()
            asked, missed = (
                sum(t.answered for t in drill_scores),
                sum(t.missed for t in drill_scores),
            )
            score = tr("{right} of {asked} right", right=asked - missed, asked=asked)
            tile.show_detail(score if asked else drill.summary)
        self._count_puzzles()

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

    def _choose_file(self) -> None:
        kinds = file_filter(tr("Lessons"), [".toml"])
        name, _ = QFileDialog.getOpenFileName(self, tr("Open a lesson"), self._folder, kinds)
        if name:
            self._folder = name
            self.file_chosen.emit(Path(name))
