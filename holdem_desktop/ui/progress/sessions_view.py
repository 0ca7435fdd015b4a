"""The list of sessions, each with its result. A session opens its hands."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from holdem_desktop.stats.report import SessionResult
from holdem_desktop.text.numbers import date_and_time
from holdem_desktop.text.sentences import dotted, hand_count
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.list_model import ListModel
from holdem_desktop.ui.common.list_view import ItemDelegate, OpeningListView
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_ROW = 52


def began_text(session: SessionResult) -> str:
    return date_and_time(session.began) if session.began else tr("No date")


class SessionsModel(ListModel[SessionResult]):
    def text(self, item: SessionResult) -> str:
        return dotted(began_text(item), hand_count(item.hands), item.ledger.text(item.won))


class SessionDelegate(ItemDelegate[SessionResult]):
    def item_height(self, item: SessionResult, width: float, scale: float) -> float:
        return _ROW * scale

    def paint_item(self, painter: QPainter, item: SessionResult, box: QRectF, scale: float) -> None:
        lines = began_text(item), hand_count(item.hands)
        paint_result_row(painter, box, scale, lines, item.ledger.text(item.won), round(item.won, 4))


def paint_result_row(
    painter: QPainter, box: QRectF, scale: float, lines: tuple[str, str], result: str, won: float
) -> None:
    painter.fillRect(QRectF(box.left(), box.top(), box.width(), 1), Colour.LINE.qcolor)
    inside, strong = box.adjusted(4 * scale, 0, -6 * scale, 0), theme.font(17 * scale, 600)
    ink = Colour.GAIN if won > 0 else Colour.LOSS if won < 0 else Colour.TEXT
    art.write(painter, inside, result, strong, ink, art.RIGHT)
    width = inside.width() - art.text_width(result, strong) - 8 * scale
    upper = QRectF(inside.left(), box.center().y() - 20 * scale, width, 20 * scale)
    lower, plain = upper.translated(0, 20 * scale), theme.font(14 * scale)
    art.write(painter, upper, lines[0], theme.font(15 * scale), Colour.TEXT, art.LEFT)
    art.write(painter, lower, lines[1], plain, Colour.QUIET, art.LEFT)


class SessionsView(OpeningListView):
    row_height = _ROW

    def __init__(self) -> None:
        self.sessions = SessionsModel()
        super().__init__(tr("Results by session"), self.sessions, SessionDelegate())
        self.setAccessibleDescription(tr("Enter lists the hands of a session."))
