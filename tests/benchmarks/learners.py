"""Where the trainer sends simulated learners: `python run.py benchmark learners`.

Each answers the same twenty questions of each topic, in ten spots, at the usual table.
"""

from itertools import islice
from random import Random

from holdem_desktop.analysis.ranges import holding_index
from holdem_desktop.coach.topics import Topic
from holdem_desktop.players.assumptions import MoveKind
from holdem_desktop.practice.dealing import topic_questions
from holdem_desktop.practice.game_choice import GameChoice
from holdem_desktop.practice.hand_draw import trivial
from holdem_desktop.practice.ratings import rating, weakest_topics
from holdem_desktop.practice.rounds import TOPICS_A_DAY
from tests.support.learners import answers_of, calls_too_much, folds_too_much, only, sound

SPOTS, HANDS = 10, 2
WHERE = {
    "everywhere": lambda view: True,
    "before the flop": lambda view: not view.state.board,
    "after the flop": lambda view: view.state.board,
}


def has_a_wrong_answer(question):
    moves = {MoveKind.of(action) for action in question.strategy.actions}
    right = {MoveKind.of(a) for a in question.strategy.actions if not question.grade(a).blamed}
    return right < moves


if __name__ == "__main__":
    rng = Random(1)
    asked = {
        topic: [
            question
            for _ in range(SPOTS)
            for question in islice(topic_questions(topic, GameChoice(), {}, rng), HANDS)
        ]
        for topic in Topic
    }
    every = [question for questions in asked.values() for question in questions]
    dull = sum(trivial(each.strategy)[holding_index(each.advice.view.pocket)] for each in every)
    print(f"trivial: {dull / len(every):.0%} of {len(every)} questions")
    print(
        f"with a kind of move that is wrong: {sum(map(has_a_wrong_answer, every)) / len(every):.0%}"
    )
    learners = {"sound": sound} | {
        f"{habit.__name__}, {place}": only(habit, where)
        for habit in (folds_too_much, calls_too_much)
        for place, where in WHERE.items()
    }
    for name, learner in learners.items():
        answers = {topic: answers_of(learner, questions) for topic, questions in asked.items()}
        weakest = weakest_topics(answers, {})[:TOPICS_A_DAY]
        print(f"{name}: {', '.join(f'{each.value} {rating(answers[each])}' for each in weakest)}")
