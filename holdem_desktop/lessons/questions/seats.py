"""Click the player who posts, is dealt to, acts or shows."""

from collections.abc import Callable
from dataclasses import replace

from holdem_desktop.engine.events import BlindPosted, Event, PocketsDealt, TurnBegan
from holdem_desktop.engine.rules import Blind, Street
from holdem_desktop.engine.state import Phase
from holdem_desktop.game.button import Lineup, Positions, Presence, line_up
from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict

_CLOCKWISE = "Clockwise from your seat at the bottom is up the left side of the screen."


def _one_seat(
    at: ExerciseTable,
    seat: int,
    deed: str,
    rule: str,
    hint: str = _CLOCKWISE,
    hold: int | None = None,
) -> Question:
    """`deed` starts with a verb, as in "post the small blind"."""
    verb, _, rest = deed.partition(" ")

    def judge(answer: Answer) -> Verdict:
        if answer == (seat,):
            return Verdict(True, f"{at.does(seat, verb)} {rest}.")
        return Verdict(False, f"{_aside(at, answer[0])}{rule}")

    return Question(Pick.SEATS, (seat,), judge, f"{rule} {hint}", "Click a player", hold=hold)


def _aside(at: ExerciseTable, seat: int) -> str:
    """What rules this seat out, where that is plain."""
    if at.hand and not at.state.players[seat].live:
        return f"{at.does(seat, 'are')} out of this hand. "
    return f"Not {at.names[seat] if seat else 'you'}. "


def _coming(at: ExerciseTable, wanted: Callable[[Event], bool], what: str) -> int:
    for number in range(at.seen, len(at.frames)):
        if wanted(at.frames[number].event):
            return number
    raise FieldError("ask", f"this must be asked before {what}")


def button(at: ExerciseTable, step: Fields) -> Question:
    rule = "Look for the white disc marked D, and click the player it lies beside."
    question = _one_seat(at, at.state.setup.button, "have the button", rule, "", max(1, at.seen))
    return replace(question, reveals=False)


def _blind(at: ExerciseTable, blind: Blind, rule: str) -> Question:
    seat = at.state.setup.seat_of(blind) or 0
    hold = _coming(
        at,
        lambda e: isinstance(e, BlindPosted) and e.blind is blind,
        f"the {blind.value} is posted",
    )
    return _one_seat(at, seat, f"post the {blind.value}", rule, hold=hold)


def small_blind(at: ExerciseTable, step: Fields) -> Question:
    if len(at.state.setup.dealing_order) == 2:
        return _blind(at, Blind.SMALL, "With only two players, the button posts the small blind.")
    return _blind(at, Blind.SMALL, "The small blind is the next seat clockwise from the button.")


def big_blind(at: ExerciseTable, step: Fields) -> Question:
    return _blind(at, Blind.BIG, "The big blind is the next seat clockwise from the small blind.")


def first_card(at: ExerciseTable, step: Fields) -> Question:
    seat = at.state.setup.dealing_order[0]
    hold = _coming(at, lambda event: isinstance(event, PocketsDealt), "the cards are dealt")
    rule, hint = "The deal starts with the small blind.", "That is the smaller of the two bets."
    return _one_seat(at, seat, "get the first card", rule, hint, hold)


def next_to_act(at: ExerciseTable, step: Fields) -> Question:
    state = at.state
    if state.to_act is None:
        raise FieldError("ask", "nobody is next: the hand is over")
    hold = len(at.frames) - 1 if isinstance(at.frames[-1].event, TurnBegan) else None
    if state.phase is not Phase.BETTING:
        if any(player.shown for player in state.players) or state.mucked:
            rule = "After the first hand is shown, the rest follow clockwise."
        elif state.round.aggressor is not None:
            rule = "The last player to bet or raise in the final round shows first."
        else:
            rule = "Nobody bet in the final round, so the first hand after the button shows."
        return _one_seat(at, state.to_act, "show next", rule, hold=hold)
    if any(acted.street is state.street for acted in state.history):
        rule = "Play passes clockwise to the next player who is still in and has chips."
    elif state.street is Street.PREFLOP:
        rule = "The first round starts one seat clockwise from the big blind."
    else:
        rule = "From the flop on, the first player still in, clockwise from the button, starts."
    return _one_seat(at, state.to_act, "act next", rule, hold=hold)


def last_to_act(at: ExerciseTable, step: Fields) -> Question:
    rule = "From the flop on the button acts last; if it has folded, the last hand before it."
    hint = "Go round clockwise from the button, and see whom you reach last."
    return _one_seat(at, at.state.live_seats[-1], "act last", rule, hint)


def _next_hand(at: ExerciseTable) -> Lineup:
    setup = at.state.setup
    waiting = [Presence(owes_big=not dealt) for dealt in setup.stacks]
    net = at.state.net if at.game.over else [0] * len(waiting)
    stacks = [chips + gain for chips, gain in zip(at.stacks, net, strict=True)]
    small, big = (setup.seat_of(blind) or 0 for blind in (Blind.SMALL, Blind.BIG))
    last = Positions(setup.button, small, big)
    lineup = line_up(setup.rules, stacks, waiting, last)
    if lineup is None:
        raise FieldError("ask", "there is no next hand: only one player has chips")
    return lineup


def next_button(at: ExerciseTable, step: Fields) -> Question:
    lineup, rule = _next_hand(at), "The button moves one seat clockwise after each hand."
    if len(lineup.setup.dealing_order) == 2 < len(at.names):
        rule = "Nobody pays the big blind twice running, so the last big blind takes the button."
    return _one_seat(at, lineup.positions.button, "get the button next", rule)


def next_big_blind(at: ExerciseTable, step: Fields) -> Question:
    rule = "The big blind moves clockwise to the next player after each hand."
    return _one_seat(at, _next_hand(at).positions.big, "post the next big blind", rule)


def chip_leader(at: ExerciseTable, step: Fields) -> Question:
    stacks = [player.stack for player in at.state.players] if at.hand else list(at.stacks)
    if stacks.count(max(stacks)) > 1:
        raise FieldError("stacks", "one player must have the most chips")
    seat, rule = stacks.index(max(stacks)), "Only the chips count, not the number of hands won."
    return _one_seat(at, seat, "have the most", rule, "Compare the amounts under the names.")


def higher_place(at: ExerciseTable, step: Fields) -> Question:
    began = at.state.setup.stacks
    out = sorted(
        (s for s, p in enumerate(at.state.players) if began[s] and not p.stack),
        key=began.__getitem__,
    )
    if not at.game.over or len(out) < 2 or began[out[-1]] == began[out[-2]]:
        raise FieldError("ask", "this needs a finished hand that knocks out two unequal stacks")
    rule = "Of the players knocked out in one hand, the one who began it with more places higher."
    hint = ", ".join(f"{at.names[s]} began with {at.amount(began[s])}" for s in sorted(out)) + "."
    return _one_seat(at, out[-1], "place higher", rule, hint)


QUESTION_TYPES = {
    "button": button,
    "small blind": small_blind,
    "big blind": big_blind,
    "first card": first_card,
    "next": next_to_act,
    "last": last_to_act,
    "next button": next_button,
    "next big blind": next_big_blind,
    "chip leader": chip_leader,
    "higher place": higher_place,
}
