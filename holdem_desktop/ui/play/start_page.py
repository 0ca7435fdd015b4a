"""The first screen."""

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from holdem_desktop.engine.cards import parse_cards
from holdem_desktop.engine.money import money_text
from holdem_desktop.ui.common.labels import Drawing, ElidedLabel
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    Button,
    centred,
    column,
    focus_first,
    frame,
    label,
    row,
)
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.common.tile import Tile
from holdem_desktop.ui.theme import art, theme

_GUESTS = (("bear", 62, 128), ("owl", 162, 52), ("fox", 298, 52), ("hare", 398, 128))


class StartPage(QWidget):
    play_now = Signal()
    teach_me = Signal()
    continue_game = Signal()
    cash_game = Signal()
    tournament = Signal()
    edit_profile = Signal()
    about = Signal()

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self._profile, self._saved = profile, profile.has_game
        self.teach_button = Tile(
            "Teach me", "Never played? Start with one guided hand", primary=True
        )
        self.teach_button.clicked.connect(self.teach_me)
        self.continue_button = Tile("Continue", "Your game, just as you left it", primary=True)
        self.continue_button.clicked.connect(self.continue_game)
        self.play_button = Tile("", "$5/$10 limit  ·  six seats  ·  $200 buy-in")
        self.cash_button = Tile("Cash game", "Choose stakes and opponents")
        self.tournament_button = Tile("Tournament", "Play until one is left")
        self.play_button.clicked.connect(self.play_now)
        self.cash_button.clicked.connect(self.cash_game)
        self.tournament_button.clicked.connect(self.tournament)
        self.profile_button = Button("Change", "", self.edit_profile.emit)
        self.profile_button.setAccessibleName("Change your name, portrait or bankroll")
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
            label("Texas Hold'em", "display"),
            label("Ten characters to play against. Offline, for play money.", "quiet"),
            gap=4,
            margins=(0, 0, 0, 16),
        )
        self.about_button = Button("About and licences", "flat", self.about.emit)
        others = row(self.cash_button, self.tournament_button, gap=12, margins=(0, 0, 0, 16))
        menu = column(
            STRETCH,
            heading,
            self.teach_button,
            self.continue_button,
            self.play_button,
            others,
            frame(you, "card"),
            row(STRETCH, self.about_button),
            STRETCH,
            gap=12,
        )
        self._scene = Drawing(520, 470, self._paint_scene)
        self.setLayout(centred(frame(row(self._scene, frame(menu, width=500), gap=64))))
        profile.changed.connect(self._follow_profile)
        profile.bankroll_changed.connect(self._follow_profile)
        self._follow_profile()
        if self._saved:  # Reading it would delay the first frame.
            QTimer.singleShot(150, self, self.follow_game)

    def follow_game(self) -> None:
        table = self._profile.saved_game()
        self._saved = table is not None
        if table:
            self.continue_button.setAccessibleDescription(table.roster.title)
        self._follow_profile()

    def _follow_profile(self) -> None:
        welcomed = self._profile.settings.welcomed
        saved = self._saved
        self.teach_button.setHidden(welcomed or saved)
        self.continue_button.setVisible(saved)
        self.play_button.setText("Play now" if welcomed else "Just play")
        self.play_button.primary = welcomed and not saved
        first = self.play_button if welcomed else self.teach_button
        focus_first(self, self.continue_button if saved else first)
        self._name.setText(self._profile.settings.name)
        self.bankroll.setText(f"Bankroll {money_text(self._profile.bankroll)}")
        self.update()

    def _paint_portrait(self, painter: QPainter, box: QRectF) -> None:
        art.draw_portrait(painter, self._profile.settings.portrait, box)

    def _paint_scene(self, painter: QPainter, box: QRectF) -> None:
        painter.translate(30, 0)
        table = QRectF(20, 50, 420, 410)
        art.rounded(painter, table, 210, theme.RAIL[0], theme.RAIL_EDGE, 1.5)
        art.oval_light(painter, table.adjusted(22, 22, -22, -22), *theme.FELT, 188, reach=1.15)
        for name, x, y in _GUESTS:
            face = QRectF(x - 42, y - 42, 84, 84)
            art.rounded(painter, face.adjusted(-4, -4, 4, 4), 46, theme.PANEL)
            art.draw_portrait(painter, name, face)
        for tilt, card in zip((-13, 11), parse_cards("As Kh"), strict=True):
            painter.save()
            painter.translate(230, 500)
            painter.rotate(tilt)
            face = QRectF(-62, -342, 124, 124 * art.CARD_ASPECT)
            art.shadow(painter, face, 12, 7)
            art.draw_card(painter, card, face, four_colours=self._profile.settings.four_colours)
            painter.restore()
        for x, y, count, cents in ((148, 368, 4, 2_500), (258, 368, 3, 10_000), (202, 382, 6, 500)):
            art.draw_chips(painter, cents, count, QRectF(x, y, 54, 39))
