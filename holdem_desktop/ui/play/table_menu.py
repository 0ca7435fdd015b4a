"""The menu at a table: all that is not needed on this turn."""

from collections.abc import Container
from functools import partial

from PySide6.QtGui import QAction

from holdem_desktop.engine.rules import Structure
from holdem_desktop.engine.state import Phase
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.actions import key_text
from holdem_desktop.ui.common.commands import ActionSpec, Command
from holdem_desktop.ui.common.menu_button import MenuButton
from holdem_desktop.ui.common.navigation import Navigator
from holdem_desktop.ui.common.sheet import present
from holdem_desktop.ui.play.deck_sheets import FingerprintSheet, grouped
from holdem_desktop.ui.play.live_cash import LiveCashGame
from holdem_desktop.ui.play.live_game import LiveGame
from holdem_desktop.ui.table.game_model import GameModel

_ABOUT_THE_HAND = (Command.LOBBY, Command.WHY, Command.RANGES, Command.OPPONENTS, Command.LAST_HAND)
_SWITCHES = (Command.PAUSE, Command.SIT_OUT, Command.TOP_UP)


class TableMenu(MenuButton):
    def __init__(self, model: GameModel, navigator: Navigator) -> None:
        super().__init__(tr("Menu"), "small", upward=True)
        self._model, self._navigator = model, navigator
        self._game: LiveGame | None = None
        self.commands: dict[ActionSpec, QAction] = {}
        self._add_commands(*_ABOUT_THE_HAND)
        self.deck = self.add("", self._explain_deck)
        self.entries.addSeparator()
        self.auto_deal = self.add(
            tr("Deal the next hand without asking"), self._switch_dealing, checkable=True
        )
        self.bet_sizes = self.add(
            tr(Command.BET_SIZES.text), partial(navigator.trigger, Command.BET_SIZES)
        )
        self._add_commands(*_SWITCHES)
        self.add_command(Command.PRESENT)
        self.entries.addSeparator()
        self._add_commands(Command.KEEP, Command.LEAVE_LATER, Command.LEAVE)
        self.pressed.connect(self.refresh)

    def follow(self, game: LiveGame, commands: Container[ActionSpec]) -> None:
        """`commands` are those that work in this game."""
        self._game = game
        self.bet_sizes.setVisible(game.table.rules.structure is not Structure.LIMIT)
        for command, action in self.commands.items():
            action.setVisible(command in commands)

    def refresh(self) -> None:
        model, game = self._model, self._game
        self.auto_deal.setChecked(model.settings.values.auto_deal)
        self.commands[Command.PAUSE].setChecked(model.paused)
        if isinstance(game, LiveCashGame):
            self.commands[Command.SIT_OUT].setChecked(game.sitting_out)
            self.commands[Command.LEAVE_LATER].setChecked(game.table.last_hand)
            top_up = self.commands[Command.TOP_UP]
            top_up.setChecked(game.topping_up)
            top_up.setText(f"{game.top_up_text}\t{key_text(Command.TOP_UP)}")
        short = grouped(model.table_text.roster.fingerprint[:8])
        coming = model.view is not None and model.view.state.phase is Phase.OVER
        text = (
            Message("Fair deal: next deck {fingerprint}")
            if coming
            else Message("Fair deal: deck {fingerprint}")
        )
        self.deck.setText(tr(text, fingerprint=short))
        self.deck.setVisible(bool(short))

    def _add_commands(self, *commands: Command) -> None:
        for each in commands:
            trigger = partial(self._navigator.trigger, each)
            self.commands[each] = self.add(
                tr(each.text), trigger, each, checkable=each in (*_SWITCHES, Command.LEAVE_LATER)
            )

    def _switch_dealing(self) -> None:
        self._model.settings.update(auto_deal=self.auto_deal.isChecked())

    def _explain_deck(self) -> None:
        present(FingerprintSheet(self._model.table_text.roster.fingerprint), self)
