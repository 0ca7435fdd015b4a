"""Labelled rows of cards, which illustrate an explanation."""

from collections.abc import Sequence
from dataclasses import dataclass

from holdem_desktop.analysis.outs import improving_outs, winning_outs
from holdem_desktop.engine.cards import Cards, parse_cards
from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.guide.showdown_explanation import Reason, ShowdownExplanation, combination_size
from holdem_desktop.text.hands import category_with_article, hand_phrase
from holdem_desktop.text.translation import ngettext, tr

_EXAMPLES = (
    "Jd Td 9d 8d 7d", "5s 5h 5d 5c Qh", "Ks Kh Kc 8d 8s", "Ac Qc 9c 6c 3c", "9h 8s 7d 6c 5h",
    "7s 7h 7c Ad 4s", "Qs Qd 6h 6c Ts", "Ts Th Kd 7c 3s", "Ah Js 8d 5c 2h",
)  # fmt: skip  # not translated
RANKING_EXAMPLES = {
    hand.strength.category: hand for hand in map(best_hand, map(parse_cards, _EXAMPLES))
}
"""Best first."""


@dataclass(frozen=True, slots=True)
class CardRow:
    label: str
    cards: Cards
    marked: Cards = ()
    """The cards that decide."""
    winning: bool = True
    in_twos: bool = False
    faded: Cards = ()


def ranks_and_suits() -> tuple[CardRow, ...]:
    spades = parse_cards("2s3s4s5s6s7s8s9sTsJsQsKsAs")
    return (
        CardRow(tr("Ranks, from the lowest to the highest"), spades),
        CardRow(tr("Suits: spades, hearts, diamonds, clubs"), parse_cards("As Ah Ad Ac")),
    )


def side_by_side(why: ShowdownExplanation) -> tuple[CardRow, ...]:
    """The best fives that `why` compares, with the deciding cards marked."""
    rows = []
    for each in why.compared:
        five, strength = each.hand.five, each.hand.strength
        marked = tuple(five[place] for place in why.deciding)
        if why.reason is Reason.CATEGORY:
            marked = five[: combination_size(strength.category)]
        label = tr("{name}: {hand}", name=each.name, hand=hand_phrase(strength))
        rows.append(CardRow(label, five, marked, each in why.winners))
    return tuple(rows)


def outs_rows(pocket: Cards, board: Cards, rivals: Sequence[Cards]) -> list[CardRow]:
    """Against hands that are all face up, the cards that would lead; else those that improve."""
    rows = []
    if not all(len(rival) == 2 for rival in rivals):
        for made, cards in improving_outs(pocket, board).items():
            outs = tuple(card for card in cards if card not in sum(rivals, ()))
            hand = category_with_article(made)
            label = ngettext(
                "{count} out to {hand}", "{count} outs to {hand}", len(outs), hand=hand
            )
            rows.append(CardRow(label, outs))
    elif 3 <= len(board) <= 4:
        own = best_hand(board + pocket).strength
        if any(best_hand(board + rival).strength >= own for rival in rivals):
            outs = winning_outs(pocket, rivals, board)
            label = ngettext(
                "{count} out to take the lead", "{count} outs to take the lead", len(outs)
            )
            rows.append(CardRow(label, outs))
    return [row for row in rows if row.cards]
