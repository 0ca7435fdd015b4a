"""Explanations, outs and the nuts, held against pokerkit trying every five cards."""

from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st
from pokerkit import StandardHighHand

from holdem_desktop.analysis.nuts import nuts
from holdem_desktop.analysis.outs import improving_outs, winning_outs
from holdem_desktop.engine.actions import BettingOptions
from holdem_desktop.engine.cards import DECK, parse_cards, rank_name, spell
from holdem_desktop.engine.ranking import Category, best_hand
from holdem_desktop.guide.card_rows import outs_rows
from holdem_desktop.guide.commentary import Guide
from holdem_desktop.guide.nuts_description import needed_cards
from holdem_desktop.guide.showdown_explanation import Contender, Reason, explain
from tests.support.hands import play, random_hand, rngs, setups, shown_down

# Thin decks make ties, full houses and straight flushes common.
DECKS = st.sampled_from([DECK, DECK[:20], DECK[28:], [c for c in DECK if c % 4 < 2]])
LABELS = (
    "High card",
    "One pair",
    "Two pair",
    "Three of a kind",
    "Straight",
    "Flush",
    "Full house",
    "Four of a kind",
    "Straight flush",
)


def oracle(cards):
    return StandardHighHand.from_game(spell(cards))


def kind(cards):
    return LABELS.index(oracle(cards).entry.label.value)


@given(DECKS, st.integers(2, 5), rngs)
def test_the_explanation_names_the_winners_and_the_card_that_decides(deck, count, rng):
    cards = tuple(rng.sample(deck, 5 + 2 * count))
    board, pockets = cards[:5], [cards[n : n + 2] for n in range(5, len(cards), 2)]
    why = explain([Contender.of(f"P{n}", pocket, board) for n, pocket in enumerate(pockets)])
    hands = [oracle(board + pocket) for pocket in pockets]
    winners = {f"P{n}" for n, hand in enumerate(hands) if hand == max(hands)}
    assert {each.name for each in why.winners} == winners
    assert all(oracle(each.hand.five) == oracle(board + each.pocket) for each in why.compared)
    if len(winners) > 1:
        assert why.reason is (Reason.BOARD if oracle(board) == max(hands) else Reason.SPLIT)
        assert "split" in why.text
        return
    first, second = (each.hand.five for each in why.compared)
    assert oracle(second) == sorted(hands)[-2]
    assert (why.reason is Reason.CATEGORY) == (kind(first) != kind(second))
    if why.reason is not Reason.CATEGORY:
        place = why.deciding[0]
        assert [c.rank for c in first[:place]] == [c.rank for c in second[:place]]
        assert first[place].rank > second[place].rank
        assert rank_name(first[place].rank) in why.text
        assert why.text.endswith(f"so {winners.pop()} wins.")
        alone = [c.rank for c in first].count(first[place].rank) == 1
        has_kickers = kind(first) in (1, 2, 3, 7) or (kind(first) == 0 and place > 0)
        assert (why.reason is Reason.KICKER) == (alone and has_kickers)


@settings(max_examples=25)
@given(DECKS, st.integers(3, 5), rngs)
def test_the_nuts_is_the_best_of_all_holdings(deck, size, rng):
    board = tuple(rng.sample(deck, size))
    holdings = list(combinations([card for card in DECK if card not in board], 2))
    made = {frozenset(holding): best_hand(board + holding).strength for holding in holdings}
    best = nuts(board)
    assert set(map(frozenset, best.holdings)) == {h for h in made if made[h] == max(made.values())}
    unbeaten = {h for h in made if not any(made[o] > made[h] and not o & h for o in made)}
    assert set(map(frozenset, best.unbeatable)) == unbeaten
    assert best_hand(board + needed_cards(board)).strength == best.strength
    assert all(
        oracle(board + best.holdings[0]) >= oracle(board + h) for h in rng.sample(holdings, 30)
    )


@settings(max_examples=40)
@given(DECKS, st.integers(3, 4), rngs)
def test_outs_are_the_cards_that_win_or_improve(deck, size, rng):
    cards = tuple(rng.sample(deck, size + 4))
    board, own, rival = cards[:size], cards[-4:-2], cards[-2:]
    rest = [card for card in DECK if card not in cards]
    ahead = {c for c in rest if oracle((*board, c, *own)) > oracle((*board, c, *rival))}
    assert set(winning_outs(own, [rival], board)) == ahead
    improving = {card: made for made, outs in improving_outs(own, board).items() for card in outs}
    for card in (*rest, *rival):
        after, shared = kind((*board, card, *own)), best_hand((*board, card)).strength.category
        helps = after >= Category.STRAIGHT or card.rank in [held.rank for held in own]
        wanted = after if after > max(kind(board + own), shared) and helps else None
        assert improving.get(card) == wanted


@settings(max_examples=150)
@given(setups(), rngs)
def test_the_guide_explains_each_pot_by_its_real_contenders_and_no_hidden_card(setup, rng):
    seat, pots = setup.dealing_order[0], {}
    for hand, _ in random_hand(setup, rng):
        for frame in hand.frames(seat):
            guide = Guide(frame.view, lambda other: f"P{other}", str, None)
            assert guide.happening().endswith(".")
            pots |= dict(enumerate(frame.view.state.pots))
    state = hand.state
    decided = [award for award in reversed(state.awards) if award.hand]
    for award, story in zip(decided, guide.pots(), strict=True):
        rivals = state.contenders(pots[award.index])
        assert (story.why is None) == (len(rivals) == 1)
        if story.why:
            assert {w.name for w in story.why.winners} == {f"P{s}" for s, _ in award.shares}
            assert {each.name for each in story.why.compared} <= {f"P{s}" for s in rivals}


@given(setups(), rngs)
def test_the_guide_offers_a_raise_only_where_one_is_allowed(setup, rng):
    for hand, _ in random_hand(setup, rng):
        offered = hand.to_act is not None and hand.options(hand.to_act)
        if isinstance(offered, BettingOptions) and not offered.raise_to:
            for seat in setup.dealing_order:
                assert "[raise]" not in Guide(hand.view(seat), str, str, seat).happening()


def test_outs_against_open_hands_are_only_those_that_would_lead():
    own, board = parse_cards("As6s"), parse_cards("Tc5h9h")
    assert outs_rows(own, board, [parse_cards("AhTd"), parse_cards("JsJd")]) == []
    (row,) = outs_rows(own, board, [parse_cards("JsJd")])
    assert (row.label, spell(row.cards)) == ("3 outs to take the lead", "AhAdAc")


def test_the_user_is_known_by_seat_whatever_the_label():
    hand = shown_down(
        play("call, call, check" + ", check" * 9, pockets="AsKd AhQd 7c2d", board="Ac9h8s4d3c")
    )
    own, watched = (Guide(hand.view(0), "P{}".format, str, you) for you in (0, None))
    assert own.pots()[0].text.startswith("You and P1 both have a pair of aces.")
    assert own.pots()[0].text.endswith("a king beats a queen, so you win.")
    assert watched.pots()[0].text.endswith("a king beats a queen, so P0 wins.")
