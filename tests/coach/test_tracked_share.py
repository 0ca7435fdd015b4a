import pytest

from holdem_desktop.analysis.equity import EquityError, equity
from holdem_desktop.analysis.ranges import exactly, parse_range
from holdem_desktop.coach.tracked_share import tracked_share
from holdem_desktop.engine.cards import parse_cards

POCKET = parse_cards("7h 6h")


def test_ranges_that_cannot_all_be_dealt_still_give_an_equity():
    rivals = [parse_range("KK+")] * 9
    with pytest.raises(EquityError):
        equity([exactly(POCKET), *rivals], (), trials=2000)
    assert 0.08 < tracked_share(POCKET, (), rivals, 2000) < 0.25


def test_ranges_that_fit_are_used_as_they_are():
    assert tracked_share(POCKET, parse_cards("2c 9d Js 3s"), [parse_range("AA")], None) == 0
