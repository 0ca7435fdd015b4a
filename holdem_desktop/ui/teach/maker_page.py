"""The lesson maker: the step as a learner will see it, and all that changes it."""

from pathlib import Path
from random import Random

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.actions import bind
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import column, frame, label, row, set_tone
from holdem_desktop.ui.common.navigation import Navigator
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.learn.exercise_model import ExerciseModel, Exits
from holdem_desktop.ui.learn.own_lessons import OwnLessons
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.prompt import Offer
from holdem_desktop.ui.table.scene.view import TableView
from holdem_desktop.ui.teach.lesson_files import LessonFiles
from holdem_desktop.ui.teach.maker_model import MakerModel
from holdem_desktop.ui.teach.mark_tools import MarkTools
from holdem_desktop.ui.teach.step_panel import StepPanel
from holdem_desktop.ui.teach.step_strip import StepStrip
from holdem_desktop.ui.teaching import PresentLesson

_WHILE_TYPING = 250  # Milliseconds before the table follows the words.


class MakerPage(QWidget):
    left = Signal()
    trial_wanted = Signal(object, int)
    """With the chapter, and the number of the exercise on show."""

    def __init__(
        self,
        profile: Path,
        kept_in: Path,
        settings: SettingsModel,
        lessons: OwnLessons,
        navigator: Navigator,
        rng: Random,
    ) -> None:
        super().__init__()
        self.maker = maker = MakerModel(kept_in, rng, self)
        self.model = GameModel(settings, self)
        self._preview: ExerciseModel | None = None
        self.view = TableView(self.model)
        self.tools, self.strip = MarkTools(maker, self.view), StepStrip(maker)
        self.panel = StepPanel(maker, settings, navigator, rng)
        self.files = LessonFiles(maker, lessons, profile)
        self.title = QLineEdit(maxLength=80, placeholderText=tr("The name of the lesson"))
        self.title.setAccessibleName(self.title.placeholderText())
        self.back_button = Button(tr("Back"), "small", self.left.emit)
        self.undo_button = Button(tr(Command.UNDO.text), "small", maker.undo)
        self.try_button = Button(tr("Try it"), "", self._try)
        self.save_button = Button(tr("Save"), "primary", self.files.save)
        self.status = label("", wrap=True)
        self.mend_button = Button(tr("Take those marks off"), "small", maker.drop_misfits)
        self._drawing = QTimer(self, singleShot=True)
        self._drawing.timeout.connect(self._draw)
        self._lay_out()
        self.title.textEdited.connect(maker.retitle)
        self.files.saved.connect(lambda text: self._say(text, "gain"))
        maker.refused.connect(lambda text: self._say(text, "loss"))
        maker.changed.connect(self._refresh)
        self.strip.add_button.clicked.connect(self.panel.text.setFocus)
        set_initial_focus(self, self.title)
        bind(
            self,
            {
                Command.UNDO: maker.undo,
                Command.REDO: maker.redo,
                Command.SAVE_LESSON: self.files.save,
            },
        )
        maker.changed.emit()

    def to_present(self) -> PresentLesson | None:
        finished = self.maker.finished()
        return finished and PresentLesson(finished[1], self.maker.exercise_number)

    def showEvent(self, event: QShowEvent) -> None:
        self._drawing.start(0)

    def hideEvent(self, event: QHideEvent) -> None:
        self._drawing.stop()
        self._close_preview()
        self.maker.keep()

    def _lay_out(self) -> None:
        top = row(self.back_button, self.title, self.files, self.undo_button, gap=6)
        top.setStretch(1, 1)
        above = column(top, self.tools, gap=8, margins=(16, 10, 16, 0))
        table = column(above, self.view, column(self.strip, margins=(16, 4, 16, 12)), gap=0)
        table.setStretch(1, 1)
        buttons = row(self.try_button, self.save_button)
        foot = column(self.status, self.mend_button, buttons, gap=8, margins=(0, 0, 10, 0))
        side = column(self.panel, foot, margins=(16, 14, 6, 12))
        side.setStretch(0, 1)
        self.setLayout(row(table, frame(side, "side", width=420), gap=0))

    def _try(self) -> None:
        if finished := self.maker.finished():
            self.trial_wanted.emit(finished[1], self.maker.exercise_number)

    def _say(self, text: str, tone: str) -> None:
        self.status.setText(text)
        self.status.setHidden(not text)
        set_tone(self.status, tone)
        announce(self, text if tone else "")

    def _refresh(self) -> None:
        maker, problem = self.maker, self.maker.problem
        if self.title.text() != maker.draft.title:
            self.title.setText(maker.draft.title)
        self.undo_button.setEnabled(maker.may_undo)
        unwritten = problem and problem.key == "text" and not maker.step.get("text")
        self._say("" if unwritten else maker.problem_text, "loss")
        self.mend_button.setHidden(not (problem and problem.key == "show"))
        if self.isVisible():
            self._drawing.start(_WHILE_TYPING if maker.typing else 0)

    def _close_preview(self) -> None:
        if self._preview:
            self._preview.close()
            self._preview = None

    def _draw(self) -> None:
        self._close_preview()
        self._preview = ExerciseModel(self.model, self.maker.checked.exercise, Exits(Offer("")))
        self._preview.show_still(self.maker.step_number)
