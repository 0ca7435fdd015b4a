from datetime import datetime
from decimal import Decimal

import pytest

from holdem_desktop.text.numbers import chance, date_and_time, locale, number, percent, short_number
from tests.support.locales import speaking


@pytest.mark.parametrize(
    ("name", "large", "share"),
    [
        ("en_US", "1,234,567.50", "12.5%"),
        ("de_DE", "1.234.567,50", "12,5\xa0%"),
        ("pt_BR", "1.234.567,50", "12,5%"),
        ("ru_RU", "1\xa0234\xa0567,50", "12,5\xa0%"),
        ("tr_TR", "1.234.567,50", "%12,5"),
    ],
)
def test_numbers_and_percentages_follow_the_locale(name, large, share):
    with speaking(locale=name):
        assert (number(1234567.5, 2), percent(0.125, 1)) == (large, share)


@pytest.mark.parametrize(("name", "used"), [("de_XX", "de"), ("pseudo", "en_US"), ("C", "en_US")])
def test_an_unknown_locale_counts_as_its_language_or_else_as_the_default(name, used):
    with speaking(locale=name):
        assert locale() == used


def test_what_rounds_to_nothing_has_no_sign():
    signed = [number(value, 1, signed=True) for value in (-0.06, -0.04, 0.04, 0.06)]
    assert signed == ["-0.1", "0.0", "0.0", "+0.1"]


def test_a_short_number_has_no_zeros_at_the_end_of_its_decimals():
    with speaking(locale="de"):
        short = [short_number(value, 2) for value in (1000, 2.5, Decimal("2.004"), 0.257)]
    assert short == ["1.000", "2,5", "2", "0,26"]


def test_a_chance_is_never_rounded_to_a_certainty():
    assert list(map(chance, (0, 0.004, 0.5, 0.996, 1))) == ["0%", "<1%", "50%", ">99%", "100%"]


@pytest.mark.parametrize(("name", "start"), [("en_US", "3/4/20, 1:30"), ("de", "04.03.20, 13:30")])
def test_dates_follow_the_locale(name, start):
    with speaking(locale=name):
        assert date_and_time(datetime(2020, 3, 4, 13, 30)).startswith(start)


@pytest.mark.parametrize("value", [0, -0.004, 0.5, 2.675, -1234.5, 10**15, Decimal("1E+3")])
@pytest.mark.parametrize("decimals", [0, 2])
def test_the_default_locale_is_written_as_babel_writes_english(value, decimals):
    plain = number(value, decimals, signed=True), percent(value, decimals)
    with speaking(locale="en_GB"):
        assert (number(value, decimals, signed=True), percent(value, decimals)) == plain
