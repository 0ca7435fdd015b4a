"""Pick the winner or a split, order the hands, and say who can win a pot."""

from dataclasses import replace
from itertools import pairwise

from holdem_desktop.engine.events import PotAwarded
from holdem_desktop.guide.showdown_explanation import Contender, explain
from holdem_desktop.lessons.exercise_table import ExerciseTable, text_for_seat
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.marks.explanation import SLOW, Explanation
from holdem_desktop.marks.hands import comparison
from holdem_desktop.marks.mark import Ring, Stamp, TableSpot, Thing, seat_spot
from holdem_desktop.marks.pots import pot_layers
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, tr

_COMPARE = Message(
    "Find each player's best five cards. Compare the kind of hand first, then card by card."
)


def _compared(right: bool, hands: dict[int, Contender], *seats: int) -> Verdict:
    """Of these seats, or else of all."""
    hands = {seat: hands[seat] for seat in seats or hands}
    why = explain(list(hands.values()))
    if not right:
        return Verdict(False, why.text, shown=comparison(hands))
    winning = tuple({card for each in why.winners for card in each.hand.five})
    shown = comparison(hands)
    first = replace(shown.beats[0], length=SLOW)  # Time to see the pot go to the winner.
    return Verdict(True, why.text, winning, replace(shown, beats=(first, *shown.beats[1:])))


def _crossed_out(seat: int, you: Message, named: Message) -> Verdict:
    shown = Explanation.of(Ring(seat_spot(seat)), Stamp(seat_spot(seat), right=False))
    return Verdict(False, text_for_seat(seat, you, named), shown=shown)


def _next_award(table: ExerciseTable) -> int | None:
    unseen = range(table.seen, len(table.frames))
    return next((n for n in unseen if isinstance(table.frames[n].event, PotAwarded)), None)


def winner(table: ExerciseTable, step: Fields) -> Question:
    """In a hand with side pots, the winner of the next pot to be awarded."""
    first_hidden = _next_award(table)
    if table.hand and first_hidden is None:
        raise FieldError("ask", tr("no pot is due: end the actions with showdown"))
    if first_hidden is not None and not table.state.awards[-1].hand:
        return _last_one_in(table, first_hidden)
    hands = everyone = table.contenders
    if first_hidden is not None:
        paid = table.frames[first_hidden - 1].view.state.pots[-1].seats
        hands = {seat: hand for seat, hand in everyone.items() if seat in paid}
    best = max(hand.hand.strength for hand in hands.values())
    winners = tuple(seat for seat, hand in hands.items() if hand.hand.strength == best)

    def judge(answer: Answer) -> Verdict:
        for seat in answer:
            if seat not in everyone:
                you = Message("You are out of this hand, and cannot win.")
                named = Message("{name} is out of this hand, and cannot win.")
                return _crossed_out(seat, you, named)
            if seat not in hands:
                you = Message("You have no chips in this pot, and cannot win it.")
                named = Message("{name} has no chips in this pot, and cannot win it.")
                layers = pot_layers(table.state, table.text)
                return Verdict(False, text_for_seat(seat, you, named), shown=layers)
            if seat not in winners:
                return _compared(False, hands, winners[0], seat)
        if len(hands) == 1:
            you = Message("You are the only one left in this pot.")
            named = Message("{name} is the only one left in this pot.")
            return Verdict(True, text_for_seat(winners[0], you, named))
        return _compared(set(answer) == set(winners), hands)

    hint, task, confirm = tr(_COMPARE), tr("Click each player who wins"), tr("Give the pot")
    return Question(
        Pick.SEATS,
        winners,
        judge,
        hint,
        task,
        None,
        confirm,
        first_hidden=first_hidden,
        names_hands=False,
        for_the_pot=True,
    )


def _last_one_in(table: ExerciseTable, first_hidden: int) -> Question:
    seat = table.state.live_seats[0]

    def judge(answer: Answer) -> Verdict:
        if answer == (seat,):
            you = Message("You are the last player in.")
            return Verdict(True, text_for_seat(seat, you, Message("{name} is the last player in.")))
        you = Message("You have folded, and cannot win the pot.")
        named = Message("{name} has folded, and cannot win the pot.")
        return _crossed_out(answer[0], you, named)

    hint = tr("Who still holds cards?")
    return Question(
        Pick.SEATS,
        (seat,),
        judge,
        hint,
        tr("Click a player"),
        first_hidden=first_hidden,
        shown_hint=Explanation.of(Ring(TableSpot(Thing.POCKET, seat))),
    )


def can_win(table: ExerciseTable, step: Fields) -> Question:
    """Who can win the last side pot. The pots are on the table, without their names."""
    states = [frame.view.state for frame in table.frames]
    first_hidden = next(
        (n for n in range(table.seen, len(states)) if len(states[n].pots) > 1), None
    )
    if first_hidden is None:
        raise FieldError("ask", tr("the actions of this step must make a side pot"))
    state = states[first_hidden]
    seats = tuple(sorted(state.contenders(state.pots[-1])))
    rule = tr("You can win from each player only as much as you put in yourself.")

    def judge(answer: Answer) -> Verdict:
        if set(answer) == set(seats):
            return Verdict(True, tr("Only those who paid into a pot can win it."))
        seat = min(set(answer) ^ set(seats))
        if not state.players[seat].live:
            you = Message("You have folded, and can win nothing.")
            named = Message("{name} has folded, and can win nothing.")
            return _crossed_out(seat, you, named)
        if seat in seats:
            you = Message("You have put in {amount}, and part of that goes into the side pot.")
            named = Message("{name} has put in {amount}, and part of that goes into the side pot.")
        else:
            you = Message("You have put in {amount}, and none of that goes into the side pot.")
            named = Message("{name} has put in {amount}, and none of that goes into the side pot.")
        put_in = table.amount(state.players[seat].committed)
        return Verdict(
            False,
            text_for_seat(seat, you, named, amount=put_in),
            shown=pot_layers(state, table.text),
        )

    task = tr("Click everyone who can win it")
    return Question(
        Pick.SEATS,
        seats,
        judge,
        rule,
        task,
        None,
        first_hidden=first_hidden + 1,
        reveals=False,
        names_contenders=False,
    )


def order(table: ExerciseTable, step: Fields) -> Question:
    hands = table.contenders
    ladder = tuple(sorted(hands, key=lambda seat: hands[seat].hand.strength, reverse=True))

    def judge(answer: Answer) -> Verdict:
        for seat in answer:
            if seat not in hands:
                you = Message("You have no hand to rank.")
                return _crossed_out(seat, you, Message("{name} has no hand to rank."))
        for above, below in pairwise(answer):
            if hands[above].hand.strength < hands[below].hand.strength:
                return _compared(False, hands, above, below)
        text = paragraph(*(hands[seat].describe() for seat in answer))
        return Verdict(True, text, winning=hands[answer[0]].hand.five)

    task = tr("Click the players from the best hand to the worst")
    return Question(
        Pick.SEATS, ladder, judge, tr(_COMPARE), task, len(ladder), ordered=True,
        first_hidden=_next_award(table), names_hands=False,
    )  # fmt: skip
