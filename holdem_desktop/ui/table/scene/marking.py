"""Lays marks over a picture: it finds what each is about, and makes its pieces."""

from collections.abc import Callable
from functools import cache
from math import atan2, cos, degrees, dist, hypot, pi, sin

from PySide6.QtCore import QPointF, QRectF

from holdem_desktop.marks.mark import (
    STAGES,
    Arrow,
    Caption,
    FormerButton,
    Mark,
    Marks,
    Numeral,
    Ring,
    Spotlight,
    Stamp,
    TableSpot,
    Thing,
    WayRound,
    card_spot,
)
from holdem_desktop.ui.table.scene import layout
from holdem_desktop.ui.table.scene.layout import Place, Point
from holdem_desktop.ui.table.scene.mark_sprites import (
    ArrowSprite,
    DiscSprite,
    LightSprite,
    RingSprite,
)
from holdem_desktop.ui.table.scene.pieces import Key, Part, Picture, Piece, Sprite, bounds, centre
from holdem_desktop.ui.table.scene.sprites import ButtonSprite, CardSprite, TagSprite
from holdem_desktop.ui.table.seat_status import Tone
from holdem_desktop.ui.theme.colours import Colour

_FAINT = 0.3
_DOT_GAP = 17
_WAY_RADII = {False: 176, True: 152}
"""Of the ends of the two ways round, by whether it is a later time round."""
_OF_A_SEAT = {
    Thing.SEAT: Part.PLATE,
    Thing.POCKET: Part.POCKET,
    Thing.BET: Part.BET,
    Thing.STACK: Part.STACK,
}
_SINGLE = {
    Thing.POT: Part.POT,
    Thing.DECK: Part.DECK,
    Thing.BURNS: Part.BURNS,
    Thing.DIAGRAM: Part.DIAGRAM,
}
_ROUND = (Thing.SEAT, Thing.BET, Thing.BUTTON, Thing.POT)
_FLAT = (Part.LIGHT, Part.WAY, Part.SLOT, Part.ARROW)


def keys_of(spot: TableSpot, picture: Picture) -> list[Key]:
    def is_it(key: Key, piece: Piece) -> bool:
        match spot.thing:
            case Thing.CARD:
                return isinstance(piece.sprite, CardSprite) and piece.sprite.card == spot.number
            case Thing.BOARD:
                there = spot.number <= key.number < spot.number + spot.places
                return there and key.part in (Part.BOARD, Part.SLOT)
            case Thing.BUTTON:
                return key.part is Part.BUTTON and piece.target in (None, (spot.number, None))
            case Thing.SIDE_POT:
                return key == Key(Part.SIDE_POT, 0, spot.number)
            case thing if thing in _OF_A_SEAT:
                return key[:2] == (_OF_A_SEAT[thing], spot.number)
        return key.part is _SINGLE[spot.thing]

    found = [key for key, piece in picture.items() if is_it(key, piece)]
    if spot.thing is Thing.DIAGRAM:
        return [key for key in found if picture[key].focus] or found
    return found[:1] if spot.thing is Thing.CARD else found


def spot_of(key: Key, piece: Piece) -> TableSpot | None:
    """What a click on this piece would put a mark on."""
    card = piece.sprite.card if isinstance(piece.sprite, CardSprite) else None
    if card is not None and key.part in (Part.BOARD, Part.POCKET):
        return card_spot(card)
    match key.part:
        case Part.SLOT:
            return next(spot for spot in STAGES.values() if key.number < spot.number + spot.places)
        case Part.BUTTON if piece.target:
            return TableSpot(Thing.BUTTON, piece.target.seat or 0)
        case Part.SIDE_POT:
            return TableSpot(Thing.SIDE_POT, key.number)
        case Part.TAG:
            return TableSpot(Thing.SEAT, key.seat)
    seated = (TableSpot(thing, key.seat) for thing, part in _OF_A_SEAT.items() if part is key.part)
    single = (TableSpot(thing) for thing, part in _SINGLE.items() if part is key.part)
    return next(seated, None) or next(single, None)


def solid_boxes(picture: Picture) -> list[QRectF]:
    """Of all that has something to read."""
    return [piece.box for key, piece in picture.items() if key.part not in _FLAT]


class Marker:
    def __init__(self, picture: Picture, place: Callable[[int], Place]) -> None:
        self._picture, self._place = dict(picture), place
        self._on_felt = not any(key.part is Part.DIAGRAM for key in picture)

    def box(self, spot: TableSpot) -> QRectF:
        """Empty where the picture has no such thing, and no place for it."""
        if keys := keys_of(spot, self._picture):
            return bounds(self._picture[key].box for key in keys)
        at = self._empty_place(spot) if self._on_felt else None
        return QRectF(at.x - 17, at.y - 17, 34, 34) if at else QRectF()

    def marked(self, marks: Marks) -> Picture:
        marks = tuple(mark for mark in marks if not self.box(mark.spot).isEmpty())
        if any(isinstance(mark, Spotlight) for mark in marks):
            spots = [m.spot for m in marks] + [m.start for m in marks if isinstance(m, Arrow)]
            lit = {key for spot in spots for key in keys_of(spot, self._picture)}
            for key in self._picture.keys() - lit:
                self._picture[key] = self._picture[key]._replace(opacity=_FAINT)
        for mark in marks:
            self._add(mark)
        return self._picture

    def _empty_place(self, spot: TableSpot) -> Point | None:
        match spot.thing:
            case Thing.BUTTON:
                return self._place(spot.number).button
            case Thing.BET:
                return self._place(spot.number).bet
            case Thing.STACK:
                return self._place(spot.number).stack
            case Thing.POT:
                return layout.POT
        return None

    def _add(self, mark: Mark) -> None:
        box = self.box(mark.spot)
        match mark:
            case Ring(spot):
                gap = 1 if spot.thing in (Thing.CARD, Thing.SEAT) else 6
                if spot.thing is Thing.POCKET:  # The cards are tucked under the plate.
                    plate = self.box(TableSpot(Thing.SEAT, spot.number))
                    box.setBottom(min(box.bottom(), plate.top() - gap))
                width, height = round(box.width()) + 2 * gap, round(box.height()) + 2 * gap
                ring = RingSprite(width, height, height // 2 if spot.thing in _ROUND else 10)
                self._put(Part.RING, spot, Piece(ring, centre(box)))
            case Spotlight(spot):
                light = LightSprite(round(box.width() * 1.3 + 110), round(box.height() * 1.3 + 90))
                self._put(Part.LIGHT, spot, Piece(light, centre(box)))
            case Caption(spot, text):
                tag = TagSprite(text, Tone.MARK, 260, 19)
                self._put(Part.NOTE, spot, Piece(tag, self._beside(box, tag)))
            case Stamp(spot, right):
                at = (
                    Point(box.right() - 8, box.top() + 4)
                    if box.height() > 50
                    else Point(box.right() + 22, box.center().y())
                )
                stamp = DiscSprite.stamp(right=right)
                self._put(Part.NOTE, spot, Piece(stamp, _inside(at, stamp)))
            case Numeral(spot, number, again):
                disc = DiscSprite(str(number), Colour.PAPER if again else Colour.MARK)
                self._put(Part.NOTE, spot, Piece(disc, self._corner(spot, box, disc)))
            case FormerButton(spot) if not keys_of(spot, self._picture):
                self._put(Part.NOTE, spot, Piece(ButtonSprite(), centre(box), opacity=0.45))
            case Arrow(start, spot) if not self.box(start).isEmpty():
                if points := _curve(self.box(start), box):
                    self._put(Part.ARROW, spot, arrow_through(points))
            case WayRound() if piece := self._way(mark):
                self._put(Part.WAY, mark.spot, piece)

    def _put(self, part: Part, spot: TableSpot, piece: Piece) -> None:
        """A mark keeps its key from beat to beat, so that only a new one fades in."""
        key = Key(part, spot.thing.value, spot.number)
        while key in self._picture:
            key = key._replace(number=key.number + 100)
        self._picture[key] = piece

    def _beside(self, box: QRectF, sprite: Sprite) -> Point:
        across = (box.width() + sprite.size.width()) / 2 + 12
        down = (box.height() + sprite.size.height()) / 2 + 10
        shifts = ((0, -down), (0, down), (across, 0), (-across, 0), (0, down + 28), (0, -down - 28))
        return self._clearest(
            [_inside(centre(box).moved(*shift), sprite) for shift in shifts], sprite
        )

    def _corner(self, spot: TableSpot, box: QRectF, sprite: Sprite) -> Point:
        """On the right of a plate, where it has no words. The next one goes above it."""
        if spot.thing is not Thing.SEAT:
            return self._beside(box, sprite)
        taken = [piece.at for key, piece in self._picture.items() if key.part is Part.NOTE]
        at = Point(box.right() - 16, box.center().y())
        while at in taken:
            at = at.moved(0, -sprite.size.height())
        return at

    def _clearest(self, places: list[Point], sprite: Sprite) -> Point:
        boxes = solid_boxes(self._picture)

        def covered(at: Point) -> float:
            box = Piece(sprite, at).box
            overlaps = (box.intersected(other) for other in boxes)
            return sum(o.width() * o.height() for o in overlaps)

        return min(places, key=covered)

    def _way(self, mark: WayRound) -> Piece | None:
        """Its dots leave out what lies on the felt, so that the head is never hidden."""
        track = _track(_WAY_RADII[mark.again])
        first, last = (_nearest(track, self._place(s).plate) for s in (mark.first, mark.last))
        steps = [(first + n) % len(track) for n in range(1, (last - first) % len(track))]
        boxes = [box.adjusted(-7, -7, 7, 7) for box in solid_boxes(self._picture)]
        clear = [n for n in steps if not any(box.contains(QPointF(*track[n])) for box in boxes)]
        if not (dots := clear or steps[len(steps) // 2 :][:1]):
            return None
        (x1, y1), (x2, y2) = track[dots[-1] - 1], track[(dots[-1] + 1) % len(track)]
        colour = Colour.PAPER if mark.again else Colour.MARK
        heading = round(degrees(atan2(y2 - y1, x2 - x1)))
        return arrow_through([track[n] for n in dots], colour, heading)


def arrow_through(
    points: list[Point], colour: Colour = Colour.MARK, dots_heading: float | None = None
) -> Piece:
    """With a heading for its head, it is dotted."""
    xs, ys = zip(*points, strict=True)
    middle = Point(round((min(xs) + max(xs)) / 2), round((min(ys) + max(ys)) / 2))
    relative = tuple((round(x - middle.x), round(y - middle.y)) for x, y in points)
    return Piece(ArrowSprite(relative, colour, dots_heading is not None, dots_heading), middle)


def _inside(at: Point, sprite: Sprite) -> Point:
    """The nearest place at which all of it is on the table."""
    across, down = sprite.size.width() / 2, sprite.size.height() / 2
    x, y = min(max(at.x, across), layout.WIDTH - across), min(max(at.y, down), layout.HEIGHT - down)
    return Point(x, y)


def _curve(start: QRectF, end: QRectF) -> list[Point]:
    """A slight bow from the edge of one box to the edge of the other. Empty if they touch."""
    (x1, y1), (x2, y2) = centre(start), centre(end)
    bend, across = 0.14, abs(x2 - x1)
    if abs(y2 - y1) < 20:  # It must clear the cards between the two, and a long one the pot too.
        bend = min(1.4, 190 / max(1, across)) * (-1 if across > 400 else 1)
    bend *= 1 if x2 >= x1 else -1
    bx, by = (x1 + x2) / 2 + (y2 - y1) * bend, (y1 + y2) / 2 - (x2 - x1) * bend
    steps = max(24, round(hypot(x2 - x1, y2 - y1) / 7))
    start, end = start.adjusted(-6, -6, 6, 6), end.adjusted(-13, -13, 13, 13)
    points = []
    for t in (step / steps for step in range(steps + 1)):
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
        point = QPointF(a * x1 + b * bx + c * x2, a * y1 + b * by + c * y2)
        if not (start.contains(point) or end.contains(point)):
            points.append(Point(point.x(), point.y()))
    return points if points and dist(points[0], points[-1]) > 12 else []


@cache
def _track(radius: int) -> tuple[Point, ...]:
    """Evenly spaced, clockwise, round an oval of the table's own shape."""
    straight = layout.TABLE_SIZE[0] - layout.TABLE_SIZE[1]
    half = straight + pi * radius
    count = round(half / _DOT_GAP)
    points = []
    for along in (half * n / count for n in range(count)):
        angle = max(0, along - straight) / radius
        points.append(
            (min(along, straight) - straight / 2 + radius * sin(angle), -radius * cos(angle))
        )
    return tuple(layout.CENTRE.moved(side * x, side * y) for side in (1, -1) for x, y in points)


def _nearest(track: tuple[Point, ...], to: Point) -> int:
    return min(range(len(track)), key=lambda n: hypot(track[n].x - to.x, track[n].y - to.y))
