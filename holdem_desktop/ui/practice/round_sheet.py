"""The end of a round of the trainer: the score, and how each rating has moved."""

from collections.abc import Callable

from holdem_desktop.text.numbers import number
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.fact_list import FactList
from holdem_desktop.ui.common.layouts import label
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.practice.trainer_session import TrainerSession


class RoundSheet(Sheet):
    def __init__(self, title: str, session: TrainerSession, again: Callable[[], object]) -> None:
        right = sum(not grade.blamed for grade in session.grades)
        score = label(tr("{right} of {asked} right", right=right, asked=session.length), "large")
        ratings = [
            (tr("Rating: {topic}", topic=topic.title), _change(before, now))
            for topic, before in session.ratings_before.items()
            if (now := session.rating_of(topic)) is not None
        ]
        note = tr(
            "A rating runs from 0 to 100, and your latest answers count most. "
            "The kinds of hand that you missed will come up more often."
        )
        rated = (FactList(ratings), label(note, "quiet", wrap=True)) if ratings else ()
        super().__init__(title, score, *rated)
        self.score = score

        def begin() -> None:
            self.dismiss()
            again()

        self.again_button = self.add_action(tr("Another round"), begin, primary=False)


def _change(before: int | None, now: int) -> str:
    return number(now) if before is None else tr("{now}, from {before}", now=now, before=before)
