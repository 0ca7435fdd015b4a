"""Take cards from the deck: build a hand, build the nuts, or lay out the outs."""

from itertools import combinations

from holdem_desktop.analysis.nuts import nuts
from holdem_desktop.analysis.outs import unseen, winning_outs
from holdem_desktop.engine.cards import Card, Cards
from holdem_desktop.engine.ranking import Category, best_hand
from holdem_desktop.game.roster import HERO
from holdem_desktop.guide.showdown_explanation import explain
from holdem_desktop.lessons.exercise_table import ExerciseTable, contender
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.lesson import CATEGORY_IDS
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.marks import hands, odds
from holdem_desktop.marks.explanation import Explanation
from holdem_desktop.marks.mark import BOARD, Caption, Ring, Stamp
from holdem_desktop.text.cards import card_name
from holdem_desktop.text.hands import (
    CATEGORY_TITLES,
    category_with_article,
    hand_with_article,
)
from holdem_desktop.text.numbers import percent
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, ngettext, tr

_TASK = Message("Take two cards from the deck")
_NEEDS = {
    Category.STRAIGHT_FLUSH: Message("A straight flush needs three close board cards of one suit."),
    Category.FOUR_OF_A_KIND: Message("Four of a kind needs at least a pair on the board."),
    Category.FULL_HOUSE: Message("A full house needs at least a pair on the board."),
    Category.FLUSH: Message("A flush needs at least three cards of one suit on the board."),
    Category.STRAIGHT: Message("A straight needs at least three board cards within five ranks."),
    Category.THREE_OF_A_KIND: Message("Three of a kind is three cards of one rank."),
    Category.TWO_PAIR: Message("Two pair is two cards of one rank and two of another."),
    Category.PAIR: Message("A pair is two cards of one rank."),
    Category.HIGH_CARD: Message("High card is a hand with no pair or better."),
}
_HIGHER = {
    Category.STRAIGHT_FLUSH: Message("This board allows a higher straight flush."),
    Category.FOUR_OF_A_KIND: Message("This board allows a higher four of a kind."),
    Category.FULL_HOUSE: Message("This board allows a higher full house."),
    Category.FLUSH: Message("This board allows a higher flush."),
    Category.STRAIGHT: Message("This board allows a higher straight."),
    Category.THREE_OF_A_KIND: Message("This board allows a higher three of a kind."),
}
"""The nuts is never less than three of a kind."""


def _board_and_holdings(table: ExerciseTable) -> tuple[Cards, list[Cards]]:
    """The board, and the holdings that the deck still allows."""
    if HERO in table.face_up:
        raise FieldError(
            "hands", tr('the learner builds this hand, so leave the first entry empty: ""')
        )
    board = table.board_of(3, 5)
    return board, list(combinations(unseen(board, *table.face_up.values()), 2))


def _verdict(board: Cards, pocket: Cards, *, right: bool, more: str = "") -> Verdict:
    made = best_hand(board + pocket)
    text = paragraph(tr("That makes {hand}.", hand=hand_with_article(made.strength)), more)
    if right:
        return Verdict(True, text, winning=made.five)
    return Verdict(False, text, shown=_five_shown(board, pocket))


def _five_shown(board: Cards, pocket: Cards) -> Explanation:
    return hands.best_five(HERO, contender(HERO, pocket, board), board)


def build_the_nuts(table: ExerciseTable, step: Fields) -> Question:
    board, holdings = _board_and_holdings(table)
    best = nuts(board)
    solution = next((h for h in best.holdings if h in holdings), None)
    if solution is None:
        raise FieldError("hands", tr("another player holds a card that the nuts needs"))
    category = best.strength.category

    def judge(answer: Answer) -> Verdict:
        made = best_hand(board + answer).strength
        if made == best.strength:
            return _verdict(board, answer, right=True, more=tr("No hand on this board is better."))
        better = tr("This board allows {hand}.", hand=category_with_article(category))
        if made.category is category:
            better = tr(_HIGHER[category])
        return _verdict(board, answer, right=False, more=better)

    hint = paragraph(
        tr("Start with the best kind of hand. Go down until one is possible."), tr(_NEEDS[category])
    )
    return Question(Pick.POCKET, solution, judge, hint, tr(_TASK), 2)


def build(table: ExerciseTable, step: Fields) -> Question:
    wanted = step.one_of("make", CATEGORY_IDS)
    board, holdings = _board_and_holdings(table)
    fitting = (h for h in holdings if best_hand(board + h).strength.category is wanted)
    solution, needs = next(fitting, ()), tr(_NEEDS[wanted])

    def judge(answer: Answer) -> Verdict:
        if not answer:
            verdict = tr("It can be done here.") if solution else tr("It cannot be done here.")
            shown = (
                _five_shown(board, solution)
                if solution
                else Explanation.of(
                    Ring(BOARD),
                    Caption(BOARD, tr(CATEGORY_TITLES[wanted])),
                    Stamp(BOARD, right=False),
                )
            )
            return Verdict(not solution, paragraph(verdict, needs), shown=shown)
        right = best_hand(board + answer).strength.category is wanted
        advice = tr("Look for {hand}.", hand=category_with_article(wanted)) if solution else needs
        return _verdict(board, answer, right=right, more="" if right else advice)

    return Question(
        Pick.POCKET, solution, judge, needs, tr(_TASK), 2, empty_answer_label=tr("Impossible")
    )


def beat(table: ExerciseTable, step: Fields) -> Question:
    board, holdings = _board_and_holdings(table)
    if not table.face_up:
        raise FieldError("hands", tr("this needs another player's cards, to beat"))
    rivals = {seat: contender(seat, cards, board) for seat, cards in table.face_up.items()}
    seat, rival = max(rivals.items(), key=lambda each: each[1].hand.strength)
    solution = next(
        (h for h in holdings if best_hand(board + h).strength > rival.hand.strength), ()
    )

    def judge(answer: Answer) -> Verdict:
        hand = hand_with_article(rival.hand.strength)
        if not (answer or solution):
            return Verdict(True, tr("No two cards in the deck can beat {hand}.", hand=hand))
        yours = contender(HERO, answer or solution, board)
        why, shown = explain([yours, rival]), hands.comparison({HERO: yours, seat: rival})
        if not answer:
            return Verdict(
                False, tr("Two cards in the deck can beat {hand}.", hand=hand), shown=shown
            )
        if why.winners == (yours,):
            return Verdict(True, why.text, yours.hand.five)
        return Verdict(False, why.text, shown=shown)

    hint = paragraph(rival.describe(), tr("What ranks higher, and is it possible?"))
    return Question(
        Pick.POCKET, solution, judge, hint, tr(_TASK), 2, empty_answer_label=tr("Impossible")
    )


def outs(table: ExerciseTable, step: Fields) -> Question:
    board, players = table.board_of(3, 4), table.contenders
    if not table.pocket or players[HERO] in explain(list(players.values())).winners:
        raise FieldError("hands", tr("the learner must be behind to have outs"))
    rivals = {seat: cards for seat, cards in table.face_up.items() if seat != HERO}
    cards = winning_outs(table.pocket, list(rivals.values()), board)

    def if_it_comes(card: Card) -> Verdict:
        then = {
            seat: contender(seat, each.pocket, (*board, card)) for seat, each in players.items()
        }
        best = max(rivals, key=lambda seat: then[seat].hand.strength)
        shown = hands.comparison({HERO: then[HERO], best: then[best]})
        suppose = tr("Suppose that the {card} comes.", card=card_name(card))
        return Verdict(False, paragraph(suppose, shown.text), shown=shown)

    def judge(answer: Answer) -> Verdict:
        if stray := [card for card in answer if card not in cards]:
            return if_it_comes(stray[0])
        if missed := [card for card in cards if card not in answer]:
            text = ngettext("You missed {count}.", "You missed {count}.", len(missed))
            return Verdict(False, text, shown=odds.outs(HERO, table.pocket, board, rivals))
        left = len(unseen(board, *table.face_up.values()))
        text = ngettext(
            "That is {count} out among {left} cards: a chance of {share}.",
            "That is {count} outs among {left} cards: a chance of {share}.",
            len(cards),
            left=left,
            share=percent(len(cards) / left),
        )
        return Verdict(True, text)

    count = ngettext("There is {count}.", "There are {count}.", len(cards))
    hint = paragraph(count, tr("Think of each hand that you could make. Would it win?"))
    task = tr("Click every card in the deck that would put you ahead")
    return Question(Pick.DECK, cards, judge, hint, task, None, empty_answer_label=tr("No outs"))
