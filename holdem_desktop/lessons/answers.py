"""A question's right answer in a few words, for a teacher."""

from holdem_desktop.analysis import hand_grid
from holdem_desktop.engine.cards import Card
from holdem_desktop.engine.ranking import Category
from holdem_desktop.lessons.lesson import Exercise, LessonStep, player_name
from holdem_desktop.lessons.question import BURN_PLACE, Pick
from holdem_desktop.text.amounts import format_chips
from holdem_desktop.text.cards import card_names
from holdem_desktop.text.events import choice_label
from holdem_desktop.text.hands import CATEGORY_TITLES
from holdem_desktop.text.sentences import sentence_case
from holdem_desktop.text.translation import tr


def answer_text(exercise: Exercise, step: LessonStep) -> str:
    """Where several answers are right, one of them."""
    question, solution = step.question, step.question.solution
    if not solution:
        return question.empty_answer_label
    match question.pick:
        case Pick.SEATS:
            return ", ".join(map(player_name, solution))
        case Pick.ACTION:
            money = exercise.roster.rules.money
            return choice_label(solution[0], format_chips(solution[0].to, money))
        case Pick.OPTION:
            return question.options[solution[0]]
        case Pick.CATEGORY:
            return tr(CATEGORY_TITLES[Category(solution[0])])
        case Pick.CELL:
            return hand_grid.short_name(solution[0])
        case Pick.PLACES:
            return ", ".join(map(place_name, solution))
    return sentence_case(card_names(map(Card, solution)))


def place_name(place: int) -> str:
    if place == BURN_PLACE:
        return tr("Burn cards")
    return tr("Board, place {number}", number=place + 1)
