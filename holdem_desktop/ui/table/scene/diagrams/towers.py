"""Towers of chips, in layers: for pots, for the raises of a round, and for the price of a call."""

from itertools import accumulate, pairwise, zip_longest

from holdem_desktop.marks.diagram import Tower, Towers
from holdem_desktop.text.numbers import percent
from holdem_desktop.ui.table.scene.diagrams.kit import Group, Kit
from holdem_desktop.ui.table.scene.diagrams.sprites import (
    UNCUT,
    LayerSprite,
    PotSprite,
    RuleSprite,
    ShareSprite,
    WordsSprite,
    layer_colour,
)
from holdem_desktop.ui.table.scene.layout import CENTRE, Point
from holdem_desktop.ui.table.scene.mark_sprites import DiscSprite
from holdem_desktop.ui.table.scene.marking import arrow_through
from holdem_desktop.ui.table.scene.pieces import Piece, Pieces
from holdem_desktop.ui.table.scene.sprites import TagSprite
from holdem_desktop.ui.table.seat_status import Tone

_FLOOR, _TALLEST = 430, 236
_LABEL_X, _LABEL_WIDTH = 788, 250
_THINNEST = 12


def layer_heights(diagram: Towers) -> list[float]:
    """In proportion to their chips, but each thick enough to be seen."""
    layers = zip_longest(*(tower.layers for tower in diagram.towers), fillvalue=0)
    chips = [max(layer) for layer in layers]
    shared = _TALLEST - _THINNEST * len(chips)
    return [_THINNEST + shared * each / max(1, sum(chips)) for each in chips]


def towers(diagram: Towers, kit: Kit) -> Pieces:
    count, beside = len(diagram.towers), bool(diagram.pots or diagram.shares)
    step = min(122, (420 if beside else 660) / count)
    width = int(min(66, step * 0.8))
    middle = 420 if beside else CENTRE.x
    xs = [middle + (number - (count - 1) / 2) * step for number in range(count)]
    heights = layer_heights(diagram)
    for number, tower in enumerate(diagram.towers[: diagram.standing]):
        yield from _layers(diagram, number, Point(xs[number], _FLOOR), width, heights)
        yield from _foot(tower, number, xs[number], step, kit)
    span = round(xs[-1] - xs[0] + step)
    tops = [_FLOOR - height for height in accumulate(heights)]
    if diagram.pots:
        for layer, y in enumerate(tops[: min(diagram.cut, len(tops) - 1)]):
            yield Group.SIGNS.key(layer), Piece(RuleSprite(span), Point(middle, y + 0.25 * width))
        yield from _pots(diagram, xs[-1] + width / 2, tops, heights, kit)
    if diagram.lid:
        y = tops[-2] - 0.3 * width - 4
        yield Group.SIGNS.key(0), Piece(RuleSprite(span, lid=True), Point(middle, y))
        lid = TagSprite(diagram.lid, Tone.ALL_IN, 260, 22)
        yield Group.SIGNS.key(1), Piece(lid, Point(xs[0] + 40, y), focus=True)
    for number, (title, share) in enumerate(diagram.shares):
        if title:
            bar = ShareSprite(title, percent(share), share, layer_colour(1 + 2 * number), 260)
            yield Group.SIGNS.key(number), Piece(bar, Point(770, 306 + 96 * number))


def _layers(diagram: Towers, number: int, foot: Point, width: int, heights: list[float]) -> Pieces:
    tower, y = diagram.towers[number], foot.y
    for layer, chips in enumerate(tower.layers):
        if not chips:
            continue
        full = max(each.layers[layer] for each in diagram.towers if len(each.layers) > layer)
        height = max(4, heights[layer] * chips / full)
        colour = layer_colour(layer) if layer < diagram.cut else UNCUT
        at = Point(foot.x, y - height / 2)
        faint = 0.25 if tower.forbidden else 0.65 if tower.faint else 1
        piece = Piece(LayerSprite(colour, width, round(height)), at, faint)
        yield (
            Group.FIRST.key(number, layer),
            piece._replace(origin=at.moved(0, -40), focus=number == diagram.focus),
        )
        y -= height
    if tower.added and not tower.forbidden:
        added = TagSprite(tower.added, Tone.ON_FELT, 1.6 * width, 19)
        yield Group.SIGNS.key(30 + number), Piece(added, Point(foot.x, y + 0.3 * width + 12))
    if tower.forbidden:
        cross = DiscSprite.stamp(right=False, diameter=52)
        yield Group.SIGNS.key(20), Piece(cross, Point(foot.x, (y + foot.y) / 2))


def _foot(tower: Tower, number: int, x: float, step: float, kit: Kit) -> Pieces:
    if tower.seat is not None:
        face = kit.face(tower.seat, Point(x, _FLOOR + 50), int(min(50, step - 2)), named=False)
        yield Group.FACES.key(number), face._replace(opacity=0.5 if tower.faint else 1)
    narrow = step < 60  # Then a face says who it is, and every other amount stands lower.
    lines = (tower.amount,) if narrow else (tower.amount, tower.caption)
    words = WordsSprite(lines, int(2 * step - 6 if narrow else step - 4), 17 if narrow else 20)
    y = _FLOOR + (86 + 22 * (number % 2) if narrow else 54 if tower.seat is None else 102)
    yield Group.WORDS.key(number), Piece(words, Point(x, y))


def _pots(
    diagram: Towers, edge: float, tops: list[float], heights: list[float], kit: Kit
) -> Pieces:
    count = len(diagram.pots)
    pitch = min(70, 330 / count)
    ys = [top + height / 2 for top, height in zip(tops, heights, strict=True)]
    if any(lower - upper < pitch for lower, upper in pairwise(ys)):
        ys = [340 + ((count - 1) / 2 - layer) * pitch for layer in range(count)]
    for layer, pot in enumerate(diagram.pots[: diagram.cut]):
        faces = tuple(map(kit.portrait, pot.seats))
        colour, at = layer_colour(layer), Point(_LABEL_X, ys[layer])
        label = PotSprite(pot.title, pot.amount, colour, faces, _LABEL_WIDTH, int(pitch - 6))
        start = Point(edge + 12, tops[layer] + heights[layer] / 2)
        yield Group.WORDS.key(50 + layer), Piece(label, at, tip=pot.title, origin=start)
        yield Group.ARROWS.key(layer), arrow_through([start, at.moved(-_LABEL_WIDTH / 2 - 14, 0)])
