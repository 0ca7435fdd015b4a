"""The play money that lasts from table to table."""

import sqlite3
from contextlib import suppress
from decimal import Decimal

from holdem_desktop.storage.files import StorageError

STARTING_BANKROLL = Decimal(10_000)


class Bankroll:
    """All that the user has, chips on a table included.

    Only results are booked, never buy-ins, so a crash cannot strand money at a table.
    """

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._saved: int = database.execute("SELECT cents FROM bankroll").fetchone()[0]
        self._unsaved = 0

    @property
    def balance(self) -> Decimal:
        return Decimal(self._saved + self._unsaved).scaleb(-2)

    def add(self, amount: Decimal) -> None:
        """If saving fails, the amount still counts, and is saved with the next one."""
        self._unsaved += int(amount * 100)
        try:
            # Relative, so that two copies of the program do not undo each other.
            self._database.execute("UPDATE bankroll SET cents = max(0, cents + ?)", [self._unsaved])
            self._saved, self._unsaved = self._saved + self._unsaved, 0
            self._saved = self._database.execute("SELECT cents FROM bankroll").fetchone()[0]
        except sqlite3.Error as error:
            raise StorageError(f"Your bankroll cannot be saved: {error}.") from error

    def reset(self) -> None:
        with suppress(StorageError):
            self.add(Decimal(0))  # Catch up with any other copy of the program.
        self.add(STARTING_BANKROLL - self.balance)
