"""Which hands to list, and in what order. The user's text reaches SQL only as a parameter."""

import json
from dataclasses import dataclass
from datetime import date, datetime, time
from enum import Enum

from holdem_desktop.coach.mistakes import GRADER, Grade
from holdem_desktop.engine.cards import CardError, parse_cards
from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.position import Position
from holdem_desktop.storage.hand_index import storable
from holdem_desktop.storage.hand_stats import POSITIONS
from holdem_desktop.storage.timestamps import timestamp_of

_MOST_WORDS = 20


class SortBy(Enum):
    """The values are SQL."""

    DATE = "moment"
    POCKET = "pocket_rank"
    BOARD = "board"
    POSITION = "position"
    RESULT = "gain"
    BIG_BLINDS = "gain_in_blinds"
    GRADE = f"CASE grader WHEN {GRADER} THEN worst ELSE -1 END"
    """An older grader's grade counts as none."""
    STAKES = "big_blind"
    SOURCE = "source"
    BOOKMARK = "bookmarked"
    NOTE = "note_words"


@dataclass(frozen=True, slots=True)
class Sort:
    by: SortBy = SortBy.DATE
    descending: bool = True


@dataclass(frozen=True, slots=True)
class Filter:
    """None lets both kinds through."""

    text: str = ""
    """Every word must be in a name, the note, the table, the hand's number or the listed cards."""
    structure: Structure | None = None
    played: bool | None = None
    """Played here, or else imported."""
    won: bool | None = None
    """Won money, or else lost some."""
    showdown: bool | None = None
    bookmarked: bool | None = None
    graded: Grade | None = None
    """With a decision of this grade or worse."""
    position: Position | None = None
    since: date | None = None
    until: date | None = None
    """Both days are included."""
    but: int | None = None
    """One hand to leave out."""
    among: tuple[int, ...] | None = None
    """Only these hands."""

    def sql(self) -> tuple[str, list[object]]:
        dated = self.since or self.until
        among = None if self.among is None else json.dumps(self.among)
        tests = {
            "structure = ?": self.structure and self.structure.value,
            "id != ?": self.but,
            "id IN (SELECT value FROM json_each(?))": among,
            "played = ?": self.played,
            "gain > ?" if self.won else "gain < ?": None if self.won is None else 0,
            "showdown = ?": self.showdown,
            "bookmarked = ?": self.bookmarked,
            f"{SortBy.GRADE.value} >= ?": self.graded,
            "position = ?": self.position and POSITIONS.index(self.position),
            "dated = ?": dated and True,
            "moment >= ?": self.since and timestamp_of(datetime.combine(self.since, time.min)),
            "moment <= ?": self.until and timestamp_of(datetime.combine(self.until, time.max)),
        }
        clauses = [test for test, value in tests.items() if value is not None]
        values: list[object] = [value for value in tests.values() if value is not None]
        for word in storable(self.text).split()[:_MOST_WORDS]:
            cards = _cards_in(word)
            held = " AND ".join(["(instr(pocket, ?) OR instr(board, ?))"] * len(cards)) or "0"
            clauses.append(f"(instr(words, ?) OR instr(note_words, ?) OR {held})")
            values += [word.casefold()] * 2 + [card for card in cards for _ in range(2)]
        return " AND ".join(clauses) or "1", values


def _cards_in(word: str) -> list[str]:
    try:
        return list(map(str, parse_cards(word))) if len(word) <= 28 else []
    except CardError:
        return []
