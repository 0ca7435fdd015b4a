"""Explanations of hands: the best five of seven, two hands compared, and what beats what."""

from collections.abc import Iterable
from dataclasses import replace

from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.ranking import Category
from holdem_desktop.guide.card_rows import RANKING_EXAMPLES, CardRow, ranks_and_suits
from holdem_desktop.guide.showdown_explanation import Contender, Reason, combination_size, explain
from holdem_desktop.marks.diagram import CardChart, Comparison, LinedUp, Order, SevenCards
from holdem_desktop.marks.explanation import QUICK, SLOW, Beat, Explanation
from holdem_desktop.text.cards import card_name, card_names
from holdem_desktop.text.hands import CATEGORY_TITLES, category_with_article, hand_title
from holdem_desktop.text.sentences import paragraph, sentence_case
from holdem_desktop.text.translation import tr


def combination_of(hand: Contender) -> Cards:
    return hand.hand.five[: combination_size(hand.hand.strength.category)]


def best_five(seat: int, hand: Contender, board: Cards) -> Explanation:
    five, seven = hand.hand.five, SevenCards(seat, hand.pocket, board)
    spare = [card for card in hand.pocket + board if card not in five]
    combination = combination_of(hand)
    taken = tr("These five count: {cards}.", cards=card_names(five))
    left = tr("Left out: {cards}.", cards=card_names(spare)) if spare else ""
    first = replace(seven, five=combination, combination=combination)
    whole = replace(first, five=five, title=hand_title(hand.hand.strength))
    beats = [
        Beat(length=QUICK),
        Beat(diagram=seven),
        *[Beat(diagram=first)] * (combination != five),
        Beat(diagram=whole, words=paragraph(taken, left, hand.describe())),
    ]
    return Explanation.drawn(beats, paragraph(tr("The best five cards count."), hand.describe()))


def comparison(hands: dict[int, Contender]) -> Explanation:
    """The best of these, by seat, against the next best."""
    why = explain(list(hands.values()))
    seats = sorted(hands, key=lambda seat: hands[seat].hand.strength, reverse=True)[:2]
    better, worse = (hands[seat] for seat in seats)
    upper, lower = (_lined_up(seat, hands[seat]) for seat in seats)
    beats = [Beat(length=QUICK), Beat(diagram=Comparison(upper, lower), length=SLOW)]
    if why.reason is Reason.CATEGORY:
        equal, decide = 0, (combination_of(better), combination_of(worse))
    else:
        equal = why.deciding[0] if why.deciding else 5
        decide = (
            tuple(upper.five[place] for place in why.deciding),
            tuple(lower.five[place] for place in why.deciding),
        )
    for place in range(equal):
        cards = {"first": card_name(upper.five[place]), "second": card_name(lower.five[place])}
        words = tr("The {first} and the {second} are equal.", **cards)
        beats.append(Beat(diagram=Comparison(upper, lower, place + 1), words=words, length=QUICK))
    result = Comparison(
        upper._replace(deciding=decide[0], wins=True),
        lower._replace(deciding=decide[1], wins=equal == 5),
        equal,
    )
    return Explanation.drawn([*beats, Beat(diagram=result, words=why.text)], why.text)


def _lined_up(seat: int, hand: Contender) -> LinedUp:
    spare = tuple(card for card in hand.pocket if card not in hand.hand.five)
    return LinedUp(seat, hand_title(hand.hand.strength), hand.hand.five, spare)


def rankings(categories: Iterable[Category]) -> Explanation:
    """An example of each, laid out from the lowest up."""
    kinds = sorted(set(categories), reverse=True)
    rows: list[CardRow] = []
    for kind in kinds:
        five = RANKING_EXAMPLES[kind].five
        title = tr(CATEGORY_TITLES[kind])
        if len(kinds) == len(Category):
            title = tr("{number}. {title}", number=len(rows) + 1, title=title)
        rows.append(CardRow(title, five, five[: combination_size(kind)]))
    beats = []
    for hidden in reversed(range(len(kinds))):
        words = tr("For example: {cards}.", cards=card_names(rows[hidden].cards))
        if hidden + 1 < len(kinds):
            better, worse = map(category_with_article, kinds[hidden : hidden + 2])
            beats_it = sentence_case(tr("{better} beats {worse}.", better=better, worse=worse))
            words = paragraph(beats_it, words)
        beats.append(Beat(diagram=CardChart(tuple(rows), Order.RISING, hidden), words=words))
    return Explanation.drawn(beats)


def ranks() -> Explanation:
    return chart(ranks_and_suits()[0], Order.RISING)


def suits() -> Explanation:
    return chart(ranks_and_suits()[1], Order.EQUAL)


def chart(row: CardRow, order: Order = Order.NONE) -> Explanation:
    words = tr("{name}: {cards}.", name=row.label, cards=card_names(row.cards))
    return Explanation.drawn([Beat(diagram=CardChart((row,), order), words=words)])
