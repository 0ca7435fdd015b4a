import pytest

from holdem_desktop.analysis.ranges import RangeError, parse_range


def test_a_range_past_the_limit_is_refused():
    with pytest.raises(RangeError, match="at most 20,000"):
        parse_range("AA, " * 6000)
