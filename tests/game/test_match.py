import pytest

from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.match import Match, expected_net
from tests.support.hands import NO_LIMIT, play


@pytest.mark.parametrize("structure", Structure)
def test_equal_players_cancel_out_and_no_chip_is_made(structure):
    assert Match(("club", "club"), structure, 1).play(range(8)) == [pytest.approx([0, 0])] * 8
    mixed = Match(("fox", "raw-equity", "always-raise"), structure, 1).play(range(8))
    assert [sum(deal) for deal in mixed] == pytest.approx([0] * 8)
    assert any(any(deal) for deal in mixed)


def test_an_all_in_is_valued_at_its_equity_pot_by_pot():
    hand = play("raise 300, call, call", NO_LIMIT, (100, 300, 300), "AhAs KdKc QdQc", "Qh2c3d4s5h")
    # Over every board: aces have 67.2% of the main pot, and kings 82.0% of the side pot.
    assert expected_net(hand, 1) == pytest.approx([102, 82, -184], abs=25)


def test_the_interval_is_that_of_the_mean_over_deals():
    match = Match(("club", "beginner", "beginner"), Structure.LIMIT, 1)
    club, beginner = match.win_rates([[2, -1, -1], [0, 1, -1], [4, -4, 0], [2, 0, -2]])
    assert (club.mbb, club.error) == pytest.approx((2000, 1600.3), abs=0.1)
    assert (beginner.seats, beginner.mbb) == (2, -1000)
