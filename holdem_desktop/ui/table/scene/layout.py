"""Where everything lies, in the units of a table that is WIDTH by HEIGHT."""

from functools import cache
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
BET_WIDTH = 120
SIDE_POT_HEIGHT = 40


def _place(plate: tuple[int, int], bet: tuple[int, int], button: tuple[int, int]) -> Place:
    return Place(Point(*plate), Point(*bet), Point(*button))


_BOTTOM = _place((550, 622), (716, 534), (424, 534))
_TOP = _place((550, 126), (550, 211), (654, 211))
_LOWER = _place((104, 470), (310, 478), (222, 484))
_MIDDLE = _place((104, 358), (258, 358), (228, 402))
_UPPER = _place((104, 246), (298, 260), (224, 216))
_TOP_LEFT = _place((310, 126), (340, 211), (250, 204))
_TOP_PAIR = _place((390, 126), (400, 211), (298, 202))
# Where seats are close together, bets move in beside the board.
_CLOSE_UPPER = _place((104, 246), (256, 324), (222, 250))
_CLOSE_LOWER = _place((104, 428), (256, 380), (216, 426))
_BOTTOM_LEFT = _place((280, 612), (266, 472), (384, 522))

_LEFT_SIDES = {
    1: (),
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


@cache
def places(seats: int) -> tuple[Place, ...]:
    """Clockwise from the viewer, who sits at the bottom."""
    left = _LEFT_SIDES[seats]
    own = _BOTTOM._replace(bet=Point(711, 471)) if _BOTTOM_LEFT in left else _BOTTOM
    return (own, *left, *[_TOP] * (seats % 2 == 0), *(place.mirrored for place in reversed(left)))


def tag_width(plate: Point) -> float:
    return min(228, 2 * min(plate.x, WIDTH - plate.x) - 6)


def board_slot(number: int) -> Point:
    return Point(CENTRE.x + (number - 2) * (BOARD_CARD + 9), 350)


def _under_the_board(pots: int) -> int:
    """With more than five pots, the last two go on either side of the total."""
    return pots if pots <= 5 else max(5, pots - 2)


def side_pot_width(pots: int) -> float:
    return min(200, 624 / _under_the_board(pots) - 4)


def side_pot_slot(index: int, pots: int) -> Point:
    under = _under_the_board(pots)
    if index < under:
        return Point(CENTRE.x + (index - (under - 1) / 2) * (side_pot_width(pots) + 4), 433)
    return POT.moved(170 if index > under else -170, 0)
