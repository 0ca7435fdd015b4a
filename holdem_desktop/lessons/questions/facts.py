"""Questions of number and fact: a price, a cell of the grid, or the author's own choice."""

from holdem_desktop.analysis import hand_grid
from holdem_desktop.analysis.pot_odds import price_of
from holdem_desktop.game.roster import HERO
from holdem_desktop.guide.card_rows import CardRow
from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict


def _choose(
    options: list[str], right: str, why: str, hint: str, rows: tuple[CardRow, ...] = ()
) -> Question:
    solution = (options.index(right),)

    def judge(answer: Answer) -> Verdict:
        return Verdict(answer == solution, why, rows)

    return Question(Pick.OPTION, solution, judge, hint, "Choose an answer", options=tuple(options))


def choice(at: ExerciseTable, step: Fields) -> Question:
    options = step.each("options", str)
    if not 2 <= len(set(options)) == len(options) <= 3:
        raise FieldError("options", "give two or three different options")
    right = step.one_of("answer", {option: option for option in options})
    return _choose(options, right, step.text("because"), "Read it once more, and rule one out.")


def price(at: ExerciseTable, step: Fields) -> Question:
    odds = price_of(at.state, HERO)
    if not odds.call or at.state.to_act != HERO:
        raise FieldError("ask", "the learner must be facing a bet")
    # Beside the right share stand the two usual slips: leaving out the call, or counting it twice.
    shares = (odds.call / (odds.pot + 2 * odds.call), odds.share, odds.call / odds.pot)
    options = list(dict.fromkeys(f"{share:.0%}" for share in shares))
    call, final = at.amount(odds.call), at.amount(odds.pot + odds.call)
    why = f"You pay {call}, and the pot is then {final}. {call} out of {final} is {odds.share:.0%}."
    return _choose(
        options, f"{odds.share:.0%}", why, "Add your call to the pot, then divide the call by that."
    )


def ways(at: ExerciseTable, step: Fields) -> Question:
    cell = hand_grid.cell_of(at.pocket)
    holdings = hand_grid.holdings_of(cell)
    why = f"There are {len(holdings)} ways to be dealt {hand_grid.long_name(cell)}."
    rows = (CardRow("", sum(holdings, ()), in_twos=True),)
    hint = "Each rank comes in four suits. Count the ways to pick the two suits."
    return _choose(["4", "6", "12"], str(len(holdings)), why, hint, rows)


def cell(at: ExerciseTable, step: Fields) -> Question:
    own = hand_grid.cell_of(at.pocket)
    hint = "Pairs run down the diagonal. Suited hands (s) lie above it, offsuit hands (o) below."

    def judge(answer: Answer) -> Verdict:
        said = f"{hand_grid.short_name(answer[0])} is {hand_grid.long_name(answer[0])}"
        if answer == (own,):
            return Verdict(True, f"{said}.")
        row = CardRow("For example", hand_grid.holdings_of(answer[0])[0], winning=False)
        return Verdict(False, f"{said}. You hold {hand_grid.long_name(own)}.", (row,))

    return Question(Pick.CELL, (own,), judge, hint, "Click your hand's square in the grid")


QUESTION_TYPES = {"choice": choice, "price": price, "ways": ways, "cell": cell}
