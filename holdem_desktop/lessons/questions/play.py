"""Take your turn with the real controls."""

from holdem_desktop.analysis.outs import unseen, winning_outs
from holdem_desktop.analysis.pot_odds import price_of
from holdem_desktop.engine.actions import CALL, FOLD, Action, BettingOptions, IllegalAction, Kind
from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.roster import HERO
from holdem_desktop.guide.card_rows import CardRow
from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.lesson import player_name
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.numbers import percent
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, ngettext, tr

_MEANS = {
    Kind.FOLD: Message("Folding gives up your cards, and with them any chance of the pot."),
    Kind.CHECK: Message("Checking puts nothing in, and lets the next player act."),
    Kind.CALL: Message("Calling only matches the bet."),
    Kind.BET: Message("Betting puts in chips that the others must match."),
    Kind.RAISE: Message("Raising makes the bet bigger for everyone."),
    Kind.SHOW: Message("Showing lets everyone see your cards."),
    Kind.MUCK: Message("Mucking gives up your cards unseen."),
}
_INSTEAD_AND_HINT = {
    Kind.FOLD: (Message("This time, fold."), Message("Press the Fold button.")),
    Kind.CHECK: (Message("This time, check."), Message("Press the Check button.")),
    Kind.CALL: (Message("This time, call."), Message("Press the Call button.")),
    Kind.BET: (Message("This time, bet."), Message("Press the Bet button.")),
    Kind.RAISE: (Message("This time, raise."), Message("Press the Raise button.")),
    Kind.SHOW: (Message("This time, show."), Message("Press the Show button.")),
    Kind.MUCK: (Message("This time, muck."), Message("Press the Muck button.")),
}


def _require_own_turn(table: ExerciseTable) -> None:
    if (seat := table.game.to_act) is None:
        raise FieldError("ask", tr("it must be the learner's turn, but the hand is over"))
    if seat != HERO:
        problem = tr("it must be the learner's turn, but {name} is to act", name=player_name(seat))
        raise FieldError("ask", problem)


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
            return Verdict(False, paragraph(tr(_MEANS[taken.kind]), tr(instead)))
        text = Message("{amount} is allowed, but is less than was asked for.")
        if taken.to > wanted.to:
            text = Message("{amount} is allowed, but is more than was asked for.")
        return Verdict(False, tr(text, amount=table.amount(taken.to)))

    if wanted.aggressive and table.state.rules.structure is not Structure.LIMIT:
        if all_in:
            hint = Message("Press All in, above the large buttons, and then once more to confirm.")
        elif wanted.kind is Kind.BET:
            hint = Message("Type {digits} or use the slider, then press the Bet button.")
        else:
            hint = Message("Type {digits} or use the slider, then press the Raise button.")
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
        else tr("Your chance is too little.")
    )
    why = paragraph(chance, tr(cost, share=percent(price.share), **amounts), worth)
    rows = (CardRow(tr("Your outs"), outs),) if outs else ()

    def judge(answer: Answer) -> Verdict:
        return Verdict(answer == (wanted,), why, rows)

    hint = tr("You pay {call} of a final pot of {pot}. Which share is larger?", **amounts)
    return Question(Pick.ACTION, (wanted,), judge, paragraph(chance, hint), "")
