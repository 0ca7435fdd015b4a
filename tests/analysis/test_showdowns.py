import random

import pytest

from holdem_desktop.analysis.equity import equity
from holdem_desktop.analysis.ranges import HOLDINGS, exactly, holding_index, parse_range, without
from holdem_desktop.analysis.showdowns import Showdowns
from holdem_desktop.analysis.strength import unbeaten
from holdem_desktop.engine.cards import DECK, parse_cards


@pytest.mark.parametrize("seed", range(8))
def test_against_one_range_every_equity_is_exact(seed):
    rng = random.Random(seed)
    board = tuple(rng.sample(DECK, 4 + seed % 2))
    rival = parse_range("22+,A2s+,KTo+,76s") + 0.25 * parse_range("J2s+,54o")
    found = Showdowns(board).equities([rival])
    for pocket in rng.sample([held for held in HOLDINGS if not set(held) & set(board)], 5):
        expected = equity([exactly(pocket), rival], board).shares[0]
        assert found[holding_index(pocket)] == pytest.approx(expected)


@pytest.mark.parametrize("rivals", [1, 2, 3, 9])
def test_a_royal_flush_on_the_board_is_split_evenly(rivals):
    board = parse_cards("AsKsQsJsTs")
    found = Showdowns(board).equities([without(parse_range("random"), board)] * rivals)
    assert found[holding_index(parse_cards("2h3d"))] == pytest.approx(1 / (rivals + 1))


@pytest.mark.parametrize(
    ("pocket", "board", "expected"),
    [
        ("KhKd", "Ks8h3d", True),
        ("8s8d", "Ks8h3d", False),
        ("Kh8d", "KsKd8h3c2s", True),  # It holds the king that four of a kind would need.
        ("8s8d", "KsKd8h3c2s", False),
    ],
)
def test_unbeaten_counts_the_cards_that_the_holding_blocks(pocket, board, expected):
    assert unbeaten(parse_cards(board))[holding_index(parse_cards(pocket))] == expected
