"""The cards, the players and the game of an exercise."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from holdem_desktop.engine.cards import DECK, Card, Cards, parse_cards, spell
from holdem_desktop.engine.rules import MOST_SEATS
from holdem_desktop.lessons.exercise_builder import BETTING_KEYS, ExerciseBuilder
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.lesson import NAMES, player_name
from holdem_desktop.lessons.making.draft import Keys, with_keys
from holdem_desktop.text.cards import card_names
from holdem_desktop.text.games import STRUCTURE_TITLES
from holdem_desktop.text.numbers import number
from holdem_desktop.text.sentences import as_sentence, sentence_case
from holdem_desktop.text.translation import pgettext, tr
from holdem_desktop.ui.common.buttons import Button, Lit
from holdem_desktop.ui.common.choices import Dropdown, Segments, Toggle
from holdem_desktop.ui.common.deck_picker import DeckPicker
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import STRETCH, frame, headed, label, row, set_tone, spaced
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_NO_BETTING, _ACROSS = "", 6


class CardPlace(Button):
    """The board, or one player's cards. The deck fills the one that is checked."""

    def __init__(self, name: str, size: int, cards: Cards, *, four_colours: bool) -> None:
        super().__init__("", "row")
        self.size_of_hand, self.cards, self._four_colours = size, cards, four_colours
        self.setAccessibleName(name)
        self.make_lit(Lit.CHOICE)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(100, 52) * theme.scale_of(self)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, box = theme.scale_of(self), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        edge = (
            Colour.TEXT if self.hasFocus() else Colour.ACCENT if self.isChecked() else Colour.LINE
        )
        width = round(30 * scale)
        left = box.right() - self.size_of_hand * (width + 2) - 3
        with art.smooth(QPainter(self)) as painter:
            art.rounded(painter, box, 8 * scale, Colour.RAISED, edge, 1 + 1.5 * self.isChecked())
            name, font = QRectF(7, 0, left - 9, self.height()), theme.font(14 * scale, 600)
            art.write(painter, name, self.accessibleName(), font, Colour.TEXT, art.LEFT, shrink=0.6)
            for place in range(self.size_of_hand):
                at = QRectF(
                    round(left) + place * (width + 2), 4, width, round(width * art.CARD_ASPECT)
                )
                if place < len(self.cards):
                    art.stamp_card(painter, self.cards[place], at, four_colours=self._four_colours)
                else:
                    art.rounded(painter, at, 3, None, Colour.QUIET)


class TableSheet(Sheet):
    def __init__(
        self, table: Keys, settings: SettingsModel, rng: Random, then: Callable[[Keys], object]
    ) -> None:
        built = ExerciseBuilder(Fields(table)).table
        games = {each.value: tr(title) for each, title in STRUCTURE_TITLES.items()}
        game = Segments(
            tr("Betting"), {_NO_BETTING: tr("No betting"), **games}, table.get("game", "").lower()
        )
        seats = Dropdown(tr("Players"), {n: number(n) for n in range(1, MOST_SEATS + 1)})
        seats.choose(len(built.stacks))
        button: Dropdown[str] = Dropdown(tr("Button"), {})
        face_up = Toggle(tr("All cards face up"))
        face_up.setChecked(table.get("open_hands", False))
        place = partial(CardPlace, four_colours=settings.values.four_colours)
        board = place(pgettext("noun", "Board"), 5, parse_cards(table.get("board", "")))
        pockets = [*built.written_pockets, *[()] * MOST_SEATS]
        hands = [place(player_name(seat), 2, pockets[seat]) for seat in range(MOST_SEATS)]
        grid, deck = QGridLayout(), DeckPicker(settings)
        spaced(grid, 6)
        grid.addWidget(board, 0, 0, 1, 2)
        for seat, each in enumerate(hands):
            grid.addWidget(each, *divmod(seat + 2, _ACROSS))
        for across in range(_ACROSS):
            grid.setColumnStretch(across, 1)
        betting = frame(row(headed(tr("Button"), button), headed("", face_up), gap=16))
        top = row(
            headed(tr("Betting"), game), headed(tr("Players"), seats), betting, STRETCH, gap=16
        )
        note = label("", wrap=True)
        super().__init__(tr("Cards and players"), top, grid, deck, width=1040, cancels=True)
        self.game, self.seats, self.button = game, seats, button
        self.face_up, self.deck = face_up, deck
        self.places, self.note, self._betting = [board, *hands], note, betting
        self._table, self._rng, self._then, self._place = table, rng, then, hands[0]
        self._fresh = True
        """The next card replaces those of the chosen place."""
        self._buttons.insertWidget(0, note, stretch=20)
        self.clear_button = self.add_action(tr("No cards"), self._clear, primary=False)
        self.random_button = self.add_action(tr("Deal at random"), self._deal, primary=False)
        self.done_button = self.add_action(tr("Done"), self._finish)
        for each in self.places:
            each.clicked.connect(partial(self._choose, each))
        for signal in (game.changed, seats.activated, button.activated, face_up.toggled):
            signal.connect(self._refresh)
        deck.picked.connect(self._pick)
        set_initial_focus(self, deck)
        self._offer_buttons(table.get("button", "").capitalize())
        self._refresh()

    @property
    def _in_use(self) -> list[CardPlace]:
        return self.places[: self.seats.value + 1]

    def _choose(self, place: CardPlace) -> None:
        self._place, self._fresh = place, True
        self._refresh()

    def _pick(self, card: Card) -> None:
        """A card that lies elsewhere moves here. A full hand passes the turn to the next."""
        place = self._place
        if self._fresh or len(place.cards) == place.size_of_hand:
            place.cards, self._fresh = (), False
        taken = card not in place.cards
        for each in self.places:
            each.cards = tuple(other for other in each.cards if other != card)
        place.cards += (card,) * taken
        if len(place.cards) == place.size_of_hand:
            places = self._in_use
            self._place, self._fresh = places[(places.index(place) + 1) % len(places)], True
        self._refresh()

    def _clear(self) -> None:
        self._place.cards = ()
        self._refresh()

    def _deal(self) -> None:
        cards = iter(self._rng.sample(DECK, len(DECK)))
        for each in self.places:
            each.cards = tuple(
                next(cards) for _ in range(each.size_of_hand * (each in self._in_use))
            )
        self._refresh()

    def _offer_buttons(self, chosen: str) -> None:
        names = {NAMES[seat]: player_name(seat) for seat in range(self.seats.value)}
        self.button.show_values(names, chosen if chosen in names else NAMES[0])

    def _keys(self) -> Keys:
        (board, *hands), old, count = self._in_use, self._table, self.seats.value
        keys = with_keys(
            old,
            hands=[spell(each.cards) for each in hands],
            board=spell(board.cards) or None,
            seats=None,
            stacks=(old["stacks"] + old["stacks"][-1:] * count)[:count]
            if old.get("stacks")
            else None,
            labels=old.get("labels", [])[:count] or None,
        )
        if self.game.value == _NO_BETTING:
            return with_keys(keys, game=None, **dict.fromkeys(BETTING_KEYS))
        open_hands = self.face_up.isChecked() or None
        return with_keys(
            keys, game=self.game.value, button=self.button.value, open_hands=open_hands
        )

    def _refresh(self) -> None:
        in_use, problem = self._in_use, ""
        self._place = self._place if self._place in in_use else in_use[0]
        for each in self.places:
            each.setHidden(each not in in_use)
            each.setChecked(each is self._place)
            each.setAccessibleDescription(card_names(each.cards))
            each.update()
        self._offer_buttons(self.button.value)
        self._betting.setHidden(self.game.value == _NO_BETTING)
        self.deck.show_cards([c for each in in_use for c in each.cards], self._place.cards)
        try:
            ExerciseBuilder(Fields(self._keys()))
        except FieldError as error:
            problem = as_sentence(sentence_case(str(error)))
        self.note.setText(problem or tr("Click a player or the board, and then cards in the deck."))
        set_tone(self.note, "loss" if problem else "")
        self.done_button.setEnabled(not problem)

    def _finish(self) -> None:
        keys = self._keys()
        self.closed.emit()
        self._then(keys)
