from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holdem_desktop.engine.money import Money, money_text, signed_text
from holdem_desktop.text.amounts import format_big_blinds, format_chips, format_money
from tests.support.locales import speaking


@given(st.decimals(-(10**9), 10**9, places=3), st.sampled_from(["$", "€", ""]))
def test_in_english_amounts_read_as_the_engines(value, symbol):
    assert format_money(value, symbol) == money_text(value, symbol)
    assert format_money(value, symbol, signed=True) == signed_text(value, symbol)


@pytest.mark.parametrize(
    ("locale", "amounts"),
    [
        ("en_US", ["€1,250", "€1,250.50", "-€0.05"]),
        ("de_DE", ["€1.250", "€1.250,50", "-€0,05"]),
        ("fr_FR", ["€1\u202f250", "€1\u202f250,50", "-€0,05"]),
    ],
)
def test_chips_follow_the_locale_and_have_decimals_only_where_there_are_any(locale, amounts):
    cents = Money(Decimal("0.01"), "€")
    with speaking(locale=locale):
        assert [format_chips(chips, cents) for chips in (125_000, 125_050, -5)] == amounts


def test_the_unit_of_big_blinds_is_translated():
    assert format_big_blinds("2.5") == "2.5 bb"
    with speaking("pseudo"):
        assert format_big_blinds("2.5").startswith("2.5 ƀ")
