"""Click the player who posts, is dealt to, acts or shows."""

from collections.abc import Callable
from dataclasses import replace

from holdem_desktop.engine.events import BlindPosted, Event, PocketsDealt, TurnBegan
from holdem_desktop.engine.rules import Blind, Street
from holdem_desktop.engine.state import Phase
from holdem_desktop.game.button import Lineup, Positions, Presence, line_up
from holdem_desktop.lessons.exercise_table import ExerciseTable, text_for_seat
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, tr

_CLOCKWISE = Message("Clockwise from your seat at the bottom is up the left side of the screen.")


def _pick_seat(
    table: ExerciseTable,
    seat: int,
    praise: tuple[Message, Message],
    rule: str,
    hint: str | Message = _CLOCKWISE,
    first_hidden: int | None = None,
) -> Question:
    """`praise` is the right verdict: for the learner's seat, and for a named player's."""

    def judge(answer: Answer) -> Verdict:
        if answer == (seat,):
            return Verdict(True, text_for_seat(seat, *praise))
        you, named = Message("Not you."), Message("Not {name}.")
        if table.hand and not table.state.players[answer[0]].live:
            you, named = (
                Message("You are out of this hand."),
                Message("{name} is out of this hand."),
            )
        return Verdict(False, paragraph(text_for_seat(answer[0], you, named), rule))

    hint = paragraph(rule, tr(hint) if isinstance(hint, Message) else hint)
    return Question(
        Pick.SEATS, (seat,), judge, hint, tr("Click a player"), first_hidden=first_hidden
    )


def _next_frame(table: ExerciseTable, wanted: Callable[[Event], bool], too_late: str) -> int:
    for index in range(table.seen, len(table.frames)):
        if wanted(table.frames[index].event):
            return index
    raise FieldError("ask", too_late)


def button(table: ExerciseTable, step: Fields) -> Question:
    seat = table.state.setup.button
    praise = Message("You have the button."), Message("{name} has the button.")
    rule = tr("Look for the white disc marked D, and click the player it lies beside.")
    return replace(_pick_seat(table, seat, praise, rule, "", max(1, table.seen)), reveals=False)


def _pick_blind(
    table: ExerciseTable, blind: Blind, praise: tuple[Message, Message], rule: str, too_late: str
) -> Question:
    seat = table.state.setup.seat_of(blind) or 0
    first_hidden = _next_frame(
        table, lambda e: isinstance(e, BlindPosted) and e.blind is blind, too_late
    )
    return _pick_seat(table, seat, praise, rule, first_hidden=first_hidden)


def small_blind(table: ExerciseTable, step: Fields) -> Question:
    praise = Message("You post the small blind."), Message("{name} posts the small blind.")
    rule = tr("The small blind is the next seat clockwise from the button.")
    if len(table.state.setup.dealing_order) == 2:
        rule = tr("With only two players, the button posts the small blind.")
    too_late = tr("this must be asked before the small blind is posted")
    return _pick_blind(table, Blind.SMALL, praise, rule, too_late)


def big_blind(table: ExerciseTable, step: Fields) -> Question:
    praise = Message("You post the big blind."), Message("{name} posts the big blind.")
    rule = tr("The big blind is the next seat clockwise from the small blind.")
    too_late = tr("this must be asked before the big blind is posted")
    return _pick_blind(table, Blind.BIG, praise, rule, too_late)


def first_card(table: ExerciseTable, step: Fields) -> Question:
    seat = table.state.setup.dealing_order[0]
    too_late = tr("this must be asked before the cards are dealt")
    first_hidden = _next_frame(table, lambda event: isinstance(event, PocketsDealt), too_late)
    rule = tr("The deal starts with the small blind.")
    hint = tr("That is the smaller of the two bets.")
    praise = Message("You get the first card."), Message("{name} gets the first card.")
    return _pick_seat(table, seat, praise, rule, hint, first_hidden)


def next_to_act(table: ExerciseTable, step: Fields) -> Question:
    state = table.state
    if state.to_act is None:
        raise FieldError("ask", tr("nobody is next: the hand is over"))
    first_hidden = len(table.frames) - 1 if isinstance(table.frames[-1].event, TurnBegan) else None
    if state.phase is not Phase.BETTING:
        if any(player.shown for player in state.players) or state.mucked:
            rule = tr("After the first hand is shown, the rest follow clockwise.")
        elif state.round.aggressor is not None:
            rule = tr("The last player to bet or raise in the final round shows first.")
        else:
            rule = tr("Nobody bet in the final round, so the first hand after the button shows.")
        praise = Message("You show next."), Message("{name} shows next.")
        return _pick_seat(table, state.to_act, praise, rule, first_hidden=first_hidden)
    if any(acted.street is state.street for acted in state.history):
        rule = tr("Play passes clockwise to the next player who is still in and has chips.")
    elif state.street is Street.PREFLOP:
        rule = tr("The first round starts one seat clockwise from the big blind.")
    else:
        rule = tr("From the flop on, the first player still in, clockwise from the button, starts.")
    praise = Message("You act next."), Message("{name} acts next.")
    return _pick_seat(table, state.to_act, praise, rule, first_hidden=first_hidden)


def last_to_act(table: ExerciseTable, step: Fields) -> Question:
    rule = tr("From the flop on the button acts last; if it has folded, the last hand before it.")
    hint = tr("Go round clockwise from the button, and see whom you reach last.")
    praise = Message("You act last."), Message("{name} acts last.")
    return _pick_seat(table, table.state.live_seats[-1], praise, rule, hint)


def _next_hand(table: ExerciseTable) -> Lineup:
    setup = table.state.setup
    waiting = [Presence(owes_big=not dealt) for dealt in setup.stacks]
    net = table.state.net if table.game.over else [0] * len(waiting)
    stacks = [chips + gain for chips, gain in zip(table.stacks, net, strict=True)]
    small, big = (setup.seat_of(blind) or 0 for blind in (Blind.SMALL, Blind.BIG))
    last = Positions(setup.button, small, big)
    lineup = line_up(setup.rules, stacks, waiting, last)
    if lineup is None:
        raise FieldError("ask", tr("there is no next hand: only one player has chips"))
    return lineup


def next_button(table: ExerciseTable, step: Fields) -> Question:
    lineup = _next_hand(table)
    rule = tr("The button moves one seat clockwise after each hand.")
    if len(lineup.setup.dealing_order) == 2 < len(table.stacks):
        rule = tr(
            "Nobody pays the big blind twice running, so the last big blind takes the button."
        )
    praise = Message("You get the button next."), Message("{name} gets the button next.")
    return _pick_seat(table, lineup.positions.button, praise, rule)


def next_big_blind(table: ExerciseTable, step: Fields) -> Question:
    rule = tr("The big blind moves clockwise to the next player after each hand.")
    praise = Message("You post the next big blind."), Message("{name} posts the next big blind.")
    return _pick_seat(table, _next_hand(table).positions.big, praise, rule)


def chip_leader(table: ExerciseTable, step: Fields) -> Question:
    stacks = [player.stack for player in table.state.players] if table.hand else list(table.stacks)
    if stacks.count(max(stacks)) > 1:
        raise FieldError("stacks", tr("one player must have the most chips"))
    seat = stacks.index(max(stacks))
    rule = tr("Only the chips count, not the number of hands won.")
    praise = Message("You have the most."), Message("{name} has the most.")
    return _pick_seat(table, seat, praise, rule, tr("Compare the amounts under the names."))


def higher_place(table: ExerciseTable, step: Fields) -> Question:
    began = table.state.setup.stacks
    out = sorted(
        (s for s, p in enumerate(table.state.players) if began[s] and not p.stack),
        key=began.__getitem__,
    )
    if not table.game.over or len(out) < 2 or began[out[-1]] == began[out[-2]]:
        raise FieldError("ask", tr("this needs a finished hand that knocks out two unequal stacks"))
    rule = tr(
        "Of the players knocked out in one hand, the one who began it with more places higher."
    )
    began_with = Message("You began with {amount}."), Message("{name} began with {amount}.")
    hint = paragraph(
        *(text_for_seat(s, *began_with, amount=table.amount(began[s])) for s in sorted(out))
    )
    praise = Message("You place higher."), Message("{name} places higher.")
    return _pick_seat(table, out[-1], praise, rule, hint)
