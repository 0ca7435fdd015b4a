"""The controls under the table: a message, a row of options, and three buttons."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from holdem_desktop.engine.actions import MUCK, Action, Kind
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.actions import recheck_actions
from holdem_desktop.ui.common.choices import Toggle
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import STRETCH, column, frame, row, set_tone
from holdem_desktop.ui.table.controls.action_button import ActionButton
from holdem_desktop.ui.table.controls.bet_sizer import BetSizer
from holdem_desktop.ui.table.controls.betting_model import BettingModel
from holdem_desktop.ui.table.controls.pre_action import PreActions
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.theme import art

_CAPTIONS = {
    Kind.FOLD: Message("Give up your cards"),
    Kind.CHECK: Message("Stay in for free"),
    Kind.CALL: Message("Match the bet"),
    Kind.BET: Message("Put in chips"),
    Kind.RAISE: Message("Bet more"),
    Kind.SHOW: Message("Let everyone see"),
    Kind.MUCK: Message("Keep them secret"),
}


class BettingControls(QWidget):
    about_to_change = Signal()

    def __init__(self, game: GameModel) -> None:
        super().__init__()
        self._game, self.model, self._announced = game, BettingModel(game), ""
        self._keeps_room = True
        self.message = ElidedLabel("message", align=art.CENTRE)
        self.sizer, self.pre_actions = BetSizer(self.model), PreActions(game)
        self.always_muck = Toggle(tr("Always muck when beaten"))
        self._mucking, self._nothing = frame(row(STRETCH, self.always_muck)), QWidget()
        self._options = QStackedWidget()
        self._options.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for widget in (self._nothing, self.sizer, self.pre_actions, self._mucking):
            self._options.addWidget(widget)
        self.buttons = (ActionButton(), ActionButton(), ActionButton())
        self.captions = [ElidedLabel("quiet", align=art.CENTRE) for _ in self.buttons]
        self._captions, self._line = frame(row(*self.captions)), QStackedWidget()
        self._line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._line.addWidget(self.message)
        self._line.addWidget(self._captions)
        self.setLayout(column(self._line, self._options, row(*self.buttons), gap=6))

        for button in self.buttons:
            button.taken.connect(self.model.take)
        self.model.stepped.connect(lambda: announce(self, self.buttons[-1].text()))
        self.always_muck.clicked.connect(self._muck_always)
        self.model.changed.connect(self._refresh)
        self.model.said.connect(partial(announce, self))
        game.prompted.connect(self._on_prompt)
        game.changed.connect(self._on_view_changed)
        game.counted.connect(self._refresh)

    @property
    def explains(self) -> bool:
        """For a lesson: a line over each button says what it does, and bets start at the least."""
        return self.model.in_lesson

    @explains.setter
    def explains(self, explains: bool) -> None:
        self.model.in_lesson = explains

    def keep_room_for_sizing(self, keep: bool) -> None:
        self._keeps_room = keep
        self._options.setVisible(keep or self.model.typing)

    def _on_prompt(self) -> None:
        self.about_to_change.emit()
        options = self._game.prompt.betting
        if options and (action := self.pre_actions.take(options)):
            self._game.submit(action, self._game.turn)
            return
        self.model.begin_turn()
        offered = ", ".join(offer.label for offer in self.model.offers if offer and offer.choice)
        spoken = "\n".join(filter(None, (self.message.text(), offered)))
        spoken *= self._game.waiting_for_user or self._game.paused
        if spoken != self._announced:  # A lesson asks afresh at every move of its pointer.
            self._announced = spoken
            announce(self, spoken)

    def _on_view_changed(self) -> None:
        self.pre_actions.refresh()
        self.model.update_sizing()
        self.model.changed.emit()

    def _muck_always(self, always: bool) -> None:
        self._game.settings.update(always_muck=always)
        if always:
            self.model.press(Command.MUCK)

    def _refresh(self) -> None:
        prompt, offers, options = self._game.prompt, self.model.offers, self._nothing
        if self.model.has_slider or self.model.typing:
            options = self.sizer
        elif any(offer and offer.choice == MUCK for offer in offers):
            options = self._mucking
            self.always_muck.setChecked(self._game.settings.values.always_muck)
        elif not (prompt.betting or prompt.offers) and self.pre_actions.available:
            options = self.pre_actions
        self._options.setCurrentWidget(options)
        self._options.setVisible(self._keeps_room or self.model.typing)
        for button, caption, offer in zip(self.buttons, self.captions, offers, strict=True):
            button.set_offer(offer, self._game.turn, prompt.press)
            action = offer and offer.choice
            caption.setText(tr(_CAPTIONS[action.kind]) if isinstance(action, Action) else "")
        text, tone = self.model.message
        captioned = self.explains and any(caption.text() for caption in self.captions)
        captioned &= not (tone or self.model.has_slider)
        self._line.setCurrentWidget(self._captions if captioned else self.message)
        self.message.setText(text)
        set_tone(self.message, tone)
        recheck_actions(self)
