"""Wrong answers that the window lets a learner give."""

from itertools import combinations

from holdem_desktop.analysis.outs import unseen
from holdem_desktop.engine.actions import FOLD, MUCK, SHOW, BettingOptions
from holdem_desktop.engine.ranking import Category
from holdem_desktop.lessons.question import Pick


def wrong_answer(exercise_model):
    question = exercise_model.question
    return next(a for a in _candidates(exercise_model, question) if not question.judge(a).right)


def _candidates(exercise_model, question):
    match question.pick:
        case Pick.ACTION:
            options = exercise_model.model.view.options
            betting = isinstance(options, BettingOptions)
            return [
                (each,) for each in ((options.check_or_call, FOLD) if betting else (SHOW, MUCK))
            ]
        case Pick.OPTION | Pick.CELL:
            return [(0,), (1,)]
        case Pick.CATEGORY:
            return [(category,) for category in Category]
        case Pick.POCKET | Pick.DECK:
            return combinations(unseen(exercise_model.in_sight)[::-1], 2)
        case _ if question.ordered:
            return [question.solution[::-1]]
        case _:
            return combinations(exercise_model.targets.values(), question.count or 1)
