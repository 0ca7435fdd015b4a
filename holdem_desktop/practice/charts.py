"""Charts: the strategy of the seat to act, on any line. Common ones are stored with the program."""

import json
import zipfile
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from io import BytesIO
from math import prod

from holdem_desktop.analysis import hand_grid
from holdem_desktop.analysis.holdings import HOLDINGS, weights_text
from holdem_desktop.coach.queries import range_strategy
from holdem_desktop.coach.range_strategy import RangeStrategy
from holdem_desktop.engine.actions import FOLD, Action, Kind
from holdem_desktop.engine.retrace import retrace
from holdem_desktop.engine.rules import Structure
from holdem_desktop.engine.state import State
from holdem_desktop.game.position import Position, position_of
from holdem_desktop.game.record import in_parts
from holdem_desktop.paths import resource
from holdem_desktop.players.table_read import TableRead
from holdem_desktop.players.tendencies import BALANCED
from holdem_desktop.practice.draft_run import run_draft
from holdem_desktop.practice.game_choice import GameChoice
from holdem_desktop.practice.styles import BALANCED_PLAY

FILE = resource("tables", "charts.zip")
_RAREST_LINE = 0.005
_DAMAGE = (OSError, KeyError, ValueError, TypeError, RuntimeError, zipfile.BadZipFile, zlib.error)


def chart_read(game: GameChoice, seat: int) -> TableRead:
    """The seat to act is the user's, and all the others play in the rivals' style."""
    rivals = game.draft().tendencies
    return TableRead((*rivals[:seat], BALANCED, *rivals[seat + 1 :]))


def solve_chart(game: GameChoice, state: State) -> RangeStrategy:
    """It loads NumPy, so call it in a worker."""
    assert state.to_act is not None
    read, prizes = chart_read(game, state.to_act), in_parts(game.prizes)
    if state.board and game.rivals != BALANCED_PLAY:  # Balanced ranges follow the search anyway.
        own = _range_on_the_flop(state, read, prizes)
        read = replace(read, ranges=tuple(own * (s == state.to_act) for s in range(game.seats)))
    return range_strategy(state, read, prizes)


def as_advised(turns: Iterable[tuple[RangeStrategy, Action]]) -> list[float] | None:
    """By holding, how often it takes these actions. None if the charts hardly ever go that way."""
    factors = []
    for chart, taken in turns:
        alike = [each for each in chart.actions if each.kind is taken.kind]
        factors.append(chart.chances_of([taken] if taken in alike else alike))
    reach = [prod(each) for each in zip(*factors, strict=True)]
    return reach if sum(reach) > _RAREST_LINE * len(reach) else None


def _range_on_the_flop(state: State, read: TableRead, prizes: tuple[int, ...]) -> str:
    """Of the seat to act, by its own charts. Empty leaves it to the search."""
    own = ((p, acted) for p, acted in retrace(state) if acted.seat == state.to_act and not p.board)
    reach = as_advised((range_strategy(past, read, prizes), acted.action) for past, acted in own)
    return weights_text([round(each / max(reach), 2) for each in reach]) if reach else ""


def read_ahead(game: GameChoice, state: State) -> None:
    """Works out the ranges while the next cards are being chosen. The worker keeps them."""
    from holdem_desktop.players.search.situation import Situation

    Situation(state, chart_read(game, 0), in_parts(game.prizes)).ranges()


@lru_cache(maxsize=64)
def stored_chart(game: GameChoice, state: State) -> RangeStrategy | None:
    """None if it is not stored. A damaged file costs only time, since any chart can be solved."""
    if state.board or game.prizes:
        return None
    with suppress(*_DAMAGE):
        actions, weights, chances, values = json.loads(_archive().read(chart_name(game, state)))
        cells = tuple(map(hand_grid.cell_of, HOLDINGS))
        return RangeStrategy(
            tuple(Action(Kind(kind), to) for kind, to in actions),
            tuple(weights[cell] for cell in cells),
            cells,
            (),
            tuple(map(tuple, chances)),
            tuple(map(tuple, values)),
        )
    return None


def opening_chart(structure: Structure, seats: int, position: Position) -> RangeStrategy | None:
    """When all before have folded: 100 big blinds deep, against balanced play."""
    game = GameChoice(structure, seats)
    run = run_draft(game.draft())
    while turn := run.turn(run.last):
        if position_of(run.draft.setup, turn.seat) is position:
            return stored_chart(game, run.hand(run.last).state)
        run = run_draft(run.draft.with_action(turn, FOLD))
    return None


def chart_name(game: GameChoice, state: State) -> str:
    table = (game.structure.value, game.seats, game.depth, game.rivals, game.antes.name)
    line = (acted.action.to or acted.action.kind.value for acted in state.history)
    return "/".join("_".join(map(str, part)) for part in (table, ("line", *line)))


def chart_bytes(strategy: RangeStrategy) -> bytes:
    """As `stored_chart` reads them."""
    cells = [mix for mix in strategy.cells if mix]
    parts = (
        [(action.kind.value, action.to) for action in strategy.actions],
        [max(1e-4, round(mix.weight, 4)) for mix in cells],
        [[round(chance, 3) for chance in mix.chances] for mix in cells],
        [[round(value, 1) for value in mix.values] for mix in cells],
    )
    return json.dumps(parts, separators=(",", ":")).encode()


@cache
def _archive() -> zipfile.ZipFile:
    return zipfile.ZipFile(BytesIO(FILE.read_bytes()))
