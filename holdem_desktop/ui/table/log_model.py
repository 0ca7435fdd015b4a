"""The action log: one row for each thing that has been shown."""

from dataclasses import replace

from holdem_desktop.engine.events import ButtonMoved
from holdem_desktop.engine.view import Frame
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.list_model import ROOT, ListModel
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.table_text import LogLine

MOST_LINES = 600


class LogModel(ListModel[LogLine]):
    def __init__(self, game: GameModel) -> None:
        super().__init__(game)
        self._game = game
        self._wordings: list[tuple[LogLine, LogLine]] = []  # In money, and in big blinds.
        game.opened.connect(self._clear)
        game.published.connect(self._log)
        game.noticed.connect(lambda text: self._append(LogLine(text, tone="notice")))
        game.settings.changed.connect(self._use_chosen_unit)

    def text(self, item: LogLine) -> str:
        return item.spoken

    def _log(self, frame: Frame) -> None:
        table_text, number = self._game.table_text, self._game.hand_number
        if isinstance(frame.event, ButtonMoved) and number:
            deck = table_text.roster.fingerprint[:8]
            heading = dotted(
                tr("Hand {number}", number=number),
                deck and tr("deck {fingerprint}", fingerprint=deck),
            )
            self._append(LogLine(heading, tone="hand", rule_above=bool(self.items)))
        money, blinds = (replace(table_text, in_big_blinds=b).line(frame) for b in (False, True))
        if money:
            self._append(money, blinds)

    def _append(self, money: LogLine, blinds: LogLine | None = None) -> None:
        if len(self.items) >= MOST_LINES:
            self.beginRemoveRows(ROOT, 0, 0)
            del self.items[0], self._wordings[0]
            self.endRemoveRows()
        self.beginInsertRows(ROOT, len(self.items), len(self.items))
        self._wordings.append((money, blinds or money))
        self.items.append(self._wordings[-1][self._game.shows_big_blinds])
        self.endInsertRows()

    def _clear(self) -> None:
        self._wordings.clear()
        self.set_items([])

    def _use_chosen_unit(self) -> None:
        self.set_items([both[self._game.shows_big_blinds] for both in self._wordings])
