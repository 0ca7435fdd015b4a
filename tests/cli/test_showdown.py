import pytest


def test_showdown_names_the_winner_the_fives_and_the_reason(holdem):
    (line,) = holdem("showdown", "10d 3d", "--json", "J♠3♣", "--board", "ks,kd,3h,7c,5h").lines
    assert line["winners"] == [1]
    assert line["hands"][1] == {
        "name": "Two pair, kings and threes",
        "five": ["Ks", "Kd", "3h", "3c", "Js"],
    }
    assert "a jack beats a ten" in line["why"]


def test_showdown_for_people_marks_a_split(holdem):
    run = holdem("showdown", "Td3d", "Js3c", "2c2d", "--board", "KsKd3h7cAh")
    assert [line.split()[1] for line in run.out.splitlines()[:3]] == ["splits", "splits", "Ks"]


def test_nuts_lists_every_holding_that_makes_the_best_hand(holdem):
    (line,) = holdem("nuts", "Kh Tc 7d 5s 2c", "--json").lines
    assert (line["name"], line["holdings"]) == ("Three of a kind, kings", ["KsKd", "KsKc", "KdKc"])
    assert len(holdem("nuts", "As", "Ks", "Qs", "Js", "Ts", "--json").lines[0]["holdings"]) == 1081


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("nuts AsKd", "three, four or five cards, not 2"),
        ("nuts AsAsKd", "As appears twice"),
        ("showdown AsKd --board 2c7d9h", "give 2 to 10 hands, not 1"),
        ("showdown AsKd Qh --board 2c7d9h", "a hand is two cards"),
        ("showdown AsKd Qh2c --board 2c7d9h", "2c appears twice"),
        ("showdown AsKd QhQd", "--board"),
    ],
)
def test_bad_input_gets_one_line(holdem, arguments, cause):
    run = holdem(*arguments.split())
    assert (bool(run.code), run.out, run.err.count("\n")) == (True, "", 1)
    assert cause in run.err
