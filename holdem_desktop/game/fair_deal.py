"""A deal that can be checked: the deck is fixed, and its fingerprint shown, before the hand."""

import hashlib
import os
from dataclasses import dataclass

from holdem_desktop.engine.cards import DECK, Cards, spell
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.rules import Setup
from holdem_desktop.text.translation import Message, tr


@dataclass(frozen=True, slots=True)
class DeckProof:
    """Only the fingerprint may be shown until the hand is over."""

    fingerprint: str
    salt: str
    deck: Cards
    """Top card first."""

    @staticmethod
    def seal(deck: Cards, salt: str) -> "DeckProof":
        return DeckProof(_sha256(f"{salt} {spell(deck)}"), salt, deck)

    @property
    def text(self) -> str:
        """What the fingerprint is the SHA-256 of."""
        return f"{self.salt} {spell(self.deck)}"

    def fault(self, setup: Setup, dealt: Deal) -> str | None:
        """Why these cards did not come from the deck that was promised. None if they did."""
        if sorted(self.deck) != list(DECK):
            return tr("The deck does not hold each of the 52 cards once")
        if _sha256(self.text) != self.fingerprint:
            return tr("The salt and the deck do not give the fingerprint")
        due = Deal.from_deck(setup, self.deck)
        for held, owed in zip(dealt.pockets, due.pockets, strict=True):
            if not set(held) <= set(owed):
                text = Message("{cards} was dealt where the deck gives {due}")
                return tr(text, cards=spell(held), due=spell(owed))
        if dealt.board != (board := due.board[: len(dealt.board)]):
            text = Message("The board is {cards} where the deck gives {due}")
            return tr(text, cards=spell(dealt.board), due=spell(board))
        return None


def new_salt(seed: int | None, deck_number: int) -> str:
    """128 bits. They do not come from the shuffle's generator, so they reveal no deck."""
    if seed is None:
        return os.urandom(16).hex()
    return _sha256(f"salt {seed} {deck_number}")[:32]  # not translated


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
