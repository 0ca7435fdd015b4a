"""Click cards on the table: the best five, the kickers, the overcards, a stage of the board."""

from collections import Counter
from collections.abc import Callable

from holdem_desktop.engine.cards import Card, Cards, rank_plural
from holdem_desktop.engine.ranking import Category, best_hand
from holdem_desktop.guide.card_rows import CardRow
from holdem_desktop.guide.showdown_explanation import MADE_OF, a_category, combination_size
from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.text.hands import hand_with_article

_STAGES = {
    "flop": (0, 3, "The flop is the first three cards of the board."),
    "turn": (3, 4, "The turn is the fourth card of the board."),
    "river": (4, 5, "The river is the fifth and last card of the board."),
}


def best_five(at: ExerciseTable, step: Fields) -> Question:
    best = best_hand(at.board_of(3, 5) + at.pocket)
    category = best.strength.category

    def judge(answer: Answer) -> Verdict:
        picked = best_hand(answer)
        if picked.strength == best.strength:
            return Verdict(True, f"You have {hand_with_article(best.strength)}.", winning=answer)
        if picked.strength.category < category:
            weak = picked.five[: combination_size(picked.strength.category)]
            better = f"You can do better: look for {a_category(category)}."
        else:
            surplus = Counter(picked.strength.ranks) - Counter(best.strength.ranks)
            weak = (next(card for card in reversed(picked.five) if card.rank in surplus),)
            better = (
                f"That is the right kind of hand, but a higher card can replace the {weak[0].name}."
            )
        row = CardRow("The five you picked", picked.five, weak, winning=False)
        return Verdict(
            False, f"Those five make {hand_with_article(picked.strength)}. {better}", (row,)
        )

    hint = f"Look for {a_category(category)}." if category else "Nothing matches here."
    if category in MADE_OF:
        hint = f"Look for {a_category(category)}: {MADE_OF[category]}."
        hint += f" Start with the {best.five[0].name}."
    hint += " Fill the hand up with your highest cards." * (combination_size(category) < 5)
    return Question(
        Pick.CARDS,
        best.five,
        judge,
        hint,
        "Click five cards, then Confirm",
        5,
        names_hands=False,
    )


def _these_cards(
    cards: Cards,
    said: str,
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
            return Verdict(False, f"So far so good, but there are more. {hint}")
        return Verdict(True, said, winning=cards)

    task = "Click a card" if counted and len(cards) == 1 else "Click the cards, then Confirm"
    return Question(Pick.CARDS, cards, judge, hint, task, len(cards) if counted else None)


def kickers(at: ExerciseTable, step: Fields) -> Question:
    best = best_hand(at.board_of(3, 5) + at.pocket)
    size = combination_size(best.strength.category)
    if size == 5:
        raise FieldError("ask", f"{hand_with_article(best.strength)} has no kicker")
    spare = [card.rank for card in at.board + at.pocket if card not in best.five]
    if any(card.rank in spare for card in best.five[size:]):
        raise FieldError("ask", "two cards of one rank could each be the kicker")

    def why_not(card: Card) -> str:
        if card in best.five:
            return (
                f"The {card.name} is part of the combination, {hand_with_article(best.strength)}."
            )
        return f"The {card.name} is not among your best five, so it does not count at all."

    hint = "Set the combination aside. The highest cards that are left fill the hand up to five."
    said = "A kicker is the highest card that the combination leaves over."
    row = CardRow("Your best five", best.five, best.five[:size])
    return _these_cards(best.five[size:], said, why_not, hint, (row,))


def overcards(at: ExerciseTable, step: Fields) -> Question:
    board, pocket = at.board_of(3, 5), at.pocket
    ranks = [card.rank for card in board + pocket]
    pair = max((card.rank for card in pocket if ranks.count(card.rank) > 1), default=0)
    over = tuple(card for card in board if card.rank > pair)
    if not pair or not over:
        raise FieldError(
            "ask", "this needs a pair that uses a pocket card, and a board card above it"
        )

    def why_not(card: Card) -> str:
        if card in pocket:
            return f"The {card.name} is in your own hand. Look at the board."
        return f"The {card.name} is not higher than your {rank_plural(pair)}."

    hint = f"Your pair is {rank_plural(pair)}. Which board cards rank higher?"
    said = f"Anyone who pairs one of those beats your {rank_plural(pair)}."
    return _these_cards(over, said, why_not, hint, counted=False)


def _stage(name: str) -> Callable[[ExerciseTable, Fields], Question]:
    first, end, rule = _STAGES[name]

    def ask(at: ExerciseTable, step: Fields) -> Question:
        board = at.board_of(end, 5)

        def why_not(card: Card) -> str:
            mine = "That is one of your own pocket cards. " * (card not in board)
            return f"{mine}{rule} Count from the left."

        return _these_cards(board[first:end], f"That is the {name}.", why_not, rule)

    return ask


def pocket_cards(at: ExerciseTable, step: Fields) -> Question:
    hint = "Your own cards lie at the bottom, above your name."
    shared = "That card is on the board, where it belongs to everyone."
    return _these_cards(
        at.pocket, "Those two are yours alone.", lambda _: shared, hint, counted=False
    )


def name_the_hand(at: ExerciseTable, step: Fields) -> Question:
    best = best_hand(at.board_of(3, 5) + at.pocket)
    category = best.strength.category

    def judge(answer: Answer) -> Verdict:
        said: Category = answer[0]
        if said is category:
            return Verdict(True, f"You have {hand_with_article(best.strength)}.", winning=best.five)
        problem = "You have better than" if said < category else "These cards do not make"
        row = CardRow("Your best five", best.five, best.five[: combination_size(category)])
        return Verdict(False, f"{problem} {a_category(said)}. Look at these.", (row,))

    hint = "Look for five of one suit, then for five in a row, then for ranks that match."
    task = "Click your hand in the chart of rankings"
    return Question(Pick.CATEGORY, (category,), judge, hint, task, names_hands=False)


QUESTION_TYPES = {
    "best five": best_five,
    "kickers": kickers,
    "overcards": overcards,
    "pocket cards": pocket_cards,
    **{name: _stage(name) for name in _STAGES},
    "name": name_the_hand,
}
