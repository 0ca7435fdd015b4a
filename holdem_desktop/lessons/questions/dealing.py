"""The dealer's own jobs: move the button, deal, burn, and build the pots."""

from dataclasses import replace

from holdem_desktop.engine.events import BetsCollected, BoardDealt, PocketsDealt
from holdem_desktop.game.button import positions_of
from holdem_desktop.lessons.exercise_table import ExerciseTable, text_for_seat
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.question import BURN_PLACE, Answer, Pick, Question, Verdict
from holdem_desktop.lessons.questions.facts import choose_amount
from holdem_desktop.lessons.questions.seats import pick_seat
from holdem_desktop.marks import mark
from holdem_desktop.marks.explanation import Explanation
from holdem_desktop.marks.mark import (
    Arrow,
    FormerButton,
    Numeral,
    Ring,
    Stamp,
    TableSpot,
    Thing,
    WayRound,
    seat_spot,
)
from holdem_desktop.marks.pots import pot_layers
from holdem_desktop.text.translation import Message, ngettext, tr


def move_button(table: ExerciseTable, step: Fields) -> Question:
    if table.seen:
        raise FieldError("ask", tr("this must be the first step"))
    button = positions_of(table.state.setup).button
    was = (button - 1) % len(table.stacks)
    praise = Message("You have the button."), Message("{name} has the button.")
    rule = tr("The button moves one seat clockwise after each hand.")
    before = TableSpot(Thing.BUTTON, was)
    shown = Explanation.of(Ring(seat_spot(button)), FormerButton(before), WayRound(was, button))
    return replace(pick_seat(table, button, praise, rule, shown, first_hidden=0), last_button=was)


def deal(table: ExerciseTable, step: Fields) -> Question:
    order = table.state.setup.dealing_order
    hidden = table.next_frame(PocketsDealt, tr("this must be asked before the cards are dealt"))
    rule = tr("The deal starts with the small blind and goes clockwise.")
    numbers = (Numeral(seat_spot(seat), n) for n, seat in enumerate(order, start=1))
    shown = Explanation.of(*numbers, *mark.way_round(order[0], order[-1], len(table.stacks)))

    def judge(answer: Answer) -> Verdict:
        if answer == order:
            return Verdict(True, tr("The second card goes the same way."))
        return Verdict(False, rule, shown=shown)

    task = tr("Click the players in order, then Deal")
    return Question(
        Pick.SEATS, order, judge, rule, task, len(order), tr("Deal"),
        ordered=True, first_hidden=hidden, shown_hint=shown,
    )  # fmt: skip


def _next_stage(table: ExerciseTable) -> tuple[int, TableSpot, int]:
    """Its frame, its places, and how many cards were burned for the stages before it."""
    hidden = table.next_frame(BoardDealt, tr("the actions must end a round of betting"))
    street = table.frames[hidden].view.state.street
    return hidden, mark.STAGES[street], street - 1


def burn(table: ExerciseTable, step: Fields) -> Question:
    hidden, _, burned = _next_stage(table)
    rule = tr("First the top card is put aside, face down.")
    shown = Explanation.of(Ring(mark.BURNS), Arrow(mark.DECK, mark.BURNS))

    def judge(answer: Answer) -> Verdict:
        if answer == (BURN_PLACE,):
            return Verdict(True, "")
        return Verdict(False, rule, shown=shown.marked(_crossed(answer[0])))

    return Question(
        Pick.PLACES, (BURN_PLACE,), judge, rule, tr("Click the place for the top card"),
        first_hidden=hidden, reveals=False, shown_hint=shown, burned=(burned, burned + 1),
    )  # fmt: skip


def deal_board(table: ExerciseTable, step: Fields) -> Question:
    hidden, stage, burned = _next_stage(table)
    places = tuple(range(stage.number, stage.number + stage.places))
    rule = ngettext(
        "Now {count} card goes face up, in the next free place.",
        "Now {count} cards go face up, in the next free places.",
        len(places),
    )
    shown = Explanation.of(Ring(stage), Arrow(mark.DECK, stage))

    def judge(answer: Answer) -> Verdict:
        if set(answer) == set(places):
            return Verdict(True, "")
        crosses = (_crossed(place) for place in answer if place not in places)
        return Verdict(False, rule, shown=shown.marked(*crosses))

    return Question(
        Pick.PLACES, places, judge, rule, tr("Click a place for each card, then Deal"), None,
        tr("Deal"), first_hidden=hidden, shown_hint=shown, burned=(burned + 1, burned + 1),
    )  # fmt: skip


def _crossed(place: int) -> Stamp:
    return Stamp(mark.BURNS if place == BURN_PLACE else TableSpot(Thing.BOARD, place), right=False)


def _gathering(table: ExerciseTable) -> int:
    """The frame in which the bets become more than one pot."""
    for index in range(table.seen, len(table.frames)):
        frame = table.frames[index]
        if isinstance(frame.event, BetsCollected) and len(frame.view.state.pots) > 1:
            return index
    raise FieldError("ask", tr("the actions of this step must make a side pot"))


def shortest(table: ExerciseTable, step: Fields) -> Question:
    hidden = _gathering(table)
    state = table.frames[hidden].view.state
    seats = set(state.pots[0].seats) - set(state.pots[1].seats)
    if len(seats) > 1:
        raise FieldError("stacks", tr("one player must have the smallest all-in"))
    (seat,) = seats
    praise = Message("You have the smallest all-in."), Message("{name} has the smallest all-in.")
    rule = tr("The main pot ends at the smallest all-in.")
    shown = Explanation.of(Ring(TableSpot(Thing.BET, seat)), Ring(seat_spot(seat)))
    return replace(pick_seat(table, seat, praise, rule, shown, hidden), reveals=False)


def main_pot(table: ExerciseTable, step: Fields) -> Question:
    hidden = _gathering(table)
    state = table.frames[hidden].view.state
    seat = min(state.pots[0].seats, key=lambda each: state.players[each].committed)
    each, right = state.players[seat].committed, state.pots[0].amount
    why = text_for_seat(
        seat,
        Message("You put in {amount}. Up to {amount} from each player goes in the main pot."),
        Message("{name} put in {amount}. Up to {amount} from each player goes in the main pot."),
        amount=table.amount(each),
    )
    question = choose_amount(table, right, (each, state.pot), why, pot_layers(state, table.text))
    return replace(question, first_hidden=hidden, reveals=False)
