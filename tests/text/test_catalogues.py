"""The translations that ship. `python run.py messages --update` adds new texts to them."""

import runpy
from decimal import Decimal

import pytest
from babel.messages import Catalog

from holdem_desktop.engine.cards import parse_cards
from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.guide.glossary import unmarked
from holdem_desktop.lessons.course import course
from holdem_desktop.text.amount_input import AmountError, parse_amount
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.bet_input import parse_relative_bet
from holdem_desktop.text.hands import hand_phrase
from holdem_desktop.text.translation import Message, languages, tr
from tests.support.locales import speaking
from tests.text.catalogues import faults, read_catalogue
from tests.text.marking import PACKAGE

SHIPPED = {"es": "es_ES", "pt-BR": "pt_BR", "de": "de_DE"}


def keys(catalogue):
    return {(each.context, each.id) for each in catalogue if each.id}


@pytest.fixture(scope="module")
def template():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(PACKAGE.parent / "packaging")
        return runpy.run_path(str(PACKAGE.parent / "packaging" / "messages.py"))["catalogue"]()


@pytest.mark.parametrize("code", SHIPPED)
def test_every_text_is_translated_with_its_places_and_marks(template, code):
    catalogue = read_catalogue(code)
    assert keys(catalogue) ^ keys(template) == set()
    assert [(message.id, cause) for message, cause in faults(catalogue)] == []
    with speaking(code):  # The compiled file is the same.
        singular = (each for each in catalogue if each.id and not each.pluralizable)
        assert all(tr(Message(each.id, each.context or "")) == each.string for each in singular)
    assert code in languages()


@pytest.mark.parametrize(
    ("translation", "cause"),
    [
        ("", "not translated"),
        ("{nombre} [paga|call]", "places differ: name, nombre"),
        ("{name [paga|call]", "braces are wrong"),
        ("{name} paga", "glossary marks"),
        ("{name} [paga|fold]", "glossary marks"),
    ],
)
def test_a_wrong_translation_is_noticed(translation, cause):
    (catalogue := Catalog("es")).add("{name} will [call]", translation)
    ((_, said),) = faults(catalogue)
    assert cause in said


@pytest.mark.parametrize("code", SHIPPED)
def test_the_course_has_the_same_cards_and_answers_and_no_mark_is_left_showing(code):
    def essence(chapters):
        exercises = (exercise for chapter in chapters for exercise in chapter.exercises)
        return [(e.id, e.dealt, [step.question.solution for step in e.steps]) for e in exercises]

    english = essence(course())
    with speaking(code, SHIPPED[code]):
        assert essence(course()) == english
        steps = [step for chapter in course() for each in chapter.exercises for step in each.steps]
        texts = [unmarked(text) for step in steps for text in (step.text, step.hint, step.then)]
    assert [text for text in texts if set(text) & set("[]{}*|")] == []


@pytest.mark.parametrize(
    ("code", "cards", "ending"),
    [
        ("es", "9h Ts Jd Qc Kh", "al rey"),
        ("es", "8h 9s Td Jc Qh", "a la reina"),
        ("de", "9h Ts Jd Qc Kh", "zum König"),
        ("de", "8h 9s Td Jc Qh", "zur Dame"),
        ("pt-BR", "Qh Qs 9d 4c 2h", "par de damas"),
    ],
)
def test_a_hands_name_agrees_with_its_rank(code, cards, ending):
    with speaking(code):
        assert hand_phrase(best_hand(parse_cards(cards)).strength).endswith(ending)


@pytest.mark.parametrize("code", SHIPPED)
def test_amounts_are_read_as_they_are_shown(code):
    with speaking(code, SHIPPED[code]):
        for value in map(Decimal, ("0.5", "12.5", "1250", "1250.75", "1250000")):
            for symbol in ("$", ""):
                assert parse_amount(shown := format_money(value, symbol)) == value
                assert shown == shown.strip()
        assert parse_amount("1.250") == 1250
        with pytest.raises(AmountError):
            parse_amount("1,250")


def test_a_share_of_the_pot_can_be_typed_in_the_users_own_words():
    with speaking("pt-BR"):
        assert parse_relative_bet("2/3 do pote") == parse_relative_bet("2/3 of the pot") is not None
