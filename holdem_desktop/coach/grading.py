"""Grades a decision by the value that it gave up, whatever the hand's result."""

from holdem_desktop.analysis.draws import find_draws
from holdem_desktop.coach.holding import Holding, holding_of, is_the_nuts
from holdem_desktop.coach.mistakes import Grade, GradedDecision, Mistake
from holdem_desktop.engine.actions import FOLD, Action, Kind
from holdem_desktop.engine.betting import price
from holdem_desktop.engine.rules import Structure
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.appraisal import Appraisal, Option

MIXED = 0.1
"""The expert mixes in a kind of action if it takes it at least this often."""

_LEAST_LOSSES = {Grade.BLUNDER: 5.0, Grade.MISTAKE: 1.0, Grade.INACCURACY: 0.15}
"""In big blinds."""
_NEAR_SIZE = 2  # Times larger or smaller than the expert's bet.
_LIMIT_SCALE = 0.5  # Where bets are fixed there is less to lose, so each loss counts for more.


def choices(appraisal: Appraisal) -> list[tuple[Option, float]]:
    """For each kind of action, likeliest first: its usual size, and how often it is taken."""
    kinds: dict[Kind, list[Option]] = {}
    for option in appraisal.options:
        kinds.setdefault(option.action.kind, []).append(option)
    found = [
        (max(sizes, key=lambda o: (o.probability, o.value)), sum(o.probability for o in sizes))
        for sizes in kinds.values()
    ]
    return sorted(found, key=lambda choice: (choice[1], choice[0].value), reverse=True)


def advised(appraisal: Appraisal) -> Option:
    return choices(appraisal)[0][0]


def option_for(action: Action, appraisal: Appraisal) -> Option:
    for option in appraisal.options:
        if option.action == action:
            return option
    raise ValueError(f"{action} was not appraised")  # not translated


def is_ahead(view: SeatView, appraisal: Appraisal) -> bool:
    """Whether the hand wins more than its share, so that more chips in the pot suit it."""
    return appraisal.equity > 1 / len(view.state.live_seats)


def grade(view: SeatView, action: Action, appraisal: Appraisal) -> GradedDecision:
    """`action` must be among the options. It is set against the coach's own advice."""
    taken, best = option_for(action, appraisal), advised(appraisal)
    verdict, state = _grade(view, taken, appraisal), view.state
    if not verdict.blamed:
        return GradedDecision(len(state.history), state.street, verdict, 0, None)
    loss = max(0, best.value - taken.value) / state.rules.unit
    kind = _mistake(view, action, best.action, appraisal)
    return GradedDecision(len(state.history), state.street, verdict, float(loss), kind)


def _grade(view: SeatView, taken: Option, appraisal: Appraisal) -> Grade:
    best = advised(appraisal)
    if _free_fold(view, taken.action):  # However little it costs, it can never gain.
        return max(Grade.INACCURACY, _grade_by_loss(view, taken, best))
    for usual, often in choices(appraisal):
        if usual.action.kind is taken.action.kind and often >= MIXED:
            # Sizes that the expert never trained on are valued only roughly.
            near = usual.action.to / _NEAR_SIZE <= taken.action.to <= usual.action.to * _NEAR_SIZE
            excused = Grade.INACCURACY if near else Grade.CLOSE
            if taken.probability >= MIXED or _grade_by_loss(view, taken, usual) <= excused:
                return Grade.GOOD if usual is best else Grade.CLOSE
    return _grade_by_loss(view, taken, best)


def _grade_by_loss(view: SeatView, taken: Option, better: Option) -> Grade:
    loss = better.value - taken.value
    # A misread range moves every value the same way, so the errors do not add up.
    if loss <= max(better.error, taken.error) and not _folds_the_nuts(view, taken.action):
        return Grade.CLOSE
    rules = view.state.rules
    if rules.structure is Structure.LIMIT:
        loss /= _LIMIT_SCALE
    return next(
        (g for g, least in _LEAST_LOSSES.items() if loss >= least * rules.unit), Grade.CLOSE
    )


def _folds_the_nuts(view: SeatView, action: Action) -> bool:
    """On the river, where no error in the ranges can excuse it."""
    board = view.state.board
    return action == FOLD and len(board) == 5 and is_the_nuts(view.pocket, board)


def _free_fold(view: SeatView, action: Action) -> bool:
    return action == FOLD and not price(view.state, view.seat)


def _mistake(view: SeatView, taken: Action, best: Action, appraisal: Appraisal) -> Mistake:
    board = view.state.board
    if _free_fold(view, taken):
        return Mistake.FREE_FOLD
    if taken.aggressive and best.aggressive:
        return Mistake.BET_SIZE
    if not board:
        if taken == FOLD:
            return Mistake.TIGHT_START
        if best == FOLD:
            return Mistake.LOOSE_START
        return Mistake.TIMID_START if best.aggressive else Mistake.OVERPLAY
    if taken.aggressive:
        return Mistake.OVERPLAY
    if best == FOLD:
        made = holding_of(view.pocket, board) in (Holding.STRONG, Holding.TOP_PAIR)
        drawing = find_draws(view.pocket, board) and not made
        return Mistake.CHASING if drawing else Mistake.LOOSE_CALL
    ahead = is_ahead(view, appraisal)
    if taken == FOLD and (ahead or not best.aggressive):
        return Mistake.TIGHT_FOLD
    return Mistake.MISSED_VALUE if ahead else Mistake.MISSED_BLUFF
