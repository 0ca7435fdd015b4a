"""Simulated users of the trainer. Each plays as the coach does, but for one habit."""

from datetime import datetime

from holdem_desktop.engine.actions import CALL, FOLD
from holdem_desktop.practice.answers import TrainerAnswer

_MARGIN = 0.5  # Pots.


def sound(question):
    return question.advice.appraisal.advised.action


def folds_too_much(question):
    """Pays only with a hand that gains a great deal by it."""
    view, appraisal, *_ = question.advice
    doubtful = view.options.call and appraisal.advised.value < _MARGIN * view.state.pot
    return FOLD if doubtful else sound(question)


def calls_too_much(question):
    """Folds only a hand that loses a great deal by a call."""
    view, appraisal, *_ = question.advice
    hopeful = sound(question) == FOLD and appraisal.of(CALL).value > -_MARGIN * view.state.pot
    return CALL if hopeful else sound(question)


def only(habit, where):
    """The habit where `where(view)` holds, and sound play elsewhere."""
    return lambda question: (habit if where(question.advice.view) else sound)(question)


def answers_of(learner, questions):
    return [
        TrainerAnswer(datetime.now(), each.topic, each.kinds, each.grade(learner(each)))
        for each in questions
    ]
