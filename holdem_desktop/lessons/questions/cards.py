"""Click cards on the table: the best five, the kickers, the overcards, a stage of the board."""

from collections import Counter
from collections.abc import Callable

from holdem_desktop.engine.cards import Card, Cards
from holdem_desktop.engine.ranking import Category, best_hand
from holdem_desktop.engine.rules import Street
from holdem_desktop.game.roster import HERO
from holdem_desktop.guide.showdown_explanation import MADE_OF, combination_size
from holdem_desktop.lessons.exercise_table import ExerciseTable, contender
from holdem_desktop.lessons.fields import FieldError, Fields
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.marks import hands
from holdem_desktop.marks.explanation import Explanation
from holdem_desktop.marks.mark import STAGES, Caption, Ring, Stamp, TableSpot, Thing, card_spot
from holdem_desktop.text.cards import card_name, ranks_word
from holdem_desktop.text.hands import category_with_article, hand_with_article
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, tr


def _five_shown(table: ExerciseTable) -> Explanation:
    return hands.best_five(HERO, contender(HERO, table.pocket, table.board), table.board)


def _ringed(cards: Cards) -> Explanation:
    return Explanation.of(*(Ring(card_spot(card)) for card in cards))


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
            advice = tr("You can do better: look for {hand}.", hand=wanted)
        else:
            surplus = Counter(picked.strength.ranks) - Counter(best.strength.ranks)
            weak = next(card for card in reversed(picked.five) if card.rank in surplus)
            advice = tr(
                "A higher card can replace the {card}.",
                card=card_name(weak),
            )
        return Verdict(
            False,
            paragraph(tr("Those five make {hand}.", hand=made), advice),
            shown=_five_shown(table),
        )

    if category in MADE_OF:
        text = Message("Look for {hand}: {definition}. Start with the {card}.")
        hint = tr(text, hand=wanted, definition=MADE_OF[category], card=card_name(best.five[0]))
    else:
        hint = tr("Look for {hand}.", hand=wanted) if category else tr("Nothing matches here.")
        hint = paragraph(hint, tr("Then add your highest cards."))
    start = Explanation.of(Caption(card_spot(best.five[0]), tr("Start here")))
    task = tr("Click five cards, then Confirm")
    return Question(
        Pick.CARDS, best.five, judge, hint, task, 5, names_hands=False, shown_hint=start
    )


def _pick_cards(
    cards: Cards,
    praise: str,
    why_not: Callable[[Card], str],
    hint: str,
    shown: Explanation,
    *,
    counted: bool = True,
) -> Question:
    def judge(answer: Answer) -> Verdict:
        if stray := [card for card in answer if card not in cards]:
            crosses = [Stamp(card_spot(card), right=False) for card in stray]
            crossed = shown if shown.hides_the_table else shown.marked(*crosses)
            return Verdict(False, why_not(stray[0]), shown=crossed)
        if len(answer) < len(cards):
            return Verdict(False, paragraph(tr("There are more."), hint), shown=shown)
        return Verdict(True, praise, shown=_ringed(cards))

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

    hint = tr("Take the cards that match. Then add the highest cards, until you have five.")
    praise = tr("A kicker is one of the best five, but is not part of the combination.")
    return _pick_cards(best.five[size:], praise, why_not, hint, _five_shown(table))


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
    return _pick_cards(over, praise, why_not, hint, _ringed(over), counted=False)


def _pick_from_board(table: ExerciseTable, street: Street, praise: str, rule: str) -> Question:
    first, end = STAGES[street].number, street.board_size
    board = table.board_of(end, 5)

    def why_not(card: Card) -> str:
        own = "" if card in board else tr("That is one of your own pocket cards.")
        return paragraph(own, rule)

    return _pick_cards(
        board[first:end], praise, why_not, rule, Explanation.of(Ring(STAGES[street]))
    )


def flop(table: ExerciseTable, step: Fields) -> Question:
    rule = tr("The flop is the first three cards of the board.")
    return _pick_from_board(table, Street.FLOP, tr("That is the flop."), rule)


def turn(table: ExerciseTable, step: Fields) -> Question:
    rule = tr("The turn is the fourth card of the board.")
    return _pick_from_board(table, Street.TURN, tr("That is the turn."), rule)


def river(table: ExerciseTable, step: Fields) -> Question:
    rule = tr("The river is the fifth and last card of the board.")
    return _pick_from_board(table, Street.RIVER, tr("That is the river."), rule)


def pocket_cards(table: ExerciseTable, step: Fields) -> Question:
    hint = tr("Your own cards lie at the bottom, above your name.")
    shared = tr("That card is on the board, where it belongs to everyone.")
    shown = Explanation.of(Ring(TableSpot(Thing.POCKET, HERO)))
    return _pick_cards(
        table.pocket,
        tr("Only you can use those two."),
        lambda _: shared,
        hint,
        shown,
        counted=False,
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
        return Verdict(
            False, tr(problem, hand=category_with_article(said)), shown=_five_shown(table)
        )

    hint = tr("Look for five of one suit, then for five in a row, then for ranks that match.")
    task = tr("Click your hand in the chart of rankings")
    return Question(Pick.CATEGORY, (category,), judge, hint, task, names_hands=False)
