"""The action log: one row for each thing that has been shown."""

from collections.abc import Callable
from dataclasses import replace

from holdem_desktop.engine.events import ButtonMoved
from holdem_desktop.engine.view import Frame
from holdem_desktop.ui.common.list_model import ROOT, SpokenList
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.table_text import LogLine

MOST_LINES = 600


class LogModel(SpokenList):
    def __init__(self, game: GameModel) -> None:
        super().__init__(game)
        self._game = game
        self._in_big_blinds = game.profile.settings.in_big_blinds
        self._rows: list[tuple[LogLine, LogLine]] = []  # In money, and in big blinds.
        game.opened.connect(lambda: self._reset(self._rows.clear))
        game.published.connect(self._log)
        game.noticed.connect(self._note)
        game.profile.changed.connect(self._restyle)

    def line(self, row: int) -> LogLine:
        return self._rows[row][self._in_big_blinds]

    def length(self) -> int:
        return len(self._rows)

    def spoken(self, row: int) -> str:
        return self.line(row).spoken

    def _log(self, frame: Frame) -> None:
        if isinstance(frame.event, ButtonMoved) and self._game.hand_number:
            deck = self._game.words.roster.fingerprint[:8]
            heading = LogLine(
                f"Hand {self._game.hand_number}" + f"  ·  deck {deck}" * bool(deck), tone="hand"
            )
            self._append(heading, heading)
        words = self._game.words
        money, blinds = (replace(words, in_big_blinds=b).line(frame) for b in (False, True))
        if money and blinds:
            self._append(money, blinds)

    def _note(self, text: str) -> None:
        line = LogLine(text, tone="notice")
        self._append(line, line)

    def _append(self, money: LogLine, blinds: LogLine) -> None:
        if len(self._rows) >= MOST_LINES:
            self.beginRemoveRows(ROOT, 0, 0)
            del self._rows[0]
            self.endRemoveRows()
        self.beginInsertRows(ROOT, len(self._rows), len(self._rows))
        self._rows.append((money, blinds))
        self.endInsertRows()

    def _restyle(self) -> None:
        wanted = self._game.profile.settings.in_big_blinds
        if wanted != self._in_big_blinds:
            self._reset(lambda: setattr(self, "_in_big_blinds", wanted))

    def _reset(self, change: Callable[[], None]) -> None:
        self.beginResetModel()
        change()
        self.endResetModel()
