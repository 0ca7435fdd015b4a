"""The names and amounts that a lesson's text takes from the table, such as `{fox_bet}`."""

import re

from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import Phase, State
from holdem_desktop.game.roster import HERO
from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import FieldError, suggestion
from holdem_desktop.lessons.lesson import NAMES, player_name
from holdem_desktop.text.numbers import percent
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import tr

_PLACE = re.compile(r"\{\{|\}\}|\{(\w+)\}")


def fill(text: str, table: ExerciseTable, state: State | None, action: Action | None = None) -> str:
    """`state` is the one on show while the text is read, and `action` the one that is asked for."""
    if not _PLACE.search(text):
        return text
    chips = _amounts(table, state) | ({"amount": action.to} if action and action.to else {})
    figures = {name: table.amount(amount) for name, amount in chips.items()}
    figures |= {NAMES[seat].lower(): player_name(seat) for seat in range(1, len(table.stacks))}
    if "{chance}" in text and table.knows_the_chance(state):
        figures["chance"] = percent(table.chance_on_the_river)

    def filled(place: re.Match[str]) -> str:
        if place[1] is None:
            return place[0][0]
        if place[1] not in figures:
            problem = tr("this table has no {place}.", place=place[0][:40])
            raise FieldError("", paragraph(problem, suggestion(place[1], figures)))
        return figures[place[1]]

    return _PLACE.sub(filled, text)


def _amounts(table: ExerciseTable, state: State | None) -> dict[str, int]:
    rules = table.rules
    found = {
        "small_blind": rules.small_blind,
        "big_blind": rules.big_blind,
        "ante": rules.ante,
        "small_bet": rules.bet_size(Street.FLOP),
        "big_bet": rules.bet_size(Street.RIVER),
    }
    for seat, start in enumerate(table.stacks):
        whose = "your" if seat == HERO else NAMES[seat].lower()
        own = {"start": start, "stack": start}
        if state and state.setup.stacks[seat]:
            player = state.players[seat]
            paid, won = player.committed + player.bet, state.won(seat)
            own |= {"stack": player.stack, "bet": player.bet, "paid": paid, "won": won}
        found |= {f"{whose}_{name}": chips for name, chips in own.items()}
    if state is None:
        return found
    found |= {"pot": state.pot, "bet": state.round.to_match, "step": state.round.step}
    if len(state.pots) > 1:
        found |= {"main_pot": state.pots[0].amount, "side_pot": state.pots[-1].amount}
    if state.phase is Phase.BETTING and state.to_act is not None:
        options = betting.options(state, state.to_act)
        found["call"] = options.call
        if options.raise_to:
            found["least"], found["most"] = options.raise_to
    return found
