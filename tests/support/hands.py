"""Hands written as they are spoken, and random ones."""

import random

from hypothesis import strategies as st

from holdem_desktop.engine.actions import FOLD, MUCK, SHOW, Action, BettingOptions, Kind
from holdem_desktop.engine.cards import DECK, parse_cards
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Ante, Blind, Post, Rules, Setup, Structure

LIMIT = Rules(Structure.LIMIT, 2, 5)
NO_LIMIT = Rules(Structure.NO_LIMIT, 5, 10)
POT_LIMIT = Rules(Structure.POT_LIMIT, 5, 10)


def action(text):
    word, *amount = text.split()
    return Action(Kind(word), *map(int, amount))


def stacked(setup, pockets="", board=""):
    """These pockets from seat 0 on, and this board; the rest of the deck fills what is missing."""
    held = [parse_cards(text) for text in pockets.split()]
    shared = parse_cards(board)
    rest = [card for card in DECK if card not in sum(held, shared)]
    random.Random(0).shuffle(rest)
    held += [(rest.pop(), rest.pop()) for _ in setup.stacks[len(held) :]]
    dealt = tuple(cards if stack else () for cards, stack in zip(held, setup.stacks, strict=True))
    return Deal(dealt, (*shared, *rest)[:5])


def play(script="", rules=LIMIT, stacks=(200, 200, 200), pockets="", board="", setup=None):
    """Seat 0 is the small blind, and the last seat has the button. A slash ends a round."""
    setup = setup or Setup.full_table(rules, stacks)
    hand = Hand.start(setup, stacked(setup, pockets, board)).hand
    for text in script.replace("/", ",").split(","):
        if text.strip():
            hand = hand.apply(action(text)).hand
    return hand


def shown_down(hand):
    while not hand.over:
        hand = hand.apply(SHOW).hand
    return hand


def options(hand):
    return hand.options(hand.to_act)


def random_action(offered, rng):
    if not isinstance(offered, BettingOptions):
        return MUCK if offered.may_muck and rng.random() < 0.5 else SHOW
    choices = [offered.check_or_call] * 4 + [FOLD]
    if offered.raise_to:
        least, most = offered.raise_to
        choices += [offered.bet_or_raise(to) for to in (least, most, rng.randint(least, most))]
    return rng.choice(choices)


def random_hand(setup, rng):
    """Every position of a hand that is played at random, with the action that was taken in it."""
    hand = Hand.start(setup, Deal.from_deck(setup, rng.sample(DECK, 52))).hand
    for _ in range(1000):
        if hand.over:
            yield hand, None
            return
        chosen = random_action(options(hand), rng)
        yield hand, chosen
        hand = hand.apply(chosen).hand
    raise AssertionError("the hand does not end")


@st.composite
def setups(draw):
    """Any structure, with short stacks, antes, empty seats, dead blinds and newcomers."""
    big = draw(st.sampled_from([2, 5, 10]))
    rules = Rules(
        draw(st.sampled_from(Structure)),
        big // 2,
        big,
        ante=draw(st.sampled_from([0, 0, 1, big])),
        ante_style=draw(st.sampled_from(Ante)),
        cap=draw(st.integers(1, 4)),
    )
    stack = st.one_of(st.integers(1, 3 * big), st.integers(1, 40 * big))
    stacks = tuple(draw(st.lists(stack, min_size=2, max_size=10)))
    if len(stacks) < 4 or draw(st.booleans()):
        return Setup.full_table(rules, stacks)
    missing = draw(st.sampled_from([None, 0, len(stacks) - 1]))
    return Setup.with_blinds(
        rules,
        tuple(0 if seat == missing else chips for seat, chips in enumerate(stacks)),
        button=len(stacks) - 1,
        small=None if missing == 0 else 0,
        big=1,
        extra=(Post(2, Blind.LIVE, big), Post(2, Blind.DEAD, big // 2))[: draw(st.integers(0, 2))],
    )


rngs = st.integers(0, 2**32).map(random.Random)
