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
from holdem_desktop.players.expressions import Expression
from holdem_desktop.ui.theme import theme
from holdem_desktop.ui.theme.colours import Colour, current_theme
from holdem_desktop.ui.theme.portraits import portrait_svg

CARD_ASPECT = 1.4
CHIP_RISE = 0.12
"""A chip's thickness, as a share of its width."""
CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

_DARK, _LIGHT = "#1b1f27", "#fbfaf6"
CHIPS = {
    # By value in cents: the body, and the spots on its edge.
    10_000_000: ("#59c2c9", _DARK),
    2_500_000: ("#e070a6", _LIGHT),
    500_000: ("#e07a2f", _LIGHT),
    100_000: ("#ecc545", _DARK),
    50_000: ("#7d4fc0", _LIGHT),
    10_000: ("#2b303a", _LIGHT),
    2_500: ("#2a9d62", _LIGHT),
    500: ("#cb3340", _LIGHT),
    100: ("#e8ebee", "#3d6fb4"),
    25: ("#4a8fd8", _LIGHT),
    5: ("#a9774d", _LIGHT),
    1: ("#8e99a5", _LIGHT),
}

TWO_COLOURS = (Colour.INK, Colour.RED_SUIT, Colour.RED_SUIT, Colour.INK)
FOUR_COLOURS = (Colour.INK, Colour.RED_SUIT, Colour.BLUE_SUIT, Colour.GREEN_SUIT)
"""By suit."""

_FIGURES = {JACK: "jack", QUEEN: "queen", KING: "king"}
_SPOTS = "#fffffe"  # In the art, this white stands for the second colour.


@cache
def _renderer(name: str, colour: str, spots: str = "") -> QSvgRenderer:
    svg = resource("art", f"{name}.svg").read_text(encoding="utf-8")
    return QSvgRenderer(svg.replace("currentColor", colour).replace(_SPOTS, spots).encode())


def draw(painter: QPainter, name: str, box: QRectF, colour: Colour | QColor = Colour.INK) -> None:
    _renderer(name, _resolved(colour).name()).render(painter, box)


def smooth(painter: QPainter) -> QPainter:
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
    return painter


def paint_cached(
    painter: QPainter, box: QRectF, key: str, paint: Callable[[QPainter, QRectF], None]
) -> None:
    """Paint into a cached pixmap, and from then on only copy it. `key` must cover all it shows."""
    ratio, pixmap = painter.device().devicePixelRatioF(), QPixmap()
    size = (box.size() * ratio).toSize()
    if size.isEmpty():
        return
    if not QPixmapCache.find(key := f"{key} {size.toTuple()} {ratio}", pixmap):
        pixmap = QPixmap(size)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with smooth(QPainter(pixmap)) as inner:
            paint(inner, QRectF(QPointF(), size.toSizeF() / ratio))
        QPixmapCache.insert(key, pixmap)
    painter.drawPixmap(box.topLeft(), pixmap)


@cache
def icon(name: str, colour: str = "") -> QIcon:
    pixmap = QPixmap(128, 128)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        _renderer(name, colour).render(painter, QRectF(pixmap.rect()))
    return QIcon(pixmap)


def rounded(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: Colour | QColor | None,
    edge: Colour | QColor | None = None,
    width: float = 1,
) -> None:
    painter.setPen(QPen(_resolved(edge), width) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(_resolved(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, radius, radius)


def _resolved(colour: Colour | QColor) -> QColor:
    return colour.qcolor if isinstance(colour, Colour) else colour


def shadow(painter: QPainter, box: QRectF, radius: float, spread: float) -> None:
    """Painted once into a sprite; a graphics effect would be worked out on every frame."""
    steps = max(5, round(spread))  # Wider steps show as bands on a light page.
    for step in range(1, steps + 1):
        reach = spread * step / steps
        grown = box.adjusted(-reach, -reach, reach, reach).translated(0, spread * 0.6)
        rounded(painter, grown, radius + reach, QColor(0, 0, 0, 85 // steps))


def oval_light(
    painter: QPainter, box: QRectF, inner: Colour, outer: Colour, radius: float, reach: float = 1
) -> None:
    light = QRadialGradient(0.5, 0.5, reach / 2)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setStops([(0.0, inner.qcolor), (1.0, outer.qcolor)])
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
    colour: Colour | QColor,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    shrink: float = 0.7,
) -> None:
    """One line of plain text. If too long it shrinks, down to `shrink`, and is then cut short."""
    font, least = QFont(font), font.pixelSize() * shrink
    while text_width(text, font) > box.width() and font.pixelSize() - 1 >= least:
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(_resolved(colour))
    fitted = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.drawText(box, align | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip, fitted)


def draw_chips(painter: QPainter, cents: int, count: int, lowest: QRectF) -> None:
    """Every other chip is turned, or the spots of a stack would run together into stripes."""
    for level in range(count):
        raised = lowest.translated(0, -level * CHIP_RISE * lowest.width())
        draw_chip(painter, *CHIPS[cents], raised, turned=bool(level % 2))


def draw_chip(painter: QPainter, body: str, spots: str, box: QRectF, *, turned: bool) -> None:
    _renderer("table/chip-turned" if turned else "table/chip", body, spots).render(painter, box)


def _portrait_pixmap(name: str, expression: Expression, side: int) -> QPixmap:
    """Kept in Qt's cache, which has a limit: a large field has thousands of faces."""
    key, pixmap = f"portrait {name} {expression.value} {side}", QPixmap()  # not translated
    if not QPixmapCache.find(key, pixmap):
        renderer = QSvgRenderer(portrait_svg(name, expression).encode())
        pixmap = QPixmap(side, side)
        with QPainter(pixmap) as painter:
            renderer.render(painter, QRectF(pixmap.rect()))
        QPixmapCache.insert(key, pixmap)
    return pixmap


def draw_portrait(
    painter: QPainter, name: str, box: QRectF, expression: Expression = Expression.CALM
) -> None:
    """`name` is an id such as "owl", "owl-7" or "player". The user's have one expression."""
    # Used as a brush: a clip path would leave the circle's edge jagged.
    ratio = painter.deviceTransform().m11()
    side = max(1, round(box.width() * ratio))
    pixmap = _portrait_pixmap(name, expression, side)
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width() / side, box.width() / side)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(pixmap)
    painter.drawEllipse(QRectF(pixmap.rect()).adjusted(0.5, 0.5, -0.5, -0.5))
    painter.restore()


def portrait_icon(name: str) -> QIcon:
    pixmap = QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with smooth(QPainter(pixmap)) as painter:
        draw_portrait(painter, name, QRectF(pixmap.rect()))
    return QIcon(pixmap)


def draw_card(painter: QPainter, card: Card | None, box: QRectF, *, four_colours: bool) -> None:
    """A face, or the back for None."""
    if card is None:
        draw_back(painter, current_theme().back, box)
        return
    colour = (FOUR_COLOURS if four_colours else TWO_COLOURS)[card.suit]
    suit = f"cards/{card.suit.name.lower()}"
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(box.width() / 100, box.width() / 100)
    face = QRectF(0, 0, 100, 140)
    rounded(painter, face, 10, Colour.PAPER)
    if card.rank in _FIGURES:
        draw(painter, f"cards/{_FIGURES[card.rank]}", face, colour)
        draw(painter, suit, QRectF(56, 102.5, 29, 29), Colour.PAPER)
    else:
        draw(painter, suit, QRectF(38, 76, 54, 54), colour)
    _draw_index(painter, card, QPointF(10, 45), 48, colour)
    draw(painter, suit, QRectF(11, 54, 26, 26), colour)
    painter.restore()
    _draw_edge(painter, box, box.width() / 10)


def draw_back(painter: QPainter, name: str, box: QRectF) -> None:
    """One of `resources/art/backs/`."""
    draw(painter, f"backs/{name}", box)
    _draw_edge(painter, box, box.width() / 10)


def _draw_edge(painter: QPainter, box: QRectF, radius: float) -> None:
    """Without it, a card has no outline on a light page."""
    painter.save()
    rounded(painter, box.adjusted(0.5, 0.5, -0.5, -0.5), radius - 0.5, None, Colour.CARD_EDGE)
    painter.restore()


def stamp_card(
    painter: QPainter, card: Card, box: QRectF, *, four_colours: bool, dimmed: bool = False
) -> None:
    """A face for a widget, which shows many and repaints often."""

    def paint(inner: QPainter, whole: QRectF) -> None:
        draw_card(inner, card, whole, four_colours=four_colours)
        if dimmed:
            rounded(inner, whole, whole.width() / 10, Colour.GROUND.faded(0.55))

    paint_cached(painter, box, f"{card}-{four_colours}-{dimmed}", paint)


def draw_small_card(painter: QPainter, card: Card, box: QRectF, *, four_colours: bool) -> None:
    """Rank and suit side by side, for a line of text."""
    colour = (FOUR_COLOURS if four_colours else TWO_COLOURS)[card.suit]
    rounded(painter, box, box.height() / 6, Colour.PAPER)
    _draw_edge(painter, box, box.height() / 6)
    side, margin = box.height() * 0.56, box.width() * 0.08
    suit = QRectF(box.right() - margin - side, box.center().y() - side / 2, side, side)
    index = QRectF(box.left() + margin, box.top(), suit.left() - box.left() - margin, box.height())
    write(painter, index, card_index(card), theme.font(box.height() * 0.7, 700), colour)
    draw(painter, f"cards/{card.suit.name.lower()}", suit, colour)


def stamp_small_card(painter: QPainter, card: Card, box: QRectF, *, four_colours: bool) -> None:
    def paint(inner: QPainter, whole: QRectF) -> None:
        draw_small_card(inner, card, whole, four_colours=four_colours)

    paint_cached(painter, box, f"small-{card}-{four_colours}", paint)


def card_index(card: Card) -> str:
    return "10" if card.rank == 10 else RANK_LETTERS[card.rank - 2]


def _draw_index(
    painter: QPainter, card: Card, baseline: QPointF, size: int, colour: Colour
) -> None:
    font = theme.font(size, 700)
    font.clearFeatures()
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    outline.addText(baseline, font, card_index(card))
    painter.fillPath(outline, colour.qcolor)
