"""What a repair could not bring back, and how the user is told."""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import Any

from holdem_desktop.storage.timestamps import time_of
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.numbers import date_and_time
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import Message, ngettext, tr

_TABLES = {
    "exercises": Message("Some of your solved exercises may be missing."),
    "chapters": Message("Some of your stars in the course may be missing."),
    "slips": Message("The overview of the class may lack some of your wrong answers."),
    "lessons": Message("You may have to open some of your own lesson files again."),
    "drills": Message("Some of your scores in the drills may be missing or out of date."),
    "trainer_answers": Message("Some of your answers in the trainer may be missing."),
    "tournaments": Message("Some of your tournament results may be missing."),
    "career": Message("Your room and your bankroll in the career may be out of date."),
    "career_hands": Message("Your score in the career may lack some decisions."),
    "memories": Message("The opponents may have forgotten some of your play."),
    "retries": Message("Some mistakes that you have retried may come back early."),
}


@dataclass(slots=True)
class Losses:
    backup_made: datetime | None = None
    """Set if anything was taken from a backup."""
    hands: list[dict[str, Any]] = field(default_factory=list)
    """What is known of each lost hand, by the columns of `hands`."""
    uncounted_hands: bool = False
    """Nothing is left to say which hands there were."""
    older_copies: int = 0
    """Hands of which a fuller copy was imported after the backup."""
    doubtful_marks: int = 0
    """Hands whose note and bookmark are those of the backup, or gone."""
    bankroll: Decimal | None = None
    """What stands in for a lost one."""
    game: bool = False
    game_rewound: bool = False
    tables: list[str] = field(default_factory=list)
    """Any others that may lack rows."""

    def sentences(self) -> list[str]:
        """Empty if nothing was lost."""
        said = self._about_hands()
        if self.bankroll is not None:
            text = Message("Your bankroll could not be read, and is now {amount}.")
            said.append(tr(text, amount=format_money(self.bankroll)))
        if self.game:
            said.append(tr("A game that was in progress may be lost."))
        if self.game_rewound:
            said.append(tr("Your game in progress is as it stood in the backup."))
        other = Message("Some rows of the table {table} may be missing.")
        return said + [
            tr(_TABLES[table]) if table in _TABLES else tr(other, table=table)
            for table in self.tables
        ]

    def backup_sentence(self) -> str:
        if not self.backup_made:
            return ""
        text = Message("What could not be read was taken from the backup of {time}.")
        return tr(text, time=date_and_time(self.backup_made))

    def hand_lines(self) -> list[str]:
        return list(map(_hand_line, self.hands))

    def _about_hands(self) -> list[str]:
        said = []
        if lost := len(self.hands):
            said.append(ngettext("{count} hand was lost.", "{count} hands were lost.", lost))
        if self.uncounted_hands and self.backup_made:
            said.append(
                tr("Hands added since the backup may be missing, and deleted ones may be back.")
            )
        elif self.uncounted_hands:
            said.append(tr("An unknown number of hands may be missing."))
        if self.older_copies:
            said.append(
                ngettext(
                    "{count} hand lacks what a later import added to it.",
                    "{count} hands lack what a later import added to them.",
                    self.older_copies,
                )
            )
        if self.doubtful_marks and self.backup_made:
            said.append(
                ngettext(
                    "{count} hand may have lost a note or a bookmark made since the backup.",
                    "{count} hands may have lost a note or a bookmark made since the backup.",
                    self.doubtful_marks,
                )
            )
        elif self.doubtful_marks:
            said.append(
                ngettext(
                    "{count} hand may have lost a note or a bookmark.",
                    "{count} hands may have lost a note or a bookmark.",
                    self.doubtful_marks,
                )
            )
        return said


def _hand_line(hand: dict[str, Any]) -> str:
    when = ""
    if hand.get("dated", True) and 0 < hand.get("moment", 0) < (1 << 58):
        when = date_and_time(time_of(hand["moment"]))
    note = hand.get("note") and tr("Your note: {note}", note=hand["note"])
    facts = (hand.get(column, "") for column in ("source", "player", "pocket", "board"))
    bookmark = tr("Bookmarked") if hand.get("bookmarked") else ""
    return dotted(when, *facts, bookmark, note or "") or tr("A hand of which nothing is known")
