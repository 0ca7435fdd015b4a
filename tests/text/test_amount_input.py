from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holdem_desktop.engine.money import money_text
from holdem_desktop.text.amount_input import AmountError, parse_amount

TWO = Decimal(2)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1,250", "1250"),
        ("$12.50", "12.5"),
        ("12,50", "12.5"),
        ("3bb", "6"),
        ("2,5 BB", "5"),
        (" 40 ", "40"),
        ("12,50 €", "12.5"),
        ("1 250", "1250"),
        ("1\u202f250,5", "1250.5"),
        ("1'250", "1250"),
        ("1.250,50", "1250.5"),
        ("1,250.50", "1250.5"),
        ("1.250.000", "1250000"),
        (".5", "0.5"),
        ("12.", "12"),
        ("1.5k", "1500"),
        ("\uff14\uff10", "40"),
    ],
)
def test_amounts_as_people_type_them(text, value):
    assert parse_amount(text, TWO) == Decimal(value)


@pytest.mark.parametrize(
    "text", ["", "abc", "-5", "1e9", "nan", "1,2,3", "12,3456", "1.250", "9" * 99]
)
def test_what_is_no_amount_or_is_unclear_is_refused(text):
    with pytest.raises(AmountError):
        parse_amount(text, TWO)


def test_an_amount_too_large_for_exact_sums_is_refused():
    with pytest.raises(AmountError, match="more than any table"):
        parse_amount("99999999999999999999kbb", Decimal(100_000))


def test_where_amounts_are_shown_in_big_blinds_a_bare_number_counts_them():
    assert [parse_amount(text, TWO, in_big_blinds=True) for text in ("3", "$3")] == [6, 3]


@given(st.integers(0, 10**12))
def test_whatever_is_shown_can_be_typed_back(cents):
    value = Decimal(cents).scaleb(-2)
    assert parse_amount(money_text(value)) == value
