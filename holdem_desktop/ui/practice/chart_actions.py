"""The actions of the seat to act in a chart. Each is its legend, and a way on along the line."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from holdem_desktop.coach.wording import action_title
from holdem_desktop.engine.actions import FOLD, Action
from holdem_desktop.engine.rules import Structure
from holdem_desktop.players.assumptions import MoveKind
from holdem_desktop.text.numbers import chance
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.coach.strategy_painting import fills_of, paint_fill
from holdem_desktop.ui.common.actions import Conditional, bind, recheck_actions
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.layouts import column, frame, label, row, set_tone, set_width
from holdem_desktop.ui.practice.chart_model import ChartModel
from holdem_desktop.ui.practice.checked_field import CheckedField
from holdem_desktop.ui.table.controls.bet_sizing import BetSizing
from holdem_desktop.ui.table.controls.presets import LESSON_PRESETS
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

MOVE_COMMANDS = {
    MoveKind.FOLD: Command.FOLD,
    MoveKind.STAY: Command.CHECK_OR_CALL,
    MoveKind.WAGER: Command.BET_OR_RAISE,
}


class _ActionRow(Button):
    def __init__(self) -> None:
        super().__init__("", "row")
        self._actions: tuple[Action, ...] = ()
        self.action, self._taken = FOLD, False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_action(
        self, action: Action, among: tuple[Action, ...], often: str, *, taken: bool
    ) -> None:
        self.action, self._actions, self._taken = action, among, taken
        self.setAccessibleDescription(often)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, 40) * theme.scale_of(self)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, box = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        edge = Colour.TEXT if self.hasFocus() else Colour.ACCENT if self._taken else Colour.LINE
        swatch = QRectF(10 * scale, box.center().y() - 11 * scale, 22 * scale, 22 * scale)
        words, font = box.adjusted(42 * scale, 0, -34 * scale, 0), theme.font(16 * scale, 600)
        arrow = QRectF(words.right() + 8 * scale, swatch.top(), swatch.width(), swatch.height())
        fill = fills_of(self._actions)[self._actions.index(self.action)]
        with art.smooth(QPainter(self)) as painter:
            ground = Colour.LINE if self.underMouse() else Colour.RAISED
            art.rounded(painter, box, 9 * scale, ground, edge)
            paint_fill(painter, swatch, fill, 8 * scale)
            art.write(painter, words, self.accessibleDescription(), font, Colour.TEXT, art.RIGHT)
            name = words.adjusted(0, 0, -56 * scale, 0)
            art.write(painter, name, self.text(), font, Colour.TEXT, art.LEFT)
            art.draw(painter, "icons/later", arrow, Colour.QUIET)


class ChartActions(QWidget):
    def __init__(self, model: ChartModel) -> None:
        super().__init__()
        self._model = model
        self.rows: list[_ActionRow] = []
        self._rows = column(gap=4)
        self.size_field = CheckedField(tr("Another size"), tr("Type a size"))
        self.size_field.take = self._take_size
        set_width(self.size_field, 170)
        self.problem = label("", wrap=True)
        set_tone(self.problem, "loss")
        other = row(
            label(tr("Another size, such as 4bb or 1/2 pot"), "quiet", wrap=True), self.size_field
        )
        other.setStretch(0, 1)
        self._other = frame(other)
        self.setLayout(column(self._rows, self._other, self.problem, gap=6))
        self.size_field.checked.connect(self._show_problem)
        self._show_problem("")
        model.changed.connect(self._refresh)
        bind(
            self,
            {
                command: Conditional(partial(self._press, move), partial(self._usual, move))
                for move, command in MOVE_COMMANDS.items()
            },
        )

    def _actions(self) -> tuple[Action, ...]:
        """Until the search names its sizes, the line can go on by the actions that have none."""
        if strategy := self._model.strategy:
            return strategy.actions
        options = self._model.line.options
        return (
            tuple(dict.fromkeys((options.check_or_fold, options.check_or_call))) if options else ()
        )

    def _usual(self, move: MoveKind) -> Action | None:
        strategy = self._model.strategy
        often = dict(zip(strategy.actions, strategy.whole.chances, strict=True)) if strategy else {}
        alike = (each for each in self._actions() if MoveKind.of(each) is move)
        return max(alike, key=lambda each: often.get(each, 0), default=None)

    def _press(self, move: MoveKind) -> None:
        if action := self._usual(move):
            self._model.line.take(action)

    def _take_size(self, text: str) -> None:
        line = self._model.line
        if text.strip() and (turn := line.turn) and (options := line.options) and options.raise_to:
            view = line.hand.view(turn.seat)
            sizing = BetSizing(
                view, options, *options.raise_to, self._model.table_text, LESSON_PRESETS
            )
            line.take(options.bet_or_raise(sizing.read(text)))

    def _show_problem(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))

    def _refresh(self) -> None:
        line, strategy, actions = self._model.line, self._model.strategy, self._actions()
        state, amount = line.hand.state, self._model.table_text.amount
        while len(self.rows) < len(actions):
            self.rows.append(button := _ActionRow())
            button.clicked.connect(lambda _=False, button=button: line.take(button.action))
            self._rows.addWidget(button)
        for number, button in enumerate(self.rows):
            button.setVisible(number < len(actions))
        for button, (place, action) in zip(self.rows, enumerate(actions), strict=False):
            button.setText(action_title(state, state.to_act or 0, action, amount))
            often = chance(strategy.whole.chances[place]) if strategy else ""
            button.show_action(action, actions, often, taken=action == line.run.taken(line.point))
        may_size = line.options and line.options.raise_to
        self._other.setVisible(bool(may_size) and state.rules.structure is not Structure.LIMIT)
        recheck_actions(self)
