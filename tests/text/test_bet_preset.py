import pytest
from hypothesis import given
from hypothesis import strategies as st

from holdem_desktop.text.bet_preset import parse_preset
from holdem_desktop.text.translation import PSEUDO
from tests.support.locales import speaking

SIZES = [
    ("2.5bb", "2.5bb", "2.5 bb"),
    (" 2,5 BB ", "2.5bb", "2.5 bb"),
    ("2½x", "2.5x", "2.5\N{MULTIPLICATION SIGN}"),
    ("2/3 pot", "2/3 pot", "⅔ pot"),
    ("75%", "3/4 pot", "¾ pot"),
    ("33%", "33%", "33%"),
    ("half", "1/2 pot", "½ pot"),
    ("100%", "pot", "Pot"),
    ("150%", "1.5 pot", "1.5 pot"),
    ("MIN", "min", "Min"),
]


@pytest.mark.parametrize(("typed", "notation", "title"), SIZES)
def test_a_size_is_stored_and_named(typed, notation, title):
    preset = parse_preset(typed)
    assert (preset.notation, preset.title) == (notation, title)


@pytest.mark.parametrize("typed", ["", "50", "$10", "bb", "x", "-3x", "1/0 pot", "3xbb", "potbb"])
def test_other_text_is_no_size(typed):
    assert parse_preset(typed) is None


@given(
    st.integers(1, 2000),
    st.sampled_from(["/", ".", ","]),
    st.integers(1, 99),
    st.sampled_from(["bb", "x", " pot"]),
)
def test_what_is_stored_or_shown_reads_back_the_same(whole, mark, part, unit):
    preset = parse_preset(f"{whole}{mark}{part}{unit}")
    assert parse_preset(preset.notation) == preset
    assert preset.factor >= 1000 or parse_preset(preset.title) == preset


def test_a_title_reads_back_in_another_language():
    presets = [parse_preset(typed) for typed, _, _ in SIZES]
    with speaking(PSEUDO):
        assert [parse_preset(each.title) for each in presets] == presets
