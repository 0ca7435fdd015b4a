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
    """The centres of a seat's plate, its bet, the button when it is there, and its chips."""

    plate: Point
    bet: Point
    button: Point
    stack: Point

    @property
    def mirrored(self) -> "Place":
        return Place(*(Point(WIDTH - x, y) for x, y in self))


CENTRE = Point(WIDTH / 2, 358)
TABLE_SIZE = (920, 480)
POT = Point(CENTRE.x, 258)
MUCK = Point(CENTRE.x, 262)
BOARD_CARD, OWN_CARD, SHOWN_CARD, HIDDEN_CARD = 82, 92, 66, 52
PLATE_SIZE = (180, 60)
BET_WIDTH = 120
SIDE_POT_HEIGHT = 40


_ROOMY = 6
"""With more seats than this, the deck and the stacks are smaller."""


def _place(*centres: tuple[int, int]) -> Place:
    return Place(*(Point(*each) for each in centres))


_BOTTOM = _place((550, 622), (716, 534), (428, 478), (414, 538))
_TOP = _place((550, 126), (550, 211), (630, 211), (455, 213))
_LOWER = _place((104, 470), (328, 476), (262, 522), (229, 478))
_MIDDLE = _place((104, 358), (262, 292), (218, 408), (226, 360))
_UPPER = _place((104, 246), (326, 218), (238, 204), (229, 252))
_TOP_LEFT = _place((310, 126), (340, 211), (250, 204), (421, 213))
_TOP_PAIR = _place((390, 126), (400, 211), (482, 211), (314, 208))
# Where seats are close together, bets move in beside the board.
_CLOSE_UPPER = _place((104, 246), (256, 324), (262, 272), (220, 258))
_CLOSE_LOWER = _place((104, 428), (256, 380), (186, 506), (216, 422))
_BOTTOM_LEFT = _place((280, 612), (266, 472), (368, 508), (373, 548))

_LEFT_SIDES = {
    1: (),
    2: (),
    3: (_UPPER,),
    4: (_MIDDLE,),
    5: (_LOWER, _TOP_LEFT._replace(stack=Point(432, 213))),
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
    own, top = _BOTTOM, _TOP if seats <= _ROOMY else _TOP._replace(stack=Point(467, 213))
    if seats <= 4:  # There is room for the chips between the cards and the bet.
        own = _place((550, 622), (776, 484), (424, 534), (688, 540))
    elif _BOTTOM_LEFT in left:
        own = own._replace(bet=Point(711, 471), stack=Point(430, 540))
    return (own, *left, *[top] * (seats % 2 == 0), *(place.mirrored for place in reversed(left)))


def stack_width(seats: int) -> int:
    return 58 if seats <= _ROOMY else 42


def deck_width(seats: int) -> int:
    return 52 if seats <= _ROOMY else 36


def deck(seats: int) -> Point:
    return Point(292, 352) if seats <= _ROOMY else Point(338, 256)


def burns(seats: int) -> Point:
    return Point(WIDTH - deck(seats).x, deck(seats).y)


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
