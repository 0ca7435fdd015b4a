"""The trainer: one decision on the table, and then its values and the whole range."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.engine.actions import FOLD
from holdem_desktop.practice.draft_records import practice_config
from holdem_desktop.practice.draft_run import run_draft
from holdem_desktop.practice.rounds import Retry, Source
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.actions import Conditional, bind, recheck_actions, with_key
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import column, frame, row, set_width
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.practice.chart_key import key_button
from holdem_desktop.ui.practice.option_cards import OptionCards
from holdem_desktop.ui.practice.trainer_panel import TrainerPanel
from holdem_desktop.ui.practice.trainer_session import TrainerSession
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.scene.view import TableView
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour


class _RoundMarks(QWidget):
    """A dash for each decision of the round. A miss is a cross."""

    def __init__(self) -> None:
        super().__init__()
        self._grades: Sequence[Grade] = ()
        self._length = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_grades(self, grades: Sequence[Grade], length: int) -> None:
        self._grades, self._length = grades, length
        right = sum(not grade.blamed for grade in grades)
        self.setAccessibleName(tr("{right} of {asked} right", right=right, asked=len(grades)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, 24) * theme.scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = theme.scale_of(self)
        step, middle = min(26 * scale, self.width() / max(1, self._length)), self.height() / 2
        with art.smooth(QPainter(self)) as painter:
            for number in range(self._length):
                answered = number < len(self._grades)
                if answered and self._grades[number].blamed:
                    cross = QRectF(
                        number * step - 0.2 * step, middle - 0.6 * step, 1.2 * step, 1.2 * step
                    )
                    art.draw(painter, "icons/cross", cross, Colour.LOSS)
                else:
                    dash = QRectF(number * step, middle - 4 * scale, 0.8 * step, 8 * scale)
                    art.rounded(painter, dash, 4 * scale, Colour.GAIN if answered else Colour.LINE)


class TrainerPage(QWidget):
    titled = Signal(str)
    left = Signal()
    play_wanted = Signal(object)
    free_table_wanted = Signal(object, int)

    def __init__(
        self, settings: SettingsModel, library: HandLibrary, tasks: TaskRunner, rng: Random
    ) -> None:
        super().__init__()
        self.model, self.round_title = GameModel(settings, self), ""
        self.model.in_big_blinds = True
        self.session = TrainerSession(self.model, library, tasks, rng)
        self.view, self.panel = TableView(self.model), TrainerPanel(self.model)
        self.options, self.marks = OptionCards(), _RoundMarks()
        self.stop_button = Button(tr("Stop for now"), "small", self.left.emit)
        self.next_button = Button(tr("Next"), "primary", self.session.go_on)
        self.next_button.setToolTip(with_key(tr("Next"), Command.CONFIRM))
        self.play_button = Button(tr("Play the hand on"), "", self._play_on)
        self.play_button.setToolTip(with_key(tr("It does not count"), Command.PLAY_FROM_HERE))
        self.study_button = Button(tr("Free table"), "", self._study)
        self.study_button.setToolTip(tr("Open on the free table"))
        self._after = frame(
            row(key_button(self, ""), self.study_button, self.play_button, margins=(0, 0, 12, 0))
        )
        self._lay_out()
        set_initial_focus(self, self.view)
        self.options.chosen.connect(self.session.give)
        self.session.changed.connect(self._refresh)

        def answered() -> object:
            return self.session.answer

        bind(
            self,
            {
                Command.CONFIRM: Conditional(self.session.go_on, answered),
                Command.SKIP: Conditional(self.session.go_on, answered),
                Command.PLAY_FROM_HERE: Conditional(self._play_on, answered),
                Command.RANGES: Conditional(self.panel.switch_ranges, answered),
                Command.BACK: self.left.emit,
            },
        )

    def begin(self, title: str, sources: Sequence[Source]) -> None:
        self.round_title = title
        self.session.begin(sources)

    @property
    def place(self) -> str:
        number = len(self.session.grades) + (self.session.answer is None)
        return tr("{number} of {total}", number=number, total=self.session.length)

    @property
    def title(self) -> str:
        return dotted(self.round_title, self.place)

    def _lay_out(self) -> None:
        set_width(self.next_button, 170)
        bottom = row(self.stop_button, self.marks, self.next_button, gap=16)
        under = column(self.options, bottom, gap=14, margins=(24, 0, 24, 16))
        table = column(self.view, under, gap=0)
        table.setStretch(0, 1)
        side = frame(column(self.panel, self._after, margins=(22, 18, 8, 16)), "side", width=540)
        self.setLayout(row(table, side, gap=0))

    def _play_on(self) -> None:
        """After a fold there is nothing to play, so the hand goes on from the question."""
        if question := self.session.question:
            first = None if self.session.answer == FOLD else self.session.answer
            self.play_wanted.emit(practice_config(question.draft, question.point, first))

    def _study(self) -> None:
        """Without the rivals' cards, which the user has not seen."""
        if question := self.session.question:
            draft = run_draft(question.draft).cut_at(question.point)
            for seat in range(len(draft.seats)):
                draft = draft if seat == draft.hero else draft.with_seat(seat, pocket=())
            self.free_table_wanted.emit(draft, question.point)

    def _refresh(self) -> None:
        session, question, answer = self.session, self.session.question, self.session.answer
        if self.isVisible():
            self.view.setFocus()  # Or a button that goes off would hand the focus to the next.
        self.options.show_question(question, answer, self.model.table_text)
        self.marks.show_grades(session.grades, session.length)
        self.next_button.setEnabled(answer is not None)
        self.next_button.setText(
            tr("Finish") if len(session.grades) == session.length else tr("Next")
        )
        self._after.setVisible(answer is not None)
        if question is None:
            self.panel.show_waiting(session.error)
        elif answer:
            self.panel.show_answer(question, answer)
        else:
            again = tr("This is from one of your own hands, where there was a better move.")
            self.panel.show_question(question, again * isinstance(session.source, Retry))
        self.titled.emit(self.title)
        recheck_actions(self)
