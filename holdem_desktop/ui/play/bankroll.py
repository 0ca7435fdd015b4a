"""The bankroll as the user may see it."""

from decimal import Decimal

from PySide6.QtCore import QObject, Signal


class Bankroll(QObject):
    changed = Signal()
    reset_wanted = Signal()

    def __init__(self, balance: Decimal) -> None:
        super().__init__()
        self.balance = balance
        """Without the result of a hand whose ending has not been shown."""

    def set_balance(self, balance: Decimal) -> None:
        if balance != self.balance:
            self.balance = balance
            self.changed.emit()

    def reset(self) -> None:
        self.reset_wanted.emit()
