"""Why?: the moving explanations of the hand on show, on a table of their own."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.engine.view import SeatView
from holdem_desktop.guide.glossary import verbatim
from holdem_desktop.marks.explanation import Explanation
from holdem_desktop.marks.why import needs_explaining, why
from holdem_desktop.text.events import EventText
from holdem_desktop.text.translation import pgettext, tr
from holdem_desktop.ui.common.actions import bind, with_key
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import STRETCH, column, label, row
from holdem_desktop.ui.common.sheet import BareSheet, present
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.overlay import Overlay
from holdem_desktop.ui.table.scene.view import TableView
from holdem_desktop.ui.table.speech import Remark
from holdem_desktop.ui.theme.colours import Colour

Explainer = Callable[[SeatView, EventText], list[Explanation]]


class WhySheet(BareSheet):
    """It covers the game, which waits. It is given one view, and so can show nothing else."""

    def __init__(
        self, game: GameModel, view: SeatView, explanations: Sequence[Explanation]
    ) -> None:
        super().__init__()
        self.explanations, self.number = explanations, 0
        self.model = model = GameModel(game.settings, self)
        model.open(game.table_text.roster)
        model.view, model.in_big_blinds = view, game.in_big_blinds
        model.overlay = Overlay(captions=game.overlay.captions)
        self.view, self._place = TableView(model), label("", "quiet")
        self.back_button = Button(pgettext("step", "Back"), "", lambda: self._show(self.number - 1))
        self.again_button = Button(tr("Show again"), "", lambda: self._show(self.number))
        self.next_button = Button("", "primary", lambda: self._show(self.number + 1))
        buttons = (self.back_button, self.again_button, self.next_button)
        content = column(
            self.view, row(self._place, STRETCH, *buttons, margins=(20, 0, 20, 18)), gap=0
        )
        content.setStretch(0, 1)
        self.setLayout(content)
        self.setAccessibleName(tr("Why?"))
        # Or Qt would paint the page under it again, on every frame.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        set_initial_focus(self, self.next_button)
        bind(
            self,
            {
                Command.BACK: self.dismiss,
                Command.WHY: self.dismiss,
                Command.PREVIOUS_STEP: self.back_button.click,
                Command.SHOW_AGAIN: self.again_button.click,
            },
        )

    def showEvent(self, event: QShowEvent) -> None:
        self._show(self.number)

    def dismiss(self) -> None:
        self.model.stop()
        super().dismiss()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Colour.GROUND.qcolor)

    def _show(self, number: int) -> None:
        total = len(self.explanations)
        if number == total:
            self.dismiss()
            return
        self.number, shown = number, self.explanations[number]
        self.next_button.setFocus()
        self.back_button.setEnabled(number > 0)
        self.back_button.setVisible(total > 1)
        self.next_button.setText(tr("Done") if number + 1 == total else tr("Continue"))
        self._place.setText(tr("{number} of {total}", number=number + 1, total=total))
        self._place.setVisible(total > 1)
        self.model.explain(shown, (Remark(verbatim(shown.text)),))


def explain_hand(
    model: GameModel, explainer: Explainer, near: QWidget, view: SeatView | None = None
) -> None:
    """By default, the view on show."""
    view = view or model.view
    if view and (explanations := explainer(view, model.table_text.events)):
        present(WhySheet(model, view, explanations), near)
    else:
        model.refused.emit(tr("There is nothing to show yet"))


class WhyButton(Button):
    """It appears at a showdown, with a side pot, and when the user may not raise."""

    def __init__(self, model: GameModel) -> None:
        text = tr("Why?")
        super().__init__(f" {text}", "coach", self.explain)  # A gap after the icon.
        self._model = model
        self.show_icon("coach")
        self.setToolTip(with_key(tr("Show it on the table"), Command.WHY))
        self.hide()
        model.changed.connect(self._refresh)

    def explain(self) -> None:
        explain_hand(self._model, why, self)

    def _refresh(self) -> None:
        view = self._model.view
        self.setVisible(view is not None and needs_explaining(view))
