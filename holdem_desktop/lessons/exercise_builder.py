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
from holdem_desktop.guide.showdown_explanation import YOU
from holdem_desktop.lessons.exercise_table import ExerciseTable
from holdem_desktop.lessons.fields import FieldError, Fields, cards_in
from holdem_desktop.lessons.lesson import NAMES, Aid, Exercise, LessonStep, seated
from holdem_desktop.lessons.question import Pick
from holdem_desktop.lessons.questions import QUESTION_TYPES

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
STEP_KEYS = (
    "title", "text", "actions", "ask", "hint", "then", "aid",
    "do", "make", "options", "answer", "because",
)  # fmt: skip


class ExerciseBuilder:
    """Plays the exercise through the engine, step by step. Raises `FieldError`."""

    def __init__(self, table: Fields) -> None:
        self._table, self._title = table, table.text("title")
        self._id = table.text("id", self._title)
        self._steps: list[LessonStep] = []
        pockets, board = _cards(table)
        stacks = _stacks(table, len(pockets))
        names = NAMES[: len(pockets)]
        self._at = ExerciseTable(names, stacks, pockets, board)
        self._rules = _rules(table)
        if "game" in table:
            self._deal()
        elif misplaced := [key for key in _BETTING_KEYS if key in table]:
            raise FieldError(misplaced[0], 'this needs a hand in play: add game = "limit"')

    def add(self, step: Fields) -> None:
        at = self._at.after_script(step.text("actions", ""))
        question = step.one_of("ask", QUESTION_TYPES)(at, step)
        asked_at = len(at.frames) if question.hold is None else max(at.seen, question.hold)
        if question.action:
            at = at.after(question.action)
        # The right answer is rewarded by the one event that it was about.
        moves = question.action is not None or (question.hold is not None and question.reveals)
        answered_at = min(len(at.frames), asked_at + moves)
        usual = {Pick.CATEGORY: Aid.RANKINGS, Pick.CELL: Aid.GRID}.get(question.pick)
        aid = step.one_of("aid", {aid.value: aid for aid in Aid}, "none")
        self._steps.append(
            LessonStep(
                step.text("title", self._title), step.text("text"), question,
                step.text("hint", question.hint), step.text("then", ""), usual or aid,
                asked_at, answered_at,
            )
        )  # fmt: skip
        self._at = replace(at, seen=answered_at)

    def finish(self) -> Exercise:
        at, last = self._at, self._steps[-1]
        if at.hand and at.hand.over:
            last = replace(last, answered_at=len(at.frames))
        pockets = at.hand.deal.pockets if at.hand else at.written_pockets
        seats = list(seated(at.stacks))
        for seat, dealt in enumerate(at.state.setup.stacks if at.hand else ()):
            seats[seat] = replace(seats[seat], presence=Presence(owes_big=not dealt))
        return Exercise(
            self._id,
            self._title,
            Roster(tuple(seats), self._rules, self._title),
            {seat: cards for seat, cards in enumerate(pockets) if cards and at.open_hands},
            () if at.hand else at.written_board,
            {seat: text for seat, text in enumerate(self._table.each("labels", str)) if text},
            at.frames,
            (*self._steps[:-1], last),
        )

    def _deal(self) -> None:
        table, at = self._table, self._at
        count, seats = len(at.names), {name: seat for seat, name in enumerate(at.names)}
        if count < 2:
            raise FieldError("game", "a hand needs two or more players: give seats or hands")
        button = table.one_of("button", seats, YOU)
        waiting = table.one_of("waiting", seats) if "waiting" in table else None
        small = button if count == 2 else (button + 1) % count
        big, extra = (small + 1) % count, []
        if waiting in (button, small, big) or (waiting is not None and count < 4):
            raise FieldError("waiting", "a player who waits cannot have the button or a blind")
        stacks = tuple(0 if seat == waiting else chips for seat, chips in enumerate(at.stacks))
        if "newcomer" in table:
            extra = [Post(table.one_of("newcomer", seats), Blind.LIVE, self._rules.big_blind)]
            if extra[0].seat in (button, small, big, waiting):
                raise FieldError(
                    "newcomer", "nobody posts from the button, a blind, or while waiting"
                )
        setup = Setup.with_blinds(
            self._rules, stacks, button=button, small=small, big=big, extra=tuple(extra)
        )
        rest = [card for card in DECK if card not in sum(at.written_pockets, at.written_board)]
        random.Random(self._title).shuffle(rest)  # The same cards every time.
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
        raise FieldError(key, f"a table has up to {MOST_SEATS} seats, and one for each hand")
    if len(table.each("labels", str)) > seats:
        raise FieldError("labels", f"there are more labels than the {seats} seats")
    for number, pocket in enumerate(pockets, start=1):
        if len(pocket) not in (0, 2):
            raise FieldError("hands", f"a hand is two cards, and hand {number} has {len(pocket)}")
    if len(board) not in (0, 3, 4, 5):
        raise FieldError("board", f"a board has three, four or five cards, not {len(board)}")
    for key, cards in (("board", board), ("hands", sum(pockets, board))):
        try:
            require_distinct(cards)
        except CardError as error:
            raise FieldError(key, str(error)) from None
    return (*pockets, *[()] * (seats - len(pockets))), board


def _stacks(table: Fields, seats: int) -> tuple[int, ...]:
    stacks = table.each("stacks", int) or [200] * seats
    if len(stacks) != seats or not 0 < min(stacks) <= max(stacks) < 10**9:
        raise FieldError("stacks", f"give each of the {seats} seats from 1 to 999,999,999 chips")
    return tuple(stacks)


def _rules(table: Fields) -> Rules:
    structure = table.one_of("game", {each.value: each for each in Structure}, "limit")
    blinds = table.each("blinds", int) or ([2, 5] if structure is Structure.LIMIT else [1, 2])
    if len(blinds) != 2 or not 0 < blinds[0] <= blinds[1] < 10**9:
        raise FieldError("blinds", "give the small and the big blind, as in [2, 5]")
    ante, cap = table.get("ante", int, 0), table.get("cap", int, USUAL_CAP)
    for key, number in (("ante", ante), ("cap", cap)):
        if not 0 <= number < 10**9:
            raise FieldError(key, "it must be from 0 to 999,999,999")
    money = Money(symbol="" if table.get("tournament", bool, False) else "$")
    return Rules(structure, blinds[0], blinds[1], ante, cap=cap, money=money)
