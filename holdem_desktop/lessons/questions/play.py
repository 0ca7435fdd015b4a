"""Take your turn with the real controls."""

from holdem_desktop.analysis.outs import unseen, winning_outs
from holdem_desktop.analysis.pot_odds import price_of
from holdem_desktop.engine.actions import CALL, FOLD, Action, BettingOptions, IllegalAction, Kind
from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.roster import HERO
from holdem_desktop.guide.card_rows import CardRow
from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict

_MEANS = {
    Kind.FOLD: "Folding gives up your cards, and with them any chance of the pot.",
    Kind.CHECK: "Checking puts nothing in, and lets the next player act.",
    Kind.CALL: "Calling only matches the bet.",
    Kind.BET: "Betting puts in chips that the others must match.",
    Kind.RAISE: "Raising makes the bet bigger for everyone.",
    Kind.SHOW: "Showing lets everyone see your cards.",
    Kind.MUCK: "Mucking gives up your cards unseen.",
}


def _own_turn(at: ExerciseTable) -> None:
    if (seat := at.game.to_act) != HERO:
        whose = "the hand is over" if seat is None else f"{at.names[seat]} is to act"
        raise FieldError("ask", f"it must be the learner's turn, but {whose}")


def play(at: ExerciseTable, step: Fields) -> Question:
    _own_turn(at)
    try:
        wanted = at.action(step.text("do"))
        at.after(wanted)
    except IllegalAction as reason:
        raise FieldError("do", str(reason)) from None
    verb, own = wanted.kind.value, at.state.players[HERO]
    instead = "go all in" if wanted.to == own.bet + own.stack else verb

    def judge(answer: Answer) -> Verdict:
        taken: Action = answer[0]
        if taken == wanted:
            return Verdict(True, "")
        if taken.kind is not wanted.kind:
            return Verdict(False, f"{_MEANS[taken.kind]} This time, {instead}.")
        size = "more" if taken.to > wanted.to else "less"
        return Verdict(
            False, f"{at.amount(taken.to)} is allowed, but is {size} than was asked for."
        )

    hint = f"Press the {verb.capitalize()} button."
    if wanted.aggressive and at.state.rules.structure is not Structure.LIMIT:
        hint = f"Type {wanted.to} or use the slider, then press the {verb.capitalize()} button."
        if instead != verb:
            hint = "Press All in, above the large buttons, and then once more to confirm."
    return Question(Pick.ACTION, (wanted,), judge, hint, "")


def call_or_fold(at: ExerciseTable, step: Fields) -> Question:
    """By pot odds, with one card to come and the hands face up."""
    _own_turn(at)
    board, options = at.board_of(4, 4), at.game.options(HERO)
    rivals = [cards for seat, cards in at.face_up.items() if seat != HERO]
    if not (at.open_hands and isinstance(options, BettingOptions) and options.call):
        raise FieldError("ask", "this needs a bet to call, and open_hands = true")
    outs, left = winning_outs(at.pocket, rivals, board), len(unseen(board, at.pocket, *rivals))
    price = price_of(at.state, HERO)
    wanted = CALL if len(outs) / left >= price.share else FOLD
    chance = f"{len(outs)} of the {left} cards left win for you, which is {len(outs) / left:.0%}."
    cost = f"You pay {at.amount(price.call)} of a final pot of {at.amount(price.call + price.pot)}"
    rows = (CardRow("Your outs", outs),) if outs else ()

    def judge(answer: Answer) -> Verdict:
        worth = "more than enough" if wanted == CALL else "too little"
        return Verdict(
            answer == (wanted,),
            f"{chance} {cost}, so you need {price.share:.0%}. Your chance is {worth}.",
            rows,
        )

    return Question(Pick.ACTION, (wanted,), judge, f"{chance} {cost}. Which share is larger?", "")


QUESTION_TYPES = {"play": play, "call or fold": call_or_fold}
