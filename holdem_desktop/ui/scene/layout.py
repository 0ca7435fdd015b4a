"""Where everything lies, in the units of a table that is WIDTH by HEIGHT."""

from typing import NamedTuple

WIDTH, HEIGHT = 1100, 690


class Point(NamedTuple):
    x: float
    y: float

    def moved(self, x: float, y: float) -> "Point":
        return Point(self.x + x, self.y + y)


class Place(NamedTuple):
    """The centres of a seat's plate, of its bet, and of the button when it is there."""

    plate: Point
    bet: Point
    button: Point

    @property
    def mirrored(self) -> "Place":
        return Place(*(Point(WIDTH - x, y) for x, y in self))


CENTRE = Point(WIDTH / 2, 358)
TABLE_SIZE = (920, 480)
POT = Point(CENTRE.x, 258)
DEALER = Point(CENTRE.x, 262)
"""Where cards come from, and the muck that they go back to."""
BOARD_CARD, OWN_CARD, SHOWN_CARD, HIDDEN_CARD = 82, 92, 66, 52
PLATE_SIZE = (180, 60)
BET_WIDTH = 128
SIDE_POT_SIZE = (132, 40)


def _place(plate: tuple[int, int], bet: tuple[int, int], button: tuple[int, int]) -> Place:
    return Place(Point(*plate), Point(*bet), Point(*button))


_BOTTOM = _place((550, 622), (716, 534), (424, 534))
_TOP = _place((550, 126), (550, 211), (664, 196))
_LOWER = _place((104, 470), (310, 478), (222, 484))
_MIDDLE = _place((104, 358), (256, 346), (222, 390))
_UPPER = _place((104, 246), (298, 260), (224, 216))
_TOP_LEFT = _place((310, 126), (340, 211), (250, 204))
_TOP_PAIR = _place((390, 126), (400, 211), (298, 202))
# Where seats are close together, bets move in beside the board.
_CLOSE_UPPER = _place((104, 246), (254, 312), (222, 250))
_CLOSE_LOWER = _place((104, 470), (250, 386), (214, 472))
_BOTTOM_LEFT = _place((285, 610), (300, 471), (378, 540))

_LEFT_SIDES = {
    2: (),
    3: (_UPPER,),
    4: (_MIDDLE,),
    5: (_LOWER, _TOP_LEFT),
    6: (_LOWER, _UPPER),
    7: (_LOWER, _CLOSE_UPPER, _TOP_PAIR),
    8: (_LOWER, _CLOSE_UPPER, _TOP_LEFT),
    9: (_BOTTOM_LEFT, _CLOSE_LOWER, _CLOSE_UPPER, _TOP_PAIR),
    10: (_BOTTOM_LEFT, _CLOSE_LOWER, _CLOSE_UPPER, _TOP_LEFT),
}


def places(seats: int) -> list[Place]:
    """Clockwise from the viewer, who sits at the bottom."""
    left = _LEFT_SIDES[seats]
    own = _BOTTOM._replace(bet=Point(668, 470)) if _BOTTOM_LEFT in left else _BOTTOM
    return [own, *left, *[_TOP] * (seats % 2 == 0), *(place.mirrored for place in reversed(left))]


def board_slot(number: int) -> Point:
    return Point(CENTRE.x + (number - 2) * (BOARD_CARD + 9), 350)


def side_pot_width(count: int) -> float:
    return 200 if count <= 3 else SIDE_POT_SIZE[0]


def side_pot_slot(index: int, count: int) -> Point:
    """Five fit under the board; any more go on either side of the pot."""
    step = side_pot_width(count) + 4
    if index < 5:
        return Point(CENTRE.x + (index - (min(count, 5) - 1) / 2) * step, 433)
    return Point(CENTRE.x + (-1, 1, -1, 1)[index - 5] * (170 + step * (index > 6)), POT.y)
