"""How a game ended: a cash game's summary, or a tournament's places and prizes."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from holdem_desktop.engine.money import money_text, signed_text
from holdem_desktop.game.cash import CashTable
from holdem_desktop.game.roster import HERO
from holdem_desktop.game.table import Table
from holdem_desktop.game.tournament import Standing, Tournament
from holdem_desktop.text.sentences import ordinal
from holdem_desktop.ui.common.fact_list import FactList
from holdem_desktop.ui.common.labels import Drawing, ElidedLabel
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    Button,
    centred,
    column,
    frame,
    label,
    row,
    set_tone,
    set_width,
)
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.play.game_review import GameReview
from holdem_desktop.ui.theme import art


class ResultsPage(QWidget):
    again = Signal()
    done = Signal()

    def __init__(self, table: Table, profile: Profile) -> None:
        super().__init__()
        self.headline, self.figure = label("", "title"), label(signed_text(table.result), "display")
        set_tone(self.figure, "gain" if table.result > 0 else "loss" if table.result < 0 else "")
        facts, beside, hands = [], [], table.hands_dealt
        if isinstance(table, CashTable):
            facts, hands = self._cash(table), table.summary.hands
        elif isinstance(table, Tournament):
            facts = self._tournament(table)
            beside = [frame(column(*map(_standing, table.standings), STRETCH, gap=8), width=330)]
        self.review = GameReview(profile, hands) if hands else None
        if self.review:
            beside.append(frame(column(self.review), "review", width=370))
        crowded = len(beside) > 1
        self.again_button = Button("Play again", "", self.again.emit)
        self.done_button = Button("Back to start", "primary", self.done.emit)
        summary = column(
            column(self.headline, self.figure, gap=2),
            FactList([*facts, ("Bankroll", money_text(profile.bankroll))]),
            STRETCH,
            row(self.again_button, self.done_button),
            gap=22,
        )
        self.setLayout(
            centred(
                frame(
                    row(
                        frame(summary, width=330 if crowded else 400),
                        *beside,
                        gap=32 if crowded else 56,
                        margins=32,
                    ),
                    "card",
                )
            )
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Not Space: someone who was skipping through the last hand would miss this page.
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.done.emit()

    def _cash(self, table: CashTable) -> list[tuple[str, str]]:
        summary = table.summary
        how = "a profit" if summary.net > 0 else "a loss"
        self.headline.setText(f"You leave with {how}" if summary.net else "You break even")
        return [
            ("Hands played", f"{summary.hands:,}"),
            ("Hands won", f"{summary.hands_won:,}"),
            ("Largest pot won", money_text(summary.largest_pot)),
            ("Bought in for", money_text(summary.bought_in)),
            ("Left with", money_text(summary.stack)),
        ]

    def _tournament(self, table: Tournament) -> list[tuple[str, str]]:
        place = table.seats[HERO].place or 0
        finish = f"You finish {ordinal(place)} of {len(table.seats)}"
        self.headline.setText("You win the tournament!" if place == 1 else finish)
        return [
            ("Entry fee", money_text(table.terms.entry)),
            ("Prize", money_text(table.result + table.terms.entry)),
            ("Hands played", f"{table.hands_dealt:,}"),
        ]


def _standing(standing: Standing) -> QBoxLayout:
    seat = standing.seat
    place, name = label(ordinal(seat.place) if seat.place else "", "strong"), ElidedLabel("strong")
    set_width(place, 40)
    name.setText(seat.name)
    name.setProperty("tone", "" if seat.opponent else "accent")
    portrait = Drawing(36, 36, lambda painter, box: art.draw_portrait(painter, seat.portrait, box))
    if seat.place:
        outcome = label(money_text(standing.prize) if standing.prize else "", "strong")
    else:
        outcome = label(f"still in, {seat.stack:,} chips", "quiet")
    line = row(place, portrait, name, outcome, gap=12)
    line.setStretch(2, 1)
    return line
