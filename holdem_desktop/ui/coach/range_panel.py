"""What could they have? One opponent's likely hands, and how each action narrowed them."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from holdem_desktop.analysis import hand_grid
from holdem_desktop.coach.range_summary import RangeSummary
from holdem_desktop.engine.rules import MOST_SEATS
from holdem_desktop.text.numbers import chance
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.coach.range_grid import RangeGrid
from holdem_desktop.ui.coach.range_model import RangeModel
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.bar_chart import Bar, BarChart
from holdem_desktop.ui.common.buttons import Button, Lit
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import STRETCH, column, frame, label, row
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.street_indicator import STAGES
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_LEGEND = Message("A fuller square fits the play better.")
_KEY = Message("In the grid, T is a ten; s is suited, two cards of one suit; and o is offsuit.")


class _RivalButton(Button):
    def __init__(self) -> None:
        super().__init__("", "face")
        self.portrait = "player"
        self.make_lit(Lit.CHOICE)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(42, 42) * theme.scale_of(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(24, 42) * theme.scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, side = theme.scale_of(self), min(self.width(), self.height())
        box = QRectF(0, (self.height() - side) / 2, side, side).adjusted(2, 2, -2, -2)
        ring = Colour.TEXT if self.hasFocus() else Colour.ACCENT if self.isChecked() else None
        with art.smooth(QPainter(self)) as painter:
            painter.setOpacity(1 if ring or self.underMouse() else 0.6)
            art.paint_cached(painter, box, f"face-{self.portrait}", self._paint_portrait)
            art.rounded(painter, box, side / 2, None, ring, 2.5 * scale)

    def _paint_portrait(self, painter: QPainter, box: QRectF) -> None:
        art.draw_portrait(painter, self.portrait, box)


class RangePanel(QWidget):
    def __init__(self, model: GameModel, range_model: RangeModel) -> None:
        super().__init__()
        self._model, self.range_model = model, range_model
        self._shown: tuple[int, RangeSummary | None] | None = None
        self._unspoken = False
        self.faces = [_RivalButton() for _ in range(MOST_SEATS - 1)]
        self.title, self.detail = ElidedLabel("strong"), ElidedLabel("quiet")
        self.grid = RangeGrid()
        self.narrowing = BarChart(tr("Share of all hands that fit, after each action"), whole=1)
        self.holdings, self.ahead = BarChart(tr("On this board"), whole=1), label("", "heading")
        self.key = label(tr(_KEY), "quiet", wrap=True)
        self.notice = label("", "quiet", wrap=True)
        self._narrowing = frame(
            column(label(tr("Hands that fit, after each action"), "heading"), self.narrowing, gap=3)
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
        range_model.changed.connect(self._refresh)
        model.overlaid.connect(self._mark_known_cards)

    def next_rival(self) -> None:
        self._unspoken = True
        self.range_model.choose_next()

    def showEvent(self, event: QShowEvent) -> None:
        self._unspoken = True
        self.range_model.watch(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.range_model.watch(False)

    def _choose(self, number: int) -> None:
        self._unspoken = True
        if number < len(self.range_model.rivals):
            self.range_model.choose(self.range_model.rivals[number])

    def _refresh(self) -> None:
        range_model, seat = self.range_model, self.range_model.seat
        idle = tr("No opponent holds cards just now.") if seat is None else ""
        self.notice.setText(range_model.error or idle)
        self.notice.setVisible(bool(self.notice.text()))
        self._body.setHidden(bool(self.notice.text()))
        if seat is None or range_model.error:
            return
        table_text, summary = self._model.table_text, range_model.latest
        self._show_faces(seat)
        if (seat, summary) != self._shown:
            self._shown = (seat, summary)
            self._show_range(table_text.name(seat), summary)
        narrowing = [
            Bar(
                tr("{round}: {action}", round=STAGES[a.street], action=table_text.action(a)),
                left.width,
                chance(left.width),
                Colour.GAIN,
            )
            for a, left in range_model.after_each_action
        ]
        self.narrowing.show_bars(narrowing)
        self._narrowing.setVisible(bool(narrowing))
        self._mark_known_cards()
        if self._unspoken and summary:
            self._unspoken = False
            announce(self, f"{self.title.text()}. {self.grid.accessibleName()}")

    def _show_faces(self, chosen: int) -> None:
        rivals, seats = self.range_model.rivals, self._model.table_text.roster.seats
        for number, face in enumerate(self.faces):
            face.setVisible(number < len(rivals))
        for face, seat in zip(self.faces, rivals, strict=False):
            face.setChecked(seat == chosen)
            face.setAccessibleName(tr("What could {name} have?", name=seats[seat].title))
            if face.portrait != seats[seat].portrait:
                face.portrait = seats[seat].portrait
                face.update()

    def _show_range(self, name: str, summary: RangeSummary | None) -> None:
        self.grid.show_range(summary)
        self.detail.setText(tr(_LEGEND))
        share = summary and (
            tr("any two cards")
            if summary.width > 0.97
            else tr("{percent} of all hands", percent=chance(summary.width))
        )
        self.title.setText(f"{name}: {share or '…'}")
        self._on_board.setVisible(bool(summary and summary.holdings))
        if summary is None:
            return
        likeliest = sorted(hand_grid.CELLS, key=lambda cell: -summary.chances[cell])[:3]
        self.grid.setAccessibleName(
            tr("Likely hands. {hands}", hands="; ".join(map(self.grid.spoken, likeliest)))
        )
        beaten = tr("On this board, {percent} beat you now", percent=chance(summary.ahead or 0))
        self.ahead.setText(tr("On this board") if summary.ahead is None else beaten)
        self.holdings.show_bars(
            [
                Bar(kind.title, p, chance(p), Colour.PICK)
                for kind, p in summary.holdings.items()
                if p
            ]
        )

    def _mark_known_cards(self) -> None:
        """Only those that lie face up on the table."""
        view, seat = self._model.view, self.range_model.seat
        cell = None
        if view and seat is not None:
            face_up = view.state.players[seat].shown or self._model.overlay.pockets.get(seat, ())
            cards = tuple(card for card in face_up if card is not None)
            cell = hand_grid.cell_of(cards) if len(cards) == 2 else None
        if cell != self.grid.marked:
            self.grid.mark(cell, Colour.ACCENT)
