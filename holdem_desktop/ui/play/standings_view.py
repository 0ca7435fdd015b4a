"""The list of a tournament's players: by chips while they play, and then by place."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QShowEvent

from holdem_desktop.game.event.lobby import Standing
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.sentences import dotted, ordinal
from holdem_desktop.text.translation import ngettext, pgettext, tr
from holdem_desktop.ui.common.list_model import ListModel
from holdem_desktop.ui.common.list_view import EvenListView, ItemDelegate
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_ROW = 44


def _outcome(standing: Standing) -> str:
    if standing.seat.place is None:
        return ngettext("{count} chip", "{count} chips", standing.seat.stack)
    return format_money(standing.prize) if standing.prize else pgettext("of a tournament", "Out")


def _detail(standing: Standing) -> str:
    bounties = tr("{amount} in bounties", amount=format_money(standing.bounties))
    table = tr("Table {number}", number=standing.table) if standing.table else ""
    return dotted(table, bounties if standing.bounties else "")


class StandingsModel(ListModel[Standing]):
    def text(self, item: Standing) -> str:
        return dotted(ordinal(item.rank), item.seat.title, _outcome(item), _detail(item))


class StandingDelegate(ItemDelegate[Standing]):
    def item_height(self, item: Standing, width: float, scale: float) -> float:
        return _ROW * scale

    def paint_item(self, painter: QPainter, item: Standing, box: QRectF, scale: float) -> None:
        seat, strong = item.seat, theme.font(15 * scale, 600)
        if seat.is_user:
            art.rounded(
                painter, box.adjusted(1, 1, -1, -1), 8 * scale, Colour.RAISED, Colour.ACCENT
            )
        inside = box.adjusted(8 * scale, 0, -8 * scale, 0)
        place = QRectF(inside.left(), box.top(), 48 * scale, box.height())
        art.write(painter, place, ordinal(item.rank), strong, Colour.QUIET, art.LEFT)
        face = QRectF(place.right() + 4 * scale, box.top() + 5 * scale, 34 * scale, 34 * scale)
        art.draw_portrait(painter, seat.portrait, face)
        outcome, unpaid = _outcome(item), seat.place and not item.prize
        ink = Colour.QUIET if unpaid else Colour.GAIN if item.prize else Colour.TEXT
        art.write(painter, inside, outcome, strong, ink, art.RIGHT)
        left = face.right() + 10 * scale
        width = inside.right() - left - art.text_width(outcome, strong) - 8 * scale
        detail = _detail(item)
        line = QRectF(left, box.center().y() - (19 if detail else 10) * scale, width, 20 * scale)
        art.write(painter, line, seat.title, strong, Colour.TEXT, art.LEFT)
        below, plain = line.translated(0, 18 * scale), theme.font(14 * scale)
        art.write(painter, below, detail, plain, Colour.QUIET, art.LEFT)


class StandingsView(EvenListView):
    row_height = _ROW

    def __init__(self, standings: Sequence[Standing], *, finds_user: bool = True) -> None:
        self.standings, self._finds_user = StandingsModel(), finds_user
        super().__init__(tr("Players"), self.standings, StandingDelegate())
        self.standings.set_items(standings)
        self.setProperty("role", "standings")

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._finds_user:
            own = next(n for n, each in enumerate(self.standings.items) if each.seat.is_user)
            self.measure_rows()
            self.scrollTo(self.standings.index(own), self.ScrollHint.PositionAtCenter)
