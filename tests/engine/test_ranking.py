import re
from itertools import combinations

import pytest
from hypothesis import given
from pokerkit import StandardHighHand

from holdem_desktop.engine.cards import DECK, CardError, parse_cards, spell
from holdem_desktop.engine.ranking import Category, best_hand, straight_in
from tests.support.hands import play, rngs, shown_down


def made(pocket, board):
    return best_hand(parse_cards(board + pocket))


@pytest.mark.parametrize(
    ("idea", "board", "order"),
    [
        ("kicker", "Ks Kd 3h 7c 5d", "Js3c > Th3d"),
        ("the board's kicker plays", "Ks Kd 3h 7c Ad", "Js3c = Th3d"),
        ("overcard", "Ks 3d 3h 5c Ad", "Ac2h > KhQc"),
        ("full houses", "Ts Td 4h Jc Ad", "JsJh > AsTh > TcJd > 4s4c"),
        ("three on the board", "8s 8d 8h 5c 2d", "QsQh > TsTh > 3c4h"),
        ("two fours of a kind", "9s 9d 8h 8c 2d", "9h9c > 8s8d"),
        ("four on the board", "9s 9d 9h 9c 5d", "Ks2h > QsJh"),
        ("four on the board, with an ace", "9s 9d 9h 9c Ad", "Ks2h = QsJh"),
        ("nut flush", "Jh 8h 4h Kc 6d", "Ah2h > KhQh"),
        ("one-card flush", "Kh 9h 4h 2h 7c", "Ah3s > QhJh"),
        ("straight flush over nut flush", "3h 4h 5h 6h Kc", "2h9s > Ah9d"),
        ("shared trips", "As Ad 9h 6c 2d", "AhKs > AcQs"),
        ("playing a straight", "5s 6d 7h 8c 9d", "AsAh = 2c3c = KsQd"),
        ("playing a flush", "As Qs 9s 7s 5s", "AhAd = 2s3s = KhQd"),
        ("playing a full house", "Ks Kd Kh Qc Qd", "JsJh = 2c3c = As4d"),
        ("a big hand that is not the nuts", "As Ad Kh 7c 3d", "AhKs > KdKc"),
        ("the same against the nuts", "As Ad Kh 7c 3d", "AhAc > KdKc"),
        ("the wheel is the lowest straight", "3s 4d 5h Kc Kd", "6s2h > As2c > Ks9h"),
        ("no wrapping round the ace", "Qs Kd Ah 2c 8d", "8s4h > 3s4c"),
        ("a sixth card never counts", "As Ad Kh Qc Jd", "9s2h = 8s3c"),
        ("suits never rank", "2s 7d 9h Jc 4d", "AsKs = AhKd"),
    ],
)
def test_who_wins(idea, board, order):
    """Each hand against the next, played to a showdown."""
    words = order.split()
    for better, sign, worse in zip(words[::2], words[1::2], words[2::2], strict=False):
        script = "call, check" + " / check, check" * 3
        hand = play(script, stacks=(50, 50), pockets=f"{worse} {better}", board=board)
        assert shown_down(hand).state.net == ((-5, 5) if sign == ">" else (0, 0)), idea


@pytest.mark.parametrize(
    ("pocket", "board", "name", "five"),
    [
        ("Js3c", "KsKd3h7c5d", "Two pair, kings and threes", "KsKd3h3cJs"),
        ("KhQc", "Ks3d3h5cAd", "Two pair, kings and threes", "KsKh3d3hAd"),
        ("9h9c", "9s9d2h5cKd", "Four of a kind, nines", "9s9d9h9cKd"),
        ("9c3c", "9s9d9h5cKd", "Four of a kind, nines", "9s9d9h9cKd"),
        ("2c3c", "9s9d9h9cKd", "Four of a kind, nines", "9s9d9h9cKd"),
        ("7h7c", "7s2dJh5cKd", "Three of a kind, sevens", "7s7h7cKdJh"),
        ("7h3c", "7s7dJh5cKd", "Three of a kind, sevens", "7s7d7hKdJh"),
        ("2h3c", "7s7d7hJcKd", "Three of a kind, sevens", "7s7d7hKdJc"),
        ("AhKs", "AsAd9h6c2d", "Three of a kind, aces", "AsAdAhKs9h"),
        ("6h6c", "6sKdKhKc2d", "Full house, kings over sixes", "KdKhKc6s6h"),
        ("As2h", "3c4d5hKd9s", "Straight, five high", "5h4d3c2hAs"),
        ("AsKs", "QsJsTs9s2d", "Royal flush", "AsKsQsJsTs"),
        ("2h9s", "3h4h5h6hKc", "Straight flush, six high", "6h5h4h3h2h"),
        ("Ah2h", "Jh8h4hKc6d", "Flush, ace high", "AhJh8h4h2h"),
        ("6h6c", "", "Pair of sixes", "6h6c"),
        ("Ah9c", "Ks4d2c", "Ace high", "AhKs9c4d2c"),
    ],
)
def test_names_and_fives(pocket, board, name, five):
    hand = made(pocket, board)
    assert (hand.name, spell(hand.five)) == (name, five)


def every_holding_on(board):
    board = parse_cards(board)
    rest = [card for card in DECK if card not in board]
    return {pocket: best_hand(board + pocket).strength for pocket in combinations(rest, 2)}


@pytest.mark.parametrize(
    ("board", "nuts"), [("Ks Th 7d 5c 2h", {"KhKd", "KhKc", "KdKc"}), ("As Ad Kh 7c 3d", {"AhAc"})]
)
def test_the_nuts(board, nuts):
    strengths = every_holding_on(board)
    best = max(strengths.values())
    assert {spell(pocket) for pocket, each in strengths.items() if each == best} == nuts


def test_three_on_the_board_give_everyone_trips():
    assert min(every_holding_on("8s8d8h5c2d").values()).category is Category.THREE_OF_A_KIND


def test_any_ace_beats_kings_and_threes():
    strengths = every_holding_on("Ks3d3h5cAd")
    aces = [each for pocket, each in strengths.items() if pocket[1].rank == 14]
    assert min(aces) > made("KhQc", "Ks3d3h5cAd").strength


@given(rngs)
def test_what_a_board_must_hold(rng):
    deck = rng.sample(DECK, 52)
    board = tuple(deck[:5])
    for pocket in zip(deck[5::2], deck[6::2], strict=False):
        hand = best_hand(board + pocket)
        category = hand.strength.category
        if category in (Category.FULL_HOUSE, Category.FOUR_OF_A_KIND):
            assert len({card.rank for card in board}) < 5
        if category in (Category.FLUSH, Category.STRAIGHT_FLUSH):
            assert sum(card.suit == hand.five[0].suit for card in board) >= 3
        if category is Category.STRAIGHT:
            assert len(set(hand.five) & set(board)) >= 3
            assert straight_in(card.rank for card in hand.five)


@given(rngs)
def test_ranking_agrees_with_pokerkit(rng):
    # Half the deals come from a few ranks, where the rare hands are common.
    cards = rng.sample(DECK if rng.random() < 0.5 else DECK[:12] + DECK[-12:], 9)
    board, pockets = cards[:5], (cards[5:7], cards[7:])
    a, b = (best_hand(board + pocket).strength for pocket in pockets)
    x, y = (StandardHighHand.from_game(spell(pocket), spell(board)) for pocket in pockets)
    assert (a > b, a == b) == (x > y, x == y)


@pytest.mark.parametrize("text", ["AsTd", "as 10D", "A♠, 10♦", "A♠\ufe0fT♢", " AS,td "])
def test_cards_as_people_write_them(text):
    assert spell(parse_cards(text)) == "AsTd"


@pytest.mark.parametrize(("text", "word"), [("AsXd", "Xd"), ("AsK", "K"), ("1s", "1s")])
def test_a_bad_card_is_named(text, word):
    with pytest.raises(CardError, match=re.escape(f"{word!r} is not a card")):
        parse_cards(text)
