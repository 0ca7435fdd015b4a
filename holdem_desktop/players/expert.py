"""The expert's play: the search's answer, with a character's style laid over it."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from holdem_desktop.analysis.ranges import Range
from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import FOLD, Action
from holdem_desktop.engine.state import State
from holdem_desktop.players.characters import Style
from holdem_desktop.players.search.answer import Answer
from holdem_desktop.players.search.bet_menu import at_stake
from holdem_desktop.players.search.outlook import places_in
from holdem_desktop.players.search.situation import Situation
from holdem_desktop.players.search.worth import scale_of
from holdem_desktop.players.sizing import round_figure

Rows = NDArray[np.float64]
"""A row for the fold, the check or call and each wager, and a column for each holding."""

_FOLDS, _STAYS, _WAGERS = 0, 1, slice(2, None)
_PLAIN = Style(expert=True)
_MOST_GIVEN_UP = 0.3
"""In pots. No style makes a play that is worse than the best by more, or twice that preflop."""


def chances_by_holding(situation: Situation, style: Style) -> dict[Action, Range]:
    """For the seat to act."""
    answer = situation.answer()
    chances = answer.chances_by_holding() if style == _PLAIN else _styled(situation, answer, style)
    found: dict[Action, Range] = {}
    for action, row in zip(answer.actions, chances, strict=True):
        sized = _sized(situation.state, action, style)
        found[sized] = found.get(sized, 0) + row
    return found


def _sized(state: State, action: Action, style: Style) -> Action:
    assert state.to_act is not None
    price, stake = state.round.to_match, at_stake(state, state.to_act)
    options = betting.options(state, state.to_act)
    if style.sizing == 1 or not options.raise_to or not price < action.to < stake:
        return action
    to = round_figure(state.rules, price + style.sizing * (action.to - price))
    return options.bet_or_raise(max(options.raise_to[0], min(options.raise_to[1], stake, to)))


def _styled(situation: Situation, answer: Answer, style: Style) -> Rows:
    """The closest decisions give way first."""
    state, free = situation.state, FOLD not in answer.actions
    assert state.to_act is not None
    weights = situation.ranges()[state.to_act]
    no_fold = np.zeros((int(free), len(weights)))
    chances = np.vstack([no_fold, answer.chances_by_holding()])
    values = np.vstack([no_fold, answer.values[:, answer.row_of_holding]])
    values /= scale_of(state) + betting.price(state, state.to_act)
    cheap = values >= values.max(axis=0) - _MOST_GIVEN_UP * (1 if state.board else 2)
    wager = 2 + int(np.argmax(chances[_WAGERS] @ weights)) if len(chances) > 2 else None

    def shift(source: int | slice, target: int, order: Range, mass: float) -> None:
        """Move this much of the range, starting with the holdings that are highest in `order`."""
        able = np.atleast_2d(chances[source]).sum(axis=0) * weights * cheap[target]
        _move(chances, source, target, _first_by(order, able, mass) & cheap[target])

    if not free:
        playing = 1 - chances[_FOLDS] @ weights
        # Who mostly raises comes in with a raise; a passive player's raises become calls below.
        way_in = wager if wager and chances[_STAYS] @ weights < 0.3 * playing else _STAYS
        # Stronger before the flop, or a character would not show within an evening's hands.
        keenness = (
            (style.looseness**2 * style.stickiness) ** 0.3 if state.board else style.looseness**1.5
        )
        wanted = 1 - max(0, 1 - playing) ** keenness
        shift(_FOLDS, way_in, values[way_in], wanted - playing)
        shift(slice(_STAYS, None), _FOLDS, -values[_STAYS:].max(axis=0), playing - wanted)
    if wager:
        more = chances[_WAGERS].sum(axis=0) @ weights * (style.aggression**1.5 - 1)
        edge = values[wager] - values[_STAYS]
        shift(_STAYS, wager, edge, min(0.5 * chances[_STAYS] @ weights, more))
        shift(_WAGERS, _STAYS, -values[_STAYS:].max(axis=0), -more)
        if state.board:
            places = places_in(weights, answer.row_of_holding)
            _deceive(state, chances, places, cheap[wager], wager, style)
    return chances[int(free) :]


def _deceive(
    state: State, chances: Rows, places: Range, cheap: ArrayLike, wager: int, style: Style
) -> None:
    weak, strong, facing = places < 0.4, places > 0.88, state.round.to_match > 0
    gives_up, rivals = _FOLDS if facing else _STAYS, len(state.live_seats) - 1
    if style.bluffing < 1:
        _move(chances, _WAGERS, gives_up, weak * (1 - style.bluffing))
    elif not any(player.all_in for player in state.players):
        extra = (style.bluffing - 1) * (0.04 if facing else 0.2) / rivals
        _move(chances, gives_up, wager, weak * np.asarray(cheap) * extra)
    if style.trapping > 1 and len(state.board) < 5:
        _move(chances, _WAGERS, _STAYS, strong * min(0.8, 0.17 * (style.trapping - 1)))
    elif style.trapping < 1:
        _move(chances, _STAYS, wager, strong * np.asarray(cheap) * (1 - style.trapping))


def _move(chances: Rows, source: int | slice, target: int, share: ArrayLike) -> None:
    """For each holding, hand this share of some actions' probability to another."""
    moved = chances[source] * np.asarray(share)
    chances[source] -= moved
    chances[target] += moved if moved.ndim == 1 else moved.sum(axis=0)


def _first_by(order: Range, weights: Range, mass: float) -> NDArray[np.bool_]:
    """The holdings that are highest in `order`, as many as weigh no more than `mass`."""
    ranked = np.argsort(-order, kind="stable")
    beyond = min(len(order) - 1, int(np.searchsorted(weights[ranked].cumsum(), mass)))
    return np.asarray((order > order[ranked[beyond]]) & (mass > 1e-3))
