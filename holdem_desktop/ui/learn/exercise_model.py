"""An exercise as a source of frames: it asks each step's question, and judges the answers."""

from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from holdem_desktop.engine.actions import MUCK, SHOW, BettingOptions, ShowOptions
from holdem_desktop.engine.cards import Card, Cards
from holdem_desktop.engine.events import BoardDealt, PotAwarded, Shown
from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.game.roster import HERO
from holdem_desktop.lessons.lesson import Aid, Exercise, LessonStep
from holdem_desktop.lessons.question import Answer, Pick, Question, Verdict
from holdem_desktop.text.cards import card_name
from holdem_desktop.text.hands import hand_title
from holdem_desktop.text.translation import pgettext, tr
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.overlay import Overlay, Slots, Target
from holdem_desktop.ui.table.prompt import WATCHING, Choice, Offer, Offers, Prompt, Reply, Request
from holdem_desktop.ui.table.seat_status import Status, Tone

ANSWERS = (Command.ANSWER_1, Command.ANSWER_2, Command.ANSWER_3)
_LEISURE = 350
_BRIEF = 2
"""So few frames are over before an offer to skip them could be read."""
_CONFIRMED = (Pick.SEATS, Pick.CARDS, Pick.POCKET, Pick.DECK)


class StepPhase(Enum):
    DEALING = auto()
    ASKING = auto()
    ANSWERED = auto()


class ExerciseModel(QObject):
    changed = Signal()
    judged = Signal(Verdict)
    solved = Signal()
    """The last step has been answered."""
    onward = Signal(Request)
    """The learner goes on from a solved exercise."""

    def __init__(self, model: GameModel, exercise: Exercise, last_offers: Offers) -> None:
        super().__init__(model)
        self.model, self.exercise, self._last_offers = model, exercise, last_offers
        self.number = 0
        self.phase = StepPhase.DEALING
        self.picked: Answer = ()
        self.verdict: Verdict | None = None
        self.hinted = False
        self._cursor: Target | None = None
        self._refused = False
        self._shown = 0
        self._watching = WATCHING
        self._connections = [
            model.drained.connect(self._drained),
            model.chosen.connect(self._chosen),
        ]

    @property
    def step(self) -> LessonStep:
        return self.exercise.steps[self.number]

    @property
    def question(self) -> Question:
        return self.step.question

    @property
    def board(self) -> Cards:
        return self.model.view.state.board if self.model.view else self.exercise.board

    @property
    def pocket(self) -> Cards:
        return self.model.view.pocket if self.model.view else self.exercise.pockets.get(HERO, ())

    @property
    def about_the_grid(self) -> bool:
        """The question needs the grid of starting hands, and nothing on the table but two cards."""
        exercise, pick = self.exercise, self.question.pick
        bare = not (exercise.frames or exercise.board or exercise.pockets.keys() - {HERO})
        if pick is Pick.CELL:
            return bare or self.phase is not StepPhase.DEALING
        return self.step.aid is Aid.GRID and pick is Pick.OPTION and bare

    @property
    def in_sight(self) -> Cards:
        """The cards on the table, which the deck no longer holds."""
        view, pockets = self.model.view, dict(self.exercise.pockets)
        if view:
            pockets |= {s: p.shown for s, p in enumerate(view.state.players) if p.shown}
            pockets[HERO] = view.pocket
        return sum(pockets.values(), self.board)

    def start(self) -> None:
        model, frames = self.model, self.exercise.frames[: self.step.asked_at]
        roster = self.exercise.roster
        you = replace(roster.seats[HERO], portrait=model.settings.values.portrait)
        model.open(replace(roster, seats=(you, *roster.seats[1:])))
        model.extra_dwell = _LEISURE
        # Earlier rounds only set the scene: play from the last card before any hand is shown.
        events = [frame.event for frame in frames]
        end = next(
            (n for n, e in enumerate(events) if isinstance(e, Shown | PotAwarded)), len(events)
        )
        self._shown = max((n for n in range(end) if isinstance(events[n], BoardDealt)), default=0)
        model.jump(frames[: self._shown])
        self._begin(0)

    def close(self) -> None:
        for connection in self._connections:
            QObject.disconnect(connection)
        self._connections = []
        self.model.stop()
        self.deleteLater()

    def hint(self) -> None:
        if self.phase is not StepPhase.ANSWERED:
            self.hinted, self.verdict = True, None
            self._refresh()

    def point_at(self, target: Target) -> None:
        """A click on the table."""
        self._cursor = None
        self.pick(self.targets[target])

    def move_cursor(self, steps: int) -> str:
        """Returns what is now pointed at, in words."""
        if not (targets := list(self.targets)):
            return ""
        place = targets.index(self._cursor) + steps if self._cursor in targets else 0
        self._cursor = targets[place % len(targets)]
        self._refresh()
        value = self.targets[self._cursor]
        name = card_name(value) if isinstance(value, Card) else self.model.table_text.name(value)
        return tr("{choice}, chosen", choice=name) if value in self.picked else name

    def pick_at_cursor(self) -> None:
        if self._cursor in (targets := self.targets):
            self.pick(targets[self._cursor])

    def pick(self, value: int) -> None:
        """Add a seat, card, ranking or square to the answer, or take it back."""
        question = self.question
        if self.phase is not StepPhase.ASKING:
            return
        if question.count == 1:
            self._judge((value,))
            return
        if self._refused:  # A new try at the players starts afresh.
            self.picked, self._refused = (), False
        if value in self.picked:
            self.picked = tuple(other for other in self.picked if other != value)
        elif question.pick is Pick.POCKET:
            self.picked = (*self.picked[-1:], value)
        elif len(self.picked) == question.count:
            text = tr("You have {count} already: click one to put it back", count=question.count)
            self.model.refused.emit(text)
            return
        else:
            self.picked += (value,)
        self._refresh()

    def _begin(self, number: int) -> None:
        self.number, self.phase = number, StepPhase.DEALING
        self.picked, self.verdict, self.hinted, self._cursor = (), None, False, None
        long = self.step.asked_at - self._shown > _BRIEF
        self._watching = replace(
            WATCHING, text=tr("Watch the table, or press Space to skip") if long else ""
        )
        self._refresh()
        self._play_to(self.step.asked_at)

    def _play_to(self, end: int) -> None:
        frames, self._shown = self.exercise.frames[self._shown : end], end
        self.model.show(frames)

    def _drained(self) -> None:
        if self.phase is StepPhase.DEALING:
            self.phase = StepPhase.ASKING
            self._refresh()

    def _chosen(self, choice: Choice) -> None:
        if self.phase is StepPhase.ANSWERED and isinstance(choice, Request):
            self._go_on(choice)
        elif self.phase is StepPhase.ASKING:
            answer = choice.answer if isinstance(choice, Reply) else (choice,)
            self._judge(self.picked if choice is Request.CHECK_ANSWER else answer)

    def _go_on(self, request: Request) -> None:
        if self.step is self.exercise.steps[-1]:
            self.onward.emit(request)
        else:
            self._begin(self.number + 1)

    def _judge(self, answer: Answer) -> None:
        verdict = self.verdict = self.question.judge(answer)
        self.picked = answer if self.question.pick is not Pick.ACTION else ()
        question = self.question
        astray = question.ordered or not set(answer) <= set(question.solution)
        afresh = question.pick is Pick.SEATS or question.count == 1
        self._refused = afresh and astray and not verdict.right
        self.judged.emit(verdict)
        last = self.step is self.exercise.steps[-1]
        if verdict.right and not (last or verdict.text or self.step.then):
            self._begin(self.number + 1)  # The action speaks for itself.
            return
        if verdict.right:
            self.phase = StepPhase.ANSWERED
            if last:
                self.solved.emit()
        self._refresh()
        if verdict.right:
            self._play_to(self.step.answered_at)

    def _refresh(self) -> None:
        self.model.set_overlay(self._overlay())
        self.model.ask(self._prompt(), waits=self.phase is not StepPhase.DEALING)
        self.changed.emit()

    @property
    def targets(self) -> dict[Target, int]:
        if self.phase is not StepPhase.ASKING:
            return {}
        return self._places()

    def _places(self) -> dict[Target, int]:
        if self.question.pick is Pick.SEATS:
            return {Target(seat): seat for seat in range(len(self.exercise.roster.seats))}
        if self.question.pick is not Pick.CARDS:
            return {}
        places: dict[Target, int] = {Target(None, n): card for n, card in enumerate(self.board)}
        return places | {Target(HERO, n): card for n, card in enumerate(self.pocket)}

    def _overlay(self) -> Overlay:
        exercise, question, verdict = self.exercise, self.question, self.verdict
        pockets: dict[int, Slots] = dict(exercise.pockets)
        if question.pick is Pick.POCKET:
            pockets[HERO] = (*self.picked, None, None)[:2]
        answered = self.phase is StepPhase.ANSWERED
        where = {} if self.phase is StepPhase.DEALING else {v: t for t, v in self._places().items()}
        picked = tuple(where[value] for value in self.picked if value in where)
        stray = [v for v in self.picked if question.ordered or v not in question.solution]
        wrong = tuple(where[value] for value in stray if value in where and self._refused)
        winning = verdict.winning if verdict and answered else ()
        labels = {seat: Status(text, Tone.PLAIN) for seat, text in exercise.labels.items()}
        if (
            exercise.board
            and winning
            and (question.pick is Pick.POCKET or not question.names_hands)
        ):
            labels = self._hand_names(pockets) | labels
        return Overlay(
            pockets,
            exercise.board,
            labels=labels,
            winning=winning,
            targets=tuple(self.targets),
            chosen=() if answered and question.pick is Pick.CARDS else picked,
            ordered=question.ordered,
            wrong=wrong,
            cursor=self._cursor if self.phase is StepPhase.ASKING else None,
            names_hands=question.names_hands or answered,
            real_game=False,
        )

    def _hand_names(self, pockets: dict[int, Slots]) -> dict[int, Status]:
        hands = {
            seat: best_hand(self.board + tuple(card for card in cards if card is not None))
            for seat, cards in pockets.items()
        }
        best = max(hand.strength for hand in hands.values())
        return {
            seat: Status(
                hand_title(hand.strength), Tone.WINNER if hand.strength == best else Tone.PLAIN
            )
            for seat, hand in hands.items()
        }

    def _prompt(self) -> Prompt:
        question, view = self.question, self.model.view
        if self.phase is StepPhase.DEALING:
            return self._watching
        if self.phase is StepPhase.ANSWERED:
            onward = (None, None, Offer(tr("Continue"), Command.CONFIRM, Request.CONTINUE))
            return Prompt("", self._last_offers if self.step is self.exercise.steps[-1] else onward)
        if question.pick is Pick.ACTION and view and isinstance(view.options, BettingOptions):
            return Prompt(betting=view.options)
        if question.pick is Pick.ACTION and view and isinstance(view.options, ShowOptions):
            muck = (
                Offer(pgettext("action", "Muck"), Command.MUCK, MUCK)
                if view.options.may_muck
                else None
            )
            return Prompt(
                tr("Your turn"), (None, muck, Offer(pgettext("action", "Show"), Command.SHOW, SHOW))
            )
        offers: list[Offer | None] = [
            Offer(option, ANSWERS[number], Reply((number,)))
            for number, option in enumerate(question.options)
        ]
        if question.empty_answer_label:
            offers.append(Offer(question.empty_answer_label, Command.NO_ANSWER, Reply(())))
        if question.pick in _CONFIRMED and question.count != 1:
            offers.append(self._confirmation())
        left, middle, right = [None, None, None, *offers][-3:]
        return Prompt(question.task, (left, middle, right))

    def _confirmation(self) -> Offer:
        question, chosen = self.question, 0 if self._refused else len(self.picked)
        if chosen and question.count in (None, chosen):
            return Offer(question.confirm, Command.CONFIRM, Request.CHECK_ANSWER)
        lacking = (
            tr("{chosen} of {total} chosen", chosen=chosen, total=question.count)
            if question.count
            else tr("None chosen yet")
        )
        return Offer(question.confirm, Command.CONFIRM, why_not=lacking)
