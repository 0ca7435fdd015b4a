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

    def __init__(self, fields: Fields) -> None:
        self._fields, self._title = fields, fields.translated("title")
        self._id = fields.text("id", fields.text("title"))
        self._steps: list[LessonStep] = []
        pockets, board = _cards(fields)
        stacks = _stacks(fields, len(pockets))
        self._table = ExerciseTable(stacks, pockets, board)
        self._rules = _rules(fields)
        if "game" in fields:
            self._deal()
        elif misplaced := [key for key in _BETTING_KEYS if key in fields]:
            raise FieldError(misplaced[0], tr('this needs a hand in play: add game = "limit"'))

    def add(self, step: Fields) -> None:
        table = self._table.after_script(step.text("actions", ""))
        question = step.one_of("ask", QUESTION_TYPES).build(table, step)
        asked_at = (
            len(table.frames)
            if question.first_hidden is None
            else max(table.seen, question.first_hidden)
        )
        if question.action:
            table = table.after(question.action)
        # After the right answer, the table shows the one event that the question was about.
        moves = question.action is not None or (
            question.first_hidden is not None and question.reveals
        )
        answered_at = min(len(table.frames), asked_at + moves)
        usual = {Pick.CATEGORY: Aid.RANKINGS, Pick.CELL: Aid.GRID}.get(question.pick)
        aid = step.one_of("aid", {aid.value: aid for aid in Aid}, "none")
        title, text = step.translated("title", self._title), step.translated("text")
        hint, then = step.translated("hint", question.hint), step.translated("then", "")
        self._steps.append(
            LessonStep(title, text, question, hint, then, usual or aid, asked_at, answered_at)
        )
        self._table = replace(table, seen=answered_at)

    def finish(self) -> Exercise:
        table, last = self._table, self._steps[-1]
        if table.hand and table.hand.over:
            last = replace(last, answered_at=len(table.frames))
        pockets = table.hand.deal.pockets if table.hand else table.written_pockets
        seats = list(seated(table.stacks))
        for seat, dealt in enumerate(table.state.setup.stacks if table.hand else ()):
            seats[seat] = replace(seats[seat], presence=Presence(owes_big=not dealt))
        labels = enumerate(self._fields.each("labels", str))
        return Exercise(
            self._id,
            self._title,
            Roster(tuple(seats), self._rules, self._title),
            {seat: cards for seat, cards in enumerate(pockets) if cards and table.open_hands},
            () if table.hand else table.written_board,
            {seat: self._fields.translate(text) for seat, text in labels if text},
            table.frames,
            (*self._steps[:-1], last),
        )

    def _deal(self) -> None:
        fields, table = self._fields, self._table
        count = len(table.stacks)
        seats = {name: seat for seat, name in enumerate(NAMES[:count])}
        if count < 2:
            raise FieldError("game", tr("a hand needs two or more players: give seats or hands"))
        button = fields.one_of("button", seats, NAMES[HERO])
        waiting = fields.one_of("waiting", seats) if "waiting" in fields else None
        small = button if count == 2 else (button + 1) % count
        big, extra = (small + 1) % count, []
        if waiting in (button, small, big) or (waiting is not None and count < 4):
            raise FieldError("waiting", tr("a player who waits cannot have the button or a blind"))
        stacks = tuple(0 if seat == waiting else chips for seat, chips in enumerate(table.stacks))
        if "newcomer" in fields:
            extra = [Post(fields.one_of("newcomer", seats), Blind.LIVE, self._rules.big_blind)]
            if extra[0].seat in (button, small, big, waiting):
                raise FieldError(
                    "newcomer", tr("nobody posts from the button, a blind, or while waiting")
                )
        setup = Setup.with_blinds(
            self._rules, stacks, button=button, small=small, big=big, extra=tuple(extra)
        )
        rest = [
            card for card in DECK if card not in sum(table.written_pockets, table.written_board)
        ]
        random.Random(fields.text("title")).shuffle(rest)  # The same cards in every language.
        pockets = tuple(
            (cards or (rest.pop(), rest.pop())) if chips else ()
            for cards, chips in zip(table.written_pockets, stacks, strict=True)
        )
        hand = Hand.start(setup, Deal(pockets, (*table.written_board, *rest)[:5])).hand
        open_hands = fields.get("open_hands", bool, False)
        self._table = replace(
            table, hand=hand, frames=tuple(hand.frames(HERO)), open_hands=open_hands
        )


def _cards(fields: Fields) -> tuple[tuple[Cards, ...], Cards]:
    pockets = [cards_in("hands", text) for text in fields.each("hands", str)]
    board = fields.cards("board")
    seats = fields.get("seats", int, max(1, len(pockets), len(fields.each("stacks", int))))
    if not max(1, len(pockets)) <= seats <= MOST_SEATS:
        key = "seats" if "seats" in fields else "hands"
        problem = tr("a table has up to {most} seats, and one for each hand", most=MOST_SEATS)
        raise FieldError(key, problem)
    if len(fields.each("labels", str)) > seats:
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


def _stacks(fields: Fields, seats: int) -> tuple[int, ...]:
    stacks = fields.each("stacks", int) or [200] * seats
    if len(stacks) != seats or not 0 < min(stacks) <= max(stacks) <= _MOST_CHIPS:
        text = Message("give each of the {seats} seats from 1 to {most} chips")
        raise FieldError("stacks", tr(text, seats=seats, most=_MOST_CHIPS))
    return tuple(stacks)


def _rules(fields: Fields) -> Rules:
    structure = fields.one_of("game", {each.value: each for each in Structure}, "limit")
    blinds = fields.each("blinds", int) or ([2, 5] if structure is Structure.LIMIT else [1, 2])
    if len(blinds) != 2 or not 0 < blinds[0] <= blinds[1] <= _MOST_CHIPS:
        raise FieldError("blinds", tr("give the small and the big blind, as in [2, 5]"))
    ante, cap = fields.get("ante", int, 0), fields.get("cap", int, USUAL_CAP)
    for key, number in (("ante", ante), ("cap", cap)):
        if not 0 <= number <= _MOST_CHIPS:
            raise FieldError(key, tr("it must be from 0 to {most}", most=_MOST_CHIPS))
    money = Money(symbol="" if fields.get("tournament", bool, False) else "$")
    return Rules(structure, blinds[0], blinds[1], ante, cap=cap, money=money)
