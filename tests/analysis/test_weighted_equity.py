import numpy as np
import pytest

from holdem_desktop.analysis.equity import EquityError, equity
from holdem_desktop.analysis.ranges import HOLDINGS, exactly, parse_range, without
from holdem_desktop.engine.cards import parse_cards


def test_a_range_of_many_weights_is_their_average():
    own, board = parse_cards("AsKh"), parse_cards("4c5d6h7s")
    weights = without(parse_range("22+, A2s+") * np.linspace(0.1, 1, 1326), own + board)
    held = np.flatnonzero(weights)
    each = [equity([exactly(own), exactly(HOLDINGS[n])], board).shares[0] for n in held]
    share = equity([exactly(own), weights], board).shares[0]
    assert share == pytest.approx(np.average(each, weights=weights[held]))


def test_deals_whose_weight_rounds_to_nothing_are_refused():
    ranges = [parse_range(f"AsAh, {pair}:1e-200") for pair in ("KK", "QQ", "JJ")]
    with pytest.raises(EquityError, match="hardly or never"):
        equity(ranges, parse_cards("2c3d4h"))
