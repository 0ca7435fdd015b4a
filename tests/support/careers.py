"""A simulated player in the career, graded by the real coach."""

import random

from holdem_desktop.career.career import Career
from holdem_desktop.career.score import early_fold, room_score
from holdem_desktop.coach.review import review
from holdem_desktop.engine.actions import SHOW, BettingOptions
from holdem_desktop.game.roster import HERO
from holdem_desktop.game.tournament import Tournament
from holdem_desktop.players.policy import choose
from holdem_desktop.players.registry import PLAYERS
from holdem_desktop.players.search.effort import Effort


def always_fold(view, seed, read):
    return view.options.check_or_fold if isinstance(view.options, BettingOptions) else SHOW


LEARNERS = PLAYERS | {"always-fold": always_fold}


def play_hand(table, player):
    """With the user's seat played by `player`. The grades that count toward the career."""
    table.deal()
    while view := table.view_to_act:
        seed = table.thinking_seed()
        if view.seat == table.user:
            table.act(player(view, seed, table.read))
        else:
            effort = Effort.PLAY if table.user_is_live else Effort.QUICK
            table.act(choose(view, table.style_of(view.seat), seed, table.read, effort))
    record = table.record()
    if isinstance(table, Tournament) and table.state.unsettled:
        table.settle(table.other_tables())
    free = early_fold(record)
    return [each.grade for each in review(record) if each.decision != free or each.grade.blamed]


def hands_in(room, player, bankroll, memories, rng):
    """One game: each hand's grades, and the result so far. It rebuys while it can."""
    table = room.config.open(room.table_setup, rng.getrandbits(32))
    table.room, table.memories = room.id, memories
    while True:
        yield play_hand(table, player), table.result
        if isinstance(table, Tournament):
            if table.over:
                return
        elif not table.seats[HERO].stack:
            if bankroll + table.result < room.config.cost:
                return
            table.top_up(bankroll + table.result)


def live_a_career(name, seed):
    """After each hand: the career, the score, and what changed."""
    career, grades, memories, rng = Career(), [], {}, random.Random(seed)
    while True:
        room, bankroll = career.room, career.bankroll
        for counted, result in hands_in(room, LEARNERS[name], bankroll, memories, rng):
            grades += counted
            career, score = career._replace(bankroll=bankroll + result), room_score(room, grades)
            yield career, score, None
            if score.passed and not (career.champion or hasattr(room.config, "entry")):
                break
        stay, (career, change) = career.stay, career.reviewed(passed=score.passed)
        grades = grades if career.stay == stay else []
        if change:
            yield career, score, change
