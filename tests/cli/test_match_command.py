import pytest


def test_a_match_is_repeatable_and_club_beats_a_caller(holdem):
    arguments = ("match", "Club", "always-call", "--hands", "399", "--seed", "1", "--json")
    club, caller = holdem(*arguments).lines
    assert (club["player"], club["hands"], caller["mbb"]) == ("club", 400, -club["mbb"])
    assert 0 < club["interval"][0] < club["mbb"] < club["interval"][1]
    assert holdem(*arguments).lines[0] == club


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("club", "2 to 10 players"),
        ("club shark", "no player 'shark'"),
        ("club fox --game x", "--game"),
    ],
)
def test_bad_input_gets_one_line(holdem, arguments, cause):
    run = holdem("match", *arguments.split())
    assert (bool(run.code), run.out, run.err.count("\n")) == (True, "", 1)
    assert cause in run.err
