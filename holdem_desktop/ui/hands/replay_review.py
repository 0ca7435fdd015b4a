"""The coach in the replayer: a sign on the timeline for each decision, and what it says of each."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from holdem_desktop.coach.reasons import AdviceText
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import ngettext, tr
from holdem_desktop.ui.coach.advice_card import AdviceCard
from holdem_desktop.ui.coach.grade_signs import GradeButton
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.actions import with_key
from holdem_desktop.ui.common.buttons import Button, Lit
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.layouts import STRETCH, column, label, row
from holdem_desktop.ui.hands.replay_review_model import ReplayReviewModel
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.street_indicator import STAGES
from holdem_desktop.ui.theme import theme

_SIDE, _HANDLE = 25, 18


class GradeStrip(QWidget):
    """It lies above the slider, and is as wide."""

    pressed = Signal(int)

    def __init__(self, model: GameModel, review: ReplayReviewModel) -> None:
        super().__init__()
        self._model, self._review = model, review
        self._signs: list[GradeButton] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        review.changed.connect(self._refresh)

    @property
    def signs(self) -> list[GradeButton]:
        return self._signs[: len(self._review.verdicts)]

    def sizeHint(self) -> QSize:
        return QSize(_SIDE, _SIDE) * theme.scale_of(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _refresh(self) -> None:
        review = self._review
        while len(self._signs) < len(review.verdicts):
            sign = GradeButton()
            sign.setParent(self)
            sign.make_lit(Lit.CHOICE)
            sign.clicked.connect(partial(self.pressed.emit, len(self._signs)))
            self._signs.append(sign)
        for number, sign in enumerate(self._signs):
            sign.setVisible(number < len(review.verdicts))
        for sign, decision, verdict in zip(
            self._signs, review.decisions, review.verdicts, strict=False
        ):
            if graded := verdict.graded:
                coach = AdviceText.of(verdict, self._model.table_text.amount)
                street, action = tr(STAGES[graded.street]), coach.name(decision.action)
                sign.show_grade(graded.grade, f"{street}, {action}")
                sign.setChecked(decision.step == review.replayer.step)
        self._place()

    def _place(self) -> None:
        """Each above its step, or as near as it can be without covering another."""
        if not (signs := self.signs):
            return
        stops, side, handle = (
            self._review.replayer.stops,
            self.height(),
            _HANDLE * theme.scale_of(self),
        )
        room, left = self.width() - side, -1e9
        pitch = min(0.88 * side, room / len(signs))
        for number, (sign, decision) in enumerate(zip(signs, self._review.decisions, strict=False)):
            along = stops.index(decision.step) / max(1, len(stops) - 1)
            wanted = (handle - side) / 2 + along * (self.width() - handle)
            left = min(max(0, wanted, left + pitch), room - pitch * (len(signs) - 1 - number))
            sign.setGeometry(round(left), 0, side, side)


class ReplayAdvice(QWidget):
    def __init__(self, model: GameModel, review: ReplayReviewModel) -> None:
        super().__init__()
        self._review, self._spoken = review, ""
        self.card, self.place = AdviceCard(model), label("", "quiet")
        self.next_button = Button(tr("Next decision"), "small", review.go_on)
        self.next_button.setToolTip(
            with_key(tr("Of the seat that is viewed"), Command.NEXT_DECISION)
        )
        self.setLayout(
            column(row(self.next_button, STRETCH, self.place), self.card, STRETCH, gap=12)
        )
        review.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        review, count = self._review, len(self._review.decisions)
        self.next_button.setEnabled(bool(count))
        self.place.setText(
            ""
            if review.current is None
            else tr("{number} of {total}", number=review.current + 1, total=count)
        )
        if review.error:
            self.card.show_error(review.error)
        elif review.verdict:
            self.card.show_advice(review.verdict)
            if self.card.spoken != self._spoken:
                self._spoken = self.card.spoken
                announce(self, self._spoken)
        elif not count:
            why = tr("This seat had no bet to decide, or the record does not give its cards.")
            self.card.say(tr("Nothing to grade"), paragraph(why, tr("Click another player.")))
        elif review.current is None:
            self.card.say(
                ngettext("{count} decision to review", "{count} decisions to review", count),
                tr(
                    "Each has a sign on the timeline. A grade goes by what this seat knew at the "
                    "time, never by how the cards fell."
                ),
            )
        else:
            self.card.say(tr("Thinking…"), "")
