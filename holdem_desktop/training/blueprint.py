"""Trains a blueprint: `python -m holdem_desktop.training.blueprint NAME FOLDER`."""

import argparse
import time
from pathlib import Path
from typing import NamedTuple

from holdem_desktop.players.expert.buckets import COARSE, FINE
from holdem_desktop.training.cfr import Walk, train
from holdem_desktop.training.deals import holdem_deals
from holdem_desktop.training.export import export
from holdem_desktop.training.ledger import Ledger, end_round
from holdem_desktop.training.simulator import Game

_ROWS = 30_000_000  # Room only: memory is taken as rows are.
_SAVE_EVERY = 10


class Recipe(NamedTuple):
    game: Game
    buckets: int
    rounds: int
    walks: int
    """In each round."""


RECIPES = {
    "limit-heads-up": Recipe(Game(True, (2, 2, 2)), FINE, 110, 80_000),
    "no-limit-heads-up": Recipe(Game(False, (2, 2, 2)), FINE, 70, 200_000),
    "limit-ring": Recipe(Game(True, (6, 6, 10)), COARSE, 80, 50_000),
    "no-limit-ring": Recipe(Game(False, (6, 6, 10)), COARSE, 60, 300_000),
}


def run(name: str, folder: Path, rounds: int) -> Ledger:
    """Each round is seeded by its number, so a run that was stopped and resumed ends the same."""
    recipe, checkpoint = RECIPES[name], folder / f"{name}.npz"
    ledger = Ledger.load(checkpoint, _ROWS) if checkpoint.exists() else Ledger.empty(_ROWS)
    deals, walk = holdem_deals(folder, recipe.buckets), Walk.room()
    for number in range(ledger.used[1], rounds):
        began = time.process_time()
        train(recipe.game, deals, ledger, walk, recipe.walks, number)
        end_round(ledger)
        if (number + 1) % _SAVE_EVERY == 0 or number + 1 == rounds:
            ledger.save(checkpoint)
        seconds = time.process_time() - began
        print(f"round {number + 1}: {seconds:.1f} s, {ledger.used[0]:,} rows", flush=True)
    return ledger


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=RECIPES)
    parser.add_argument("folder", type=Path, help="for the boards and the checkpoints")
    parser.add_argument("--rounds", type=int, help="in place of the shipped table's number")
    given = parser.parse_args()
    recipe = RECIPES[given.name]
    export(given.name, run(given.name, given.folder, given.rounds or recipe.rounds), recipe.buckets)


if __name__ == "__main__":
    main()
