"""The table of a new exercise: cards at random, or a moment of a recorded hand."""

from functools import reduce
from math import gcd
from random import Random

from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.cards import DECK, spell
from holdem_desktop.engine.rules import USUAL_CAP, Ante, Structure
from holdem_desktop.engine.state import State
from holdem_desktop.game.record import HandRecord
from holdem_desktop.game.timeline import Timeline
from holdem_desktop.lessons.exercise_builder import MOST_CHIPS, ExerciseBuilder
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.lesson import NAMES
from holdem_desktop.lessons.making.draft import ExerciseDraft, with_keys
from holdem_desktop.lessons.making.wording import action_words
from holdem_desktop.text.translation import tr


class PositionError(ValueError):
    """Its text is for the user."""


def random_cards(title: str, rng: Random) -> ExerciseDraft:
    cards = rng.sample(DECK, 9)
    hands = [spell(cards[:2]), spell(cards[2:4])]
    return ExerciseDraft({"title": title, "hands": hands, "board": spell(cards[4:])})


def position_in(record: HandRecord, seat: int, actions: int, title: str) -> ExerciseDraft:
    """After so many actions, with the learner in `seat`. The animals take the other seats."""
    timeline = Timeline(record).from_seat(seat)
    record, setup = timeline.record, timeline.record.setup
    rules, history = setup.rules, timeline.steps[-1].state.history[:actions]
    stacks = _stacks(record, sum(each.action.to for each in timeline.steps[-1].state.history))
    amounts = [rules.small_blind, rules.big_blind, max(setup.antes), *stacks]
    amounts += [each.action.to for each in history]
    # A lesson has whole amounts only. Where those are not whole dollars, they count as chips.
    dollar = int(1 / rules.money.chip) or 1
    in_dollars = rules.money.symbol == "$" and rules.money.chip * dollar == 1
    unit = dollar if in_dollars and reduce(gcd, amounts) % dollar == 0 else 1
    ante, limit = max(setup.antes) // unit, rules.structure is Structure.LIMIT
    table = with_keys(
        {"title": title, "game": rules.structure.value},
        hands=[spell(cards) if len(cards) == 2 else "" for cards in timeline.pockets(-1)],
        board=spell(record.board) or None,
        stacks=[min(chips // unit, MOST_CHIPS) for chips in stacks],
        blinds=[rules.small_blind // unit, rules.big_blind // unit],
        button=NAMES[setup.button],
        ante=ante or None,
        big_blind_ante=bool(ante and rules.ante_style is Ante.BIG_BLIND) or None,
        cap=rules.cap if limit and rules.cap != USUAL_CAP else None,
        tournament=not (in_dollars and unit == dollar) or None,
    )
    taken = [(Action(each.action.kind, each.action.to // unit), each.seat) for each in history]
    script = ", ".join(action_words(*each) for each in taken)
    try:
        built = ExerciseBuilder(Fields(table)).table
        same = _forced_bets(built.state, unit) == _forced_bets(timeline.steps[0].state, 1)
        built.after_script(script)
    except FieldError:
        same = False
    if not same:
        raise PositionError(
            tr(
                "A lesson cannot hold this hand. It needs one small and one big blind, with no "
                "straddle or extra blind, and bets that follow the rules of this program."
            )
        )
    return ExerciseDraft(table, (with_keys({"text": ""}, actions=script or None),))


def _stacks(record: HandRecord, wagered: int) -> list[int]:
    """A stack that the record does not give becomes one that covers every bet."""
    usual = 100 * record.setup.rules.unit
    covering = usual * (1 + wagered // usual)
    stacks = enumerate(record.setup.stacks)
    return [covering if seat in record.unknown_stacks else chips for seat, chips in stacks]


def _forced_bets(state: State, unit: int) -> object:
    setup = state.setup
    posts = sorted((post.seat, post.amount * unit) for post in setup.posts)
    return posts, [ante * unit for ante in setup.antes], setup.added, setup.bomb_pot
