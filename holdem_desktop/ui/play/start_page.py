"""The first screen."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.engine.cards import parse_cards
from holdem_desktop.lessons.path import FIRST_GAME, STOPS, next_stop
from holdem_desktop.storage.lesson_progress import LessonProgress
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.translation import pgettext, tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.labels import Drawing, ElidedLabel
from holdem_desktop.ui.common.layouts import STRETCH, centred, column, frame, label, row
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.common.tile import Tile
from holdem_desktop.ui.play.bankroll import Bankroll
from holdem_desktop.ui.theme import art
from holdem_desktop.ui.theme.colours import Colour

_PORTRAITS = (("bear", 62, 128), ("owl", 162, 52), ("fox", 298, 52), ("hare", 398, 128))


class StartPage(QWidget):
    play_now = Signal()
    teach_me = Signal()
    continue_game = Signal()
    cash_game = Signal()
    tournament = Signal()
    edit_profile = Signal()
    about = Signal()

    def __init__(
        self, settings: SettingsModel, bankroll: Bankroll, progress: LessonProgress
    ) -> None:
        super().__init__()
        self._settings, self._bankroll, self._saved = settings, bankroll, False
        self._progress = progress
        self.teach_button = Tile("", "")
        self.teach_button.clicked.connect(self.teach_me)
        self.continue_button = Tile(
            tr("Continue"), tr("Your game, just as you left it"), primary=True
        )
        self.continue_button.clicked.connect(self.continue_game)
        self.play_button = Tile("", tr("$5/$10 limit  ·  six seats  ·  $200 buy-in"))
        self.cash_button = Tile(tr("Cash game"), tr("Choose stakes and opponents"))
        self.tournament_button = Tile(tr("Tournament"), tr("Play until one is left"))
        self.play_button.clicked.connect(self.play_now)
        self.cash_button.clicked.connect(self.cash_game)
        self.tournament_button.clicked.connect(self.tournament)
        self.profile_button = Button(tr("Change"), "", self.edit_profile.emit)
        self.profile_button.setAccessibleName(tr("Change your name, portrait or bankroll"))
        self._name, self.bankroll = ElidedLabel("strong"), ElidedLabel("quiet")
        self._portrait = Drawing(52, 52, self._paint_portrait)
        you = row(
            self._portrait,
            column(self._name, self.bankroll, gap=0),
            self.profile_button,
            gap=14,
            margins=16,
        )
        you.setStretch(1, 1)
        heading = column(
            ElidedLabel("display", tr("Texas Hold'em")),
            label(
                tr("Ten characters to play against. Offline, for play money."), "quiet", wrap=True
            ),
            gap=4,
            margins=(0, 0, 0, 16),
        )
        self.about_button = Button(tr("About and licences"), "flat", self.about.emit)
        others = row(self.cash_button, self.tournament_button, gap=12, margins=(0, 0, 0, 16))
        menu = column(
            STRETCH,
            heading,
            self.continue_button,
            self.teach_button,
            self.play_button,
            others,
            frame(you, "card"),
            row(STRETCH, self.about_button),
            STRETCH,
            gap=12,
        )
        self._scene = Drawing(520, 470, self._paint_scene)
        self.setLayout(centred(frame(row(self._scene, frame(menu, width=500), gap=64))))
        settings.changed.connect(self._refresh)
        bankroll.changed.connect(self._refresh)
        self._refresh()

    def offer_saved_game(self, saved: bool, title: str = "") -> None:
        self._saved = saved
        if title:
            self.continue_button.setAccessibleDescription(title)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        welcomed, saved, finished = (
            self._settings.values.welcomed,
            self._saved,
            self._progress.stars,
        )
        begun = bool(self._progress.solved or finished)
        self.teach_button.setVisible(next_stop(finished) is not None)
        self.teach_button.setText(tr("Continue the course") if begun else tr("Teach me"))
        done = sum(stop.id in finished for stop in STOPS)
        self.teach_button.setAccessibleDescription(
            tr("{done} of {total} chapters finished", done=done, total=len(STOPS))
            if begun
            else tr("Never played? Start with one guided hand")
        )
        self.continue_button.setVisible(saved)
        self.play_button.setText(tr("Play now") if welcomed or begun else tr("Just play"))
        learning = (begun or not welcomed) and FIRST_GAME not in finished
        first = (
            self.continue_button if saved else self.teach_button if learning else self.play_button
        )
        for tile in (self.teach_button, self.play_button):
            tile.primary = tile is first
        set_initial_focus(self, first)
        self._name.setText(self._settings.values.name.strip() or pgettext("the user", "You"))
        self.bankroll.setText(tr("Bankroll {amount}", amount=format_money(self._bankroll.balance)))
        self.update()

    def _paint_portrait(self, painter: QPainter, box: QRectF) -> None:
        art.draw_portrait(painter, self._settings.values.portrait, box)

    def _paint_scene(self, painter: QPainter, box: QRectF) -> None:
        painter.translate(30, 0)
        table = QRectF(20, 50, 420, 410)
        art.rounded(painter, table, 210, Colour.RAIL, Colour.RAIL_EDGE, 1.5)
        art.oval_light(
            painter,
            table.adjusted(22, 22, -22, -22),
            Colour.FELT,
            Colour.FELT_EDGE,
            188,
            reach=1.15,
        )
        for name, x, y in _PORTRAITS:
            face = QRectF(x - 42, y - 42, 84, 84)
            art.rounded(painter, face.adjusted(-4, -4, 4, 4), 46, Colour.PANEL)
            art.draw_portrait(painter, name, face)
        for tilt, card in zip((-13, 11), parse_cards("As Kh"), strict=True):
            painter.save()
            painter.translate(230, 500)
            painter.rotate(tilt)
            face = QRectF(-62, -342, 124, 124 * art.CARD_ASPECT)
            art.shadow(painter, face, 12, 7)
            art.draw_card(painter, card, face, four_colours=self._settings.values.four_colours)
            painter.restore()
        for x, y, count, cents in ((148, 368, 4, 2_500), (258, 368, 3, 10_000), (202, 382, 6, 500)):
            art.draw_chips(painter, cents, count, QRectF(x, y, 54, 39))
