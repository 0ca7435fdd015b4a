import sqlite3
from contextlib import closing

import pytest

from holdem_desktop.engine.rules import Street
from holdem_desktop.learn.mistakes import Grade, Mark, Mistake
from holdem_desktop.storage import reviews as stored
from holdem_desktop.storage.database import MIGRATIONS, connect
from holdem_desktop.storage.importing import import_hands
from holdem_desktop.storage.library import Library
from holdem_desktop.storage.reviews import Reviews
from tests.rooms import HEADER, RIVER, STEAL, stars

OLDER = stars(
    f"Dealt to Cy [Ks Kh]; {RIVER}; Bo: shows [As Ah]; Cy: mucks hand; Bo collected $5 from pot"
)
NEWER = stars(
    f"Dealt to Cy [Qd 4d]; {STEAL}", header=HEADER.replace("#7", "#8").replace("03/04", "03/09")
)
NOBODYS = stars(header="PokerStars Hand #9:  Hold'em Pot Limit ($1/$2 USD)")
MARKS = [
    Mark(0, Street.PREFLOP, Grade.MISTAKE, 1.5, Mistake.TIMID_START),
    Mark(5, Street.FLOP, Grade.GOOD, 0, None),
]


@pytest.fixture
def reviews(profile, database, tmp_path):
    (tmp_path / "a.txt").write_text(OLDER + NEWER + NOBODYS, encoding="utf-8")
    assert import_hands(profile, [tmp_path / "a.txt"]).added == 3
    return Reviews(database)


def test_your_own_hands_wait_newest_first_until_this_grader_has_seen_them(reviews, monkeypatch):
    assert (reviews.waiting(9), reviews.marks(1)) == ([2, 1], None)
    reviews.store({1: MARKS, 2: []})
    assert (reviews.waiting(9), reviews.marks(1), reviews.marks(2)) == ([], MARKS, [])
    monkeypatch.setattr(stored, "GRADER", stored.GRADER + 1)
    assert (reviews.waiting(1), reviews.marks(1)) == ([2], None)
    reviews.store({1: MARKS[1:]})
    assert reviews.marks(1) == MARKS[1:]


def test_grades_go_with_their_hand_even_if_they_come_late(reviews, database):
    reviews.store({1: MARKS, 2: MARKS})
    Library(database).delete([1])
    reviews.store({1: MARKS, 3: MARKS})
    assert database.execute("SELECT hand, decisions, loss FROM reviews").fetchall() == [(2, 2, 1.5)]
    assert database.execute("SELECT DISTINCT hand FROM grades").fetchall() == [(2,)]


def test_a_library_from_before_the_coach_opens_whole_and_waits_for_review(
    reviews, profile, tmp_path
):
    (before := tmp_path / "before").mkdir()
    with closing(sqlite3.connect(before / "holdem.db", isolation_level=None)) as old:
        old.executescript(";".join([*sum(MIGRATIONS[:3], ()), "PRAGMA user_version = 3"]))
        old.execute("ATTACH ? AS new", [str(profile / "holdem.db")])
        for table in ("hands", "records"):
            columns = ", ".join(row[1] for row in old.execute(f"PRAGMA main.table_info({table})"))
            old.execute(f"INSERT INTO main.{table} SELECT {columns} FROM new.{table}")
    with closing(connect(before)) as database:
        assert Library(database).record(1).names == Library(database).record(2).names
        assert (Library(database).count(), Reviews(database).waiting(9)) == (3, [2, 1])
