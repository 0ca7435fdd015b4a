from decimal import Decimal

import pytest

from holdem_desktop.career.career import Career, CareerChange
from holdem_desktop.career.rooms import ROOMS
from holdem_desktop.career.score import room_score
from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.lessons.course import chapter_named
from holdem_desktop.paths import resource
from holdem_desktop.ui.table.scene.looks import looks

KITCHEN = ROOMS[0]
GOOD, BAD = [Grade.GOOD], [Grade.BLUNDER]


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.id)
def test_each_room_has_its_look_its_picture_and_its_lesson_and_can_be_played(room):
    assert (room.id in looks(), resource("art", "rooms", f"{room.id}.svg").exists()) == (True, True)
    assert chapter_named(room.lesson).id == room.lesson
    assert room.config.open(room.table_setup, 1).deal()


def test_each_room_has_its_own_topic_and_higher_stakes_and_asks_for_more():
    assert len({room.topic for room in ROOMS}) == len(ROOMS)
    for values in ([room.config.cost for room in ROOMS], [room.needed for room in ROOMS]):
        assert values == sorted(set(values))


def test_a_room_is_passed_by_enough_good_decisions_and_stays_passed():
    assert room_score(KITCHEN, []) == (0, 0, False)
    assert room_score(KITCHEN, [Grade.CLOSE, Grade.INACCURACY]) == (2, 75, False)
    assert room_score(KITCHEN, GOOD * 29) == (29, 100, False)
    assert room_score(KITCHEN, BAD * 50 + GOOD * 22) == (30, 73, False)
    assert room_score(KITCHEN, BAD * 50 + GOOD * 23) == (30, 76, True)
    assert room_score(KITCHEN, GOOD * 30 + BAD * 30) == (30, 0, True)


def test_good_luck_carries_nobody_and_bad_luck_blocks_nobody():
    rich, broke = Career(2, Decimal(10**6)), Career(2, Decimal(0))
    assert rich.reviewed(passed=False) == (rich, None)
    assert broke.reviewed(passed=True) == (Career(3, ROOMS[3].stake, 1), CareerChange.MOVED_UP)


def test_going_broke_costs_a_room_and_never_the_career():
    down = Career(2, ROOMS[2].config.cost - 1).reviewed(passed=False)
    assert down == (Career(1, ROOMS[1].stake, 1), CareerChange.MOVED_DOWN)
    assert Career(0, Decimal(0)).reviewed(passed=False) == (Career(), CareerChange.STAKED_AGAIN)


def test_passing_the_last_room_makes_a_champion_once():
    champion, change = Career(7, Decimal(0)).reviewed(passed=True)
    assert (champion.champion, change) == (True, CareerChange.CHAMPION)
    assert champion.reviewed(passed=True) == (champion, None)
