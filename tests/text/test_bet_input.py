from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holdem_desktop.text.bet_input import parse_relative_bet
from holdem_desktop.text.translation import PSEUDO, pgettext
from tests.support.locales import speaking

POT_SHARES = {
    "1/2": ["1/2 pot", "1/2", "1/2pot", "½ pot", "half", " HALF-Pot", "half the pot", "50%"],
    "1/3": ["1/3 pot", "third", "⅓"],
    "5/8": ["62.5%", "62,5 % of the pot", "0.625 pot"],
    "1": ["pot", "the pot", "100% pot"],
    "3/2": ["1.5 pot", "1,5x pot", "1½ pot", "1 1/2 pot", "150%"],
}


@pytest.mark.parametrize("share", POT_SHARES)
def test_shares_of_the_pot(share):
    assert set(map(parse_relative_bet, POT_SHARES[share])) == {(Fraction(share), True)}


@pytest.mark.parametrize("text", ["2.5x", "2,5 X", "x2.5", "2½\N{MULTIPLICATION SIGN}"])
def test_multiples_of_the_bet(text):
    assert parse_relative_bet(text) == (Fraction(5, 2), False)


@pytest.mark.parametrize(
    "text", ["", "3", "3bb", "x", "%", "1/0 pot", "1/", "-3x", "1,250x", "spot", "halfx", "1e9%"]
)
def test_other_text_is_not_guessed_at(text):
    assert parse_relative_bet(text) is None


def test_the_words_are_read_in_the_users_language_and_in_english():
    with speaking(PSEUDO):
        half, pot = pgettext("typed as a bet", "half"), pgettext("typed as a bet", "pot")
        texts = (half, f"1/2 {pot}", "half pot")
        assert set(map(parse_relative_bet, texts)) == {(Fraction(1, 2), True)}


@given(st.text("0123456789٣²½/.,% xpot", max_size=8) | st.text())
def test_no_text_raises(text):
    bet = parse_relative_bet(text)
    assert bet is None or bet.factor >= 0
