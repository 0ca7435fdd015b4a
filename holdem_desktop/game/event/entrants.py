"""Who enters a tournament."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from holdem_desktop.game.roster import Seat
from holdem_desktop.players.characters import CHARACTERS, Character, Level, Opponent
from holdem_desktop.players.faces import Face


class Entrant(NamedTuple):
    opponent: Opponent | None
    """None for the user."""
    number: int = 1
    """Which of its character it is. The first is the regular whom the user meets elsewhere."""

    def seat(self, stack: int = 0) -> Seat:
        """For one of the computer's players."""
        assert self.opponent is not None
        face = Face(self.opponent.character, self.number)
        return Seat(face.name, face.portrait, stack, self.opponent)


def cast(
    count: int, levels: Sequence[Level], first: Sequence[Character], rng: random.Random
) -> list[Entrant]:
    """The computer's players: each character in turn, and the levels in even numbers."""
    others = [each for each in CHARACTERS if each not in first]
    order = [*first, *rng.sample(others, len(others))]
    drawn = rng.sample([levels[n % len(levels)] for n in range(count)], count)
    return [
        Entrant(Opponent(order[n % len(order)], level), n // len(order) + 1)
        for n, level in enumerate(drawn)
    ]
