"""Does Progress send a learner with one bad habit to the right topic?

Each is an expert but for its habit, at no-limit with five club players. Every hand is graded
with the expert's effort, which is a tenth of the coach's.
Arguments: how many hands, and how many times each learner plays them.
"""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

from holdem_desktop.players.search.effort import Effort
from holdem_desktop.stats.leak_wording import cost_text
from holdem_desktop.storage.database import connect
from holdem_desktop.storage.statistics import Scope, Statistics
from tests.support.bad_habits import LEARNERS, hands_of, store_reviewed


def is_sent_right(name, hands, seed):
    learner = LEARNERS[name]
    with tempfile.TemporaryDirectory() as folder, closing(connect(Path(folder))) as database:
        records = hands_of(learner.habit, hands, seed, level="expert")
        store_reviewed(database, records, Effort.PLAY)
        first = Statistics(database).leaks(Scope()).leaks[0]
    right = first.mistake in learner.mistakes and first.topic in learner.topics
    found = f"{first.topic.title}: {first.mistake.title}. {cost_text(first.cost)}"
    print(f"{'right' if right else 'WRONG'}  {name:22}{found}", flush=True)
    return right


if __name__ == "__main__":
    hands, runs = map(int, [*sys.argv[1:], *("200", "1")[len(sys.argv) - 1 :]])
    sent = [is_sent_right(name, hands, seed) for seed in range(runs) for name in LEARNERS]
    print(f"The first leak is the habit in {sum(sent)} of {len(sent)} runs")
