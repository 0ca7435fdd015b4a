"""Pick the winner or a split, order the hands, and say who can win a pot."""

from itertools import pairwise

from holdem_desktop.engine.events import PotAwarded
from holdem_desktop.guide.card_rows import side_by_side
from holdem_desktop.guide.showdown_explanation import Contender, explain
from holdem_desktop.lessons.exercise_table import ExerciseTable, about
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, tr

_COMPARE = Message(
    "Find each player's best five cards. Compare the kind of hand first, then card by card."
)


def _compared(right: bool, *hands: Contender) -> Verdict:
    why = explain(hands)
    winning = tuple({card for each in why.winners for card in each.hand.five}) if right else ()
    return Verdict(right, why.text, side_by_side(why), winning)


def _next_award(at: ExerciseTable) -> int | None:
    unseen = range(at.seen, len(at.frames))
    return next((n for n in unseen if isinstance(at.frames[n].event, PotAwarded)), None)


def winner(at: ExerciseTable, step: Fields) -> Question:
    """In a hand with side pots, the winner of the next pot to be awarded."""
    hold = _next_award(at)
    if at.hand and hold is None:
        raise FieldError("ask", tr("no pot is due: end the actions with showdown"))
    if hold is not None and not at.state.awards[-1].hand:
        return _last_one_in(at, hold)
    hands = everyone = at.contenders
    if hold is not None:
        paid = at.frames[hold - 1].view.state.pots[-1].seats
        hands = {seat: hand for seat, hand in everyone.items() if seat in paid}
    best = max(hand.hand.strength for hand in hands.values())
    winners = tuple(seat for seat, hand in hands.items() if hand.hand.strength == best)

    def judge(answer: Answer) -> Verdict:
        for seat in answer:
            if seat not in everyone:
                you = Message("You are out of this hand, and cannot win.")
                named = Message("{name} is out of this hand, and cannot win.")
                return Verdict(False, about(seat, you, named))
            if seat not in hands:
                you = Message("You have no chips in this pot, and cannot win it.")
                named = Message("{name} has no chips in this pot, and cannot win it.")
                return Verdict(False, about(seat, you, named))
            if seat not in winners:
                return _compared(False, hands[winners[0]], hands[seat])
        if len(hands) == 1:
            you = Message("You are the only one left in this pot.")
            named = Message("{name} is the only one left in this pot.")
            return Verdict(True, about(winners[0], you, named))
        return _compared(set(answer) == set(winners), *hands.values())

    hint, task, confirm = tr(_COMPARE), tr("Click the winner, or all who tie"), tr("Give the pot")
    return Question(
        Pick.SEATS, winners, judge, hint, task, None, confirm, hold=hold, names_hands=False
    )


def _last_one_in(at: ExerciseTable, hold: int) -> Question:
    seat = at.state.live_seats[0]

    def judge(answer: Answer) -> Verdict:
        if answer == (seat,):
            you = Message("You are the last player in.")
            return Verdict(True, about(seat, you, Message("{name} is the last player in.")))
        you = Message("You have folded, and cannot win the pot.")
        named = Message("{name} has folded, and cannot win the pot.")
        return Verdict(False, about(answer[0], you, named))

    hint = tr("Who still holds cards?")
    return Question(Pick.SEATS, (seat,), judge, hint, tr("Click a player"), hold=hold)


def can_win(at: ExerciseTable, step: Fields) -> Question:
    """Who can win the last side pot. It is asked before the pots are labelled."""
    states = [frame.view.state for frame in at.frames]
    hold = next((n for n in range(at.seen, len(states)) if len(states[n].pots) > 1), None)
    if hold is None:
        raise FieldError("ask", tr("the actions of this step must make a side pot"))
    state = states[hold]
    seats = tuple(sorted(state.contenders(state.pots[-1])))
    rule = tr("From each opponent, a player can win only as much as he or she put in.")

    def judge(answer: Answer) -> Verdict:
        if set(answer) == set(seats):
            return Verdict(True, tr("Only those who paid into a pot can win it."))
        seat = min(set(answer) ^ set(seats))
        if not state.players[seat].live:
            you = Message("You have folded, and can win nothing.")
            named = Message("{name} has folded, and can win nothing.")
        elif seat in seats:
            you = Message("You have put in {amount}, and part of that goes into the side pot.")
            named = Message("{name} has put in {amount}, and part of that goes into the side pot.")
        else:
            you = Message("You have put in {amount}, and none of that goes into the side pot.")
            named = Message("{name} has put in {amount}, and none of that goes into the side pot.")
        put_in = at.amount(state.players[seat].committed)
        return Verdict(False, about(seat, you, named, amount=put_in))

    task = tr("Click everyone who can win it")
    return Question(Pick.SEATS, seats, judge, rule, task, None, hold=hold)


def order(at: ExerciseTable, step: Fields) -> Question:
    hands = at.contenders
    ladder = tuple(sorted(hands, key=lambda seat: hands[seat].hand.strength, reverse=True))

    def judge(answer: Answer) -> Verdict:
        for seat in answer:
            if seat not in hands:
                you = Message("You have no hand to rank.")
                return Verdict(False, about(seat, you, Message("{name} has no hand to rank.")))
        for above, below in pairwise(answer):
            if hands[above].hand.strength < hands[below].hand.strength:
                return _compared(False, hands[above], hands[below])
        text = paragraph(*(hands[seat].describe() for seat in answer))
        return Verdict(True, text, winning=hands[answer[0]].hand.five)

    task = tr("Click the players from the best hand to the worst")
    return Question(
        Pick.SEATS, ladder, judge, tr(_COMPARE), task, len(ladder), ordered=True,
        hold=_next_award(at), names_hands=False,
    )  # fmt: skip
