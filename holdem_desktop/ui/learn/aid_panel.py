"""The chart beside a lesson's table, for a step that asks for one."""

from PySide6.QtWidgets import QFrame

from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.guide.card_rows import ranks_and_suits
from holdem_desktop.lessons.lesson import Aid
from holdem_desktop.lessons.question import Pick
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.card_rows import CardRows
from holdem_desktop.ui.common.hand_grid import HandGrid
from holdem_desktop.ui.common.layouts import STRETCH, column, scrolling, set_width
from holdem_desktop.ui.guide.flowchart import Flowchart
from holdem_desktop.ui.guide.rankings import Rankings
from holdem_desktop.ui.learn.exercise_model import ExerciseModel
from holdem_desktop.ui.learn.step_state import StepPhase
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.theme.colours import Colour


class AidPanel(QFrame):
    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.setProperty("role", "side")
        set_width(self, 360)
        self.rankings, ranks = Rankings(model.settings), CardRows(model.settings, 46, across=7)
        ranks.show_rows(ranks_and_suits())
        self.charts = {
            Aid.CARDS: ranks,
            Aid.RANKINGS: self.rankings,
            Aid.FLOWCHART: Flowchart(model),
            Aid.GRID: HandGrid(),
        }
        body = column(STRETCH, *self.charts.values(), STRETCH, margins=(0, 0, 10, 0))
        self.setLayout(column(scrolling(body), margins=(18, 12, 6, 12)))

    def show_step(self, model: ExerciseModel) -> None:
        aid = model.step.aid
        self.setVisible(aid is not Aid.NONE and not (aid is Aid.GRID and model.uses_the_grid))
        for each, chart in self.charts.items():
            chart.setVisible(each is aid)
        pick, picked = model.question.pick, model.picked
        answered = model.phase is StepPhase.ANSWERED
        self.rankings.set_pickable(pick is Pick.CATEGORY and model.phase is StepPhase.ASKING)
        if pick is Pick.CATEGORY and picked:
            note, colour = (
                (tr("your hand"), Colour.GAIN) if answered else (tr("not this"), Colour.LOSS)
            )
            self.rankings.mark(picked[0], note, colour)
        elif picked and (pick is Pick.POCKET or (pick is Pick.CARDS and model.question.count == 5)):
            made = best_hand(picked + model.board * (pick is Pick.POCKET)).strength.category
            self.rankings.mark(made, tr("your hand") if answered else tr("so far"))
        else:
            self.rankings.mark(None)
