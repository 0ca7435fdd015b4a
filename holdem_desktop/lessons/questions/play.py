"""Take your turn with the real controls."""

from holdem_desktop.analysis.outs import unseen, winning_outs
from holdem_desktop.analysis.pot_odds import price_of
from holdem_desktop.engine.actions import CALL, FOLD, Action, BettingOptions, IllegalAction, Kind
from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.roster import HERO
from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.lesson import player_name
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.marks import odds
from holdem_desktop.marks.explanation import QUICK, Beat, Explanation
from holdem_desktop.marks.mark import Ring, Stamp, TableSpot, Thing, seat_spot
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.numbers import percent
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, ngettext, tr

_MEANS = {
    Kind.FOLD: Message("If you fold, you cannot win the pot."),
    Kind.CHECK: Message("Checking puts nothing in, and lets the next player act."),
    Kind.CALL: Message("Calling only matches the bet."),
    Kind.BET: Message("Betting puts in chips that the others must match."),
    Kind.RAISE: Message("Raising makes the bet bigger for everyone."),
    Kind.SHOW: Message("Showing lets everyone see your cards."),
    Kind.MUCK: Message("Mucking gives up your cards unseen."),
}
_INSTEAD_AND_HINT = {
    Kind.FOLD: (Message("This time, fold."), Message("Press Fold.")),
    Kind.CHECK: (Message("This time, check."), Message("Press Check.")),
    Kind.CALL: (Message("This time, call."), Message("Press Call.")),
    Kind.BET: (Message("This time, bet."), Message("Press Bet.")),
    Kind.RAISE: (Message("This time, raise."), Message("Press Raise.")),
    Kind.SHOW: (Message("This time, show."), Message("Press Show.")),
    Kind.MUCK: (Message("This time, muck."), Message("Press Muck.")),
}


def _require_own_turn(table: ExerciseTable) -> None:
    if (seat := table.game.to_act) is None:
        raise FieldError("ask", tr("it must be the learner's turn, but the hand is over"))
    if seat != HERO:
        problem = tr("it must be the learner's turn, but {name} is to act", name=player_name(seat))
        raise FieldError("ask", problem)


def _tried(table: ExerciseTable, action: Action) -> Explanation | None:
    """What the action would do, crossed out."""
    try:
        frame = table.after(action).frames[len(table.frames)]
    except IllegalAction:
        return None
    spot = (
        TableSpot(Thing.BET, HERO) if frame.view.player.bet and action != FOLD else seat_spot(HERO)
    )
    marks = (Ring(spot), Stamp(spot, right=False))
    return Explanation((Beat(length=QUICK // 4), Beat(marks, frame=frame)), subject=spot)


def play(table: ExerciseTable, step: Fields) -> Question:
    _require_own_turn(table)
    try:
        wanted = table.action(step.text("do"))
        table.after(wanted)
    except IllegalAction as reason:
        raise FieldError("do", error_text(reason)) from None
    own, (instead, hint) = table.state.players[HERO], _INSTEAD_AND_HINT[wanted.kind]
    if all_in := wanted.to == own.bet + own.stack:
        instead = Message("This time, go all in.")

    def judge(answer: Answer) -> Verdict:
        taken: Action = answer[0]
        if taken == wanted:
            return Verdict(True, "")
        if taken.kind is not wanted.kind:
            return Verdict(
                False, paragraph(tr(_MEANS[taken.kind]), tr(instead)), shown=_tried(table, taken)
            )
        text = Message("{amount} is allowed, but is less than was asked for.")
        if taken.to > wanted.to:
            text = Message("{amount} is allowed, but is more than was asked for.")
        return Verdict(False, tr(text, amount=table.amount(taken.to)), shown=_tried(table, taken))

    if wanted.aggressive and table.state.rules.structure is not Structure.LIMIT:
        if all_in:
            hint = Message("Press All in, above the large buttons, and then once more to confirm.")
        elif wanted.kind is Kind.BET:
            hint = Message("Type {digits} or use the slider, then press Bet.")
        else:
            hint = Message("Type {digits} or use the slider, then press Raise.")
    return Question(Pick.ACTION, (wanted,), judge, tr(hint, digits=str(wanted.to)), "")


def call_or_fold(table: ExerciseTable, step: Fields) -> Question:
    """By pot odds, with one card to come and the hands face up."""
    _require_own_turn(table)
    board, options = table.board_of(4, 4), table.game.options(HERO)
    rivals = [cards for seat, cards in table.face_up.items() if seat != HERO]
    if not (table.open_hands and isinstance(options, BettingOptions) and options.call):
        raise FieldError("ask", tr("this needs a bet to call, and open_hands = true"))
    outs, left = (
        winning_outs(table.pocket, rivals, board),
        len(unseen(board, table.pocket, *rivals)),
    )
    price = price_of(table.state, HERO)
    wanted = CALL if len(outs) / left >= price.share else FOLD
    chance = ngettext(
        "{count} of the {left} cards left wins for you, which is {share}.",
        "{count} of the {left} cards left win for you, which is {share}.",
        len(outs),
        left=left,
        share=percent(len(outs) / left),
    )
    amounts = {"call": table.amount(price.call), "pot": table.amount(price.call + price.pot)}
    cost = Message("You pay {call} of a final pot of {pot}, so you need {share}.")
    worth = (
        tr("Your chance is more than enough.")
        if wanted == CALL
        else tr("Your chance is too small.")
    )
    why = paragraph(chance, tr(cost, share=percent(price.share), **amounts), worth)
    shown = odds.price(table.state, HERO, table.text, table.chance_on_the_river)

    def judge(answer: Answer) -> Verdict:
        return Verdict(answer == (wanted,), why, shown=None if answer == (wanted,) else shown)

    hint = tr("You pay {call} of a final pot of {pot}. Which share is larger?", **amounts)
    return Question(Pick.ACTION, (wanted,), judge, paragraph(chance, hint), "")
