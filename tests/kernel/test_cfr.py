import numpy as np
import pytest

from holdem_desktop.analysis.ranges import any_two, without
from holdem_desktop.engine.cards import parse_cards
from holdem_desktop.kernel import cfr
from holdem_desktop.kernel.ranking import rank_holdings
from holdem_desktop.kernel.standings import standings
from holdem_desktop.players.search.effort import Effort
from holdem_desktop.players.search.situation import Situation
from holdem_desktop.players.table_read import STRANGERS
from tests.kernel.cfr_twin import Twin
from tests.support.damaged_strategy_tables import forget_everything
from tests.support.hands import LIMIT, NO_LIMIT, play

ITERATIONS = 3
SPOTS = {
    "before the flop": (NO_LIMIT, (300, 40, 1000), "raise 25"),
    "two on the flop": (NO_LIMIT, (400, 1000), "raise 25, call / bet 20"),
    "side pots on the turn": (
        NO_LIMIT,
        (300, 60, 500, 45),
        "raise 45, call, call, call, check, check, check, bet 30",
    ),
    "three on the river": (LIMIT, (200,) * 3, "call, call, check" + ", check" * 6 + ", bet 10"),
}


class Captured(Exception):
    pass


def game_of(name, monkeypatch):
    """The game and the start of the schedule that the search would hand to the kernel."""

    def capture(*arguments):
        raise Captured(*arguments)

    rules, stacks, script = SPOTS[name]
    forget_everything()
    with monkeypatch.context() as patch:
        patch.setattr(cfr, "run_cfr", capture)
        with pytest.raises(Captured) as caught:
            Situation(play(script, rules, stacks).state, STRANGERS, (), Effort.PLAY).answer()
    game, schedule = caught.value.args
    weights = np.arange(1.0, ITERATIONS + 1)
    return game, schedule._replace(regret_weights=weights, average_weights=weights**2)


@pytest.mark.parametrize("name", SPOTS)
def test_the_pass_adds_up_what_its_slow_twin_does(variant, monkeypatch, name):
    game, schedule = game_of(name, monkeypatch)
    for ours, twins in zip(cfr.run_cfr(game, schedule), Twin(game, schedule).run(), strict=True):
        # Where two actions are worth exactly the same, rounding picks one, so a few cells differ.
        assert np.abs(ours - twins).sum() < 0.004 * np.abs(twins).sum()


def test_a_barred_action_is_never_chosen_by_the_pass_or_by_its_twin(variant, monkeypatch):
    game, schedule = game_of("two on the flop", monkeypatch)
    allowed, first = game.allowed.copy(), game.tree[0].first_child
    allowed[first + 1, ::2] = 0
    ours, twins = (run(game._replace(allowed=allowed)) for run in (
        lambda barred: cfr.run_cfr(barred, schedule), lambda barred: Twin(barred, schedule).run(),
    ))  # fmt: skip
    assert not ours.strategy[first + 1, ::2].any()
    assert ours.strategy[first + 1, 1::2].any()
    assert np.abs(ours.strategy - twins.strategy).sum() < 0.004 * twins.strategy.sum()


def with_node(game, index, **changes):
    tree = list(game.tree)
    tree[index] = tree[index]._replace(**changes)
    return game._replace(tree=tree)


def with_family(game, **changes):
    first, *others = game.continuations
    return game._replace(continuations=[first._replace(**changes), *others])


def with_deals(game, **changes):
    return game._replace(deals=game.deals._replace(**changes))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda game: with_node(game, 0, first_child=len(game.tree) - 1),
        lambda game: with_node(game, 0, first_child=0),
        lambda game: with_node(game, 0, children=9),
        lambda game: with_node(game, 0, actor=2),
        lambda game: with_node(game, 0, may_fold=False),
        lambda game: with_family(game, players=game.continuations[0].players + 1),
        lambda game: with_family(game, nodes=[cfr.Turn(0, 1, 2, 0)]),
        lambda game: with_deals(game, cards=game.deals.cards + 40),
        lambda game: with_deals(game, buckets=game.deals.buckets + 40),
        lambda game: with_deals(game, ranks=game.deals.ranks[1:]),
        lambda game: game._replace(continuations=game.continuations[1:]),
        lambda game: game._replace(continuations=game.continuations * 2),
        lambda game: game._replace(habits=game.habits[:, 1:]),
        lambda game: game._replace(allowed=game.allowed[1:]),
        lambda game: game._replace(habit_shares=[0.5]),
    ],
)
def test_a_game_that_would_lead_out_of_its_arrays_is_refused(monkeypatch, spoil):
    game, schedule = game_of("two on the flop", monkeypatch)
    with pytest.raises(ValueError, match="the kernel cannot take"):
        cfr.run_cfr(spoil(game), schedule)


def test_a_standing_is_the_share_of_the_range_that_is_beaten(variant):
    board = parse_cards("Ks8h8d2cJs")
    ranks = rank_holdings([board])
    weights = without(any_two() * np.linspace(0.1, 1, 1326), board)
    signs = np.sign(ranks[0, :, None].astype(int) - ranks[0])
    expected = (signs + 1) / 2 @ weights / weights.sum() * (ranks[0] > 0)
    assert standings(ranks, weights)[0] == pytest.approx(expected, abs=1e-5)
    with pytest.raises(ValueError, match="no hand has such a rank"):
        standings(ranks + 7000, weights)
