"""Balanced play before the flop, six seats and 100 big blinds: `python run.py benchmark charts`.

It goes through every line of up to two raises in which at most one player has called.
"""

from holdem_desktop.analysis.ranges import KIND_INDEX, KIND_NAMES
from holdem_desktop.engine.actions import FOLD
from holdem_desktop.engine.cards import RANK_LETTERS
from holdem_desktop.engine.rules import Rules, Structure
from holdem_desktop.players.search.situation import Situation
from holdem_desktop.players.table_read import STRANGERS
from tests.support.hands import play

SEATS = ("small blind", "big blind", "first seat", "second seat", "cutoff", "button")
HOLDING_OF = {name: list(KIND_INDEX).index(kind) for kind, name in enumerate(KIND_NAMES)}
REACHED, PLAYED = 0.02, 0.5


def start(script=""):
    return play(script, Rules(Structure.NO_LIMIT, 50, 100), (10_000,) * 6)


def chart(hand):
    """By action, each holding's chance; and the range that gets here."""
    situation = Situation(hand.state, STRANGERS.balanced(6))
    answer = situation.answer()
    chances = dict(zip(answer.actions, answer.chances_by_holding(), strict=True))
    return chances, situation.ranges()[hand.to_act]


def kicker_faults(chances, held):
    """Hands that are folded while the same with the next lower kicker is played."""
    folds = chances.get(FOLD, 0 * held)
    for name, holding in HOLDING_OF.items():
        kicker = RANK_LETTERS.index(name[1])
        lower = HOLDING_OF.get(name[0] + RANK_LETTERS[kicker - 1] + name[2:]) if kicker else None
        if len(name) == 2 or lower is None or (name[0] == "A" and name[1] in "65432"):
            continue
        both_here = min(held[holding], held[lower]) > 0.1 * held.max()
        if both_here and folds[holding] > PLAYED > folds[lower]:
            yield name


def walk(hand, raises=0, calls=0):
    if hand.over or hand.state.board or hand.state.phase.value != "betting":
        return
    chances, held = chart(hand)
    yield hand, chances, held
    for action, row in chances.items():
        raised, called = raises + action.aggressive, calls + (action.kind.value == "call")
        if row @ held > REACHED and raised <= 2 and called <= 1 and not (called and raised == 2):
            yield from walk(hand.apply(action).hand, raised, called)


def raising(hand):
    chances, held = chart(hand)
    return sum(row @ held for action, row in chances.items() if action.aggressive)


if __name__ == "__main__":
    for folds in range(4):
        print(f"opens from the {SEATS[2 + folds]}: {raising(start('fold,' * folds)):.1%}")
    against_button = start("fold, fold, fold, raise 250, fold")
    print(f"the big blind's re-raise against the button: {raising(against_button):.1%}")
    charts = faults = 0
    for hand, chances, held in walk(start()):
        charts += 1
        for name in kicker_faults(chances, held):
            faults += 1
            line = " ".join(a.action.kind.value for a in hand.state.history)
            print(f"  {name} is folded by the {SEATS[hand.to_act]} after: {line}")
    print(f"{faults} hands are folded while the next lower kicker is played, in {charts} charts")
