"""Asks for the cards that a draft needs: they are typed, picked from the deck, or dealt."""

import re

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from holdem_desktop.engine.cards import (
    RANK_LETTERS,
    Card,
    CardError,
    Cards,
    parse_cards,
    require_distinct,
    spell,
)
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.sentences import as_sentence
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.deck_picker import DeckPicker
from holdem_desktop.ui.common.keyboard import is_plain_key
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import column, row, set_tone, set_width
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.practice.draft_model import CardRequest, DraftModel

_NOT_KNOWN = "?"
_HALF_A_CARD = re.compile(rf"(10?|[{RANK_LETTERS}])\s*$", re.IGNORECASE)
_BOARD_PLACES = {
    range(3): Message("Which cards are the flop?"),
    range(3, 4): Message("Which card is the turn?"),
    range(4, 5): Message("Which card is the river?"),
}


class _CardField(QLineEdit):
    def event(self, event: QEvent) -> bool:
        """While it is empty, Undo and the arrows are the page's."""
        if event.type() is QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            typing = is_plain_key(event) and event.text().isprintable() and bool(event.text())
            if not (typing or self.text()):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()


class CardEntry(QWidget):
    def __init__(self, model: DraftModel, settings: SettingsModel) -> None:
        super().__init__()
        self._model = model
        self._request: CardRequest | None = None
        self.question, self.deck = ElidedLabel("message"), DeckPicker(settings)
        self.field = _CardField(maxLength=20)
        self.field.setAccessibleName(tr("Type the cards"))
        set_width(self.field, 140)
        self.random_button = Button(tr("Deal at random"), "small", self._deal)
        self.unknown_button = Button(tr("Not known"), "small", lambda: model.give(()))
        top = row(self.question, self.field, self.random_button, self.unknown_button, gap=6)
        top.setStretch(0, 1)
        self.setLayout(column(top, self.deck, gap=4))
        self.field.textEdited.connect(self._read)
        self.field.returnPressed.connect(self._enter)
        self.deck.picked.connect(self._pick)
        model.changed.connect(self._refresh)

    def _refresh(self) -> None:
        self._request = request = self._model.request
        if request is None:
            return
        self.field.clear()
        example = " ".join(("As", "Td", "7c")[: len(request.places)])  # not translated
        self.field.setPlaceholderText(tr("Type {cards}", cards=example))
        self.field.setToolTip(tr("Type {sign} if you do not know them.", sign=_NOT_KNOWN))
        self.unknown_button.setVisible(request.seat is not None)
        self._show((), "")

    def _show(self, chosen: Cards, problem: str) -> None:
        if request := self._request:
            free = self._model.cards_at(request)
            self.deck.show_cards(set(self._model.draft.cards).difference(free), chosen)
            self.question.setText(problem or self._question(request))
            self.question.setToolTip(problem)
            set_tone(self.question, "loss" if problem else "")
            announce(self, self.question.text())

    def _question(self, request: CardRequest) -> str:
        if request.seat is None:
            return tr(_BOARD_PLACES.get(request.places, Message("Which card goes there instead?")))
        if len(request.places) == 1:
            return tr("Which card goes there instead?")
        if request.seat == self._model.draft.hero:
            return tr("Which cards do you hold?")
        return tr("Which cards does {name} hold?", name=self._model.draft.names[request.seat])

    def _typed(self) -> tuple[Cards, str]:
        """The whole cards so far, or else what is wrong with them."""
        try:
            cards = parse_cards(_HALF_A_CARD.sub("", self.field.text()))
            require_distinct(cards)
        except CardError as error:
            return (), as_sentence(error_text(error))
        if self._request and len(cards) > len(self._request.places):
            return (), tr("That is too many cards.")
        problem = next(filter(None, map(self._model.objection, cards)), "")
        return () if problem else cards, problem

    def _read(self) -> None:
        if self._request and self.field.text().strip() == _NOT_KNOWN:
            (self.random_button if self._request.seat is None else self.unknown_button).click()
            return
        cards, problem = self._typed()
        if self._request and len(cards) == len(self._request.places):
            self._model.give(cards)
        else:
            self._show(cards, problem)

    def _write(self, cards: Cards) -> None:
        self.field.setText(" ".join(spell([card]) for card in cards))
        self._read()

    def _pick(self, card: Card) -> None:
        cards, _ = self._typed()
        if problem := self._model.objection(card):
            self._show(cards, problem)
        else:
            self._write(tuple(c for c in cards if c != card) if card in cards else (*cards, card))

    def _deal(self) -> None:
        if request := self._request:
            cards, _ = self._typed()
            self._write(cards + self._model.random_cards(len(request.places) - len(cards), cards))

    def _enter(self) -> None:
        """With nothing typed it answers nothing: it often follows cards that were just taken."""
        if self.field.text().strip():
            cards, problem = self._typed()
            self._show(cards, problem or tr("More cards are needed."))
        elif self._model.may_cancel:
            self._model.ask_for(None)
