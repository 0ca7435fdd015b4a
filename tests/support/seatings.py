"""Random tables of a tournament."""

from holdem_desktop.marks import tables
from holdem_desktop.marks.diagram import Chair
from holdem_desktop.marks.seating import Seating
from tests.support.explaining import TEXT


def random_moves(rng, count):
    """Each is a seating, the players who go out, and the explanation of what follows, or None."""
    for _ in range(count):
        seats, players, seated, out = rng.randint(2, 5), rng.sample(range(10), 10), [], []
        for later in reversed(range(rng.randint(2, 3))):
            table = [players.pop() for _ in range(rng.randint(1, min(seats, len(players) - later)))]
            out += [player for player in table[1:] if rng.random() < 0.2]
            seated.append(tuple(rng.sample(table + [None] * (seats - len(table)), seats)))
        blinds = (Chair(table, rng.randrange(seats)) for table in range(len(seated)))
        seating = Seating(tuple(seated), tuple(blinds))
        yield seating, out, tables.moves(seating, out, TEXT)
