"""A print-out is a row of blocks, which are laid on as many pages as they need."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLocale, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.printing import ink
from holdem_desktop.ui.theme import art

WIDTH = 700
"""Of all that is printed, in a block's own units. One is about a quarter of a millimetre."""
A4, LETTER = "a4", "letter"
PAPERS = {A4: QPageSize.PageSizeId.A4, LETTER: QPageSize.PageSizeId.Letter}
_MARGIN = 15  # Millimetres, which every printer can keep.
_HEADING, _FOOT = 54, 26
_LETTER_COUNTRIES = ("US", "CA", "MX", "CL", "CO", "CR", "GT", "PA", "PH", "PR", "SV", "VE")


class Block(NamedTuple):
    height: float
    paint: Callable[[QPainter, QRectF], None]


class PrintedPart(NamedTuple):
    """It begins on a new page."""

    title: str
    blocks: Sequence[Block]
    on_one_page: bool = False
    """It shrinks to fit, if it must."""


class Printout(NamedTuple):
    parts: Sequence[PrintedPart]

    @property
    def title(self) -> str:
        return self.parts[0].title


def text_block(text: str, size: float = 15, weight: int = 400, below: float = 12) -> Block:
    def paint(painter: QPainter, box: QRectF) -> None:
        ink.words(painter, box, text, size, weight)

    return Block(ink.height_of(text, WIDTH, size, weight) + below, paint)


def usual_paper() -> str:
    country = QLocale.territoryToCode(QLocale.system().territory())
    return LETTER if country in _LETTER_COUNTRIES else A4


def page_layout(paper: str) -> QPageLayout:
    upright = QPageLayout.Orientation.Portrait
    return QPageLayout(QPageSize(PAPERS[paper]), upright, QMarginsF())


class Pages:
    def __init__(self, printout: Printout, layout: QPageLayout) -> None:
        self.size: QSizeF = layout.fullRect(QPageLayout.Unit.Millimeter).size()
        self._zoom = (self.size.width() - 2 * _MARGIN) / WIDTH
        self._height = (self.size.height() - 2 * _MARGIN) / self._zoom
        self._room = self._height - _HEADING - _FOOT
        self.pages = [page for part in printout.parts for page in self._split(part)]

    def paint(self, painter: QPainter, number: int, sheet: QRectF) -> None:
        """`sheet` is the whole piece of paper."""
        title, blocks, _ = self.pages[number]
        painter.save()
        art.smooth(painter).translate(sheet.topLeft())
        painter.scale(*[sheet.width() / self.size.width()] * 2)
        painter.translate(_MARGIN, _MARGIN)
        painter.scale(self._zoom, self._zoom)
        ink.line(painter, QRectF(0, 0, WIDTH, 36), title, 27, 700)
        ink.rule(painter, QPointF(0, 40), QPointF(WIDTH, 40), ink.BLACK)
        foot = QRectF(0, self._height - 16, WIDTH, 16)
        ink.line(painter, foot, tr("Hold'em Desktop"), 11, colour=ink.GREY)
        if self.pages[1:]:
            place = tr("{done} of {total}", done=number + 1, total=len(self.pages))
            ink.line(painter, foot, place, 11, align=art.RIGHT, colour=ink.GREY)
        shrink = min(1, self._room / sum(block.height for block in blocks))
        painter.translate(WIDTH * (1 - shrink) / 2, _HEADING)
        painter.scale(shrink, shrink)
        for block in blocks:
            block.paint(painter, QRectF(0, 0, WIDTH, block.height))
            painter.translate(0, block.height)
        painter.restore()

    def print_on(self, device: QPagedPaintDevice, numbers: Sequence[int] = ()) -> bool:
        """By default, all of them. False if the device does not take them."""
        painter = QPainter()
        if not painter.begin(device):
            return False
        for count, number in enumerate(numbers or range(len(self.pages))):
            if count:
                device.newPage()
            self.paint(painter, number, QRectF(0, 0, device.width(), device.height()))
        return painter.end()

    def _split(self, part: PrintedPart) -> list[PrintedPart]:
        pages: list[list[Block]] = [[]]
        for block in part.blocks:
            used = sum(each.height for each in pages[-1])
            if used and used + block.height > self._room and not part.on_one_page:
                pages.append([])
            pages[-1].append(block)
        return [part._replace(blocks=blocks) for blocks in pages]
