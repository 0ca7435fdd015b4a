"""What a rival wins from the expert, heads-up: `python run.py benchmark versus GAME RIVAL [HANDS]`.

`holdem match RIVAL expert` measures the same, but this takes much of the luck out, as AIVAT does:
a position counts as if it were called and checked down against the expert's exact range, and each
of the expert's moves counts at its expectation.
"""

import random
import sys

import numpy as np

from holdem_desktop.analysis.ranges import any_two, holding_index, without
from holdem_desktop.engine.actions import FOLD, BettingOptions
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Rules, Setup, Street, Structure
from holdem_desktop.players.best_response import strategy_of
from holdem_desktop.players.characters import Level, Style
from holdem_desktop.players.matchups import equity_against_each
from holdem_desktop.players.registry import PLAYERS
from holdem_desktop.players.table_read import STRANGERS

BIG_BLIND, EXPERT, BALANCED = 10, Style().at(Level.EXPERT), STRANGERS.balanced(2)


def play(structure, rival, me, rng):
    """The rival's result in big blinds, and by street its luck with the cards and the moves."""
    setup = Setup.full_table(Rules(structure, 5, BIG_BLIND), (100 * BIG_BLIND,) * 2)
    hand = Hand.start(setup, Deal.from_deck(setup, rng.sample(DECK, 52))).hand
    pocket, weights, luck = hand.deal.pockets[me], any_two(), np.zeros((2, len(Street)))
    result, expected = 0, 0
    while not hand.over and isinstance(hand.options(hand.to_act), BettingOptions):
        state, seat = hand.state, hand.to_act
        weights = without(weights, pocket + state.board)
        weights, edges = weights / weights.sum(), 2 * equity_against_each(pocket, state.board) - 1
        actor, price = state.players[seat], state.round.to_match
        before = weights @ edges * (actor.committed + price)
        luck[0, state.street] += before - expected
        if seat == me:
            action = rival(hand.view(me), rng.getrandbits(63), BALANCED)
            choices = {action: 1}
        else:
            choices, held = (
                strategy_of(state, EXPERT, BALANCED),
                holding_index(hand.deal.pockets[seat]),
            )
            (action,) = rng.choices(list(choices), [row[held] for row in choices.values()])
        lost = (actor.committed + actor.bet) * (-1 if seat == me else 1)
        parts = {
            choice: (weights * chance)
            @ (
                lost + 0 * edges
                if choice == FOLD
                else edges * (actor.committed + (choice.to or price))
            )
            for choice, chance in choices.items()
        }
        weights = weights * choices[action]
        expected = parts[action] / weights.sum()
        luck[1, state.street] += expected - sum(parts.values())
        result += sum(parts.values()) - before
        hand = hand.apply(action).hand
    return result / BIG_BLIND, luck.ravel()


def without_luck(hands):
    """Each hand's result in mbb, less what a regression puts down to luck, whose mean is 0."""
    results, lucks = map(np.array, zip(*hands, strict=True))
    seats = np.eye(2)[np.arange(len(results)) % 2]
    slopes = np.linalg.lstsq(np.hstack([seats, lucks]), results)[0][2:]
    return 1000 * (results - lucks @ slopes)


if __name__ == "__main__":
    game, name, count = sys.argv[1:] + ["limit", "lbr-expert", "2000"][len(sys.argv) - 1 :]
    rng = random.Random()
    mbb = without_luck(
        [play(Structure(game), PLAYERS[name], n % 2, rng) for n in range(int(count))]
    )
    error = 1.96 * mbb.std() / len(mbb) ** 0.5
    print(f"{name}, {count} hands of {game}: {mbb.mean():+,.0f} ± {error:,.0f} mbb")
