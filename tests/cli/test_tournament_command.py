from decimal import Decimal

import pytest

from tests.formats.test_structure_file import FILE


def test_a_line_for_each_player_and_prizes_that_add_up_to_the_entries(holdem):
    arguments = ("tournament", "--players", 23, "--entry", "3.33", "--seed", 1, "--json")
    lines = holdem(*arguments).lines
    assert [line["place"] for line in lines] == list(range(1, 24))
    assert len({line["player"] for line in lines}) == 23
    assert sum(Decimal(str(line["prize"])) for line in lines) == Decimal("76.59")
    assert [bool(line["prize"]) for line in lines] == [True] * 4 + [False] * 19
    assert holdem(*arguments).lines == lines


def test_a_structure_file_sets_the_prizes_and_the_bounties(holdem, tmp_path):
    (file := tmp_path / "friday.toml").write_text(FILE.replace("5000", "500"), encoding="utf-8")
    said = holdem("tournament", "--players", 4, "--structure", file, "--seed", 1).out.splitlines()
    assert (said[0].split()[0], "$175 " in said[0], "in bounties" in said[0]) == ("1st", True, True)
    assert len(said) == 5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--players", 0), "from 2 to 1,000"),
        (("--players", 1), "from 2 to 1,000"),
        (("--players", 1001), "from 2 to 1,000"),
        (("--players", 9, "--entry", "lots"), "--entry"),
        (("--players", 9, "--entry", "0.001"), "cents"),
        (("--players", 9, "--seats", 2), "three seats"),
        (("--players", 9, "--structure", "absent.toml"), "absent.toml"),
    ],
)
def test_bad_input_gets_one_line(holdem, arguments, cause):
    result = holdem("tournament", *arguments)
    assert (result.out, result.err.count("\n"), cause in result.err) == ("", 1, True)
