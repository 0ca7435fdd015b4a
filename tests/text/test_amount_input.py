from contextlib import contextmanager
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holdem_desktop.text.amount_input import AmountError, parse_amount
from holdem_desktop.text.amounts import format_big_blinds, format_money
from holdem_desktop.text.numbers import DEFAULT_LOCALE, set_locale, short_number

TWO = Decimal(2)
LOCALES = ["en_US", "de_DE", "de_CH", "de_AT", "fr_FR", "es_ES", "pt_BR", "ru_RU", "hi_IN", "ar_EG"]


@contextmanager
def in_locale(name):
    set_locale(name)
    try:
        yield
    finally:
        set_locale(DEFAULT_LOCALE)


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


@pytest.mark.parametrize("locale", LOCALES)
def test_one_or_two_digits_after_the_last_separator_are_decimals(locale):
    with in_locale(locale):
        assert {parse_amount(text) for text in ("12,5", "12.5", "12,50", "12.50")} == {12.5}
        assert {parse_amount(text) for text in ("1.250,5", "1,250.50", "1 250.5")} == {1250.5}


@pytest.mark.parametrize(
    ("locale", "text", "value"),
    [("de_DE", "1.250", 1250), ("de_DE", "1,250bb", 2.5), ("hi_IN", "12,34,567", 1234567)],
)
def test_three_digits_after_a_separator_follow_the_locale(locale, text, value):
    with in_locale(locale):
        assert parse_amount(text, TWO) == value


@pytest.mark.parametrize(("locale", "text"), [("de_DE", "1,250"), ("fr_FR", "1.250")])
def test_thousands_of_another_locale_are_unclear(locale, text):
    with in_locale(locale), pytest.raises(AmountError, match="unclear: type 1250"):
        parse_amount(text)


@given(st.integers(0, 10**12), st.sampled_from(LOCALES), st.sampled_from(["$", "₹", ""]))
def test_whatever_is_shown_can_be_typed_back(cents, locale, symbol):
    with in_locale(locale):
        for value in (Decimal(cents).scaleb(-2), Decimal(cents % 10**7)):
            assert parse_amount(format_money(value, symbol)) == value
            assert parse_amount(format_big_blinds(short_number(value, 2)), TWO) == 2 * value
