"""Questions of number and fact: a price, a cell of the grid, or the author's own choice."""

from collections.abc import Sequence

from holdem_desktop.analysis import hand_grid
from holdem_desktop.analysis.pot_odds import price_of
from holdem_desktop.engine import betting
from holdem_desktop.engine.state import Phase
from holdem_desktop.game.roster import HERO
from holdem_desktop.guide.card_rows import CardRow
from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.lessons.show import read_show
from holdem_desktop.marks import hands, odds
from holdem_desktop.marks.explanation import Explanation
from holdem_desktop.marks.mark import POT, Caption, Ring, TableSpot, Thing
from holdem_desktop.marks.raises import raises
from holdem_desktop.text.numbers import number, percent
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, ngettext, tr


def choose(
    options: list[str], right: int, why: str, hint: str, shown: Explanation | None
) -> Question:
    def judge(answer: Answer) -> Verdict:
        return Verdict(answer == (right,), why, shown=shown)

    task = tr("Choose an answer")
    return Question(Pick.OPTION, (right,), judge, hint, task, options=tuple(options))


def choose_amount(
    table: ExerciseTable, right: int, slips: Sequence[int], why: str, shown: Explanation | None
) -> Question:
    """`slips` are what usual mistakes give. The first two that differ are offered."""
    amounts = sorted(list(dict.fromkeys((right, *slips)))[:3])
    return choose(list(map(table.amount, amounts)), amounts.index(right), why, why, shown)


def _choose_share(
    right: float, slips: Sequence[float], why: str, hint: str, shown: Explanation
) -> Question:
    options = sorted({round(100 * share) for share in (right, *slips)})
    return choose(
        [percent(each / 100) for each in options],
        options.index(round(100 * right)),
        why,
        hint,
        shown,
    )


def choice(table: ExerciseTable, step: Fields) -> Question:
    options = step.each("options", str)
    if not 2 <= len(set(options)) == len(options) <= 3:
        raise FieldError("options", tr("give two or three different options"))
    right = step.one_of("answer", {option: index for index, option in enumerate(options)})
    why, hint = step.translated("because"), tr("Read the question again, and look at the table.")
    shown = read_show(step, "why", table, len(table.frames))
    return choose(list(map(step.translate, options)), right, why, hint, shown)


def least_raise(table: ExerciseTable, step: Fields) -> Question:
    state = table.state
    facing = state.phase is Phase.BETTING and state.to_act == HERO and state.round.to_match
    if not facing or not (sizes := betting.options(state, HERO).raise_to):
        raise FieldError("ask", tr("the learner must be facing a bet"))
    bet, least, unit = state.round.to_match, sizes[0], state.rules.unit
    amounts = {"bet": table.amount(bet), "more": table.amount(least - bet)}
    why = tr("The bet is {bet}, and a raise must add {more}.", **amounts)
    slips = (bet + unit, 2 * bet, least + 2 * unit, least + 4 * unit)
    return choose_amount(table, least, slips, why, raises(state, table.text))


def bluff_odds(table: ExerciseTable, step: Fields) -> Question:
    """How often a bet that the learner has just made must win the pot at once."""
    state = table.state
    if not (state.history and state.round.aggressor == state.history[-1].seat == HERO):
        raise FieldError("ask", tr("the actions must end with a bet by the learner"))
    risk, pot = state.history[-1].paid, state.history[-1].pot_before
    share = risk / (risk + pot)
    amounts = {
        "risk": table.amount(risk),
        "pot": table.amount(pot),
        "whole": table.amount(risk + pot),
    }
    text = Message("You risk {risk} to win {pot}. {risk} out of {whole} is {share}.")
    bet = TableSpot(Thing.BET, HERO)
    shown = Explanation.of(Ring(bet), Ring(POT), Caption(bet, percent(share)))
    hint = tr("Divide your bet by the whole pot, with your bet in it.")
    why = tr(text, share=percent(share), **amounts)
    return _choose_share(share, (0.5, (0.5 + share) / 2), why, hint, shown)


def price(table: ExerciseTable, step: Fields) -> Question:
    cost = price_of(table.state, HERO)
    if not cost.call or table.state.to_act != HERO:
        raise FieldError("ask", tr("the learner must be facing a bet"))
    # The two usual slips: counting the call twice, and leaving it out.
    slips = (cost.call / (cost.pot + 2 * cost.call), cost.call / cost.pot)
    call, pot = table.amount(cost.call), table.amount(cost.pot + cost.call)
    text = Message("You pay {call}, and the pot is then {pot}. {call} out of {pot} is {share}.")
    why = tr(text, call=call, pot=pot, share=percent(cost.share))
    hint = tr("Add your call to the pot, then divide the call by that.")
    return _choose_share(cost.share, slips, why, hint, odds.price(table.state, HERO, table.text))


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
    shown = hands.chart(CardRow(hand_grid.short_name(cell), sum(holdings, ()), in_twos=True))
    hint = tr("Each rank comes in four suits. Count the ways to pick the two suits.")
    return choose(list(map(number, counts)), counts.index(len(holdings)), why, hint, shown)


def cell(table: ExerciseTable, step: Fields) -> Question:
    own = hand_grid.cell_of(table.pocket)

    def judge(answer: Answer) -> Verdict:
        code, hand = hand_grid.short_name(answer[0]), hand_grid.long_name(answer[0])
        # Translators: "AKs is ace-king suited."
        picked = tr("{code} is {hand}.", code=code, hand=hand)
        if answer == (own,):
            return Verdict(True, picked)
        held = tr("You hold {hand}.", hand=hand_grid.long_name(own))
        return Verdict(
            False, paragraph(picked, held), shown=odds.starting_hands(answer, table.pocket)
        )

    hint = tr(
        "Pairs run down the diagonal. Suited hands (s) lie above it, offsuit hands (o) below."
    )
    return Question(Pick.CELL, (own,), judge, hint, tr("Click your hand's square in the grid"))
