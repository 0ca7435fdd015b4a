"""Painting the vector art of `resources/art/`, at any size."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QIcon,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPixmapCache,
    QRadialGradient,
)
from PySide6.QtSvg import QSvgRenderer

from holdem_desktop.engine.cards import JACK, KING, QUEEN, RANK_LETTERS, Card
from holdem_desktop.paths import resource
from holdem_desktop.ui.theme import theme

CARD_ASPECT = 1.4
CHIP_RISE = 0.12
"""A chip's thickness, as a share of its width."""
CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

_EMBLEMS = {JACK: "jack", QUEEN: "queen", KING: "king"}
_SPOTS = "#fffffe"  # In the art, this white stands for the second colour.


@cache
def _renderer(name: str, colour: str, spots: str) -> QSvgRenderer:
    svg = resource("art", f"{name}.svg").read_text(encoding="utf-8")
    return QSvgRenderer(svg.replace("currentColor", colour).replace(_SPOTS, spots).encode())


def draw(painter: QPainter, name: str, box: QRectF, colour: str = "", spots: str = "") -> None:
    _renderer(name, colour, spots).render(painter, box)


def smooth(painter: QPainter) -> QPainter:
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
    return painter


def remembered(
    painter: QPainter, box: QRectF, name: str, paint: Callable[[QPainter, QRectF], None]
) -> None:
    """Paint into a cached pixmap, and from then on only copy it. `name` says all that it shows."""
    ratio, pixmap = painter.device().devicePixelRatioF(), QPixmap()
    size = (box.size() * ratio).toSize()
    if size.isEmpty():
        return
    if not QPixmapCache.find(key := f"{name} {size.toTuple()} {ratio}", pixmap):
        pixmap = QPixmap(size)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with smooth(QPainter(pixmap)) as inner:
            paint(inner, QRectF(QPointF(), size.toSizeF() / ratio))
        QPixmapCache.insert(key, pixmap)
    painter.drawPixmap(box.topLeft(), pixmap)


def icon(name: str, colour: str = theme.QUIET) -> QIcon:
    pixmap = QPixmap(128, 128)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        draw(painter, name, QRectF(pixmap.rect()), colour)
    return QIcon(pixmap)


def rounded(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: str | QColor | None,
    edge: str | QColor | None = None,
    width: float = 1,
) -> None:
    painter.setPen(QPen(QColor(edge), width) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill or Qt.GlobalColor.transparent))
    painter.drawRoundedRect(box, radius, radius)


def faded(colour: str, opacity: float) -> QColor:
    paler = QColor(colour)
    paler.setAlphaF(opacity)
    return paler


def shadow(painter: QPainter, box: QRectF, radius: float, spread: float) -> None:
    """Painted once into a sprite; a graphics effect would be worked out on every frame."""
    for step in range(1, 6):
        reach = spread * step / 5
        grown = box.adjusted(-reach, -reach, reach, reach).translated(0, spread * 0.6)
        rounded(painter, grown, radius + reach, QColor(0, 0, 0, 17))


def oval_light(
    painter: QPainter, box: QRectF, inner: str, outer: str, radius: float, reach: float = 1
) -> None:
    light = QRadialGradient(0.5, 0.5, reach / 2)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setStops([(0.0, QColor(inner)), (1.0, QColor(outer))])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    painter.drawRoundedRect(box, radius, radius)


def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    font: QFont,
    colour: str,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    shrink: float = 0.7,
) -> None:
    """One line of plain text. If too long it shrinks, down to `shrink`, and is then cut short."""
    font, least = QFont(font), font.pixelSize() * shrink
    while text_width(text, font) > box.width() and font.pixelSize() - 1 >= least:
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    fitted = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.drawText(box, align | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip, fitted)


def draw_chips(painter: QPainter, cents: int, count: int, lowest: QRectF) -> None:
    """Every other chip is turned, or the spots of a stack would run together into stripes."""
    for level in range(count):
        raised = lowest.translated(0, -level * CHIP_RISE * lowest.width())
        draw(
            painter, "table/chip-turned" if level % 2 else "table/chip", raised, *theme.CHIPS[cents]
        )


def draw_portrait(painter: QPainter, name: str, box: QRectF) -> None:
    # Used as a brush: a clip path would leave the circle's edge jagged.
    ratio = painter.deviceTransform().m11()
    side = max(1, round(box.width() * ratio))
    pixmap = QPixmap(side, side)
    with QPainter(pixmap) as inner:
        draw(inner, f"portraits/{name}", QRectF(pixmap.rect()))
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width() / side, box.width() / side)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(pixmap)
    painter.drawEllipse(QRectF(pixmap.rect()).adjusted(0.5, 0.5, -0.5, -0.5))
    painter.restore()


def draw_card(painter: QPainter, card: Card | None, box: QRectF, *, four_colours: bool) -> None:
    """A face, or the back for None."""
    if card is None:
        draw(painter, "cards/back", box)
        return
    colour = (theme.FOUR_COLOURS if four_colours else theme.TWO_COLOURS)[card.suit]
    suit = f"cards/{card.suit.name.lower()}"
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width() / 100, box.width() / 100)
    rounded(painter, QRectF(0, 0, 100, 140), 10, theme.PAPER)
    _draw_index(painter, card, QPointF(10, 45), 48, colour)
    draw(painter, suit, QRectF(11, 54, 26, 26), colour)
    draw(painter, suit, QRectF(38, 76, 54, 54), colour)
    if card.rank in _EMBLEMS:
        draw(painter, f"cards/{_EMBLEMS[card.rank]}", QRectF(59, 11, 32, 32), colour)
    painter.restore()


def stamp_card(
    painter: QPainter, card: Card, box: QRectF, *, four_colours: bool, dimmed: bool = False
) -> None:
    """A face for a widget, which shows many and repaints often."""

    def paint(inner: QPainter, whole: QRectF) -> None:
        draw_card(inner, card, whole, four_colours=four_colours)
        if dimmed:
            rounded(inner, whole, whole.width() / 10, faded(theme.GROUND, 0.55))

    remembered(painter, box, f"card {card} {four_colours} {dimmed}", paint)


def draw_small_card(painter: QPainter, card: Card, box: QRectF, *, four_colours: bool) -> None:
    """Rank and suit side by side, for a line of text."""
    colour = (theme.FOUR_COLOURS if four_colours else theme.TWO_COLOURS)[card.suit]
    rounded(painter, box, box.height() / 6, theme.PAPER)
    side, margin = box.height() * 0.56, box.width() * 0.08
    suit = QRectF(box.right() - margin - side, box.center().y() - side / 2, side, side)
    index = QRectF(box.left() + margin, box.top(), suit.left() - box.left() - margin, box.height())
    write(painter, index, _index(card), theme.font(box.height() * 0.7, 700), colour)
    draw(painter, f"cards/{card.suit.name.lower()}", suit, colour)


def _index(card: Card) -> str:
    return "10" if card.rank == 10 else RANK_LETTERS[card.rank - 2]


def _draw_index(painter: QPainter, card: Card, baseline: QPointF, size: int, colour: str) -> None:
    font = theme.font(size, 700)
    font.clearFeatures()
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    outline.addText(baseline, font, _index(card))
    painter.fillPath(outline, QColor(colour))
