"""Building an exercise from its keys, by playing it through the engine."""

import random
from dataclasses import replace

from holdem_desktop.engine.cards import DECK, CardError, Cards, require_distinct
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.money import Money
from holdem_desktop.engine.rules import MOST_SEATS, USUAL_CAP, Blind, Post, Rules, Setup, Structure
from holdem_desktop.game.button import Presence
from holdem_desktop.game.roster import HERO, Roster
from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import FieldError, Fields, cards_in
from holdem_desktop.lessons.lesson import NAMES, Aid, Exercise, LessonStep, seated
from holdem_desktop.lessons.question import Pick
from holdem_desktop.lessons.questions import QUESTION_TYPES
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.translation import Message, ngettext, tr

_MOST_CHIPS = 999_999_999
_BETTING_KEYS = (
    "blinds",
    "ante",
    "cap",
    "button",
    "newcomer",
    "waiting",
    "tournament",
    "open_hands",
)
TABLE_KEYS = ("id", "title", "game", "seats", "hands", "board", "stacks", "labels", *_BETTING_KEYS)
_QUESTION_KEYS = dict.fromkeys(key for each in QUESTION_TYPES.values() for key in each.keys)
STEP_KEYS = ("title", "text", "actions", "ask", "hint", "then", "aid", *_QUESTION_KEYS)


class ExerciseBuilder:
    """Plays the exercise through the engine, step by step. Raises `FieldError`."""

    def __init__(self, table: Fields) -> None:
        self._table, self._title = table, table.translated("title")
        self._id = table.text("id", table.text("title"))
        self._steps: list[LessonStep] = []
        pockets, board = _cards(table)
        stacks = _stacks(table, len(pockets))
        self._at = ExerciseTable(stacks, pockets, board)
        self._rules = _rules(table)
        if "game" in table:
            self._deal()
        elif misplaced := [key for key in _BETTING_KEYS if key in table]:
            raise FieldError(misplaced[0], tr('this needs a hand in play: add game = "limit"'))

    def add(self, step: Fields) -> None:
        at = self._at.after_script(step.text("actions", ""))
        question = step.one_of("ask", QUESTION_TYPES).build(at, step)
        asked_at = len(at.frames) if question.hold is None else max(at.seen, question.hold)
        if question.action:
            at = at.after(question.action)
        # After the right answer, the table shows the one event that the question was about.
        moves = question.action is not None or (question.hold is not None and question.reveals)
        answered_at = min(len(at.frames), asked_at + moves)
        usual = {Pick.CATEGORY: Aid.RANKINGS, Pick.CELL: Aid.GRID}.get(question.pick)
        aid = step.one_of("aid", {aid.value: aid for aid in Aid}, "none")
        title, text = step.translated("title", self._title), step.translated("text")
        hint, then = step.translated("hint", question.hint), step.translated("then", "")
        self._steps.append(
            LessonStep(title, text, question, hint, then, usual or aid, asked_at, answered_at)
        )
        self._at = replace(at, seen=answered_at)

    def finish(self) -> Exercise:
        at, last = self._at, self._steps[-1]
        if at.hand and at.hand.over:
            last = replace(last, answered_at=len(at.frames))
        pockets = at.hand.deal.pockets if at.hand else at.written_pockets
        seats = list(seated(at.stacks))
        for seat, dealt in enumerate(at.state.setup.stacks if at.hand else ()):
            seats[seat] = replace(seats[seat], presence=Presence(owes_big=not dealt))
        labels = enumerate(self._table.each("labels", str))
        return Exercise(
            self._id,
            self._title,
            Roster(tuple(seats), self._rules, self._title),
            {seat: cards for seat, cards in enumerate(pockets) if cards and at.open_hands},
            () if at.hand else at.written_board,
            {seat: self._table.translate(text) for seat, text in labels if text},
            at.frames,
            (*self._steps[:-1], last),
        )

    def _deal(self) -> None:
        table, at = self._table, self._at
        count = len(at.stacks)
        seats = {name: seat for seat, name in enumerate(NAMES[:count])}
        if count < 2:
            raise FieldError("game", tr("a hand needs two or more players: give seats or hands"))
        button = table.one_of("button", seats, NAMES[HERO])
        waiting = table.one_of("waiting", seats) if "waiting" in table else None
        small = button if count == 2 else (button + 1) % count
        big, extra = (small + 1) % count, []
        if waiting in (button, small, big) or (waiting is not None and count < 4):
            raise FieldError("waiting", tr("a player who waits cannot have the button or a blind"))
        stacks = tuple(0 if seat == waiting else chips for seat, chips in enumerate(at.stacks))
        if "newcomer" in table:
            extra = [Post(table.one_of("newcomer", seats), Blind.LIVE, self._rules.big_blind)]
            if extra[0].seat in (button, small, big, waiting):
                raise FieldError(
                    "newcomer", tr("nobody posts from the button, a blind, or while waiting")
                )
        setup = Setup.with_blinds(
            self._rules, stacks, button=button, small=small, big=big, extra=tuple(extra)
        )
        rest = [card for card in DECK if card not in sum(at.written_pockets, at.written_board)]
        random.Random(table.text("title")).shuffle(rest)  # The same cards in every language.
        pockets = tuple(
            (cards or (rest.pop(), rest.pop())) if chips else ()
            for cards, chips in zip(at.written_pockets, stacks, strict=True)
        )
        hand = Hand.start(setup, Deal(pockets, (*at.written_board, *rest)[:5])).hand
        open_hands = table.get("open_hands", bool, False)
        self._at = replace(at, hand=hand, frames=tuple(hand.frames(HERO)), open_hands=open_hands)


def _cards(table: Fields) -> tuple[tuple[Cards, ...], Cards]:
    pockets = [cards_in("hands", text) for text in table.each("hands", str)]
    board = table.cards("board")
    seats = table.get("seats", int, max(1, len(pockets), len(table.each("stacks", int))))
    if not max(1, len(pockets)) <= seats <= MOST_SEATS:
        key = "seats" if "seats" in table else "hands"
        problem = tr("a table has up to {most} seats, and one for each hand", most=MOST_SEATS)
        raise FieldError(key, problem)
    if len(table.each("labels", str)) > seats:
        problem = ngettext(
            "there are more labels than the {count} seat",
            "there are more labels than the {count} seats",
            seats,
        )
        raise FieldError("labels", problem)
    for number, pocket in enumerate(pockets, start=1):
        if len(pocket) not in (0, 2):
            text = Message("a hand is two cards, and hand {number} has {cards}")
            raise FieldError("hands", tr(text, number=number, cards=len(pocket)))
    if len(board) not in (0, 3, 4, 5):
        problem = tr("a board has three, four or five cards, not {cards}", cards=len(board))
        raise FieldError("board", problem)
    for key, cards in (("board", board), ("hands", sum(pockets, board))):
        try:
            require_distinct(cards)
        except CardError as error:
            raise FieldError(key, error_text(error)) from None
    return (*pockets, *[()] * (seats - len(pockets))), board


def _stacks(table: Fields, seats: int) -> tuple[int, ...]:
    stacks = table.each("stacks", int) or [200] * seats
    if len(stacks) != seats or not 0 < min(stacks) <= max(stacks) <= _MOST_CHIPS:
        text = Message("give each of the {seats} seats from 1 to {most} chips")
        raise FieldError("stacks", tr(text, seats=seats, most=_MOST_CHIPS))
    return tuple(stacks)


def _rules(table: Fields) -> Rules:
    structure = table.one_of("game", {each.value: each for each in Structure}, "limit")
    blinds = table.each("blinds", int) or ([2, 5] if structure is Structure.LIMIT else [1, 2])
    if len(blinds) != 2 or not 0 < blinds[0] <= blinds[1] <= _MOST_CHIPS:
        raise FieldError("blinds", tr("give the small and the big blind, as in [2, 5]"))
    ante, cap = table.get("ante", int, 0), table.get("cap", int, USUAL_CAP)
    for key, number in (("ante", ante), ("cap", cap)):
        if not 0 <= number <= _MOST_CHIPS:
            raise FieldError(key, tr("it must be from 0 to {most}", most=_MOST_CHIPS))
    money = Money(symbol="" if table.get("tournament", bool, False) else "$")
    return Rules(structure, blinds[0], blinds[1], ante, cap=cap, money=money)
