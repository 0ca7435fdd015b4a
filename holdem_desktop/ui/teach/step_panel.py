"""The side of the lesson maker: a step's table, its question and its words."""

from random import Random

from PySide6.QtWidgets import QWidget

from holdem_desktop.engine.events import Acted, Mucked, Shown
from holdem_desktop.lessons.lesson import player_name
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.layouts import STRETCH, column, frame, headed, label, row, scrolling
from holdem_desktop.ui.common.menu_button import MenuButton
from holdem_desktop.ui.common.navigation import Navigator, PositionToSet, SectionAsLeft
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.common.sheet import ConfirmSheet, present
from holdem_desktop.ui.teach.action_picker import ActionPicker
from holdem_desktop.ui.teach.maker_model import MakerModel
from holdem_desktop.ui.teach.question_form import QuestionForm
from holdem_desktop.ui.teach.table_sheet import TableSheet
from holdem_desktop.ui.teach.words_field import WordsField

_MOST_TOLD = 3


class StepPanel(QWidget):
    def __init__(
        self, model: MakerModel, settings: SettingsModel, navigator: Navigator, rng: Random
    ) -> None:
        super().__init__()
        self._model, self._settings, self._navigator, self._rng = model, settings, navigator, rng
        self.cards_button = Button(tr("Cards and players"), "small", self._set_table)
        self.source = MenuButton(tr("Copy a table"), "small")
        self.free_table_action = self.source.add(
            tr("From the free table"), lambda: navigator.go(PositionToSet())
        )
        self.source.add(tr("From one of your hands"), self._explain_hands)
        self.played, self.turn = label("", "quiet", wrap=True), label("", wrap=True)
        self.picker = ActionPicker()
        self.back_button = Button(tr("Take back"), "small", model.take_back)
        turn = row(self.turn, self.back_button)
        turn.setStretch(0, 1)
        self._play = frame(column(self.played, turn, self.picker, gap=4))
        self.question = QuestionForm(model)
        self.text = WordsField(model, "text", tr("What the coach says"))
        self.then = WordsField(model, "then", tr("After the right answer, if you like"))
        self.hint = WordsField(model, "hint", tr("A hint of your own, if you like"))
        table = column(row(self.cards_button, self.source, gap=6), self._play, gap=6)
        extras = column(self.then, self.hint, gap=6)
        self._extras = frame(headed(tr("More words"), extras))
        parts = column(
            headed(tr("Words"), self.text),
            headed(tr("Question"), self.question),
            headed(tr("Table"), table),
            self._extras,
            STRETCH,
            gap=16,
            margins=(0, 0, 10, 0),
        )
        self.setLayout(column(scrolling(parts)))
        self.picker.taken.connect(model.take)
        self.picker.refused.connect(model.refused)
        model.changed.connect(self._refresh)

    def _refresh(self) -> None:
        model, table = self._model, self._model.table
        self._extras.setHidden("ask" not in model.step)
        self._play.setHidden(not (table.hand or model.step.get("actions")))
        frames = (
            f for f in table.frames[table.seen :] if isinstance(f.event, Acted | Shown | Mucked)
        )
        lines = [table.text.sentence(each.event, each.view.state) for each in frames]
        self.played.setText("\n".join(lines[-_MOST_TOLD:]))
        self.played.setHidden(not lines)
        self.back_button.setEnabled(bool(model.step.get("actions")))
        if table.hand and (seat := table.hand.to_act) is not None:
            self.turn.setText(tr("Moves before this step. To act: {name}", name=player_name(seat)))
            asked = model.built_step.question.action  # This move is then the learner's to make.
            self.picker.offer(None if asked else table.hand.options(seat))
        else:
            self.turn.setText(tr("Nobody is to act"))
            self.picker.offer(None)

    def _set_table(self) -> None:
        model = self._model
        present(TableSheet(model.exercise.table, self._settings, self._rng, model.set_table), self)

    def _explain_hands(self) -> None:
        text = tr(
            "Open a hand, and go to the moment that you want. "
            "Then choose “From here”, and “Use in a lesson”."
        )

        def go() -> None:
            self._navigator.go(SectionAsLeft("hands"))

        present(ConfirmSheet(tr("From one of your hands"), text, tr("Go to Hands"), go), self)
