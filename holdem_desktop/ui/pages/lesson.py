"""The page on which an exercise or a drill is worked."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.engine.cards import Card
from holdem_desktop.engine.rules import Structure
from holdem_desktop.learn.card_rows import CardRow
from holdem_desktop.learn.question import Pick, Verdict
from holdem_desktop.ui import keys, theme
from holdem_desktop.ui.models.overlay import Target
from holdem_desktop.ui.models.profile import Profile
from holdem_desktop.ui.models.prompt import Request
from holdem_desktop.ui.models.study import ChapterStudy, Study, solved_in
from holdem_desktop.ui.models.tutor import Stage, Tutor
from holdem_desktop.ui.pages.betting import BettingPage
from holdem_desktop.ui.widgets.announce import announce
from holdem_desktop.ui.widgets.build import STRETCH, Button, column, frame, row
from holdem_desktop.ui.widgets.deck import Deck
from holdem_desktop.ui.widgets.grid_stage import GridStage
from holdem_desktop.ui.widgets.lesson_panel import LessonPanel
from holdem_desktop.ui.widgets.sheet import Question, present
from holdem_desktop.ui.widgets.streets import Streets


class LessonPage(BettingPage):
    titled = Signal(str)
    left = Signal()
    game_wanted = Signal()

    study: Study
    tutor: Tutor

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        self._running = False
        self._focused_for: tuple[Tutor, int, Stage] | None = None
        self.panel, self.deck = LessonPanel(self.model), Deck(profile)
        self._spread = frame(column(self.deck, margins=(16, 0, 16, 4)))
        self._streets, self.grid_stage = Streets(self.model), GridStage(profile)
        self.view.setLayout(column(self.grid_stage))
        self.map_button = Button("All chapters", "small", self._leave)
        self.again_button = Button("Start over", "small", lambda: self.begin(self.study))
        self.hint_button = Button("Hint", "small", lambda: self.tutor.hint())
        self.hint_button.setToolTip("A nudge toward the answer (H)")
        buttons = row(self.map_button, self.again_button, self.hint_button, STRETCH, gap=6)
        self.lay_out(column(STRETCH, self._streets, buttons, gap=12), self.panel, self._spread)
        self.view.picked.connect(self._point_at)
        self.deck.picked.connect(self._take_from_deck)
        self.panel.rankings.picked.connect(lambda category: self._pick(Pick.CATEGORY, category))
        self.grid_stage.grid.pressed.connect(lambda cell: self._pick(Pick.CELL, cell))
        self.panel.pips.pressed.connect(self._jump)
        keys.bind(
            self,
            keys.BETTING + keys.LEARNING,
            self.betting_commands()
            | {
                "H": lambda: self.tutor.hint(),
                "N": lambda: self.controls.press("N"),
                "P": lambda: self.controls.press("P"),
                "choose": self._space,
                "back": self._back,
            },
        )

    def begin(self, study: Study) -> None:
        self.stop()
        self.study, self._running = study, True
        self.tutor = tutor = Tutor(self.model, study.exercise, study.offers)
        tutor.changed.connect(self._follow)
        tutor.judged.connect(self._judged)
        tutor.solved.connect(study.solved)
        tutor.onward.connect(self._go_on)
        self._streets.setVisible(bool(study.exercise.frames))
        self.again_button.setVisible(isinstance(study, ChapterStudy))
        self.controls.keep_room_for_sizing(
            study.exercise.roster.rules.structure is not Structure.LIMIT
        )
        tutor.start()

    def stop(self) -> None:
        if self._running:
            self._running = False
            self.tutor.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """These are no shortcuts, so that a control that was tabbed to has them first."""
        key = event.key()
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            # Seats run clockwise, which from the bottom of the table is leftward.
            forward = (key == Qt.Key.Key_Right) != (self.tutor.question.pick is Pick.SEATS)
            announce(self, self.tutor.move_cursor(1 if forward else -1))
        elif event.isAutoRepeat():
            return
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter()
        elif not (event.text().isdigit() and self.controls.press(event.text())):
            super().keyPressEvent(event)

    def _enter(self) -> None:
        if self.tutor.stage is Stage.DEALING:
            self.model.skip()
        elif not self.controls.press("Enter"):
            self.tutor.pick_at_cursor()

    def _space(self) -> None:
        if self.tutor.stage is Stage.ASKING:
            self.tutor.pick_at_cursor()
        else:
            self._enter()

    def _back(self) -> None:
        if not self.take_back():
            self._leave()

    def _leave(self) -> None:
        tutor = self.tutor
        solved = tutor.stage is Stage.ANSWERED and tutor.step is tutor.exercise.steps[-1]
        if tutor.number > 1 and not solved:
            text = "It starts from its first step when you come back."
            present(Question("Leave this exercise?", text, "Leave", self.left.emit), self)
        else:
            self.left.emit()

    def _point_at(self, target: Target) -> None:
        self.tutor.point_at(target)

    def _pick(self, kind: Pick, value: int) -> None:
        if self.tutor.question.pick is kind:
            self.tutor.pick(value)

    def _take_from_deck(self, card: Card) -> None:
        if card in self.tutor.in_sight:
            self.model.refused.emit(f"The {card.name} is on the table already")
        else:
            self.tutor.pick(card)

    def _jump(self, number: int) -> None:
        study = self.study
        if isinstance(study, ChapterStudy) and len(study.chapter.exercises) > 1:
            self.begin(ChapterStudy(study.profile, study.chapter, number))

    def _judged(self, verdict: Verdict) -> None:
        self.study.judged(verdict, hinted=self.tutor.hinted)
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
        tutor, stage = self.tutor, self.grid_stage
        stage.setVisible(tutor.about_the_grid)
        if tutor.about_the_grid:
            stage.hand.show_rows([CardRow("Your cards", tutor.pocket)])
            picked = tutor.picked[0] if tutor.question.pick is Pick.CELL and tutor.picked else None
            stage.grid.mark(picked, theme.TEXT if tutor.stage is Stage.ANSWERED else theme.LOSS)

    def _follow(self) -> None:
        tutor, study, pick = self.tutor, self.study, self.tutor.question.pick
        self.titled.emit(study.title)
        self.panel.pips.setVisible(isinstance(study, ChapterStudy))
        if isinstance(study, ChapterStudy) and len(study.chapter.exercises) > 1:
            self.panel.pips.show_progress(solved_in(study.chapter, study.profile), study.number)
        else:
            done = tutor.number + (tutor.stage is Stage.ANSWERED)
            self.panel.pips.show_progress(
                [n < done for n in range(len(tutor.exercise.steps))], tutor.number
            )
        if self._focused_for != (tutor, tutor.number, tutor.stage):
            self.view.setFocus()  # Before a control that has the focus goes off.
        self.panel.follow(tutor)
        self._follow_grid()
        from_deck = pick in (Pick.POCKET, Pick.DECK)
        self._spread.setVisible(from_deck)
        self.deck.show_cards(tutor.in_sight, tutor.picked if from_deck else ())
        self.hint_button.setEnabled(tutor.stage is not Stage.ANSWERED)
        if self._focused_for != (tutor, tutor.number, tutor.stage):
            self._focused_for = (tutor, tutor.number, tutor.stage)
            inputs: dict[Pick, QWidget] = {
                Pick.POCKET: self.deck,
                Pick.DECK: self.deck,
                Pick.CELL: self.grid_stage.grid,
            }
            if tutor.stage is Stage.ASKING and pick in inputs:
                inputs[pick].setFocus()
