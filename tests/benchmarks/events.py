"""300 events of 2 to 1,000 players with the quick policy, checked after every hand."""

import random

from holdem_desktop.game.event.quick_play import play_on
from tests.support.events import play_and_check, random_field

if __name__ == "__main__":
    rng = random.Random(1)
    sizes = [len(play_and_check(random_field(rng, 1000), play_on).entrants) for _ in range(300)]
    print(f"{len(sizes)} events of {min(sizes)} to {max(sizes)} players, {sum(sizes)} in all")
