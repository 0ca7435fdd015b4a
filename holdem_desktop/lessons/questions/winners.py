"""Pick the winner or a split, order the hands, and say who can win a pot."""

from itertools import pairwise

from holdem_desktop.engine.events import PotAwarded
from holdem_desktop.guide.card_rows import side_by_side
from holdem_desktop.guide.showdown_explanation import Contender, explain
from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.text.hands import hand_with_article

_COMPARE = "Find each player's best five cards. Compare the kind of hand first, then card by card."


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
        raise FieldError("ask", "no pot is due: end the actions with showdown")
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
                return Verdict(False, f"{at.does(seat, 'are')} out of this hand, and cannot win.")
            if seat not in hands:
                return Verdict(
                    False, f"{at.does(seat, 'have')} no chips in this pot, and cannot win it."
                )
            if seat not in winners:
                return _compared(False, hands[winners[0]], hands[seat])
        if len(hands) == 1:
            return Verdict(True, f"{at.does(winners[0], 'are')} the only one left in this pot.")
        return _compared(set(answer) == set(winners), *hands.values())

    task = "Click the winner, or all who tie"
    return Question(
        Pick.SEATS,
        winners,
        judge,
        _COMPARE,
        task,
        None,
        "Give the pot",
        hold=hold,
        names_hands=False,
    )


def _last_one_in(at: ExerciseTable, hold: int) -> Question:
    seat = at.state.live_seats[0]

    def judge(answer: Answer) -> Verdict:
        if answer == (seat,):
            return Verdict(True, f"{at.does(seat, 'are')} the last player in.")
        return Verdict(False, f"{at.does(answer[0], 'have')} folded, and cannot win the pot.")

    return Question(
        Pick.SEATS, (seat,), judge, "Who still holds cards?", "Click a player", hold=hold
    )


def can_win(at: ExerciseTable, step: Fields) -> Question:
    """Of the last side pot. It is asked before the pots are labelled."""
    states = [frame.view.state for frame in at.frames]
    hold = next((n for n in range(at.seen, len(states)) if len(states[n].pots) > 1), None)
    if hold is None:
        raise FieldError("ask", "the actions of this step must make a side pot")
    state = states[hold]
    seats = tuple(sorted(state.contenders(state.pots[-1])))
    rule = "From each opponent, a player can win only as much as he or she put in."

    def judge(answer: Answer) -> Verdict:
        if set(answer) == set(seats):
            return Verdict(True, "Only those who paid into a pot can win it.")
        seat = min(set(answer) ^ set(seats))
        put_in = at.amount(state.players[seat].committed)
        if not state.players[seat].live:
            return Verdict(False, f"{at.does(seat, 'have')} folded, and can win nothing.")
        outcome = "part of that goes" if seat in seats else "none of that goes"
        return Verdict(
            False, f"{at.does(seat, 'have')} put in {put_in}, and {outcome} into the side pot."
        )

    return Question(
        Pick.SEATS, seats, judge, rule, "Click everyone who can win it", None, hold=hold
    )


def order(at: ExerciseTable, step: Fields) -> Question:
    hands = at.contenders
    ladder = tuple(sorted(hands, key=lambda seat: hands[seat].hand.strength, reverse=True))

    def judge(answer: Answer) -> Verdict:
        for seat in answer:
            if seat not in hands:
                return Verdict(False, f"{at.does(seat, 'have')} no hand to rank.")
        for above, below in pairwise(answer):
            if hands[above].hand.strength < hands[below].hand.strength:
                return _compared(False, hands[above], hands[below])
        said = [
            f"{at.does(seat, 'have')} {hand_with_article(hands[seat].hand.strength)}."
            for seat in answer
        ]
        return Verdict(True, " ".join(said), winning=hands[answer[0]].hand.five)

    task = "Click the players from the best hand to the worst"
    return Question(
        Pick.SEATS, ladder, judge, _COMPARE, task, len(ladder), ordered=True,
        hold=_next_award(at), names_hands=False,
    )  # fmt: skip


QUESTION_TYPES = {"winner": winner, "can win": can_win, "order": order}
