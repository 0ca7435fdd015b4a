"""The characters' faces and words. A `State` has no hidden card, so neither can give one away."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from holdem_desktop.engine.ranking import Category
from holdem_desktop.engine.state import Phase, State
from holdem_desktop.game.memories import FEWEST_HANDS
from holdem_desktop.game.roster import Seat
from holdem_desktop.players.expressions import Expression
from holdem_desktop.players.lines import LINES, Occasion
from holdem_desktop.players.tempers import Temper, is_big_swing
from holdem_desktop.text.translation import tr

_CHANCES = {
    Occasion.BIG_WIN: 0.5,
    Occasion.BAD_LOSS: 0.7,
    Occasion.ALL_IN: 0.6,
    Occasion.BUBBLE: 0.2,
}
"""That it is worth a line. The others always are."""
_AT_REST = {
    Temper.CALM: Expression.CALM,
    Temper.TILTED: Expression.ANGRY,
    Temper.CAREFUL: Expression.WORRIED,
}


class SpokenLine(NamedTuple):
    seat: int
    text: str


def expression_of(seat: Seat, number: int, state: State | None) -> Expression:
    if state and _paid_out(state):
        if state.net[number] > 0 and (is_big_swing(state, number) or state.contested):
            return Expression.PLEASED
        if _lost_showdown(state, number):
            hand = state.shown_hand(number)
            strong = hand is not None and hand.strength.category >= Category.STRAIGHT
            return Expression.SURPRISED if strong else Expression.SAD
    elif state and state.players[number].all_in and not state.won(number):
        return Expression.WORRIED
    return _AT_REST[seat.temper]


def spoken_line(seats: Sequence[Seat], state: State, hand_number: int) -> SpokenLine | None:
    """One speaks at a time. The same moment always gives the same line."""
    for number, occasion in _occasions(seats, state, hand_number):
        seat = seats[number]
        rng = random.Random(f"{hand_number} {state.setup.stacks} {occasion} {number}")
        if seat.opponent and rng.random() < _CHANCES.get(occasion, 1):
            return SpokenLine(number, tr(rng.choice(LINES[seat.opponent.character.name][occasion])))
    return None


def _occasions(seats: Sequence[Seat], state: State, hand: int) -> Iterator[tuple[int, Occasion]]:
    """The most striking first."""
    order = state.setup.dealing_order
    if _paid_out(state):
        yield from ((n, Occasion.OUT) for n in order if not state.players[n].stack)
        swings = [n for n in order if is_big_swing(state, n)]
        yield from ((n, Occasion.BAD_LOSS) for n in swings if _lost_showdown(state, n))
        yield from ((n, Occasion.BIG_WIN) for n in swings if state.net[n] > 0)
    elif all_ins := [acted for acted in state.history if acted.all_in]:
        if all_ins[-1].street is state.street:
            yield all_ins[-1].seat, Occasion.ALL_IN
    elif state.phase is not Phase.POSTING and not state.board:
        if hand == 1 and (opponents := [n for n in order if seats[n].opponent]):
            greeter = max(opponents, key=lambda n: seats[n].hands_with_user)
            knows = seats[greeter].hands_with_user >= FEWEST_HANDS
            yield greeter, Occasion.MEETING_AGAIN if knows else Occasion.MEETING
        careful = [n for n in order if seats[n].temper is Temper.CAREFUL]
        yield from ((n, Occasion.BUBBLE) for n in careful[:1])


def _paid_out(state: State) -> bool:
    return bool(state.awards) and not state.pots


def _lost_showdown(state: State, seat: int) -> bool:
    return state.net[seat] < 0 and (state.players[seat].live or seat in state.mucked)
