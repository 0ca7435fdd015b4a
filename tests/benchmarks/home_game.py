"""How a table's pots begin: `python run.py benchmark home_game LEVEL GAME SEATS HANDS`."""

import random
import sys
from dataclasses import asdict

from holdem_desktop.engine.rules import Structure
from holdem_desktop.players.characters import Level
from tests.support.table_habits import habits_of

if __name__ == "__main__":
    given = sys.argv[1:]
    level, structure, seats, hands = given + ["home", "no-limit", "9", "2000"][len(given) :]
    habits = habits_of(Level(level), Structure(structure), int(seats), int(hands), random.Random(0))
    for name, figure in asdict(habits).items():
        print(f"{name.replace('_', ' ')}: {figure:.3f}")
