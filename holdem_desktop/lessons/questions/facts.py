"""Questions of number and fact: a price, a cell of the grid, or the author's own choice."""

from holdem_desktop.analysis import hand_grid
from holdem_desktop.analysis.pot_odds import price_of
from holdem_desktop.game.roster import HERO
from holdem_desktop.guide.card_rows import CardRow
from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.text.numbers import number, percent
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, ngettext, tr


def _choose(
    options: list[str], right: int, why: str, hint: str, rows: tuple[CardRow, ...] = ()
) -> Question:
    def judge(answer: Answer) -> Verdict:
        return Verdict(answer == (right,), why, rows)

    task = tr("Choose an answer")
    return Question(Pick.OPTION, (right,), judge, hint, task, options=tuple(options))


def choice(table: ExerciseTable, step: Fields) -> Question:
    options = step.each("options", str)
    if not 2 <= len(set(options)) == len(options) <= 3:
        raise FieldError("options", tr("give two or three different options"))
    right = step.one_of("answer", {option: index for index, option in enumerate(options)})
    why, hint = step.translated("because"), tr("Read it once more, and rule one out.")
    return _choose(list(map(step.translate, options)), right, why, hint)


def price(table: ExerciseTable, step: Fields) -> Question:
    odds = price_of(table.state, HERO)
    if not odds.call or table.state.to_act != HERO:
        raise FieldError("ask", tr("the learner must be facing a bet"))
    # The wrong options are the two usual slips: counting the call twice, and leaving it out.
    shares = (odds.call / (odds.pot + 2 * odds.call), odds.share, odds.call / odds.pot)
    options = {round(100 * share): percent(share) for share in shares}
    right = list(options).index(round(100 * odds.share))
    call, pot = table.amount(odds.call), table.amount(odds.pot + odds.call)
    text = Message("You pay {call}, and the pot is then {pot}. {call} out of {pot} is {share}.")
    why = tr(text, call=call, pot=pot, share=percent(odds.share))
    hint = tr("Add your call to the pot, then divide the call by that.")
    return _choose(list(options.values()), right, why, hint)


def combinations(table: ExerciseTable, step: Fields) -> Question:
    """In how many ways the learner's starting hand can be dealt."""
    cell, counts = hand_grid.cell_of(table.pocket), (4, 6, 12)
    holdings = hand_grid.holdings_of(cell)
    why = ngettext(
        "There is {count} way to be dealt {hand}.",
        "There are {count} ways to be dealt {hand}.",
        len(holdings),
        hand=hand_grid.long_name(cell),
    )
    rows = (CardRow("", sum(holdings, ()), in_twos=True),)
    hint = tr("Each rank comes in four suits. Count the ways to pick the two suits.")
    return _choose(list(map(number, counts)), counts.index(len(holdings)), why, hint, rows)


def cell(table: ExerciseTable, step: Fields) -> Question:
    own = hand_grid.cell_of(table.pocket)

    def judge(answer: Answer) -> Verdict:
        code, hand = hand_grid.short_name(answer[0]), hand_grid.long_name(answer[0])
        # Translators: "AKs is ace-king suited."
        picked = tr("{code} is {hand}.", code=code, hand=hand)
        if answer == (own,):
            return Verdict(True, picked)
        row = CardRow(tr("For example"), hand_grid.holdings_of(answer[0])[0], winning=False)
        held = tr("You hold {hand}.", hand=hand_grid.long_name(own))
        return Verdict(False, paragraph(picked, held), (row,))

    hint = tr(
        "Pairs run down the diagonal. Suited hands (s) lie above it, offsuit hands (o) below."
    )
    return Question(Pick.CELL, (own,), judge, hint, tr("Click your hand's square in the grid"))
