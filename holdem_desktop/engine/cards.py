"""Cards, and how people write them."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum

from holdem_desktop.engine.errors import EngineError, Refusal

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "shdc"
_RANK_NAMES = (
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "jack", "queen", "king", "ace",
)  # fmt: skip

JACK, QUEEN, KING, ACE = 11, 12, 13, 14


class CardError(EngineError):
    """Text that names no card, or a card that is named twice."""


class Suit(IntEnum):
    """Suits never rank; this is only the order in which they are listed."""

    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3


_SUITS = tuple(Suit)


class Card(int):
    """One of 52. Being a number from 0 to 51, it indexes the evaluator's tables as it is."""

    __slots__ = ()

    @staticmethod
    def of(rank: int, suit: int) -> "Card":
        return DECK[(rank - 2) * 4 + suit]

    @property
    def rank(self) -> int:
        """From 2 to 14, the ace."""
        return self // 4 + 2

    @property
    def suit(self) -> Suit:
        return _SUITS[self % 4]

    @property
    def name(self) -> str:
        return f"{rank_name(self.rank)} of {self.suit.name.lower()}"

    def __repr__(self) -> str:
        return _SPELLINGS[self]


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(number) for number in range(52))
_SPELLINGS = tuple(rank + suit for rank in RANK_LETTERS for suit in SUIT_LETTERS)
_BY_TEXT = {str(card).lower(): card for card in DECK}
_AS_SPELLED = _BY_TEXT | dict(zip(_SPELLINGS, DECK, strict=True))
# Emoji keyboards put a variation selector after a suit symbol.
_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", SUIT_LETTERS * 2, "\ufe0e\ufe0f")


def rank_name(rank: int) -> str:
    return _RANK_NAMES[rank - 2]


def rank_plural(rank: int) -> str:
    return "sixes" if rank == 6 else rank_name(rank) + "s"


def plain_spelling(text: str) -> str:
    """Lower case, with `t` for 10 and letters for suit symbols."""
    return text.translate(_SYMBOLS).lower().replace("10", "t")


def parse_cards(text: str) -> Cards:
    """Read `AsKd`, `as, 10d` or `A♠ K♦`."""
    try:
        return tuple([_AS_SPELLED[text[start : start + 2]] for start in range(0, len(text), 2)])
    except KeyError:
        pass
    letters = re.sub(r"[\s,]+", "", plain_spelling(text))
    cards = []
    for start in range(0, len(letters), 2):
        word = letters[start : start + 2]
        if word not in _BY_TEXT:
            raise CardError.of(Refusal.NOT_A_CARD, text=repr(word.capitalize()))
        cards.append(_BY_TEXT[word])
    return tuple(cards)


def require_distinct(cards: Sequence[Card]) -> None:
    if len(set(cards)) < len(cards):
        again = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise CardError.of(Refusal.CARD_TWICE, card=again)


def spell(cards: Iterable[Card]) -> str:
    return "".join([_SPELLINGS[card] for card in cards])


def kind_of(pocket: Cards) -> str:
    """Which of the 169 starting hands this is: `QQ`, `AKs` or `T9o`."""
    high, low = sorted(pocket, reverse=True)
    suited = "" if high.rank == low.rank else "s" if high.suit == low.suit else "o"
    return RANK_LETTERS[high.rank - 2] + RANK_LETTERS[low.rank - 2] + suited
