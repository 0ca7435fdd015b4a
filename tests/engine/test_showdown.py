import pytest

from holdem_desktop.engine.actions import MUCK, SHOW, IllegalAction, ShowOptions
from holdem_desktop.engine.events import BoardDealt, Shown
from holdem_desktop.engine.state import Pot
from tests.support.hands import NO_LIMIT, options, play, shown_down

BOARD = "2c7d9h3sJd"
CHECKS = "check, check, check / "
TO_THE_RIVER = "call, call, check / " + CHECKS * 2


def show_order(hand):
    order = []
    while not hand.over:
        order.append(hand.to_act)
        hand = hand.apply(SHOW).hand
    return order


@pytest.mark.parametrize(
    ("script", "order"),
    [
        (TO_THE_RIVER + CHECKS, [0, 1, 2]),
        (TO_THE_RIVER + "check, bet 10, call, call", [1, 2, 0]),
        (TO_THE_RIVER + "bet 10, call, raise 20, call, call", [2, 0, 1]),
        (
            "call, call, check / " + CHECKS + "check, check, bet 10, call, call /" + CHECKS,
            [0, 1, 2],
        ),
    ],
)
def test_the_final_rounds_last_aggressor_shows_first(script, order):
    assert show_order(play(script)) == order


def test_only_a_beaten_hand_may_be_mucked():
    hand = play(TO_THE_RIVER + CHECKS, pockets="KsKh KdKc QsQh", board=BOARD)
    for _ in range(2):  # The first to show, and a tie.
        with pytest.raises(IllegalAction, match="beaten in every pot"):
            hand.apply(MUCK)
        hand = hand.apply(SHOW).hand
    state = hand.apply(MUCK).hand.state
    assert (state.players[2].shown, state.net) == (None, (3, 2, -5))


def test_a_hand_that_can_still_win_a_side_pot_must_be_shown():
    script = "raise 50, call, call / check, check / check, check / check, check"
    hand = play(script, NO_LIMIT, (50, 200, 200), "AsAh QsQh 8s8h", BOARD)
    assert options(hand.apply(SHOW).hand) == ShowOptions(may_muck=True)  # No side pot.
    script = "raise 60, call, call / check, check / check, check / check, check, show"
    hand = play(script, NO_LIMIT, (50, 200, 200), "AsAh QsQh 8s8h", BOARD)
    assert options(hand) == ShowOptions(may_muck=False)
    assert options(hand.apply(SHOW).hand) == ShowOptions(may_muck=True)


def test_all_in_before_the_river_turns_every_hand_up_before_the_board():
    hand = play("raise 200, call, fold, show", NO_LIMIT, pockets="2s7h KsKh AsAh", board=BOARD)
    assert (hand.state.board, options(hand)) == ((), ShowOptions(may_muck=False))
    kinds = [type(event) for event in hand.apply(SHOW).events]
    assert [kind for kind in kinds if kind in (Shown, BoardDealt)] == [Shown, *[BoardDealt] * 3]


def test_after_an_all_in_on_the_river_a_beaten_hand_may_be_mucked():
    script = TO_THE_RIVER + "bet 190, call, fold, show"
    assert options(play(script, NO_LIMIT, pockets="AsAh KsKh", board=BOARD)).may_muck


def test_folded_chips_make_no_side_pot():
    hand = play("raise 30, call, call / bet 20, fold, call", NO_LIMIT)
    assert hand.state.pots == (Pot(130, (0, 2)),)


def test_side_pots_with_the_same_winner_are_still_awarded_one_by_one():
    script = "raise 300, call, call, call"
    hand = play(script, NO_LIMIT, (100, 200, 300, 300), "4s4h 5s5h AsAh 6s6h", BOARD)
    awards = shown_down(hand).state.awards
    assert [award.shares for award in awards] == [((2, 200),), ((2, 300),), ((2, 400),)]


def test_the_last_player_left_need_not_show_but_may():
    hand = play("fold, fold", pockets="2s3s AsAh")
    assert hand.over
    assert (hand.view(0).state.players[1].shown, hand.options(0)) == (None, None)
    shown = hand.apply(SHOW).hand.view(0).state
    assert (shown.players[1].shown, shown.net) == (hand.deal.pockets[1], hand.state.net)
