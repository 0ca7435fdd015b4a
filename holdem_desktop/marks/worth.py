"""Explanations of what chips are worth in prize money."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from holdem_desktop.analysis.stack_worth import after_all_in, stack_worth
from holdem_desktop.marks.diagram import OutcomeBar, OutcomeRow, Outcomes
from holdem_desktop.marks.explanation import SLOW, Beat, Explanation
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.numbers import number, percent
from holdem_desktop.text.translation import Message, pgettext, tr


class StackValue(NamedTuple):
    chips: float
    money: float

    @staticmethod
    def of(seat: int, stacks: Sequence[int], prizes: Sequence[int]) -> "StackValue":
        return StackValue(stacks[seat], stack_worth(stacks, prizes)[seat])

    @property
    def money_text(self) -> str:
        return format_money(Decimal(round(self.money)))


class Gamble(NamedTuple):
    """A call that ends the betting."""

    folded: StackValue
    won: StackValue
    lost: StackValue
    chance: float

    @property
    def called(self) -> StackValue:
        """On average."""
        both = zip(self.won, self.lost, strict=True)
        return StackValue(*(self.chance * won + (1 - self.chance) * lost for won, lost in both))


def _outcome(title: str, worth: StackValue, before: StackValue | None = None) -> OutcomeRow:
    chips, money = (
        OutcomeBar(worth.chips, number(worth.chips)),
        OutcomeBar(worth.money, worth.money_text),
    )
    if before:
        gain = Decimal(round(worth.money) - round(before.money))
        chips = chips._replace(note=number(worth.chips - before.chips, signed=True))
        money = money._replace(note=format_money(gain, signed=True))
    return OutcomeRow(title, (chips, money))


def _one_by_one(whole: Outcomes) -> list[Beat]:
    told = Message("{case}. Chips: {chips}. Prize money: {money}.")
    return [
        Beat(
            diagram=replace(whole, shown=shown),
            words=tr(told, case=row.title, chips=row.bars[0].figure, money=row.bars[1].figure),
            length=SLOW,
        )
        for shown, row in enumerate(whole.rows, start=1)
    ]


def all_in(seat: int, rival: int, stacks: Sequence[int], prizes: Sequence[int]) -> Explanation:
    """The learner's stack now, and after an all-in against `rival` is won or lost."""
    now = StackValue.of(seat, stacks, prizes)
    won = StackValue.of(seat, after_all_in(stacks, seat, rival), prizes)
    lost = StackValue.of(seat, after_all_in(stacks, rival, seat), prizes)
    rows = (
        _outcome(tr("Your stack now"), now),
        _outcome(tr("You win an all-in"), won, now),
        _outcome(tr("You lose an all-in"), lost, now),
    )
    return Explanation.drawn(_one_by_one(Outcomes(rows, 0)))


def fold_or_call(gamble: Gamble) -> Explanation:
    """It ends with a tick on the better choice for chips, and one on that for prize money."""
    wins, loses = percent(gamble.chance), percent(1 - gamble.chance)
    rows = [
        _outcome(tr("Call and win ({share})", share=wins), gamble.won),
        _outcome(tr("Call and lose ({share})", share=loses), gamble.lost),
        _outcome(tr("Call, on average"), gamble.called),
        _outcome(pgettext("action", "Fold"), gamble.folded),
    ]
    whole = Outcomes(tuple(rows), len(rows), compared_from=2)
    best = tuple(2 + (a < b) for a, b in zip(gamble.called, gamble.folded, strict=True))
    return Explanation.drawn([*_one_by_one(whole), Beat(diagram=replace(whole, best=best))])
