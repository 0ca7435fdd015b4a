"""Cards, in words. Each phrase is as it stands inside a sentence."""

from collections.abc import Iterable

from holdem_desktop.engine.cards import Card, Suit
from holdem_desktop.text.translation import Message, tr

_RANKS = (
    (Message("two", "rank"), Message("a two", "rank"), Message("twos", "rank")),
    (Message("three", "rank"), Message("a three", "rank"), Message("threes", "rank")),
    (Message("four", "rank"), Message("a four", "rank"), Message("fours", "rank")),
    (Message("five", "rank"), Message("a five", "rank"), Message("fives", "rank")),
    (Message("six", "rank"), Message("a six", "rank"), Message("sixes", "rank")),
    (Message("seven", "rank"), Message("a seven", "rank"), Message("sevens", "rank")),
    (Message("eight", "rank"), Message("an eight", "rank"), Message("eights", "rank")),
    (Message("nine", "rank"), Message("a nine", "rank"), Message("nines", "rank")),
    (Message("ten", "rank"), Message("a ten", "rank"), Message("tens", "rank")),
    (Message("jack", "rank"), Message("a jack", "rank"), Message("jacks", "rank")),
    (Message("queen", "rank"), Message("a queen", "rank"), Message("queens", "rank")),
    (Message("king", "rank"), Message("a king", "rank"), Message("kings", "rank")),
    (Message("ace", "rank"), Message("an ace", "rank"), Message("aces", "rank")),
)
_SUITS = (Message("spades"), Message("hearts"), Message("diamonds"), Message("clubs"))


def rank_word(rank: int) -> str:
    return tr(_RANKS[rank - 2][0])


def rank_with_article(rank: int) -> str:
    return tr(_RANKS[rank - 2][1])


def ranks_word(rank: int) -> str:
    return tr(_RANKS[rank - 2][2])


def suit_word(suit: Suit) -> str:
    return tr(_SUITS[suit])


def card_name(card: Card) -> str:
    return tr("{rank} of {suit}", rank=rank_word(card.rank), suit=suit_word(card.suit))


def card_names(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_name, cards))
