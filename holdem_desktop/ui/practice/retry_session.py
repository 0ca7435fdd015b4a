"""A round of the user's own mistakes, each set on the table again, as a source of frames."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from holdem_desktop.coach.advice import Advice, advise
from holdem_desktop.coach.decisions import Decision, decisions
from holdem_desktop.engine.actions import Action, BettingOptions, IllegalAction
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.game.timeline import Timeline
from holdem_desktop.storage.retries import Puzzle
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import ngettext, tr
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.prompt import WATCHING, Choice, Offer, Prompt, Request


class RetrySession(QObject):
    changed = Signal()
    finished = Signal()

    timeline: Timeline
    decision: Decision

    def __init__(self, model: GameModel, library: HandLibrary, tasks: TaskRunner) -> None:
        super().__init__(model)
        self._model, self._library, self._tasks = model, library, tasks
        self.puzzles: list[Puzzle] = []
        self.number = 0
        self.results: list[bool] = []
        """Whether each was right at the first try, which is the one that counts."""
        self.verdict: Advice | None = None
        self.outcome = ""
        self._answered = self._open = False
        model.drained.connect(self._ask)
        model.chosen.connect(self._chosen)
        library.reviewed.connect(self._drop_withdrawn)

    def begin(self, puzzles: Sequence[Puzzle]) -> None:
        self.puzzles, self.number, self.results = list(puzzles), 0, []
        self._open = True
        self._load()

    def close(self) -> None:
        self._open = False
        self._tasks.cancel(self._judged)
        self._model.stop()

    def _drop_withdrawn(self) -> None:
        """Those that a new review no longer blames. One that has been answered stays on show."""
        if not self._open or self.number >= len(self.puzzles):
            return
        first = self.number + (self._answered or len(self.results) > self.number)
        with self._library.report_errors():
            shown, coming = self.puzzles[self.number], self.puzzles[first:]
            self.puzzles[first:] = kept = list(filter(self._library.retries.exists, coming))
            if shown not in self.puzzles:
                self._load()
            elif kept != coming and self.verdict:
                self._offer_next()
            elif kept != coming:
                self.changed.emit()

    def _load(self) -> None:
        """Those that have gone meanwhile are dropped."""
        while self.number < len(self.puzzles):
            if self._find(self.puzzles[self.number]):
                self._set()
                return
            del self.puzzles[self.number]
        self.finished.emit()

    def _find(self, puzzle: Puzzle) -> bool:
        with self._library.report_errors():
            if self._library.retries.exists(puzzle):
                self.timeline = Timeline(self._library.hands.record(puzzle.hand))
                for decision in decisions(self.timeline, self.timeline.record.hero or 0):
                    if len(decision.view.state.history) == puzzle.decision:
                        self.decision = decision
                        return True
        return False

    def _set(self, *, at_once: bool = False) -> None:
        """The round in which it happened is played again, up to the decision."""
        step, view, _ = self.decision
        frames = [self.timeline.frame(number, view.seat) for number in range(step + 1)]
        dealt = max(start.step for start in self.timeline.streets if start.step <= step)
        seen = len(frames) if at_once else dealt + 1
        self.verdict, self.outcome, self._answered = None, "", False
        self._model.open(self.timeline.roster)
        self._model.jump(frames[:seen])
        self._model.ask(WATCHING, waits=False)
        self._model.show(frames[seen:])
        self.changed.emit()

    def _ask(self) -> None:
        if not self._answered and isinstance(options := self.decision.view.options, BettingOptions):
            self._model.ask(Prompt(betting=options))

    def _chosen(self, choice: Choice) -> None:
        if choice is Request.AGAIN:
            self._set(at_once=True)
        elif choice is Request.CONTINUE:
            self.number += 1
            self._load()
        elif choice is Request.LEAVE:
            self.finished.emit()
        elif isinstance(choice, Action):
            self._answer(choice)

    def _answer(self, action: Action) -> None:
        step, view, _ = self.decision
        hand = Hand(Deal(self.timeline.pockets(step), view.state.board), view.state)
        try:
            acted = hand.apply(action).hand.frames(view.seat)[0]
        except IllegalAction as reason:
            self._model.refused.emit(error_text(reason))
            return
        self._answered = True
        self._model.ask(replace(WATCHING, text=tr("The coach is thinking")), waits=False)
        self._model.show([acted])  # And no more: how the cards fell is beside the point.
        self._tasks.submit(
            partial(advise, view, self.timeline.record.read, action), self._judged, self._failed
        )

    def _failed(self, error: Exception) -> None:
        self._library.errors.report(str(error))
        self._model.ask(Prompt("", (None, None, Offer(tr("Back"), Command.CONFIRM, Request.LEAVE))))

    def _judged(self, found: Advice) -> None:
        self.verdict, right = found, _is_right(found)
        self.outcome = tr("Right.") if right else tr("Not yet.")
        if len(self.results) == self.number:
            self.results.append(right)
            self.outcome = paragraph(self.outcome, self._schedule(right))
        self._offer_next()

    def _offer_next(self) -> None:
        right = self.verdict is not None and _is_right(self.verdict)
        last = self.number + 1 == len(self.puzzles)
        onward = Offer(
            tr("Finish") if last else tr("Next mistake"), Command.CONFIRM, Request.CONTINUE
        )
        again = None if right else Offer(tr("Try again"), Command.TRY_AGAIN, Request.AGAIN)
        score = tr(
            "{right} of {asked} right at the first try.",
            right=sum(self.results),
            asked=len(self.results),
        )
        self._model.ask(
            Prompt(f"{self.outcome}  {score}" if last else self.outcome, (None, again, onward))
        )
        self.changed.emit()

    def _schedule(self, right: bool) -> str:
        with self._library.report_errors():
            days = self._library.retries.answer(
                self.puzzles[self.number], date.today(), right=right
            )
            if days is None:
                return tr("This one is learnt.")
            return ngettext("It comes back tomorrow.", "It comes back in {count} days.", days)
        return ""


def _is_right(verdict: Advice) -> bool:
    graded = verdict.graded
    return graded is not None and not graded.grade.blamed
