"""The course, the drills and the Guide in another language."""

import random
import re
from itertools import combinations, islice, permutations

import pytest
from hypothesis import given, settings

from holdem_desktop.analysis.outs import unseen
from holdem_desktop.engine.actions import Action, Kind
from holdem_desktop.engine.ranking import Category
from holdem_desktop.guide.commentary import Guide
from holdem_desktop.guide.glossary import runs, terms, unmarked
from holdem_desktop.lessons.course import course
from holdem_desktop.lessons.drills import DRILLS
from holdem_desktop.lessons.question import Pick
from holdem_desktop.marks.words import in_words
from holdem_desktop.text.events import EventText
from tests.support.explaining import every_explanation
from tests.support.hands import random_hand, rngs, setups
from tests.support.locales import speaking

STARTING_HAND = re.compile(r"\b[2-9TJQKA]{2}[so]?\b")


def answers(exercise, step):
    """Some of each kind, most of them wrong."""
    question, seats = step.question, range(len(exercise.roster.seats))
    cards = exercise.board + exercise.pockets.get(0, ())
    if exercise.frames and step.asked_at:
        view = exercise.frames[step.asked_at - 1].view
        cards = view.state.board + view.pocket
    match question.pick:
        case Pick.SEATS:
            return islice(permutations(seats, question.count or 1), 10)
        case Pick.CARDS:
            return combinations(cards, question.count or 1)
        case Pick.POCKET | Pick.DECK:
            pairs = combinations(unseen(cards, *exercise.pockets.values()), 2)
            return [*[()] * bool(question.empty_answer_label), *islice(pairs, 0, None, 200)]
        case Pick.NOTHING:
            return []
        case Pick.ACTION:
            return [(Action(kind, 3),) for kind in Kind]
        case Pick.CATEGORY:
            return [(category,) for category in Category]
    return [(0,), (1,)]


def read(exercises):
    """What must not depend on the language, the texts that may have marks, and the labels."""
    facts, texts, labels = [], [], []
    for exercise in exercises:
        facts += [exercise.id, exercise.frames, exercise.pockets, exercise.board]
        labels += [exercise.title, *exercise.labels.values()]
        for step in exercise.steps:
            question = step.question
            verdicts = list(map(question.judge, (question.solution, *answers(exercise, step))))
            assert verdicts[0].right
            facts += [question.solution, [verdict.right for verdict in verdicts]]
            texts += [step.text, step.hint, step.then, *(verdict.text for verdict in verdicts)]
            labels += [step.title, question.task, question.confirm, question.empty_answer_label]
            labels += question.options
            for shown in (step.show, question.shown_hint, *(v.shown for v in verdicts)):
                labels.append(in_words(shown, EventText("0123456789", None, str)))
    return facts, texts, labels


def links(texts):
    return [[(r.term.id, r.stressed) for r in runs(text) if r.term] for text in texts]


def plain_english_or_marks(texts):
    return [text for text in texts if re.search(r"[][|*A-Za-z]", STARTING_HAND.sub("", text))]


def course_exercises():
    return [exercise for chapter in course() for exercise in chapter.exercises]


def drill_exercises():
    rng = random.Random(1)
    return [drill.deal(topic, rng) for drill in DRILLS for topic in drill.topics]


@pytest.mark.parametrize("exercises", [course_exercises, drill_exercises])
def test_only_the_words_change_and_none_stays_english(exercises):
    english_facts, english_texts, _ = read(exercises())
    english_links = links(english_texts)
    with speaking("pseudo"):
        facts, texts, labels = read(exercises())
        assert facts == english_facts
        assert links(texts) == english_links
        assert plain_english_or_marks([*map(unmarked, texts), *labels]) == []


def test_chapters_drills_and_terms_keep_their_ids_and_no_english():
    chapter_ids, term_ids = [chapter.id for chapter in course()], {term.id for term in terms()}
    with speaking("pseudo"):
        assert [chapter.id for chapter in course()] == chapter_ids
        assert {term.id for term in terms()} == term_ids
        texts = [text for each in (*course(), *DRILLS) for text in (each.title, each.summary)]
        texts += [text for term in terms() for text in (term.name, term.meaning)]
    assert plain_english_or_marks(texts) == []


@settings(max_examples=40)
@given(setups(), rngs)
def test_the_guide_has_no_english(setup, rng):
    seat, texts = setup.dealing_order[0], set()
    with speaking("pseudo"):
        for hand, _ in random_hand(setup, rng):
            for frame in hand.frames(seat):
                guide = Guide(frame.view, str, str, rng.choice((seat, None)))
                pots = filter(None, (*guide.pots(), guide.beaten()))
                texts |= {guide.happening(), *(pot.text for pot in pots)}
        assert plain_english_or_marks(map(unmarked, texts)) == []


@settings(max_examples=10, deadline=None)
@given(setups(), rngs)
def test_no_explanation_has_english(setup, rng):
    text = EventText("0123456789", rng.choice((setup.dealing_order[0], None)), str)
    with speaking("pseudo"):
        for hand, _ in random_hand(setup, rng):
            shown = every_explanation(hand.view(setup.dealing_order[0]), text)
            texts = [words for each in shown for words in (each.text, in_words(each, text))]
            assert plain_english_or_marks(map(unmarked, texts)) == []
