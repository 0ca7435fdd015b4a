"""In English, the translatable words are the engine's."""

import random

from holdem_desktop.engine.cards import DECK, parse_cards, rank_name, rank_plural
from holdem_desktop.engine.ranking import Category, best_hand
from holdem_desktop.text.cards import card_name, rank_with_article, rank_word, ranks_word
from holdem_desktop.text.hands import (
    CATEGORY_TITLES,
    category_with_article,
    hand_phrase,
    hand_title,
    hand_with_article,
)


def test_cards_and_ranks():
    assert [card_name(card) for card in DECK] == [card.name for card in DECK]
    for rank in range(2, 15):
        assert (rank_word(rank), ranks_word(rank)) == (rank_name(rank), rank_plural(rank))
        assert rank_with_article(rank) == f"{'an' if rank in (8, 14) else 'a'} {rank_name(rank)}"


def test_hands_of_every_category():
    rng, decks = random.Random(1), (DECK, DECK[:16], DECK[::4], DECK[32:])
    hands = [rng.sample(deck, rng.choice((2, 5, 7))) for deck in decks * 200]
    strengths = {best_hand(cards).strength for cards in (*hands, parse_cards("AsKsQsJsTs"))}
    assert {strength.category for strength in strengths} == set(Category)
    for strength in strengths:
        assert (hand_title(strength), hand_phrase(strength)) == (
            strength.name,
            strength.name.lower(),
        )
        assert hand_with_article(strength).removeprefix("a ") == strength.name.lower()


def test_categories():
    for category in Category:
        assert (
            category_with_article(category).removeprefix("a ")
            == CATEGORY_TITLES[category].text.lower()
        )
