"""Explore: put any cards anywhere, and see the winner, the reason, the equities and the nuts."""

import random
from contextlib import suppress

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from holdem_desktop.engine.cards import Card, CardError, Cards, parse_cards
from holdem_desktop.engine.rules import FEWEST_SEATS, MOST_SEATS
from holdem_desktop.guide.card_rows import CardRow
from holdem_desktop.guide.commentary import PotExplanation
from holdem_desktop.guide.nuts_description import describe_nuts, needed_cards
from holdem_desktop.lessons.lesson import NAMES
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.bar_chart import Bar, BarChart
from holdem_desktop.ui.common.card_rows import CardRows
from holdem_desktop.ui.common.choices import Segments
from holdem_desktop.ui.common.deck_picker import DeckPicker
from holdem_desktop.ui.common.hand_grid import HandGrid
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    Button,
    column,
    focus_first,
    frame,
    headed,
    label,
    row,
    scrolling,
    set_width,
)
from holdem_desktop.ui.common.linked_text import LinkedText
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.guide.showdown_panel import ShowdownPanel
from holdem_desktop.ui.learn.explore_model import ExploreModel
from holdem_desktop.ui.learn.holdings_panel import HoldingsPanel
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.overlay import Target
from holdem_desktop.ui.table.scene.view import TableView
from holdem_desktop.ui.theme import theme

_HOW = "Click a place on the table and then a card, or type cards such as As and 10d."


class ExplorePage(QWidget):
    left = Signal()
    full_screen_wanted = Signal()

    def __init__(self, profile: Profile, tasks: TaskRunner, rng: random.Random) -> None:
        super().__init__()
        self.model = GameModel(profile, self)
        self.view, self.deck = TableView(self.model), DeckPicker(profile)
        self.explore_model = explore_model = ExploreModel(self.model, tasks, rng)
        self._typed = ""
        self.mode = Segments("Show", {0: "The table", 1: "Starting hands"}, 0)
        counts = {count: str(count) for count in range(FEWEST_SEATS, MOST_SEATS + 1)}
        self.seats = Segments("Hands", counts, explore_model.seats)
        self.deal_button = Button("", "small", explore_model.deal)
        set_width(self.deal_button, 128)  # It stays under the pointer as its words change.
        self.deal_button.setToolTip("Deal the next cards at random (Enter)")
        self.clear_button = Button("Clear", "small", explore_model.clear)
        self.screen_button = Button("", "small", self.full_screen_wanted.emit)
        self.grid, self.holdings = HandGrid(), HoldingsPanel(profile)
        self.why, self.equities, self.nuts = (
            ShowdownPanel(profile),
            BarChart("Equity", whole=1),
            LinkedText(),
        )
        self._note, self._nut_cards = LinkedText("quiet"), CardRows(profile, 40)
        self._nuts = frame(column(label("The nuts", "heading"), self._nut_cards, self.nuts, gap=5))
        self._lay_out()
        focus_first(self, self.view)
        self.mode.changed.connect(self._switch)
        self.seats.changed.connect(lambda: explore_model.set_seats(self.seats.value))
        self.view.picked.connect(self._select)
        self.deck.picked.connect(self._put)
        self.grid.pressed.connect(self._show_cell)
        self.grid.pointed.connect(self._show_cell)
        self.holdings.picked.connect(self._give)
        explore_model.changed.connect(self._follow)
        self._show_cell(1)
        self._follow()

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self)
        self._follow_window()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.WindowStateChange:
            self._follow_window()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, explore_model = event.key(), self.explore_model
        if key == Qt.Key.Key_Escape:
            self.full_screen_wanted.emit() if self.window().isFullScreen() else self.left.emit()
        elif self.mode.value:
            event.ignore()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            explore_model.move_cursor(1 if key == Qt.Key.Key_Right else -1)
            seat, card = explore_model.cursor.seat, explore_model.cards.get(explore_model.cursor)
            whose = "Board" if seat is None else NAMES[seat]
            announce(self, f"{whose}: {'empty' if card is None else card.name}")
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            explore_model.remove()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            explore_model.deal()
        else:
            self._type(event.text())

    def _type(self, letter: str) -> None:
        self._typed = (self._typed + letter)[-3:]
        for text in (self._typed, self._typed[-2:]):
            with suppress(CardError):
                if len(cards := parse_cards(text)) == 1:
                    self._typed = ""
                    self.explore_model.put(cards[0])
                    return

    def _lay_out(self) -> None:
        back = Button("All chapters", "small", self.left.emit)
        hands = row(
            label("Hands", "heading"), self.seats, self.deal_button, self.clear_button, gap=6
        )
        self._table_tools = frame(hands)
        tools = row(
            back, self.screen_button, STRETCH, self._table_tools, gap=6, margins=(20, 6, 20, 14)
        )
        table = column(self.view, column(self.deck, margins=(16, 0, 16, 0)), gap=0)
        table.setStretch(0, 1)
        self._main, self._side = QStackedWidget(), QStackedWidget()
        self._main.addWidget(frame(table))
        self._main.addWidget(frame(column(self.grid, margins=(20, 16, 20, 4))))
        facts = column(
            self.why, self._nuts, headed("Equity: the share of the pot, on average", self.equities),
            self._note, STRETCH, gap=16, margins=(0, 0, 12, 0),
        )  # fmt: skip
        self._side.addWidget(scrolling(facts))
        self._side.addWidget(scrolling(column(self.holdings, STRETCH, margins=(0, 0, 12, 0))))
        side = column(
            row(self.mode, margins=(0, 0, 10, 0)), self._side, gap=14, margins=(18, 16, 6, 12)
        )
        self.setLayout(row(column(self._main, tools, gap=0), frame(side, "side", width=360), gap=0))

    def _switch(self) -> None:
        for pages in (self._main, self._side):
            pages.setCurrentIndex(self.mode.value)
        self._table_tools.setVisible(not self.mode.value)
        (self.grid if self.mode.value else self.view).setFocus()

    def _select(self, place: Target) -> None:
        self.explore_model.select(place)

    def _put(self, card: Card) -> None:
        self.explore_model.put(card)

    def _show_cell(self, cell: int) -> None:
        self.grid.mark(cell)
        self.grid.current = cell
        self.holdings.show_cell(cell)

    def _give(self, pocket: Cards) -> None:
        self.explore_model.give(pocket)
        self.mode.choose(0)

    def _follow_window(self) -> None:
        full = self.window().isFullScreen()
        self.screen_button.setText("Leave full screen" if full else "Full screen")

    def _show_equities(self) -> None:
        explore_model, bars = self.explore_model, []
        equities = explore_model.equities or (0.0,) * explore_model.seats
        for name, equity, share in zip(NAMES, equities, explore_model.shares, strict=False):
            best = 0 < equity == max(equities)
            bars.append(Bar(name, equity, share, theme.GAIN if best else theme.QUIET, best))
        self.equities.show_bars(bars)

    def _follow(self) -> None:
        explore_model, why, board = (
            self.explore_model,
            self.explore_model.why,
            self.explore_model.board,
        )
        self.deck.show_cards(explore_model.cards.values())
        self.why.tell([PotExplanation("pot" * (len(board) == 5), why, why.text)] if why else [])
        self.why.setVisible(why is not None)
        self.deal_button.setText(explore_model.next_deal)
        self._show_equities()
        gaps = explore_model.guessing
        note = "An empty place in a hand counts as a random card. " * gaps + _HOW
        self._note.say(
            "A [flop] is three cards: add to the board." if len(board) in (1, 2) else note
        )
        self._nuts.setVisible(len(board) >= 3)
        if len(board) >= 3:
            self.nuts.say(describe_nuts(board))
            self._nut_cards.show_rows([CardRow("", needed_cards(board))])
        if why and explore_model.equities:
            announce(self, why.text)
