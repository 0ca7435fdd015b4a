"""A simulated player's career: `python run.py benchmark career [PLAYER] [HANDS] [SEED]`."""

import sys
from itertools import islice

from holdem_desktop.career.career import CareerChange
from holdem_desktop.career.rooms import ROOMS
from tests.support.careers import live_a_career


def main(player="expert", hands="3000", seed="1"):
    played, highest, best = 0, 0, {}
    for career, score, change in islice(live_a_career(player, int(seed)), int(hands)):
        highest, played = max(highest, career.number), played + (change is None)
        if change:
            print(
                f"hand {played}: score {score.score}, {change.name}, {career.room.id}", flush=True
            )
        elif score.decisions == career.room.decisions:
            best[career.room.id] = max(score.score, best.get(career.room.id, 0))
        if change is CareerChange.CHAMPION:
            break
    print(f"{player}: {played} hands, as high as {ROOMS[highest].id}; best scores {best}")


if __name__ == "__main__":
    main(*sys.argv[1:])
