"""Solves the charts that are stored: `python -m holdem_desktop.training.charts`."""

import zipfile
from collections.abc import Iterator

from holdem_desktop.coach.range_strategy import RangeStrategy
from holdem_desktop.engine.actions import FOLD
from holdem_desktop.engine.rules import FEWEST_SEATS, MOST_SEATS, Structure
from holdem_desktop.engine.state import State
from holdem_desktop.practice.charts import FILE, chart_bytes, chart_name, solve_chart
from holdem_desktop.practice.draft import Draft
from holdem_desktop.practice.draft_run import run_draft
from holdem_desktop.practice.game_choice import GameChoice

STORED = {
    **{
        GameChoice(structure, seats): 0
        for structure in Structure
        for seats in range(FEWEST_SEATS, MOST_SEATS + 1)
    },
    GameChoice(seats=2): 4,
    GameChoice(seats=6): 2,
    GameChoice(seats=9): 1,
    GameChoice(Structure.LIMIT, seats=6): 1,
}
"""By game, the most calls and raises in a line. Every line with so few is stored."""


def charts_of(
    game: GameChoice, draft: Draft, entries: int
) -> Iterator[tuple[State, RangeStrategy]]:
    run = run_draft(draft)
    if turn := run.turn(run.last):
        state = run.hand(run.last).state
        yield state, (strategy := solve_chart(game, state))
        for action in strategy.actions:
            if action == FOLD or entries:
                left = entries - (action != FOLD)
                yield from charts_of(game, draft.with_action(turn, action), left)


def main() -> None:
    draft = FILE.with_suffix(".part")
    with zipfile.ZipFile(draft, "w") as archive:
        for game, entries in STORED.items():
            for state, strategy in charts_of(game, game.draft(), entries):
                # Undated, so that equal charts are equal files.
                entry = zipfile.ZipInfo(chart_name(game, state))
                archive.writestr(entry, chart_bytes(strategy), zipfile.ZIP_DEFLATED)
        count = len(archive.namelist())
    draft.replace(FILE)
    print(f"{FILE.name}: {count} charts, {FILE.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
