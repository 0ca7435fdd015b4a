"""The coach at loose tables: `python run.py benchmark loose GAME [TURNS] [read]`.

How often the advice is valued clearly below another option, and the processor time for it with
nothing solved beforehand. With `read`, it prints each piece of advice.
"""

import random
import statistics
import sys
import time
from itertools import islice

from holdem_desktop.coach.advice import advise
from holdem_desktop.coach.reasons import explain
from holdem_desktop.engine.cards import spell
from holdem_desktop.engine.rules import Structure
from tests.support.loose_tables import loose_turns

CLEARLY = 0.03


def story(view, names):
    state, words, street = view.state, [], 0
    for acted in state.history:
        words += ["/"] * (acted.street - street)
        street, name = acted.street, "ME" if acted.seat == view.seat else names[acted.seat]
        if acted.action.kind.value != "fold" or street:
            words.append(f"{name}:{acted.action.kind.value}{acted.action.to or ''}")
    table = (
        f"seat {view.seat + 1}/{len(names)}, {len(view.rivals)} rivals, stack {view.player.stack}"
    )
    return (
        f"{spell(view.pocket)} [{spell(state.board)}] {table}, pot {state.pot}: {' '.join(words)}"
    )


if __name__ == "__main__":
    game, count, *read_aloud = sys.argv[1:] + ["no-limit", "300"][len(sys.argv) - 1 :]
    rng, seconds, below = random.Random(), [], []
    turns = loose_turns(Structure(game), rng.random())
    # One turn in four, and fewer before the flop, so that few come from the same hand.
    some = (turn for turn in turns if rng.random() < (0.25 if turn[0].state.board else 0.1))
    for view, read, names, _ in islice(some, int(count)):
        start = time.process_time()
        advice = advise(view, read)
        seconds.append(time.process_time() - start)
        options, advised = advice.appraisal.options, advice.appraisal.advised
        below.append(max(o.value for o in options) - advised.value > CLEARLY * view.state.pot)
        if read_aloud:
            values = (
                f"{o.action.kind.value}{o.action.to or ''} {o.value:+.0f}" for o in options[1:]
            )
            print("known" if read.tendencies else "strangers", story(view, names))
            print(f"  ({', '.join(values)}) {explain(advice, names.__getitem__)}", flush=True)
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    print(f"valued below another option by over {CLEARLY:.0%} of the pot: {sum(below)} of {count}")
    print(f"time: {cuts[49]:.2f} s (median), {cuts[98]:.2f} s (99th percentile)")
