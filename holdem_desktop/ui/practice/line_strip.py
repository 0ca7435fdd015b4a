"""The hand so far as a row of buttons: each action, the board's cards, and the seats to come."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from holdem_desktop.engine.actions import FOLD
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.rules import Street
from holdem_desktop.text.cards import card_names
from holdem_desktop.text.games import STREET_TITLES
from holdem_desktop.text.translation import pgettext, tr
from holdem_desktop.ui.common.actions import Conditional, bind, with_key
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.layouts import STRETCH, frame, row
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.practice.draft_model import CardRequest, DraftModel
from holdem_desktop.ui.table.table_text import TableText
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_HEIGHT, _CARD, _WIDEST = 46, 34, 170


class _Stop(NamedTuple):
    who: str
    what: str
    press: Callable[[], object]
    tip: str
    current: bool = False
    faint: bool = False
    cards: Cards = ()


class _StopButton(Button):
    stop: _Stop

    def __init__(self, settings: SettingsModel) -> None:
        super().__init__("", "row", lambda: self.stop.press())
        self._settings = settings
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_stop(self, stop: _Stop) -> None:
        self.stop = stop
        self.setAccessibleName(f"{stop.who}: {stop.what}")
        self.setAccessibleDescription(stop.tip)
        self.setToolTip(stop.tip)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        words = (self.stop.who, "" if self.stop.cards else self.stop.what)
        text = max(art.text_width(each, theme.font(14, 600)) for each in words)
        width = max(min(text, _WIDEST), (_CARD + 2) * len(self.stop.cards), 26) + 16
        return QSize(round(width), _HEIGHT) * theme.scale_of(self)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        stop, scale = self.stop, theme.scale_of(self)
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        upper = QRectF(box.left() + 3, box.top() + 2 * scale, box.width() - 6, 19 * scale)
        lower = upper.translated(0, 20 * scale)
        fill = Colour.LINE if self.underMouse() else None if stop.faint else Colour.RAISED
        edge = Colour.TEXT if self.hasFocus() else Colour.ACCENT if stop.current else Colour.LINE
        with art.smooth(QPainter(self)) as painter:
            art.rounded(painter, box, 8 * scale, fill, edge, 2 if stop.current else 1)
            art.write(painter, upper, stop.who, theme.font(14 * scale), Colour.QUIET)
            if not stop.cards:
                ink = Colour.QUIET if stop.faint else Colour.TEXT
                art.write(painter, lower, stop.what, theme.font(14 * scale, 600), ink)
            left = box.center().x() - ((_CARD + 2) * len(stop.cards) - 2) * scale / 2
            for place, card in enumerate(stop.cards):
                at = QRectF(
                    left + place * (_CARD + 2) * scale, lower.top(), _CARD * scale, 19 * scale
                )
                art.draw_small_card(
                    painter, card, at, four_colours=self._settings.values.four_colours
                )


class _Sideways(QScrollArea):
    def sizeHint(self) -> QSize:
        return QSize(200, _HEIGHT + 1) * theme.scale_of(self)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar, turned = self.horizontalScrollBar(), event.angleDelta()
        bar.setValue(bar.value() - turned.x() - turned.y())


class LineStrip(QWidget):
    def __init__(self, model: DraftModel, settings: SettingsModel) -> None:
        super().__init__()
        self._model, self._settings = model, settings
        self.buttons: list[_StopButton] = []
        self._row, self._area = row(STRETCH, gap=4), _Sideways(widgetResizable=True)
        self._area.setWidget(frame(self._row))
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.horizontalScrollBar().rangeChanged.connect(self._follow)
        self.back_button = self._step_button(Command.STEP_BACK, "icons/earlier", -1)
        self.on_button = self._step_button(Command.STEP_ON, "icons/later", 1)
        self.setLayout(row(self.back_button, self._area, self.on_button, gap=2))
        bind(
            self,
            {
                Command.STEP_BACK: self.back_button.click,
                Command.STEP_ON: self.on_button.click,
                Command.TO_START: lambda: model.go_to(0),
                Command.TO_END: lambda: model.go_to(model.run.last),
                Command.UNDO: Conditional(model.undo, lambda: model.may_undo),
                Command.REDO: Conditional(model.redo, lambda: model.may_redo),
            },
        )

    def show_line(self, table_text: TableText) -> None:
        stops = list(self._stops(table_text))
        while len(self.buttons) < len(stops):
            self.buttons.append(button := _StopButton(self._settings))
            button.show_stop(stops[0])
            self._row.insertWidget(len(self.buttons) - 1, button)
            self.setTabOrder([self.back_button, *self.buttons][-2], button)
        for number, button in enumerate(self.buttons):
            if number < len(stops):
                button.show_stop(stops[number])
            button.setVisible(number < len(stops))
        self.back_button.setEnabled(self._model.point > 0)
        self.on_button.setEnabled(self._model.point < self._model.run.last)
        QTimer.singleShot(0, self, self._follow)

    def _step_button(self, command: Command, icon: str, step: int) -> Button:
        button = Button("", "flat", lambda: self._model.go_to(self._model.point + step))
        button.show_icon(icon)
        button.setAccessibleName(tr(command.text))
        button.setToolTip(with_key(tr(command.text), command))
        return button

    def _follow(self) -> None:
        for button in self.buttons:
            if button.isVisible() and button.stop.current:
                self._area.ensureWidgetVisible(button, 3 * button.width(), 0)

    def _stops(self, table_text: TableText) -> Iterator[_Stop]:
        model, run, street = self._model, self._model.run, Street.PREFLOP
        back = tr("Go to this decision. You can then choose another action.")
        for point in range(run.last + 1):
            state, go = run.hand(point).state, partial(model.go_to, point)
            for dealt in map(Street, range(street + 1, state.street + 1)):
                request = CardRequest.for_street(dealt)
                cards, ask = model.cards_at(request), partial(model.ask_for, request)
                title, tip = tr(STREET_TITLES[dealt]), tr("Change these cards.")
                yield _Stop(title, card_names(cards), ask, tip, cards=cards)
            street, current = state.street, point == model.point
            if point < run.last:
                acted = run.hand(point + 1).state.history[-1]
                what = table_text.action(acted)
                what = tr("{action}, all in", action=what) if acted.all_in else what
                yield _Stop(self._who(acted.seat), what, go, back, current, acted.action == FOLD)
            elif turn := run.turn(point):
                yield _Stop(self._who(turn.seat), "?", go, tr("Go to this decision."), current)
            else:
                end = pgettext("of a hand", "End") if run.hand(point).over else tr("Cards")
                yield _Stop(end, "•" if run.hand(point).over else "?", go, end, current)
        skip = tr("Skip to this player. Those before check, or fold.")
        for seat in run.passed_to():
            yield _Stop(self._who(seat), "…", partial(model.pass_to, seat), skip, faint=True)

    def _who(self, seat: int) -> str:
        draft = self._model.draft
        if seat == draft.hero:
            return pgettext("the user", "You")
        return draft.seats[seat].name or draft.short_positions[seat]
