"""The small picture of a chapter or a game, from a few words that stand in a row.

A word is cards such as `AsKh` (`??` is a card face down), `chips3`, `button`, `layers`, `grid`,
`arrow`, `tick`, `cross`, a portrait's name, a table such as `fox+bear`, or one sign or digit.
"""

import re

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from holdem_desktop.analysis import hand_grid
from holdem_desktop.engine.cards import parse_cards
from holdem_desktop.ui.table.scene.diagrams.sprites import FaceSprite, LayerSprite, layer_colour
from holdem_desktop.ui.table.scene.mark_sprites import ArrowSprite, DiscSprite
from holdem_desktop.ui.table.scene.pieces import Sprite
from holdem_desktop.ui.table.scene.sprites import ButtonSprite, CardSprite
from holdem_desktop.ui.theme import art
from holdem_desktop.ui.theme.colours import Colour

_HEIGHT, _GAP = 84, 7
_Layer = tuple[Sprite, float, float]
"""A sprite, and its centre: across from the word's left edge, and down from the middle."""


def paint_stop_picture(painter: QPainter, box: QRectF, words: str) -> None:
    art.oval_light(painter, box, Colour.FELT, Colour.FELT_EDGE, box.height() / 9, reach=1.3)
    parts = [_part(word) for word in words.split()]
    widths = [max(x + sprite.size.width() / 2 for sprite, x, _ in part) for part in parts]
    whole = sum(widths) + _GAP * (len(parts) - 1)
    zoom = min(box.height() / _HEIGHT, 0.86 * box.width() / whole)
    left = -whole / 2
    for part, width in zip(parts, widths, strict=True):
        for sprite, x, y in part:
            painter.save()
            painter.translate(box.center() + QPointF(left + x, y) * zoom)
            painter.scale(zoom, zoom)
            size = sprite.size
            sprite.paint(painter, QRectF(QPointF(-size.width(), -size.height()) / 2, size))
            painter.restore()
        left += width + _GAP


def _part(word: str) -> list[_Layer]:
    if re.fullmatch(r"([2-9TJQKA][shdc]|\?\?)+", word):
        texts = re.findall("..", word)
        cards = [None if text == "??" else parse_cards(text)[0] for text in texts]
        return [(CardSprite(card, 44), 22 + 24 * n, 0) for n, card in enumerate(cards)]
    if word.startswith("chips"):
        count = int(word.removeprefix("chips"))
        return [(LayerSprite(art.CHIPS[500][0], 34, 4 * count), 17, 16 - 2 * count)]
    if word == "layers":
        return [
            (LayerSprite(layer_colour(layer), 32, 15), 16 + 37 * tower, 15 - 15 * layer)
            for tower in range(3)
            for layer in range(tower + 1)
        ]
    sprite = _single(word)
    return [(sprite, sprite.size.width() / 2, 0)]


def _single(word: str) -> Sprite:
    if "+" in word[1:]:
        return _SmallTable(word.split("+"))
    match word:
        case "button":
            return ButtonSprite()
        case "grid":
            return _SmallGrid()
        case "arrow":
            return ArrowSprite(((-9, 0), (7, 0)))
        case "tick" | "cross":
            return DiscSprite.stamp(right=word == "tick", diameter=32)
    return DiscSprite(word, Colour.MARK, diameter=30) if len(word) == 1 else FaceSprite(word, 56)


class _SmallTable:
    """A round table, with players at up to four corners."""

    size = QSizeF(58, 62)

    def __init__(self, portraits: list[str]) -> None:
        self._portraits = portraits

    def paint(self, painter: QPainter, box: QRectF) -> None:
        art.rounded(painter, box.adjusted(7, 7, -7, -7), 22, Colour.FELT_SHADE, Colour.MARK, 3)
        corners = ((-1, -1), (1, 1), (1, -1), (-1, 1))
        for name, (x, y) in zip(self._portraits, corners, strict=False):
            art.draw_portrait(painter, name, QRectF(17 * x - 12, 19 * y - 12, 24, 24))


class _SmallGrid:
    """The strong corner of the grid of starting hands."""

    size = QSizeF(70, 70)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        for row in range(7):
            for column in range(7):
                strong = hand_grid.standings()[row * hand_grid.SIDE + column][1] <= 0.15
                square = QRectF(box.left() + 10 * column, box.top() + 10 * row, 9, 9)
                art.rounded(painter, square, 1.5, Colour.MARK if strong else Colour.FELT_SHADE)
