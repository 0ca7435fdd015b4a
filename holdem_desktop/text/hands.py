"""Poker hands, in words."""

from holdem_desktop.engine.cards import ACE
from holdem_desktop.engine.ranking import Category, Strength
from holdem_desktop.text.cards import rank_word, ranks_word
from holdem_desktop.text.sentences import sentence_case
from holdem_desktop.text.translation import Message, tr

CATEGORY_TITLES = {
    Category.STRAIGHT_FLUSH: Message("Straight flush"),
    Category.FOUR_OF_A_KIND: Message("Four of a kind"),
    Category.FULL_HOUSE: Message("Full house"),
    Category.FLUSH: Message("Flush"),
    Category.STRAIGHT: Message("Straight"),
    Category.THREE_OF_A_KIND: Message("Three of a kind"),
    Category.TWO_PAIR: Message("Two pair"),
    Category.PAIR: Message("One pair"),
    Category.HIGH_CARD: Message("High card"),
}
"""Best first."""

_CATEGORIES_WITH_ARTICLE = {
    Category.STRAIGHT_FLUSH: Message("a straight flush"),
    Category.FOUR_OF_A_KIND: Message("four of a kind"),
    Category.FULL_HOUSE: Message("a full house"),
    Category.FLUSH: Message("a flush"),
    Category.STRAIGHT: Message("a straight"),
    Category.THREE_OF_A_KIND: Message("three of a kind"),
    Category.TWO_PAIR: Message("two pair"),
    Category.PAIR: Message("one pair"),
    Category.HIGH_CARD: Message("high card"),
}
_PHRASES = {
    Category.STRAIGHT_FLUSH: Message("straight flush, {high}"),
    Category.FOUR_OF_A_KIND: Message("four of a kind, {ranks}"),
    Category.FULL_HOUSE: Message("full house, {ranks} over {lower_ranks}"),
    Category.FLUSH: Message("flush, {high}"),
    Category.STRAIGHT: Message("straight, {high}"),
    Category.THREE_OF_A_KIND: Message("three of a kind, {ranks}"),
    Category.TWO_PAIR: Message("two pair, {ranks} and {lower_ranks}"),
    Category.PAIR: Message("pair of {ranks}"),
    Category.HIGH_CARD: Message("{rank} high"),
}
_WITH_ARTICLE = {
    Category.STRAIGHT_FLUSH: Message("a straight flush, {high}", "after has"),
    Category.FOUR_OF_A_KIND: Message("four of a kind, {ranks}", "after has"),
    Category.FULL_HOUSE: Message("a full house, {ranks} over {lower_ranks}", "after has"),
    Category.FLUSH: Message("a flush, {high}", "after has"),
    Category.STRAIGHT: Message("a straight, {high}", "after has"),
    Category.THREE_OF_A_KIND: Message("three of a kind, {ranks}", "after has"),
    Category.TWO_PAIR: Message("two pair, {ranks} and {lower_ranks}", "after has"),
    Category.PAIR: Message("a pair of {ranks}", "after has"),
    Category.HIGH_CARD: Message("{rank} high", "after has"),
}
_HIGHS = {
    # Translators: these end the name of a straight or a flush, as in "straight, five high".
    5: Message("five high", "top card"),
    6: Message("six high", "top card"),
    7: Message("seven high", "top card"),
    8: Message("eight high", "top card"),
    9: Message("nine high", "top card"),
    10: Message("ten high", "top card"),
    11: Message("jack high", "top card"),
    12: Message("queen high", "top card"),
    13: Message("king high", "top card"),
    14: Message("ace high", "top card"),
}


def category_with_article(category: Category) -> str:
    """As it stands inside a sentence: `a flush`, `two pair`."""
    return tr(_CATEGORIES_WITH_ARTICLE[category])


def hand_title(strength: Strength) -> str:
    """As a label: `Pair of kings`."""
    return sentence_case(hand_phrase(strength))


def hand_phrase(strength: Strength) -> str:
    """As it stands after a colon: `pair of kings`."""
    return _worded(strength, _PHRASES, Message("royal flush"))


def hand_with_article(strength: Strength) -> str:
    """As it stands after "has": `a pair of kings`."""
    return _worded(strength, _WITH_ARTICLE, Message("a royal flush", "after has"))


def _worded(strength: Strength, phrases: dict[Category, Message], royal: Message) -> str:
    category, ranks = strength
    if category is Category.STRAIGHT_FLUSH and ranks[0] == ACE:
        return tr(royal)
    top, lower = ranks[0], next((rank for rank in ranks if rank != ranks[0]), ranks[0])
    words = {"rank": rank_word(top), "ranks": ranks_word(top), "lower_ranks": ranks_word(lower)}
    return tr(phrases[category], high=_HIGHS.get(top, ""), **words)
