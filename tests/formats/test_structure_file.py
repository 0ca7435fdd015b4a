import random
from dataclasses import replace
from decimal import Decimal

import pytest

from holdem_desktop.formats.structure_file import (
    StructureFileError,
    parse_structure,
    read_structure,
    structure_text,
)
from holdem_desktop.game.event.typed_structure import levels_from, percents_from
from tests.support.events import random_structure

FILE = """version = 1
name = "Café on Friday"
starting_chips = 5000
hands_a_level = 8  # { not a level }
bounty = 12.5
prizes = [50, 30, 20]
levels = [
    { small = 25, big = 50 },
    { small = 50, big = 100, ante = 10 },
]
"""


def test_a_structure_comes_back_from_its_file():
    for seed in range(30):
        event = replace(random_structure(random.Random(seed), 180), name='A "b" \\ ü # {')
        assert parse_structure(structure_text(event), "any") == event


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_it_is_the_same_however_it_was_saved(tmp_path, encoding, newline):
    (file := tmp_path / "friday.toml").write_text(FILE, encoding, newline=newline)
    assert read_structure(file) == parse_structure(FILE, "clean")


def test_it_may_be_pasted_from_a_web_page_and_have_any_emoji_in_its_name(tmp_path):
    event = replace(parse_structure(FILE, "any"), name="Our 👩\u200d👧 night")
    text = structure_text(event).replace(" ", "\xa0")
    (file := tmp_path / "friday.toml").write_text(text, "utf-8")
    assert read_structure(file) == event


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("version = 1", "version = 2", 1, "reads version 1"),
        ("version = 1", "", 1, "version is missing"),
        ("5000", "5,000", 3, "not valid TOML"),
        ("5000", '"5000"', 3, "whole number"),
        ("5000", "60", 3, "two big blinds"),
        ("5000", "9" * 30, 3, "from 1 to 1,000,000"),
        ("hands_a_level", "hands_per_level", 4, "'hands_per_level' is not a key"),
        ("= 8", "= true", 4, "whole number"),
        ("12.5", "nan", 5, "plain numbers"),
        ("12.5", "1e999999999", 5, "plain numbers"),
        ("12.5", "80\nfee = 30", 6, "from 0% to 20%"),
        ("12.5", "0\nre_entries = 2", 6, "last level for re-entry"),
        ("12.5", '0\nantes = "all"', 6, '"each", "big-blind"'),
        ("30, 20]", "30, 10]", 6, "add up to 90%"),
        ("50, 30, 20", "20, 30, 50", 6, "largest first"),
        ("small = 50, big = 100", "small = 5, big = 10", 9, "In level 2, the big blind is lower"),
        ("ante = 10", "ante = 101", 9, "the ante"),
        ("ante = 10", "antes = 10", 9, "Level 2 must have whole numbers"),
        ("small = 25,", "small = 0,", 8, "above zero"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_its_cause(old, new, line, cause):
    with pytest.raises(StructureFileError) as refusal:
        parse_structure(FILE.replace(old, new), "friday.toml")
    assert str(refusal.value).startswith(f"friday.toml, line {line}: ")
    assert cause in str(refusal.value)


def test_levels_may_be_tables_of_their_own():
    head = FILE.partition("levels = [")[0]
    text = head + "[[levels]]\nsmall = 1\nbig = 2\n[[levels]]\nsmall = 9\nbig = 3\n"
    with pytest.raises(StructureFileError, match="line 10: In level 2"):
        parse_structure(text, "friday.toml")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "missing"),
        (b"#" * 100_001, "at most"),
        (b"a=" + b"[" * 9000, "nested"),
        (None, "read"),
    ],
    ids=["empty", "large", "nested", "absent"],
)
def test_what_is_no_structure_is_refused(tmp_path, data, cause):
    if data is not None:
        (tmp_path / "other.toml").write_bytes(data)
    with pytest.raises(StructureFileError, match=f"^other.toml.*{cause}"):
        read_structure(tmp_path / "other.toml")


def test_typed_levels_and_prizes():
    assert levels_from("25/50\n\n 1,000 / 2k\t200 ") == ((25, 50, 0), (1000, 2000, 200))
    assert percents_from("50%, 37.5 %; 12,5") == (50, Decimal("37.5"), Decimal("12.5"))
    with pytest.raises(ValueError, match=r"Level 2: 2\.5 is not a whole number"):
        levels_from("1/2\n2.5/5")
