"""What `holdem advise --range` adds: how every hand that the seat could hold is played."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from holdem_desktop.analysis import hand_grid
from holdem_desktop.analysis.holdings import HOLDINGS
from holdem_desktop.coach.hand_groups import groups_on
from holdem_desktop.coach.queries import range_strategy
from holdem_desktop.coach.range_strategy import Mix, RangeStrategy
from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.assumptions import MoveKind
from holdem_desktop.players.characters import Level, Style
from holdem_desktop.players.table_read import TableRead
from holdem_desktop.text.numbers import chance
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import tr


class RangeChart(NamedTuple):
    strategy: RangeStrategy
    hands: dict[str, Mix]
    """By starting hand."""

    @property
    def actions(self) -> tuple[Action, ...]:
        return self.strategy.actions

    @property
    def overall(self) -> dict[Action, float]:
        return dict(zip(self.actions, self.strategy.whole.chances, strict=True))

    def json_fields(self, order: Sequence[Action]) -> dict[str, Any]:
        def row(mix: Mix) -> list[float]:
            by_action = dict(zip(self.actions, mix.chances, strict=True))
            chances = (round(by_action.get(action, 0), 4) for action in order)
            return [int(each) if each in (0, 1) else each for each in chances]

        groups = {
            group.name.lower(): {"share": round(mix.share, 4), "probabilities": row(mix)}
            for group, mix in self.strategy.by_group.items()
        }
        return {
            "range": {hand: row(mix) for hand, mix in self.hands.items()},
            "range_weights": {hand: round(mix.weight, 4) for hand, mix in self.hands.items()},
            **({"groups": groups} if groups else {}),
        }

    def lines(self, name: Callable[[Action], str]) -> list[str]:
        """Each action's hands as range text, and after the flop each group's play."""
        lines = [
            f"  {name(action)} ({chance(often)}): {self.strategy.text_of([action]) or '-'}"
            for action, often in self.overall.items()
        ]
        for group, mix in self.strategy.by_group.items():
            both = zip(self.actions, mix.chances, strict=True)
            plays = (tr("{action}: {often}", action=name(a), often=chance(p)) for a, p in both)
            lines.append(f"  {group.title} ({chance(mix.share)}): {dotted(*plays)}")
        return lines


def range_chart(view: SeatView, read: TableRead, level: Level) -> RangeChart:
    """Without the hands that the board blocks, or that a range given for the seat leaves out."""
    from holdem_desktop.analysis.ranges import any_two, parse_range

    expert = level is Level.EXPERT
    strategy = (
        range_strategy(view.state, read, view.prizes) if expert else _by_rule(view, read, level)
    )
    given = read.ranges[view.seat] if read.ranges else ""
    weights = parse_range(given) if given else any_two()
    held = [each for each, weight in zip(HOLDINGS, weights, strict=True) if weight]
    cells = {hand_grid.cell_of(pocket) for pocket in (*held, view.pocket) if len(pocket) == 2}
    mixes = ((cell, strategy.cells[cell]) for cell in sorted(cells))
    return RangeChart(strategy, {hand_grid.short_name(cell): mix for cell, mix in mixes if mix})


def _by_rule(view: SeatView, read: TableRead, level: Level) -> RangeStrategy:
    """The lower levels have no search, so each holding is asked in turn. They have no values."""
    from numpy.random import default_rng

    from holdem_desktop.players.policy import policy
    from holdem_desktop.players.search.situation import Situation

    weights = Situation(view.state, read, view.prizes).ranges()[view.seat]
    plays = [
        policy(replace(view, pocket=pocket), Style().at(level), default_rng(0)) if weight else {}
        for pocket, weight in zip(HOLDINGS, weights, strict=True)
    ]
    actions = sorted({a for play in plays for a in play}, key=lambda a: (MoveKind.of(a), a.to))
    return RangeStrategy(
        tuple(actions),
        tuple((weights / weights.max()).tolist()),
        tuple(range(len(HOLDINGS))),
        groups_on(view.state.board) if view.state.board else (),
        tuple(tuple(play.get(action, 0) for action in actions) for play in plays),
        ((0,) * len(actions),) * len(HOLDINGS),
    )
