"""Beside the trainer's table: the hand so far, and after an answer its reason and both ranges."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from holdem_desktop.analysis import hand_grid
from holdem_desktop.coach.reasons import AdviceText
from holdem_desktop.engine.actions import Action
from holdem_desktop.guide.glossary import verbatim
from holdem_desktop.practice.question_text import headline, situation_text
from holdem_desktop.practice.questions import TrainerQuestion
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.coach.grade_signs import coach_face
from holdem_desktop.ui.coach.strategy_view import StrategyView, WordedStrategy
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.choices import Tabs
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import STRETCH, column, frame, label, row, scrolling
from holdem_desktop.ui.common.linked_text import LinkedText
from holdem_desktop.ui.practice.busy_bar import BusyBar
from holdem_desktop.ui.practice.seat_range import SeatRange
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.log_view import LogView

OWN_RANGE, GROUPS, THEIR_RANGE = range(3)


class TrainerPanel(QWidget):
    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model
        self.headline, self.words = ElidedLabel("figure"), LinkedText()
        self.busy = BusyBar(tr("Dealing and solving"))
        self.own, self.theirs = StrategyView(self), SeatRange()
        parts = {
            OWN_RANGE: tr("Your whole range"),
            GROUPS: tr("By group"),
            THEIR_RANGE: tr("Their range"),
        }
        self.parts = Tabs(tr("Show"), parts, OWN_RANGE)
        self.parts.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._groups = frame(column(self.own.groups, STRETCH))
        self._own = frame(column(self.own.legend, self.own.grid, self._groups, gap=4))
        self._ranges = frame(column(self.parts, self._own, self.theirs, gap=8))
        self._so_far = frame(column(label(tr("The hand so far"), "heading"), LogView(model), gap=6))
        self.own.detail.setParent(self)
        self.own.detail.hide()
        self.own.tips = True
        said = row(
            column(coach_face(56), STRETCH), column(self.headline, self.words, gap=4), gap=14
        )
        inside = column(said, self.busy, self._ranges, self._so_far, gap=6, margins=(0, 0, 12, 0))
        for stretching in (self._ranges, self._so_far):
            inside.setStretchFactor(stretching, 1)
        self.setLayout(column(scrolling(inside)))
        self.parts.changed.connect(self._show_part)

    def show_waiting(self, error: str) -> None:
        title = tr("No question can be dealt") if error else tr("Dealing and solving")
        self._say(title, verbatim(error), busy=not error, answered=False)

    def show_question(self, question: TrainerQuestion, note: str) -> None:
        text = situation_text(question, self._model.table_text.amount, note)
        self._say(tr("What do you do?"), text, busy=False, answered=False)

    def show_answer(self, question: TrainerQuestion, answer: Action) -> None:
        table_text, view = self._model.table_text, question.advice.view
        worded = WordedStrategy.of(question.strategy, view.state, table_text)
        self.own.show_strategy(worded, hand_grid.cell_of(view.pocket))
        bettors = [
            acted.seat for acted in view.state.history if acted.paid and acted.seat in view.rivals
        ]
        names = {seat: table_text.name(seat) for seat in view.rivals}
        self.theirs.chosen = None
        self.theirs.show_seats(names, [view.rivals[0], *bettors][-1])
        self.theirs.show_ranges(question.ranges)
        self.parts.buttons[GROUPS].setVisible(bool(view.state.board))
        if self.parts.value == GROUPS and not view.state.board:
            self.parts.show_value(OWN_RANGE)
        self._show_part()
        coach = AdviceText.of(question.advice, table_text.amount)
        choice = tr("The coach's choice: {action}.", action=coach.advice)
        other = answer != question.advice.appraisal.advised.action
        reason = paragraph(choice * other, coach.reason(table_text.name))
        self._say(
            headline(question, answer, table_text.estimate), reason, busy=False, answered=True
        )

    def switch_ranges(self) -> None:
        self.parts.choose(OWN_RANGE if self.parts.value == THEIR_RANGE else THEIR_RANGE)

    def _say(self, title: str, text: str, *, busy: bool, answered: bool) -> None:
        self.headline.setText(title)
        self.words.say(text, linked=self._model.settings.values.guide_links)
        self.busy.setVisible(busy)
        self._ranges.setVisible(answered)
        self._so_far.setVisible(not answered)
        announce(self, f"{title} {self.words.plain}")

    def _show_part(self) -> None:
        part = self.parts.value
        self._own.setVisible(part != THEIR_RANGE)
        self.own.grid.setVisible(part == OWN_RANGE)
        self._groups.setVisible(part == GROUPS)
        self.theirs.setVisible(part == THEIR_RANGE)
