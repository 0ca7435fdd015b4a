"""The page on which an exercise or a drill is worked."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.engine.cards import Card
from holdem_desktop.engine.rules import Structure
from holdem_desktop.guide.card_rows import CardRow
from holdem_desktop.lessons.question import Pick, Verdict
from holdem_desktop.ui.common import actions
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.deck_picker import DeckPicker
from holdem_desktop.ui.common.layouts import STRETCH, Button, column, frame, row
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.common.sheet import ConfirmSheet, present
from holdem_desktop.ui.learn.exercise_model import ExerciseModel, StepPhase
from holdem_desktop.ui.learn.grid_question import GridQuestion
from holdem_desktop.ui.learn.lesson_panel import LessonPanel
from holdem_desktop.ui.learn.lesson_session import ChapterSession, LessonSession, solved_in
from holdem_desktop.ui.table.betting_page import BettingPage
from holdem_desktop.ui.table.overlay import Target
from holdem_desktop.ui.table.prompt import Request
from holdem_desktop.ui.table.street_indicator import StreetIndicator
from holdem_desktop.ui.theme import theme


class LessonPage(BettingPage):
    titled = Signal(str)
    left = Signal()
    game_wanted = Signal()

    study: LessonSession
    exercise_model: ExerciseModel

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        self._running = False
        self._focused_for: tuple[ExerciseModel, int, StepPhase] | None = None
        self.panel, self.deck = LessonPanel(self.model), DeckPicker(profile)
        self._spread = frame(column(self.deck, margins=(16, 0, 16, 4)))
        self._streets, self.grid_question = StreetIndicator(self.model), GridQuestion(profile)
        self.view.setLayout(column(self.grid_question))
        self.map_button = Button("All chapters", "small", self._leave)
        self.again_button = Button("Start over", "small", lambda: self.begin(self.study))
        self.hint_button = Button("Hint", "small", lambda: self.exercise_model.hint())
        self.hint_button.setToolTip("A nudge toward the answer (H)")
        buttons = row(self.map_button, self.again_button, self.hint_button, STRETCH, gap=6)
        self.lay_out(column(STRETCH, self._streets, buttons, gap=12), self.panel, self._spread)
        self.view.picked.connect(self._point_at)
        self.deck.picked.connect(self._take_from_deck)
        self.panel.rankings.picked.connect(lambda category: self._pick(Pick.CATEGORY, category))
        self.grid_question.grid.pressed.connect(lambda cell: self._pick(Pick.CELL, cell))
        self.panel.step_indicator.pressed.connect(self._jump)
        actions.bind(
            self,
            actions.BETTING + actions.LEARNING,
            self.betting_commands()
            | {
                "H": lambda: self.exercise_model.hint(),
                "N": lambda: self.controls.press("N"),
                "P": lambda: self.controls.press("P"),
                "choose": self._space,
                "back": self._back,
            },
        )

    def begin(self, study: LessonSession) -> None:
        self.stop()
        self.study, self._running = study, True
        self.exercise_model = exercise_model = ExerciseModel(
            self.model, study.exercise, study.offers
        )
        exercise_model.changed.connect(self._follow)
        exercise_model.judged.connect(self._judged)
        exercise_model.solved.connect(study.solved)
        exercise_model.onward.connect(self._go_on)
        self._streets.setVisible(bool(study.exercise.frames))
        self.again_button.setVisible(isinstance(study, ChapterSession))
        self.controls.keep_room_for_sizing(
            study.exercise.roster.rules.structure is not Structure.LIMIT
        )
        exercise_model.start()

    def stop(self) -> None:
        if self._running:
            self._running = False
            self.exercise_model.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """These are no shortcuts, so that a control that was tabbed to has them first."""
        key = event.key()
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            # Seats run clockwise, which from the bottom of the table is leftward.
            forward = (key == Qt.Key.Key_Right) != (self.exercise_model.question.pick is Pick.SEATS)
            announce(self, self.exercise_model.move_cursor(1 if forward else -1))
        elif event.isAutoRepeat():
            return
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter()
        elif not (event.text().isdigit() and self.controls.press(event.text())):
            super().keyPressEvent(event)

    def _enter(self) -> None:
        if self.exercise_model.stage is StepPhase.DEALING:
            self.model.skip()
        elif not self.controls.press("Enter"):
            self.exercise_model.pick_at_cursor()

    def _space(self) -> None:
        if self.exercise_model.stage is StepPhase.ASKING:
            self.exercise_model.pick_at_cursor()
        else:
            self._enter()

    def _back(self) -> None:
        if not self.take_back():
            self._leave()

    def _leave(self) -> None:
        exercise_model = self.exercise_model
        solved = (
            exercise_model.stage is StepPhase.ANSWERED
            and exercise_model.step is exercise_model.exercise.steps[-1]
        )
        if exercise_model.number > 1 and not solved:
            text = "It starts from its first step when you come back."
            present(ConfirmSheet("Leave this exercise?", text, "Leave", self.left.emit), self)
        else:
            self.left.emit()

    def _point_at(self, target: Target) -> None:
        self.exercise_model.point_at(target)

    def _pick(self, kind: Pick, value: int) -> None:
        if self.exercise_model.question.pick is kind:
            self.exercise_model.pick(value)

    def _take_from_deck(self, card: Card) -> None:
        if card in self.exercise_model.in_sight:
            self.model.refused.emit(f"The {card.name} is on the table already")
        else:
            self.exercise_model.pick(card)

    def _jump(self, number: int) -> None:
        study = self.study
        if isinstance(study, ChapterSession) and len(study.chapter.exercises) > 1:
            self.begin(ChapterSession(study.profile, study.chapter, number))

    def _judged(self, verdict: Verdict) -> None:
        self.study.judged(verdict, hinted=self.exercise_model.hinted)
        self.sounds.play("turn" if verdict.right else "check")

    def _go_on(self, request: Request) -> None:
        following = self.study.following()
        if request is Request.PLAY:
            self.game_wanted.emit()
        elif following:
            self.begin(following)
        else:
            self.left.emit()

    def _follow_grid(self) -> None:
        exercise_model, stage = self.exercise_model, self.grid_question
        stage.setVisible(exercise_model.about_the_grid)
        if exercise_model.about_the_grid:
            stage.hand.show_rows([CardRow("Your cards", exercise_model.pocket)])
            picked = (
                exercise_model.picked[0]
                if exercise_model.question.pick is Pick.CELL and exercise_model.picked
                else None
            )
            stage.grid.mark(
                picked, theme.TEXT if exercise_model.stage is StepPhase.ANSWERED else theme.LOSS
            )

    def _follow(self) -> None:
        exercise_model, study, pick = (
            self.exercise_model,
            self.study,
            self.exercise_model.question.pick,
        )
        self.titled.emit(study.title)
        self.panel.step_indicator.setVisible(isinstance(study, ChapterSession))
        if isinstance(study, ChapterSession) and len(study.chapter.exercises) > 1:
            self.panel.step_indicator.show_progress(
                solved_in(study.chapter, study.profile), study.number
            )
        else:
            done = exercise_model.number + (exercise_model.stage is StepPhase.ANSWERED)
            self.panel.step_indicator.show_progress(
                [n < done for n in range(len(exercise_model.exercise.steps))], exercise_model.number
            )
        if self._focused_for != (exercise_model, exercise_model.number, exercise_model.stage):
            self.view.setFocus()  # Before a control that has the focus goes off.
        self.panel.follow(exercise_model)
        self._follow_grid()
        from_deck = pick in (Pick.POCKET, Pick.DECK)
        self._spread.setVisible(from_deck)
        self.deck.show_cards(exercise_model.in_sight, exercise_model.picked if from_deck else ())
        self.hint_button.setEnabled(exercise_model.stage is not StepPhase.ANSWERED)
        if self._focused_for != (exercise_model, exercise_model.number, exercise_model.stage):
            self._focused_for = (exercise_model, exercise_model.number, exercise_model.stage)
            inputs: dict[Pick, QWidget] = {
                Pick.POCKET: self.deck,
                Pick.DECK: self.deck,
                Pick.CELL: self.grid_question.grid,
            }
            if exercise_model.stage is StepPhase.ASKING and pick in inputs:
                inputs[pick].setFocus()
