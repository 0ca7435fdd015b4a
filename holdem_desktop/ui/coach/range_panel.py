"""What could they have? One opponent's likely hands, and how each action narrowed them."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from holdem_desktop.analysis import hand_grid
from holdem_desktop.coach.range_summary import RangeSummary
from holdem_desktop.engine.rules import MOST_SEATS
from holdem_desktop.text.numbers import chance
from holdem_desktop.ui.coach.range_grid import RangeGrid
from holdem_desktop.ui.coach.range_model import RangeModel
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.bar_chart import Bar, BarChart
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import STRETCH, Button, column, frame, label, row
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.street_indicator import STAGES
from holdem_desktop.ui.theme import art, theme

_LEGEND = "The fuller a square, the better it fits the play."
_KEY = "In the grid, T is a ten; s is suited, two cards of one suit; and o is offsuit."


class _Face(Button):
    def __init__(self) -> None:
        super().__init__("", "face")
        self.portrait = "player"
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(42, 42) * theme.scale_of(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(24, 42) * theme.scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, side = theme.scale_of(self), min(self.width(), self.height())
        box = QRectF(0, (self.height() - side) / 2, side, side).adjusted(2, 2, -2, -2)
        ring = theme.TEXT if self.hasFocus() else theme.ACCENT if self.isChecked() else None
        with art.smooth(QPainter(self)) as painter:
            painter.setOpacity(1 if ring or self.underMouse() else 0.6)
            art.remembered(
                painter, box, f"face {self.portrait}",
                lambda inner, whole: art.draw_portrait(inner, self.portrait, whole),
            )  # fmt: skip
            art.rounded(painter, box, side / 2, None, ring, 2.5 * scale)


class RangePanel(QWidget):
    def __init__(self, model: GameModel, reading: RangeModel) -> None:
        super().__init__()
        self._model, self.reading = model, reading
        self._shown: tuple[int, RangeSummary | None] | None = None
        self._unspoken = False
        self.faces = [_Face() for _ in range(MOST_SEATS - 1)]
        self.title, self.detail, self.grid = (
            ElidedLabel("strong"),
            ElidedLabel("quiet"),
            RangeGrid(),
        )
        self.trail = BarChart("Share of all hands that fit, after each action", whole=1)
        self.holdings, self.ahead = BarChart("On this board", whole=1), label("", "heading")
        self.key = label(_KEY, "quiet", wrap=True)
        self.notice = label("", "quiet", wrap=True)
        self._narrowing = frame(
            column(label("Hands that fit, after each action", "heading"), self.trail, gap=3)
        )
        self._on_board = frame(column(self.ahead, self.holdings, gap=3))
        faces = row(*self.faces, STRETCH, gap=2)
        self._body = frame(
            column(
                column(faces, self.title, self.grid, self.detail, gap=4),
                self._on_board,
                self._narrowing,
                self.key,
            )
        )
        self.setLayout(column(self.notice, self._body, STRETCH))
        for number, face in enumerate(self.faces):
            face.clicked.connect(partial(self._choose, number))
        for signal in (self.grid.pointed, self.grid.pressed):
            signal.connect(lambda cell: self.detail.setText(self.grid.spoken(cell)))
        reading.changed.connect(self._follow)
        model.overlaid.connect(self._mark_known_cards)

    def next_rival(self) -> None:
        self._unspoken = True
        self.reading.choose_next()

    def showEvent(self, event: QShowEvent) -> None:
        self._unspoken = True
        self.reading.watch(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.reading.watch(False)

    def _choose(self, number: int) -> None:
        self._unspoken = True
        if number < len(self.reading.rivals):
            self.reading.choose(self.reading.rivals[number])

    def _follow(self) -> None:
        reading, seat = self.reading, self.reading.seat
        idle = "No opponent holds cards just now." if seat is None else ""
        self.notice.setText(reading.trouble or idle)
        self.notice.setVisible(bool(self.notice.text()))
        self._body.setHidden(bool(self.notice.text()))
        if seat is None or reading.trouble:
            return
        words, now = self._model.words, reading.now
        self._show_faces(seat)
        if (seat, now) != self._shown:
            self._shown = (seat, now)
            self._show_range(words.name(seat), now)
        trail = [
            Bar(
                f"{STAGES[a.street]}: {words.action(a)}",
                left.width,
                chance(left.width),
                theme.GAIN,
            )
            for a, left in reading.trail
        ]
        self.trail.show_bars(trail)
        self._narrowing.setVisible(bool(trail))
        self._mark_known_cards()
        if self._unspoken and now:
            self._unspoken = False
            announce(self, f"{self.title.text()}. {self.grid.accessibleName()}")

    def _show_faces(self, chosen: int) -> None:
        rivals, seats = self.reading.rivals, self._model.words.roster.seats
        for number, face in enumerate(self.faces):
            face.setVisible(number < len(rivals))
        for face, seat in zip(self.faces, rivals, strict=False):
            face.setChecked(seat == chosen)
            face.setAccessibleName(f"What could {seats[seat].name} have?")
            if face.portrait != seats[seat].portrait:
                face.portrait = seats[seat].portrait
                face.update()

    def _show_range(self, name: str, now: RangeSummary | None) -> None:
        self.grid.show_range(now)
        self.detail.setText(_LEGEND)
        share = now and (
            "any two cards" if now.width > 0.97 else f"{chance(now.width)} of all hands"
        )
        self.title.setText(f"{name}: {share or '…'}")
        self._on_board.setVisible(bool(now and now.holdings))
        if now is None:
            return
        likeliest = sorted(hand_grid.CELLS, key=lambda cell: -now.chances[cell])[:3]
        self.grid.setAccessibleName(f"Likely hands. {'; '.join(map(self.grid.spoken, likeliest))}")
        beaten = "" if now.ahead is None else f", {chance(now.ahead)} beat you now"
        self.ahead.setText(f"On this board{beaten}")
        self.holdings.show_bars(
            [Bar(kind.value, p, chance(p), theme.PICK) for kind, p in now.holdings.items() if p]
        )

    def _mark_known_cards(self) -> None:
        """Only those that lie face up on the table."""
        view, seat = self._model.view, self.reading.seat
        cell = None
        if view and seat is not None:
            face_up = view.state.players[seat].shown or self._model.overlay.pockets.get(seat, ())
            cards = tuple(card for card in face_up if card is not None)
            cell = hand_grid.cell_of(cards) if len(cards) == 2 else None
        if cell != self.grid.marked:
            self.grid.mark(cell, theme.ACCENT)
