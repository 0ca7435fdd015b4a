"""The presenter: the table, one line of large words, and the teacher's arrows."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.actions import bind, with_key
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import column, label, row
from holdem_desktop.ui.common.navigation import Destination, Navigator
from holdem_desktop.ui.common.section import Section
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.presenting.slides import HandSlides, LessonSlides, Slides
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.scene.drawing_pad import DrawingPad
from holdem_desktop.ui.table.scene.view import TableView
from holdem_desktop.ui.table.sounds import Sounds
from holdem_desktop.ui.teaching import PresentHand, PresentLesson
from holdem_desktop.ui.theme import art


class PresenterPage(QWidget):
    def __init__(self, settings: SettingsModel, leave: Callable[[], None]) -> None:
        super().__init__()
        self.model = GameModel(settings, self)
        self._sounds, self.view = Sounds(self.model), TableView(self.model)
        self.view.setObjectName("presented")
        self.pad = DrawingPad(self.view, keeps_arrows=True)
        self.slides: Slides | None = None
        self.caption, self.place = ElidedLabel("large", align=art.CENTRE), label("", "quiet")
        help_text = dotted(
            tr("Page Down: next step or answer"),
            tr("Drag to draw an arrow"),
            tr("Click a player to turn up the hand"),
        )
        self.help = label(help_text, "quiet", wrap=True)
        self.buttons = {
            command: self._button(icon, command, then)
            for icon, command, then in (
                ("earlier", Command.PREVIOUS_SLIDE, self._back),
                ("later", Command.NEXT_SLIDE, self._forward),
            )
        }
        self.leave_button = Button(tr("Stop presenting"), "flat", leave)
        foot = row(self.help, self.place, *self.buttons.values(), self.leave_button, gap=4)
        foot.setStretch(0, 1)
        page = column(self.view, column(self.caption, foot, gap=0, margins=(20, 0, 12, 4)), gap=0)
        page.setStretch(0, 1)
        self.setLayout(page)
        self.pad.clicked.connect(self._turn_up_at)
        set_initial_focus(self, self.view)
        bind(
            self,
            {
                Command.NEXT_SLIDE: self._forward,
                Command.PREVIOUS_SLIDE: self._back,
                Command.TURN_UP: self._turn_all,
                Command.ERASE: self.pad.erase,
                Command.BACK: leave,
            },
        )

    def begin(self, slides: Slides) -> None:
        self.slides = slides
        slides.changed.connect(self._refresh)
        slides.ended.connect(lambda: self._say(tr("The end")))
        self._refresh()

    def stop(self) -> None:
        if self.slides:
            self.slides.close()
            self.slides = None
        self.model.turn_up({})
        self.pad.erase()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit turns up a hand, counting clockwise from the bottom."""
        view, seats = self.model.view, len(self.slides.pockets) if self.slides else 0
        number = (event.key() - Qt.Key.Key_1) % 10
        if Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9 and number < seats:
            self._turn(((view.seat if view else 0) + number) % seats)
        else:
            event.ignore()

    def _button(self, icon: str, command: Command, then: Callable[[], None]) -> Button:
        button = Button("", "flat", then)
        button.show_icon(f"icons/{icon}")
        button.setAccessibleName(name := with_key(tr(command.text), command))
        button.setToolTip(name)
        return button

    def _forward(self) -> None:
        self.pad.erase()
        if self.slides:
            self.slides.forward()

    def _back(self) -> None:
        self.pad.erase()
        if self.slides:
            self.slides.back()

    def _turn_up_at(self, point: QPointF) -> None:
        seats = (target.seat for target in self.view.table_scene.targets_at(point))
        if (seat := next((each for each in seats if each is not None), None)) is not None:
            self._turn(seat)

    def _turn(self, seat: int) -> None:
        up, pockets = dict(self.model.turned_up), self.slides.pockets if self.slides else ()
        if not (pockets and pockets[seat]):
            name = self.model.table_text.name(seat)
            self._say(tr("These cards are not known: {name}", name=name))
            return
        if not up.pop(seat, None):
            up[seat] = pockets[seat]
        self.model.turn_up(up)

    def _turn_all(self) -> None:
        pockets = enumerate(self.slides.pockets if self.slides else ())
        known = {seat: cards for seat, cards in pockets if cards}
        self.model.turn_up({} if self.model.turned_up == known else known)

    def _refresh(self) -> None:
        if self.slides:
            self.place.setText(self.slides.place)
            self._say(self.slides.caption)

    def _say(self, text: str) -> None:
        if text != self.caption.text():
            self.caption.setText(text)
            announce(self, text)


class PresenterSection(Section):
    def __init__(
        self, settings: SettingsModel, tasks: Callable[[], TaskRunner], navigator: Navigator
    ) -> None:
        super().__init__()
        self._tasks = tasks
        self.page = PresenterPage(settings, partial(navigator.trigger, Command.PRESENT))
        self.show_page(self.page)

    def open(self, destination: Destination) -> None:
        page = self.page
        page.stop()
        if isinstance(destination, PresentLesson):
            page.begin(LessonSlides(page.model, destination))
        elif isinstance(destination, PresentHand):
            page.begin(HandSlides(page.model, destination, self._tasks()))

    def set_covered(self, covered: bool) -> None:
        self.page.model.set_covered(covered)

    def shut_down(self) -> None:
        self.page.stop()
