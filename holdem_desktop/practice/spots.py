"""Plays a plan out to its question, with real sizes. It loads NumPy."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from holdem_desktop.analysis.ranges import Range, any_two, without
from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import Action, BettingOptions
from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.hand import Hand
from holdem_desktop.players.assumptions import MoveKind
from holdem_desktop.players.search.bet_menu import bet_menu
from holdem_desktop.players.search.effort import Effort
from holdem_desktop.players.search.situation import Situation
from holdem_desktop.players.table_read import TableRead
from holdem_desktop.players.tendencies import BALANCED
from holdem_desktop.practice.draft import Draft
from holdem_desktop.practice.draft_run import run_draft
from holdem_desktop.practice.lines import Plan, PlannedMove
from holdem_desktop.practice.styles import BALANCED_PLAY

_RAREST, _RAREST_LATER = 0.015, 0.15
"""A line needs the coach to make each of the user's moves with this share of the range: before
the flop, and after it."""
_OTHER_SIZE = 0.3  # How often a rival takes any size on the menu, and not the most usual.


class TrainerSpot(NamedTuple):
    draft: Draft
    point: int
    reach: Range
    """By holding, how often the user's seat gets here with it."""


def spot_of(plan: Plan, rng: Random) -> TrainerSpot | None:
    """None if the stacks do not allow the line, or if the coach would hardly ever take it."""
    board = tuple(rng.sample(DECK, plan.street.board_size))
    draft = replace(plan.draft, hero=plan.hero, board=board)
    draft = draft.with_seat(plan.hero, style=BALANCED_PLAY)
    read, reach, moves = TableRead(draft.tendencies), without(any_two(), board), list(plan.moves)
    while True:
        run = run_draft(draft)
        hand, turn = run.hand(run.last), run.turn(run.last)
        if turn is None or not hand.state.players[plan.hero].live:
            return None
        if not moves and turn[:2] == (plan.street, plan.hero):
            return TrainerSpot(draft, run.last, reach)
        planned = moves.pop(0) if moves and moves[0][:2] == turn[:2] else None
        choices = _choices(hand, read, planned)
        if not choices:
            return None
        if turn.seat != plan.hero:
            action = rng.choice(choices) if rng.random() < _OTHER_SIZE else choices[0]
        elif own := _own_action(hand, read, MoveKind.of(choices[0]), reach, rng):
            action, reach = own
        else:
            return None
        draft = draft.with_action(turn, action)


def _choices(hand: Hand, read: TableRead, planned: PlannedMove | None) -> list[Action]:
    """The most usual first."""
    state, seat = hand.state, hand.to_act or 0
    options: BettingOptions = betting.options(state, seat)
    if planned is None:
        return [options.check_or_fold]
    if planned.move is MoveKind.STAY:
        return [options.check_or_call]
    if not options.raise_to:
        return []
    if planned.all_in:
        return [options.bet_or_raise(options.raise_to[1])]
    totals = bet_menu(state, seat, options, [read.of(each) for each in state.rivals_of(seat)])
    return [options.bet_or_raise(to) for to in totals[:2]]


def _own_action(
    hand: Hand, read: TableRead, move: MoveKind, reach: Range, rng: Random
) -> tuple[Action, Range] | None:
    """A move of this kind, in a size that the coach uses, and the range that is left after it."""
    # Among balanced players the question needs the full search of this round anyway.
    balanced = all(each == BALANCED for each in read.tendencies)
    effort = Effort.COACH if balanced or not hand.state.board else Effort.PLAY
    answer = Situation(hand.state, read, hand.prizes, effort).answer()
    left = answer.chances_by_holding() * reach
    shares = left.sum(axis=1) / reach.sum() * [MoveKind.of(a) is move for a in answer.actions]
    least = _RAREST_LATER if hand.state.board else _RAREST
    shares[shares < max(least, shares.max() / 2)] = 0  # A rare size leaves an odd range.
    if not shares.any():
        return None
    (place,) = rng.choices(range(len(shares)), shares.tolist())
    return answer.actions[place], np.asarray(left[place])
