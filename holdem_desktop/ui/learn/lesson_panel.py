"""The panel beside a lesson: what to do, how the answer fared, and a chart to lean on."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.guide.card_rows import ranks_and_suits
from holdem_desktop.lessons.lesson import Aid
from holdem_desktop.lessons.question import Pick
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.card_rows import CardRows
from holdem_desktop.ui.common.hand_grid import HandGrid
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    column,
    frame,
    label,
    restyle,
    scrolling,
    set_tone,
    set_width,
)
from holdem_desktop.ui.common.linked_text import LinkedText
from holdem_desktop.ui.guide.flowchart import Flowchart
from holdem_desktop.ui.guide.rankings import Rankings
from holdem_desktop.ui.learn.exercise_model import ExerciseModel, StepPhase
from holdem_desktop.ui.learn.step_indicator import StepIndicator
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.theme.colours import Colour

_HEADINGS = {
    "right": (Message("Right"), "gain"),
    "wrong": (Message("Not yet. Try again"), "loss"),
    "hint": (Message("Hint"), ""),
}


class LessonPanel(QFrame):
    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.setProperty("role", "side")
        set_width(self, 400)
        self.step_indicator, self.title = StepIndicator(), label("", "title", wrap=True)
        self.text, self.reply = LinkedText("lesson"), LinkedText()
        self.outcome, self.cards = label("", "strong"), CardRows(model.settings)
        self.feedback = frame(
            column(self.outcome, self.reply, self.cards, gap=6, margins=(14, 10, 12, 12))
        )
        self.rankings, ranks = Rankings(model.settings), CardRows(model.settings, 46, across=7)
        ranks.show_rows(ranks_and_suits())
        self.aids = {
            Aid.CARDS: ranks,
            Aid.RANKINGS: self.rankings,
            Aid.FLOWCHART: Flowchart(model),
            Aid.GRID: HandGrid(),
        }
        body = column(
            self.title, self.text, self.feedback, *self.aids.values(), STRETCH,
            gap=12, margins=(0, 0, 12, 0),
        )  # fmt: skip
        self._scroller = scrolling(body)
        step_indicator = column(self.step_indicator, margins=(0, 0, 8, 0))
        self.setLayout(column(step_indicator, self._scroller, gap=8, margins=(22, 16, 6, 10)))
        self._spoken = ""

    def show_step(self, model: ExerciseModel) -> None:
        step, verdict = model.step, model.verdict
        self.title.setText(step.title)
        self.text.say(step.text)
        kind = ("right" if verdict.right else "wrong") if verdict else "hint" * model.hinted
        self.feedback.setVisible(bool(kind))
        rows = verdict.rows if verdict else ()
        if kind:
            said = [verdict.text, step.then * verdict.right] if verdict else [step.hint]
            self.outcome.setText(tr(_HEADINGS[kind][0]))
            set_tone(self.outcome, _HEADINGS[kind][1])
            restyle(self.feedback, "role", kind)
            self.reply.say("\n".join(filter(None, said)))
            self.reply.setVisible(any(said))
            self.cards.show_rows(rows)
        picked_here = model.question.pick is Pick.CATEGORY and model.phase is not StepPhase.ANSWERED
        wanted = (picked_here or len(rows) < 2) and not model.about_the_grid
        for aid, widget in self.aids.items():
            widget.setVisible(aid is step.aid and wanted)
        self._mark(model)
        spoken = f"{self.outcome.text()}. {self.reply.plain}" if kind else self.text.plain
        if spoken != self._spoken:
            self._spoken = spoken
            announce(self, spoken)
            QTimer.singleShot(0, self, self._bring_into_view)

    def _bring_into_view(self) -> None:
        if self.feedback.isVisible():
            self._scroller.ensureWidgetVisible(self.feedback, 0, 0)
        else:
            self._scroller.verticalScrollBar().setValue(0)

    def _mark(self, model: ExerciseModel) -> None:
        pick, picked, answered = (
            model.question.pick,
            model.picked,
            model.phase is StepPhase.ANSWERED,
        )
        colour = Colour.GAIN if answered else Colour.LOSS
        self.rankings.set_pickable(pick is Pick.CATEGORY and not answered)
        if pick is Pick.CATEGORY and picked:
            self.rankings.mark(picked[0], tr("your hand") if answered else tr("not this"), colour)
        elif picked and (pick is Pick.POCKET or model.question.count == 5):
            cards = picked + model.board * (pick is Pick.POCKET)
            self.rankings.mark(
                best_hand(cards).strength.category, tr("your hand") if answered else tr("so far")
            )
        else:
            self.rankings.mark(None)
