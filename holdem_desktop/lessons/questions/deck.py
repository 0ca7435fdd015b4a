"""Take cards from the deck: build a hand, build the nuts, or lay out the outs."""

from itertools import combinations

from holdem_desktop.analysis.nuts import nuts
from holdem_desktop.analysis.outs import unseen, winning_outs
from holdem_desktop.engine.cards import Card, Cards
from holdem_desktop.engine.ranking import Category, best_hand
from holdem_desktop.game.roster import HERO
from holdem_desktop.guide.card_rows import CardRow, side_by_side
from holdem_desktop.guide.showdown_explanation import TITLES, YOU, Contender, a_category, explain
from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.text.hands import hand_with_article

_TASK = "Take two cards from the deck"
_NEEDS = {
    Category.STRAIGHT_FLUSH: "A straight flush needs three close board cards of one suit.",
    Category.FOUR_OF_A_KIND: "Four of a kind needs at least a pair on the board.",
    Category.FULL_HOUSE: "A full house needs at least a pair on the board.",
    Category.FLUSH: "A flush needs at least three cards of one suit on the board.",
    Category.STRAIGHT: "A straight needs at least three board cards within five ranks.",
    Category.THREE_OF_A_KIND: "Three of a kind is three cards of one rank.",
    Category.TWO_PAIR: "Two pair is two cards of one rank and two of another.",
    Category.PAIR: "A pair is two cards of one rank.",
    Category.HIGH_CARD: "High card is a hand with no pair or better.",
}


def _empty_handed(at: ExerciseTable) -> tuple[Cards, list[Cards]]:
    """The board, and the holdings that the deck still allows."""
    if HERO in at.face_up:
        raise FieldError(
            "hands", 'the learner builds this hand, so leave the first entry empty: ""'
        )
    board = at.board_of(3, 5)
    return board, list(combinations(unseen(board, *at.face_up.values()), 2))


def _yours(board: Cards, pocket: Cards, *, right: bool, more: str = "") -> Verdict:
    made = best_hand(board + pocket)
    text = f"That makes {hand_with_article(made.strength)}. {more}".strip()
    if right:
        return Verdict(True, text, winning=made.five)
    return Verdict(False, text, (CardRow("Your best five", made.five, winning=False),))


def build_the_nuts(at: ExerciseTable, step: Fields) -> Question:
    board, holdings = _empty_handed(at)
    best = nuts(board)
    solution = next((h for h in best.holdings if h in holdings), None)
    if solution is None:
        raise FieldError("hands", "another player holds a card that the nuts needs")
    category = best.strength.category

    def judge(answer: Answer) -> Verdict:
        made = best_hand(board + answer).strength
        if made == best.strength:
            return _yours(board, answer, right=True, more="No hand on this board is better.")
        better = (
            f"a higher {TITLES[category].lower()}"
            if made.category is category
            else a_category(category)
        )
        return _yours(board, answer, right=False, more=f"This board allows {better}.")

    hint = f"Work down the rankings until one is possible. {_NEEDS[category]}"
    return Question(Pick.POCKET, solution, judge, hint, _TASK, 2)


def build(at: ExerciseTable, step: Fields) -> Question:
    wanted = step.one_of("make", {title.lower(): kind for kind, title in TITLES.items()})
    board, holdings = _empty_handed(at)
    fitting = (h for h in holdings if best_hand(board + h).strength.category is wanted)
    solution = next(fitting, ())

    def judge(answer: Answer) -> Verdict:
        if not answer:
            verdict = "It can be done here." if solution else "It cannot be done here."
            return Verdict(not solution, f"{verdict} {_NEEDS[wanted]}")
        right = best_hand(board + answer).strength.category is wanted
        advice = f"Look for {a_category(wanted)}." if solution else _NEEDS[wanted]
        return _yours(board, answer, right=right, more="" if right else advice)

    return Question(Pick.POCKET, solution, judge, _NEEDS[wanted], _TASK, 2, escape="Impossible")


def beat(at: ExerciseTable, step: Fields) -> Question:
    board, holdings = _empty_handed(at)
    if not at.face_up:
        raise FieldError("hands", "this needs another player's cards, to beat")
    rivals = [Contender.of(at.names[seat], cards, board) for seat, cards in at.face_up.items()]
    rival = max(rivals, key=lambda each: each.hand.strength)
    solution = next(
        (h for h in holdings if best_hand(board + h).strength > rival.hand.strength), ()
    )

    def judge(answer: Answer) -> Verdict:
        if not answer:
            verdict = "Two cards in the deck can" if solution else "No two cards in the deck can"
            return Verdict(
                not solution, f"{verdict} beat {hand_with_article(rival.hand.strength)}."
            )
        yours = Contender.of(YOU, answer, board)
        why = explain([yours, rival])
        right = why.winners == (yours,)
        return Verdict(right, why.text, side_by_side(why), yours.hand.five * right)

    hint = f"{rival.name} has {hand_with_article(rival.hand.strength)}. What ranks higher, and is it possible?"
    return Question(Pick.POCKET, solution, judge, hint, _TASK, 2, escape="Impossible")


def outs(at: ExerciseTable, step: Fields) -> Question:
    board, hands = at.board_of(3, 4), at.contenders
    if not at.pocket or hands[HERO] in explain(list(hands.values())).winners:
        raise FieldError("hands", "the learner must be behind to have outs")
    rivals = [cards for seat, cards in at.face_up.items() if seat != HERO]
    cards = winning_outs(at.pocket, rivals, board)

    def if_it_comes(card: Card, opening: str) -> Verdict:
        why = explain([Contender.of(c.name, c.pocket, (*board, card)) for c in hands.values()])
        return Verdict(
            False, f"{opening} Suppose that the {card.name} comes. {why.text}", side_by_side(why)
        )

    def judge(answer: Answer) -> Verdict:
        if stray := [card for card in answer if card not in cards]:
            return if_it_comes(stray[0], "Not all of those are outs.")
        if missed := [card for card in cards if card not in answer]:
            return if_it_comes(missed[0], f"You missed {len(missed)}.")
        left = len(unseen(board, *at.face_up.values()))
        count = f"{len(cards)} out{'s' * (len(cards) != 1)}"
        return Verdict(
            True,
            f"That is {count} among {left} cards: a chance of {len(cards) / left:.0%}.",
        )

    hint = f"There are {len(cards)}. Go through what you could make, and check that it would win."
    task = "Click every card in the deck that would put you ahead"
    return Question(Pick.DECK, cards, judge, hint, task, None, escape="No outs")


QUESTION_TYPES = {"nuts": build_the_nuts, "build": build, "beat": beat, "outs": outs}
