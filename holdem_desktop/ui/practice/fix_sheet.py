"""A sheet that fixes how a player acts at one turn: the moves that each group of hands may make."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from holdem_desktop.coach.hand_groups import HandGroup, groups_on
from holdem_desktop.engine import betting
from holdem_desktop.players.assumptions import MoveKind
from holdem_desktop.practice.draft import Fix, TurnKey
from holdem_desktop.practice.fix_presets import Barred, FixPreset, open_moves
from holdem_desktop.text.games import STREET_TITLES
from holdem_desktop.text.translation import pgettext, tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.choices import Dropdown, Toggle
from holdem_desktop.ui.common.layouts import STRETCH, column, frame, headed, label, row, spaced
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.practice.draft_model import DraftModel
from holdem_desktop.ui.table.table_text import TableText
from holdem_desktop.ui.theme import art


def turns_of(model: DraftModel, seat: int) -> dict[int, TurnKey]:
    """By point."""
    turns = ((point, model.run.turn(point)) for point in range(model.run.last + 1))
    return {point: turn for point, turn in turns if turn and turn.seat == seat}


class FixSheet(Sheet):
    def __init__(self, model: DraftModel, seat: int, table_text: TableText) -> None:
        """For a seat that has a turn in the hand."""
        turns, run = turns_of(model, seat), model.run

        def title(point: int) -> str:
            taken = run.hand(point + 1).state.history[-1] if point < run.last else None
            action = table_text.action(taken) if taken else tr("to act")
            return tr("{round}: {action}", round=STREET_TITLES[turns[point].street], action=action)

        turn = Dropdown(tr("The decision"), {point: title(point) for point in turns})
        presets = {each: Button(each.title, "small") for each in FixPreset}
        grid, free = QGridLayout(), Button(tr("Plays freely"), "small")
        spaced(grid, 4)
        how = tr(
            "Tick the moves that each group of hands may make. Among those, the player's style "
            "decides. It holds for a bet of any size, and counts from that round on."
        )
        side = column(
            headed(tr("The decision"), turn),
            headed(tr("There, the player"), column(*presets.values(), free, gap=6)),
            label(how, "quiet", wrap=True),
            STRETCH,
            gap=14,
        )
        body = row(frame(side, width=290), column(grid, STRETCH), gap=28)
        heading = tr("How they play: {name}", name=table_text.name(seat))
        super().__init__(heading, body, width=860, cancels=True)
        self._model, self._turns, self.turn, self.presets = model, turns, turn, presets
        self._barred = {fix.turn: fix.barred for fix in model.draft.fixes}
        self._labels = {group: label(group.title) for group in HandGroup}
        self.toggles = {(group, move): Toggle() for group in HandGroup for move in MoveKind}
        self._fill(grid)
        for preset, button in presets.items():
            button.clicked.connect(partial(self._use_preset, preset))
        free.clicked.connect(lambda: self._bar(frozenset()))
        self.use_button = self.add_action(tr("Use it"), self._use)
        turn.choose(max((point for point in turns if point <= model.point), default=min(turns)))
        turn.currentIndexChanged.connect(self._refresh)
        self._refresh()

    def _fill(self, grid: QGridLayout) -> None:
        for line, group in enumerate(HandGroup):
            grid.addWidget(self._labels[group], line, 0)
            for move in MoveKind:
                grid.addWidget(toggle := self.toggles[group, move], line, 1 + move, art.LEFT)
                toggle.clicked.connect(partial(self._toggle, group, move))

    @property
    def _open(self) -> tuple[list[HandGroup], list[MoveKind]]:
        point = self.turn.value
        state = self._model.run.hand(point).state
        there = set(groups_on(state.board))
        moves = open_moves(betting.options(state, self._turns[point].seat))
        return [group for group in HandGroup if group in there], moves

    @property
    def _here(self) -> Barred:
        return self._barred.get(self._turns[self.turn.value], frozenset())

    def _bar(self, barred: Barred) -> None:
        self._barred[self._turns[self.turn.value]] = barred
        self._refresh()

    def _use_preset(self, preset: FixPreset, *_: object) -> None:
        self._bar(preset.barred(*self._open))

    def _toggle(self, group: HandGroup, move: MoveKind, *_: object) -> None:
        """A group must have a move. Barring its last opens the others."""
        barred, every = self._here ^ {(group, move)}, {(group, each) for each in self._open[1]}
        self._bar(barred - every | {(group, move)} if every <= barred else barred)

    def _use(self) -> None:
        draft = self._model.draft
        for turn, barred in self._barred.items():
            draft = draft.with_fix(Fix(turn, barred))
        self.dismiss()
        self._model.change(draft, self._model.point)

    def _refresh(self) -> None:
        (groups, moves), state = self._open, self._model.run.hand(self.turn.value).state
        names = (
            pgettext("action", "Fold"),
            pgettext("action", "Call") if MoveKind.FOLD in moves else pgettext("action", "Check"),
            pgettext("action", "Raise") if state.round.to_match else pgettext("action", "Bet"),
        )
        for group, name in self._labels.items():
            name.setVisible(group in groups)
        for (group, move), toggle in self.toggles.items():
            toggle.setText(names[move])
            toggle.setAccessibleName(f"{group.title}: {names[move]}")
            toggle.setChecked((group, move) not in self._here)
            toggle.setVisible(group in groups and move in moves)
        for preset, button in self.presets.items():
            button.setEnabled(bool(preset.barred(groups, moves)))
