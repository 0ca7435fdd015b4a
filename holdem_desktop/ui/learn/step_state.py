"""How far the learner is with one step, and what the table, the coach and the buttons then show."""

from dataclasses import dataclass
from enum import Enum, auto

from holdem_desktop.engine.actions import BettingOptions, ShowOptions
from holdem_desktop.engine.view import SeatView
from holdem_desktop.lessons.lesson import LessonStep
from holdem_desktop.lessons.question import Answer, Pick, Verdict
from holdem_desktop.marks.explanation import Explanation
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.table.overlay import Target
from holdem_desktop.ui.table.prompt import Offer, Prompt, Reply, Request, show_or_muck
from holdem_desktop.ui.table.speech import Mood, Remark, Speech

ANSWERS = (Command.ANSWER_1, Command.ANSWER_2, Command.ANSWER_3)
_CONFIRMED = (Pick.SEATS, Pick.CARDS, Pick.POCKET, Pick.DECK, Pick.PLACES)


class StepPhase(Enum):
    DEALING = auto()
    SHOWING = auto()
    """The step has nothing to ask."""
    ASKING = auto()
    CORRECTING = auto()
    """A wrong answer is shown in the table's place, until the learner tries again."""
    ANSWERED = auto()


@dataclass
class StepState:
    step: LessonStep
    phase: StepPhase = StepPhase.DEALING
    picked: Answer = ()
    verdict: Verdict | None = None
    retrying: bool = False
    """A new try has begun since the wrong answer."""
    hinted: bool = False
    revealed: bool = False
    """A teacher has shown the answer, so nobody is told that it was correct."""
    cursor: Target | None = None

    @property
    def explanation(self) -> Explanation | None:
        verdict, hint = self.verdict, self.step.question.shown_hint
        if self.phase is StepPhase.DEALING:
            return None
        if self.phase is StepPhase.ANSWERED:
            return verdict.shown if verdict else None
        if verdict and verdict.shown and not self.retrying:
            return verdict.shown
        return hint if hint and self.hinted else self.step.show

    @property
    def speech(self) -> Speech:
        """The question stays beside a wrong answer and a hint, and neither wipes the other."""
        step, verdict = self.step, self.verdict
        if self.phase is StepPhase.DEALING or not (step.text or verdict or self.hinted):
            return ()
        if verdict and verdict.right:
            said = paragraph(verdict.text, step.then)
            if self.revealed:
                return (Remark(said),) if said else ()
            return (Remark(said, Mood.CORRECT),)
        mood = Mood.REMINDER if self.retrying else Mood.WRONG
        wrong = (Remark(verdict.text, mood),) if verdict else ()
        if self.phase is StepPhase.CORRECTING:
            return wrong
        repeats = verdict is not None and step.hint in verdict.text
        hint = (Remark(step.hint, Mood.HINT),) if self.hinted and not repeats else ()
        return (Remark(step.text), *wrong, *hint)

    def question_prompt(self, view: SeatView | None) -> Prompt:
        question = self.step.question
        if question.action and view:
            told = self.step.presses or self.hinted or self.verdict
            press = question.action.kind if told else None
            if isinstance(view.options, BettingOptions):
                return Prompt(betting=view.options, press=press)
            if isinstance(view.options, ShowOptions):
                offers = show_or_muck(may_muck=view.options.may_muck)
                return Prompt(tr("Your turn"), offers, press=press)
        answers: list[Offer | None] = [
            Offer(option, ANSWERS[number], Reply((number,)))
            for number, option in enumerate(question.options)
        ]
        if question.empty_answer_label:
            answers.append(Offer(question.empty_answer_label, Command.NO_ANSWER, Reply(())))
        if question.pick in _CONFIRMED and question.count != 1:
            answers.append(self._confirmation())
        left, middle, right = [None, None, None, *answers][-3:]
        return Prompt(question.task, (left, middle, right))

    def _confirmation(self) -> Offer:
        question, chosen = self.step.question, len(self.picked)
        if chosen and question.count in (None, chosen):
            return Offer(question.confirm, Command.CONFIRM, Request.CHECK_ANSWER)
        lacking = (
            tr("{chosen} of {total} chosen", chosen=chosen, total=question.count)
            if question.count
            else tr("None chosen yet")
        )
        return Offer(question.confirm, Command.CONFIRM, why_not=lacking)
