from collections import Counter
from datetime import datetime
from itertools import islice
from random import Random

import pytest

from holdem_desktop.analysis.ranges import holding_index
from holdem_desktop.coach.grading import MIXED
from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.coach.range_strategy import RARE
from holdem_desktop.coach.topics import Topic, topic_of
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.rules import FEWEST_SEATS, MOST_SEATS, Structure
from holdem_desktop.players.assumptions import MoveKind
from holdem_desktop.practice import spots
from holdem_desktop.practice.answers import TrainerAnswer
from holdem_desktop.practice.dealing import fresh_questions, topic_questions
from holdem_desktop.practice.draft_run import run_draft
from holdem_desktop.practice.errors import NoQuestion
from holdem_desktop.practice.game_choice import Antes, GameChoice
from holdem_desktop.practice.hand_draw import best_moves, draw_weights, trivial
from holdem_desktop.practice.lines import plan_for
from holdem_desktop.practice.ratings import rating, weakest_topics, weaknesses_of
from tests.support import learners
from tests.support.drafts import drafted


@pytest.fixture(scope="module")
def questions():
    """Twenty hands of each topic, against a character.

    They are in four spots, since in a single one it can be right never to fold.
    """
    game, rng = GameChoice(seats=4, rivals="Owl"), Random(3)
    return {
        topic: [each for _ in range(4) for each in islice(topic_questions(topic, game, {}, rng), 5)]
        for topic in Topic
    }


def test_the_questions_and_the_learners_who_answer_them(questions):
    """One test, since the searches are slow and each process would repeat them."""
    for asked in questions.values():
        _are_dealt_from_the_range(asked)
    _are_seldom_trivial(questions)
    _bring_more_of_what_is_missed(questions[Topic.BLINDS])
    _send_learners_to_their_topics(questions)


def _are_dealt_from_the_range(asked):
    assert len({each.kinds[2:] for each in asked}) > 1
    for question in asked:
        view, appraisal, *_ = question.advice
        assert question.strategy.weights[holding_index(view.pocket)] >= RARE
        assert all(len(question.draft.seats[seat].pocket) == 2 for seat in view.rivals)
        mixed = [option.action for option in appraisal.options if option.probability >= MIXED]
        assert not any(question.grade(action).blamed for action in mixed)
        assert question.topic is not Topic.DRAWS or topic_of(view) is Topic.DRAWS


def _are_seldom_trivial(questions):
    shares = []
    for question, *_ in questions.values():
        weights = draw_weights(question.strategy, question.advice.view.state, {})
        shares.append(weights @ trivial(question.strategy) / weights.sum())
    assert sum(shares) / len(shares) < 0.15


def _bring_more_of_what_is_missed(asked):
    strategy, state = asked[0].strategy, asked[0].advice.view.state

    def share_of_folds(learner):
        weights = draw_weights(strategy, state, weaknesses_of(learners.answers_of(learner, asked)))
        return weights @ (best_moves(strategy) == MoveKind.FOLD) / weights.sum()

    order = (learners.folds_too_much, learners.sound, learners.calls_too_much)
    folder, sound, caller = map(share_of_folds, order)
    assert 1.25 * folder < sound < caller / 1.25


def _send_learners_to_their_topics(questions):
    def sent(learner):
        answers = {topic: learners.answers_of(learner, asked) for topic, asked in questions.items()}
        return weakest_topics(answers, {})

    priced = {t for t, asked in questions.items() if any(q.advice.view.options.call for q in asked)}
    for habit in (learners.folds_too_much, learners.calls_too_much):
        assert set(sent(habit)[:3]) <= priced
        after_the_flop = learners.only(habit, lambda view: view.state.board)
        assert sent(after_the_flop)[0] in (Topic.FACING_BET, Topic.DRAWS, Topic.MULTIWAY)
        in_the_blinds = learners.only(habit, lambda view: topic_of(view) is Topic.BLINDS)
        assert sent(in_the_blinds)[0] is Topic.BLINDS


@pytest.mark.parametrize("topic", Topic)
def test_every_plan_comes_to_its_topic_at_any_table(topic, monkeypatch):
    def first_choice(hand, read, move, reach, rng):
        planned = None if move is MoveKind.FOLD else spots.PlannedMove(0, 0, move)
        return spots._choices(hand, read, planned)[0], reach

    monkeypatch.setattr(spots, "_own_action", first_choice)  # No search is needed for this.
    rng, topics = Random(1), Counter()
    for structure in Structure:
        for seats in list(range(FEWEST_SEATS, MOST_SEATS + 1)) * 3:
            game = GameChoice(
                structure, seats, rng.choice((40, 100, 1000)), "home", rng.choice([*Antes])
            )
            plan = plan_for(topic, game, rng)
            spot = spots.spot_of(plan, rng)
            pocket = tuple(card for card in rng.sample(DECK, 7) if card not in spot.draft.board)[:2]
            run = run_draft(spot.draft.with_seat(plan.hero, pocket=pocket))
            assert run.turn(spot.point)[:2] == (plan.street, plan.hero)
            topics[topic_of(run.hand(spot.point).view(plan.hero))] += 1
    del topics[Topic.DRAWS]  # That goes by the cards.
    assert set(topics) == ({Topic.FACING_BET, Topic.FLOP_BET} if topic is Topic.DRAWS else {topic})


def test_stacks_too_short_for_a_topic_are_named_as_the_cause():
    with pytest.raises(NoQuestion, match="Choose deeper ones"):
        next(topic_questions(Topic.RIVER, GameChoice(seats=2, depth=2), {}, Random(1)))


def test_a_spot_of_ones_own_keeps_its_line_and_gets_other_cards():
    script = "raise 6, call" + ", check" * 4 + ", bet 9, call"
    draft = drafted(script, "Ks8h4d2cJh", {0: "7c6c", 1: "9c9d"}, hero=1, seats=2, rivals="Fox")
    views = [each.advice.view for each in islice(fresh_questions(draft, 7, {}, Random(1)), 8)]
    assert {view.state for view in views} == {run_draft(draft).hand(7).state}
    assert len({view.pocket for view in views}) == 8


def answers(*grades):
    return [TrainerAnswer(datetime.now(), Topic.RIVER, (), grade) for grade in grades]


def test_a_rating_follows_the_latest_answers_most():
    right, wrong = [Grade.GOOD] * 20, [Grade.MISTAKE] * 20
    assert rating([]) is None
    assert rating(answers(*right, *wrong)) < 40 < 60 < rating(answers(*wrong, *right))
    assert 50 < rating(answers(Grade.CLOSE)) < 70 < 90 < rating(answers(*right))


def test_what_real_hands_cost_can_outweigh_a_good_rating():
    good = dict.fromkeys(Topic, answers(*[Grade.GOOD] * 20))
    assert weakest_topics(good, {Topic.DRAWS: 2, Topic.BLINDS: 9})[:2] == [
        Topic.BLINDS,
        Topic.DRAWS,
    ]
    assert weakest_topics({}, {Topic.RIVER: 1})[0] is Topic.RIVER
