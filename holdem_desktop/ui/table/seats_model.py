"""The seats as a list, for the side panel and for screen readers, which cannot see the scene."""

from dataclasses import dataclass

from holdem_desktop.ui.common.list_model import SpokenList
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.seat_status import status_of


@dataclass(frozen=True, slots=True)
class SeatRow:
    name: str
    portrait: str
    stack: str
    style: str
    habit: str
    status: str

    @property
    def spoken(self) -> str:
        return ", ".join(filter(None, (self.name, self.stack, self.status, self.style)))


class SeatsModel(SpokenList):
    def __init__(self, game: GameModel) -> None:
        super().__init__(game)
        self._game = game
        self.rows: list[SeatRow] = []
        game.changed.connect(self._refresh)

    def length(self) -> int:
        return len(self.rows)

    def spoken(self, row: int) -> str:
        return self.rows[row].spoken

    def _refresh(self) -> None:
        roster = self._game.roster
        rows = [self._row(seat) for seat in range(len(roster.seats))] if roster else []
        if [row.habit for row in rows] != [row.habit for row in self.rows]:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()
            return
        for number, row in enumerate(rows):
            if row != self.rows[number]:
                self.rows[number] = row
                self.dataChanged.emit(self.index(number), self.index(number))

    def _row(self, number: int) -> SeatRow:
        game, words = self._game, self._game.words
        seat, status = words.roster.seats[number], status_of(number, game.view, words)
        said = [status.text] if status else []
        said += ["has the button"] * (game.button == number)
        opponent = seat.opponent
        return SeatRow(
            seat.name,
            seat.portrait,
            words.amount(game.stack(number)),
            f"{opponent.character.label} · {opponent.level.value} level" if opponent else "",
            opponent.character.habit if opponent else "",
            ", ".join(said),
        )
