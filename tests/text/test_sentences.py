from holdem_desktop.text.sentences import (
    dotted,
    hand_count,
    listed,
    ordinal,
    paragraph,
    sentence_case,
)
from tests.support.locales import speaking


def test_sentence_case_changes_only_the_first_letter():
    assert [sentence_case(text) for text in ("ein Paar", "ás", "")] == ["Ein Paar", "Ás", ""]


def test_empty_texts_are_left_out():
    assert (paragraph("One.", "", "Two."), dotted("", "a", "b")) == ("One. Two.", "a  ·  b")


def test_the_last_of_a_list_follows_a_translated_and():
    assert [listed("ABC"[:count]) for count in (1, 2, 3)] == ["A", "A and B", "A, B and C"]
    with speaking("pseudo"):
        assert listed("AB").startswith("A á")


def test_ordinals():
    places = " ".join(map(ordinal, (1, 2, 3, 4, 11, 12, 13, 21, 112, 1002)))
    assert places == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th 1,002nd"


def test_a_count_of_hands_has_its_plural_and_follows_the_locale():
    with speaking(locale="de"):
        assert list(map(hand_count, (0, 1, 2000))) == ["0 hands", "1 hand", "2.000 hands"]
