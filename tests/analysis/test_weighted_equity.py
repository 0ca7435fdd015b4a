import numpy as np
import pytest

from holdem_desktop.analysis import equity as module
from holdem_desktop.analysis.ranges import HOLDINGS, exactly, parse_range, without
from holdem_desktop.engine.cards import parse_cards


def test_a_range_of_many_weights_is_their_average_and_takes_no_more_batches(monkeypatch):
    own, board = parse_cards("AsKh"), parse_cards("4c5d6h7s")
    weights = without(parse_range("22+, A2s+") * np.linspace(0.1, 1, 1326), own + board)
    held = np.flatnonzero(weights)
    each = [module.equity([exactly(own), exactly(HOLDINGS[n])], board).shares[0] for n in held]
    batches, rank = [], module.Boards.rank
    monkeypatch.setattr(module.Boards, "rank", lambda *given: batches.append(1) or rank(*given))
    share = module.equity([exactly(own), weights], board).shares[0]
    assert share == pytest.approx(np.average(each, weights=weights[held]))
    assert len(batches) <= 2 * 46
