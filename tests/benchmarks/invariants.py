"""Random hands through the engine, each step checked: `invariants [HANDS]`, or a million."""

import random
import sys
import time

from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.engine.rules import Ante, Blind, Post, Rules, Setup, Structure
from tests.support.hands import random_hand


def random_setup(rng):
    """Any structure, with short stacks, antes, empty seats, dead blinds and newcomers."""
    big, structure = rng.choice([2, 5, 10]), rng.choice(list(Structure))
    ante, style = rng.choice([0, 0, 1, big]), rng.choice(list(Ante))
    rules = Rules(structure, big // 2, big, ante, style, cap=rng.randint(1, 4))
    stacks = [rng.randint(1, rng.choice([3, 40]) * big) for _ in range(rng.randint(2, 10))]
    if len(stacks) < 4 or rng.random() < 0.5:
        return Setup.full_table(rules, tuple(stacks))
    if (missing := rng.choice([None, 0, -1])) is not None:
        stacks[missing] = 0
    extra = (Post(2, Blind.LIVE, big), Post(2, Blind.DEAD, big // 2))[: rng.randint(0, 2)]
    small = None if missing == 0 else 0
    return Setup.with_blinds(
        rules, tuple(stacks), button=len(stacks) - 1, small=small, big=1, extra=extra
    )


def check(setup, rng):
    """Every action comes from those offered, so one that is refused fails too."""
    chips = sum(setup.stacks)
    for hand, _ in random_hand(setup, rng):
        for _, state in hand.trail:
            assert sum([player.stack for player in state.players]) + state.pot == chips
            assert min([min(p.stack, p.bet, p.committed) for p in state.players]) >= 0
        assert hand.over or state.players[state.to_act].live
        assert (
            setup.rules.structure is not Structure.LIMIT or state.round.bets <= setup.rules.cap + 1
        )
    assert (state.pot, sum(state.net)) == (0, 0)
    for seat, player in enumerate(state.players):
        all_in = player.live and player.stack == state.won(seat)
        most = sum(min(player.committed, other.committed) for other in state.players) + state.dead
        assert state.won(seat) <= (most if all_in else chips * player.live)
    if len(rivals := [*state.live_seats, *state.mucked]) > 1:
        strengths = {s: best_hand(state.board + hand.deal.pockets[s]).strength for s in rivals}
        best = {seat for seat in rivals if strengths[seat] == max(strengths.values())}
        assert {seat for seat, _ in state.awards[-1].shares} == best, "the main pot went astray"


if __name__ == "__main__":
    total = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    for seed in range(1, total + 1):
        rng = random.Random(seed)
        try:
            check(random_setup(rng), rng)
        except Exception:
            print(f"hand {seed} failed", file=sys.stderr)
            raise
        if not seed % max(1, total // 20):
            print(f"{seed:,} hands sound, in {time.process_time():.0f} s of processor", flush=True)
