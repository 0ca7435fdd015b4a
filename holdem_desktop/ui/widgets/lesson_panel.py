"""The panel beside a lesson: what to do, how the answer fared, and a chart to lean on."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.learn.card_rows import RANKS_AND_SUITS
from holdem_desktop.learn.lesson import Aid
from holdem_desktop.learn.question import Pick
from holdem_desktop.ui import theme
from holdem_desktop.ui.models.game import GameModel
from holdem_desktop.ui.models.tutor import Stage, Tutor
from holdem_desktop.ui.widgets.announce import announce
from holdem_desktop.ui.widgets.build import (
    STRETCH,
    column,
    frame,
    label,
    restyle,
    scrolling,
    set_tone,
    set_width,
)
from holdem_desktop.ui.widgets.card_rows import CardRows
from holdem_desktop.ui.widgets.flowchart import Flowchart
from holdem_desktop.ui.widgets.hand_grid import HandGrid
from holdem_desktop.ui.widgets.pips import Pips
from holdem_desktop.ui.widgets.prose import Prose
from holdem_desktop.ui.widgets.rankings import Rankings

_HEADINGS = {
    "right": ("Right", "gain"),
    "wrong": ("Not yet. Try again", "loss"),
    "hint": ("Hint", ""),
}


class LessonPanel(QFrame):
    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.setProperty("role", "side")
        set_width(self, 400)
        self.pips, self.title, self.text = Pips(), label("", "title", wrap=True), Prose("lesson")
        self.outcome, self.reply, self.cards = label("", "strong"), Prose(), CardRows(model.profile)
        self.feedback = frame(
            column(self.outcome, self.reply, self.cards, gap=6, margins=(14, 10, 12, 12))
        )
        self.rankings, ranks = Rankings(model.profile), CardRows(model.profile, 46, across=7)
        ranks.show_rows(RANKS_AND_SUITS)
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
        pips = column(self.pips, margins=(0, 0, 8, 0))
        self.setLayout(column(pips, self._scroller, gap=8, margins=(22, 16, 6, 10)))
        self._spoken = ""

    def follow(self, tutor: Tutor) -> None:
        step, verdict = tutor.step, tutor.verdict
        self.title.setText(step.title)
        self.text.say(step.text)
        kind = ("right" if verdict.right else "wrong") if verdict else "hint" * tutor.hinted
        self.feedback.setVisible(bool(kind))
        rows = verdict.rows if verdict else ()
        if kind:
            said = [verdict.text, step.then * verdict.right] if verdict else [step.hint]
            self.outcome.setText(_HEADINGS[kind][0])
            set_tone(self.outcome, _HEADINGS[kind][1])
            restyle(self.feedback, "role", kind)
            self.reply.say("\n".join(filter(None, said)))
            self.reply.setVisible(any(said))
            self.cards.show_rows(rows)
        picked_here = tutor.question.pick is Pick.CATEGORY and tutor.stage is not Stage.ANSWERED
        wanted = (picked_here or len(rows) < 2) and not tutor.about_the_grid
        for aid, widget in self.aids.items():
            widget.setVisible(aid is step.aid and wanted)
        self._mark(tutor)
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

    def _mark(self, tutor: Tutor) -> None:
        pick, picked, answered = tutor.question.pick, tutor.picked, tutor.stage is Stage.ANSWERED
        colour = theme.GAIN if answered else theme.LOSS
        self.rankings.set_pickable(pick is Pick.CATEGORY and not answered)
        if pick is Pick.CATEGORY and picked:
            self.rankings.mark(picked[0], "your hand" if answered else "not this", colour)
        elif picked and (pick is Pick.POCKET or tutor.question.count == 5):
            cards = picked + tutor.board * (pick is Pick.POCKET)
            self.rankings.mark(
                best_hand(cards).strength.category, "your hand" if answered else "so far"
            )
        else:
            self.rankings.mark(None)
