"""Explore: put any cards anywhere, and see the winner, the reason, the equities and the nuts."""

import random
from contextlib import suppress

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from holdem_desktop.engine.cards import Card, CardError, Cards, parse_cards
from holdem_desktop.engine.rules import FEWEST_SEATS, MOST_SEATS
from holdem_desktop.guide.card_rows import CardRow
from holdem_desktop.guide.commentary import PotExplanation
from holdem_desktop.guide.nuts_description import describe_nuts, needed_cards
from holdem_desktop.lessons.lesson import player_name
from holdem_desktop.text.cards import card_name
from holdem_desktop.text.games import the_pot
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, pgettext, tr
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.actions import bind, refresh_actions, with_key
from holdem_desktop.ui.common.bar_chart import Bar, BarChart
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.card_rows import CardRows
from holdem_desktop.ui.common.choices import Segments, Tabs
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.deck_picker import DeckPicker
from holdem_desktop.ui.common.hand_grid import HandGrid
from holdem_desktop.ui.common.keyboard import focus_page, set_initial_focus
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    column,
    frame,
    headed,
    label,
    row,
    scrolling,
    set_width,
)
from holdem_desktop.ui.common.linked_text import LinkedText
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.guide.showdown_panel import ShowdownPanel
from holdem_desktop.ui.practice.explore_model import ExploreModel
from holdem_desktop.ui.practice.holdings_panel import HoldingsPanel
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.overlay import Target
from holdem_desktop.ui.table.scene.view import TableView
from holdem_desktop.ui.theme.colours import Colour

_HOW = Message("Click a place on the table and then a card, or type cards such as As and 10d.")


class ExplorePage(QWidget):
    left = Signal()
    full_screen_wanted = Signal()

    def __init__(self, settings: SettingsModel, tasks: TaskRunner, rng: random.Random) -> None:
        super().__init__()
        self.model = GameModel(settings, self)
        self.view, self.deck = TableView(self.model), DeckPicker(settings)
        self.explore_model = explore = ExploreModel(self.model, tasks, rng)
        self._typed = ""
        self.mode = Tabs(tr("Show"), {0: tr("The table"), 1: tr("Starting hands")}, 0)
        counts = {count: str(count) for count in range(FEWEST_SEATS, MOST_SEATS + 1)}
        self.seats = Segments(tr("Hands"), counts, explore.seats)
        self.deal_button = Button("", "small", explore.deal)
        set_width(self.deal_button, 128)  # It stays under the pointer as its words change.
        self.deal_button.setToolTip(with_key(tr("Deal the next cards at random"), Command.DEAL))
        self.clear_button = Button(tr("Clear"), "small", explore.clear)
        self.screen_button = Button("", "small", self.full_screen_wanted.emit)
        self.grid, self.holdings = HandGrid(), HoldingsPanel(settings)
        self.why, self.equities, self.nuts = (
            ShowdownPanel(settings),
            BarChart(tr("Equity"), whole=1),
            LinkedText(),
        )
        self._note, self._nut_cards = LinkedText("quiet"), CardRows(settings, 40)
        self._nuts = frame(
            column(label(tr("The nuts"), "heading"), self._nut_cards, self.nuts, gap=5)
        )
        self._lay_out()
        set_initial_focus(self, self.view)
        self.mode.changed.connect(self._switch)
        self.seats.changed.connect(lambda: explore.set_seats(self.seats.value))
        self.view.picked.connect(self._select)
        self.deck.picked.connect(self._put)
        self.grid.pressed.connect(self._show_cell)
        self.grid.pointed.connect(self._show_cell)
        self.holdings.picked.connect(self._give)
        explore.changed.connect(self._refresh)
        bind(self, {Command.BACK: self._back})
        bind(
            self.deck,
            {
                Command.POINT_LEFT: lambda: self._point(-1),
                Command.POINT_RIGHT: lambda: self._point(1),
                Command.REMOVE_CARD: explore.remove,
                Command.DEAL: explore.deal,
            },
        )
        self._show_cell(1)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self)
        self._on_window_changed()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.WindowStateChange:
            self._on_window_changed()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.mode.value or not (event.text() and event.text().isprintable()):
            event.ignore()
        else:
            self._type(event.text())

    def _back(self) -> None:
        self.full_screen_wanted.emit() if self.window().isFullScreen() else self.left.emit()

    def _point(self, steps: int) -> None:
        explore = self.explore_model
        explore.move_cursor(steps)
        seat, card = explore.cursor.seat, explore.cards.get(explore.cursor)
        whose = tr("Board") if seat is None else player_name(seat)
        held = pgettext("place for a card", "empty") if card is None else card_name(card)
        announce(self, f"{whose}: {held}")

    def _type(self, letter: str) -> None:
        self._typed = (self._typed + letter)[-3:]
        for text in (self._typed, self._typed[-2:]):
            with suppress(CardError):
                if len(cards := parse_cards(text)) == 1:
                    self._typed = ""
                    self.explore_model.put(cards[0])
                    return

    def _lay_out(self) -> None:
        back = Button(tr("All practice"), "small", self.left.emit)
        hands = row(
            label(tr("Hands"), "heading"), self.seats, self.deal_button, self.clear_button, gap=6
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
        equities = headed(tr("Equity: the share of the pot, on average"), self.equities)
        parts = (self.why, self._nuts, equities, self._note, STRETCH)
        facts = column(*parts, gap=16, margins=(0, 0, 12, 0))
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
        refresh_actions(self)
        set_initial_focus(self, self.grid if self.mode.value else self.view)
        focus_page(self)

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

    def _on_window_changed(self) -> None:
        full = self.window().isFullScreen()
        self.screen_button.setText(tr("Leave full screen") if full else tr("Full screen"))

    def _show_equities(self) -> None:
        explore, bars = self.explore_model, []
        equities = explore.equities or (0.0,) * explore.seats
        for seat, (equity, share) in enumerate(zip(equities, explore.shares, strict=True)):
            best = 0 < equity == max(equities)
            bars.append(
                Bar(player_name(seat), equity, share, Colour.GAIN if best else Colour.QUIET, best)
            )
        self.equities.show_bars(bars)

    def _refresh(self) -> None:
        explore, why, board = (
            self.explore_model,
            self.explore_model.why,
            self.explore_model.board,
        )
        self.deck.show_cards(explore.cards.values())
        pot = the_pot(0, 1) if len(board) == 5 else ""
        self.why.show_pots([PotExplanation(pot, why, why.text, {})] if why else [])
        self.why.setVisible(why is not None)
        self.deal_button.setText(explore.next_deal)
        self._show_equities()
        gaps = tr("An empty place in a hand counts as a random card.")
        note = paragraph(gaps if explore.has_unknown_cards else "", tr(_HOW))
        self._note.say(
            tr("A [flop] is three cards: add to the board.") if len(board) in (1, 2) else note
        )
        self._nuts.setVisible(len(board) >= 3)
        if len(board) >= 3:
            self.nuts.say(describe_nuts(board))
            self._nut_cards.show_rows([CardRow("", needed_cards(board))])
        if why and explore.equities:
            announce(self, why.text)
