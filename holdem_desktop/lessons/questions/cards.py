"""Click cards on the table: the best five, the kickers, the overcards, a stage of the board."""

from collections import Counter
from collections.abc import Callable

from holdem_desktop.engine.cards import Card, Cards
from holdem_desktop.engine.ranking import Category, best_hand
from holdem_desktop.guide.card_rows import CardRow
from holdem_desktop.guide.showdown_explanation import MADE_OF, combination_size
from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.text.cards import card_name, ranks_word
from holdem_desktop.text.hands import category_with_article, hand_with_article
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, tr


def best_five(table: ExerciseTable, step: Fields) -> Question:
    best = best_hand(table.board_of(3, 5) + table.pocket)
    category = best.strength.category
    wanted = category_with_article(category)

    def judge(answer: Answer) -> Verdict:
        picked = best_hand(answer)
        made = hand_with_article(picked.strength)
        if picked.strength == best.strength:
            return Verdict(True, tr("You have {hand}.", hand=made), winning=answer)
        if picked.strength.category < category:
            weak = picked.five[: combination_size(picked.strength.category)]
            advice = tr("You can do better: look for {hand}.", hand=wanted)
        else:
            surplus = Counter(picked.strength.ranks) - Counter(best.strength.ranks)
            weak = (next(card for card in reversed(picked.five) if card.rank in surplus),)
            advice = tr(
                "That is the right kind of hand, but a higher card can replace the {card}.",
                card=card_name(weak[0]),
            )
        row = CardRow(tr("The five you picked"), picked.five, weak, winning=False)
        return Verdict(False, paragraph(tr("Those five make {hand}.", hand=made), advice), (row,))

    if category in MADE_OF:
        text = Message("Look for {hand}: {definition}. Start with the {card}.")
        hint = tr(text, hand=wanted, definition=MADE_OF[category], card=card_name(best.five[0]))
    else:
        hint = tr("Look for {hand}.", hand=wanted) if category else tr("Nothing matches here.")
        hint = paragraph(hint, tr("Fill the hand up with your highest cards."))
    task = tr("Click five cards, then Confirm")
    return Question(Pick.CARDS, best.five, judge, hint, task, 5, names_hands=False)


def _pick_cards(
    cards: Cards,
    praise: str,
    why_not: Callable[[Card], str],
    hint: str,
    rows: tuple[CardRow, ...] = (),
    *,
    counted: bool = True,
) -> Question:
    def judge(answer: Answer) -> Verdict:
        if stray := [card for card in answer if card not in cards]:
            return Verdict(False, why_not(stray[0]), rows)
        if len(answer) < len(cards):
            return Verdict(False, paragraph(tr("So far so good, but there are more."), hint))
        return Verdict(True, praise, winning=cards)

    single = counted and len(cards) == 1
    task = tr("Click a card") if single else tr("Click the cards, then Confirm")
    return Question(Pick.CARDS, cards, judge, hint, task, len(cards) if counted else None)


def kickers(table: ExerciseTable, step: Fields) -> Question:
    best = best_hand(table.board_of(3, 5) + table.pocket)
    size, hand = combination_size(best.strength.category), hand_with_article(best.strength)
    if size == 5:
        raise FieldError("ask", tr("{hand} has no kicker", hand=hand))
    spare = [card.rank for card in table.board + table.pocket if card not in best.five]
    if any(card.rank in spare for card in best.five[size:]):
        raise FieldError("ask", tr("two cards of one rank could each be the kicker"))

    def why_not(card: Card) -> str:
        text = Message("The {card} is not among your best five, so it does not count at all.")
        if card in best.five:
            text = Message("The {card} is part of the combination, {hand}.")
        return tr(text, card=card_name(card), hand=hand)

    hint = tr(
        "Set the combination aside. The highest cards that are left fill the hand up to five."
    )
    praise = tr("A kicker is the highest card that the combination leaves over.")
    row = CardRow(tr("Your best five"), best.five, best.five[:size])
    return _pick_cards(best.five[size:], praise, why_not, hint, (row,))


def overcards(table: ExerciseTable, step: Fields) -> Question:
    board, pocket = table.board_of(3, 5), table.pocket
    ranks = [card.rank for card in board + pocket]
    pair = max((card.rank for card in pocket if ranks.count(card.rank) > 1), default=0)
    over = tuple(card for card in board if card.rank > pair)
    if not pair or not over:
        raise FieldError(
            "ask", tr("this needs a pair that uses a pocket card, and a board card above it")
        )
    own = ranks_word(pair)

    def why_not(card: Card) -> str:
        if card in pocket:
            return tr("The {card} is in your own hand. Look at the board.", card=card_name(card))
        return tr("The {card} is not higher than your {ranks}.", card=card_name(card), ranks=own)

    hint = tr("Your pair is {ranks}. Which board cards rank higher?", ranks=own)
    praise = tr("Anyone who pairs one of those beats your {ranks}.", ranks=own)
    return _pick_cards(over, praise, why_not, hint, counted=False)


def _pick_from_board(
    table: ExerciseTable, first: int, end: int, praise: str, rule: str
) -> Question:
    board = table.board_of(end, 5)

    def why_not(card: Card) -> str:
        own = "" if card in board else tr("That is one of your own pocket cards.")
        return paragraph(own, rule, tr("Count from the left."))

    return _pick_cards(board[first:end], praise, why_not, rule)


def flop(table: ExerciseTable, step: Fields) -> Question:
    rule = tr("The flop is the first three cards of the board.")
    return _pick_from_board(table, 0, 3, tr("That is the flop."), rule)


def turn(table: ExerciseTable, step: Fields) -> Question:
    rule = tr("The turn is the fourth card of the board.")
    return _pick_from_board(table, 3, 4, tr("That is the turn."), rule)


def river(table: ExerciseTable, step: Fields) -> Question:
    rule = tr("The river is the fifth and last card of the board.")
    return _pick_from_board(table, 4, 5, tr("That is the river."), rule)


def pocket_cards(table: ExerciseTable, step: Fields) -> Question:
    hint = tr("Your own cards lie at the bottom, above your name.")
    shared = tr("That card is on the board, where it belongs to everyone.")
    return _pick_cards(
        table.pocket, tr("Those two are yours alone."), lambda _: shared, hint, counted=False
    )


def name_the_hand(table: ExerciseTable, step: Fields) -> Question:
    best = best_hand(table.board_of(3, 5) + table.pocket)
    category = best.strength.category

    def judge(answer: Answer) -> Verdict:
        said: Category = answer[0]
        if said is category:
            text = tr("You have {hand}.", hand=hand_with_article(best.strength))
            return Verdict(True, text, winning=best.five)
        problem = Message("These cards do not make {hand}. Look at these.")
        if said < category:
            problem = Message("You have better than {hand}. Look at these.")
        row = CardRow(tr("Your best five"), best.five, best.five[: combination_size(category)])
        return Verdict(False, tr(problem, hand=category_with_article(said)), (row,))

    hint = tr("Look for five of one suit, then for five in a row, then for ranks that match.")
    task = tr("Click your hand in the chart of rankings")
    return Question(Pick.CATEGORY, (category,), judge, hint, task, names_hands=False)
