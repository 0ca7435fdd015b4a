import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holdem_desktop.formats.phh.reader import read_phh
from holdem_desktop.game.record import RecordError
from holdem_desktop.game.replay import replay
from tests.support.hands import rngs
from tests.support.sample_histories import WAYS_TO_SAVE, stars

DEALT = "d dh p1 AsAh, d dh p2 KsKh, d dh p3 QsQh, "
UNKNOWN = "d dh p1 ????, d dh p2 ????, d dh p3 ????, "
FOLDED = DEALT + "p3 cbr 30, p1 f, p2 f"
RIVER = (
    "p3 f, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, d db 3s, p1 cc, p2 cc, d db Jd, p1 cc, p2 cc, "
)
LIMIT = {"variant": "'FT'", "small_bet": 10, "big_bet": 20}


def phh(actions=FOLDED, **changes):
    fields = {
        "variant": "'NT'",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [5, 10, 0],
        "min_bet": 10,
        "starting_stacks": [200, 200, 200],
        "actions": json.dumps([text.strip() for text in actions.split(",")]),
    } | changes
    return "".join(f"{key} = {value}\n" for key, value in fields.items() if value is not None)


@pytest.fixture
def run(holdem, tmp_path):
    def run(text, *flags, name="a.phh"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return holdem("replay", *flags, tmp_path / name)

    return run


@pytest.fixture
def line(run):
    return lambda *actions, **changes: run(phh(*actions, **changes), "--json").lines[0]


def test_the_documented_line(run, tmp_path):
    assert run("[1]\n" + phh(finishing_stacks=[195, 190, 215]), "--json").out == (
        f'{{"file": {json.dumps(str(tmp_path / "a.phh"))}, "hand": "1", '
        '"players": ["p1", "p2", "p3"], "net": [-5, -10, 15]}\n'
    )


def test_output_for_people_keeps_names_as_text(run):
    result = run(phh(players=r'["[red]x", "Zoë", "a\u001b[2J"]'))
    assert result.out.endswith("hand 1: [red]x -5, Zoë -10, a [2J +15\n")


@pytest.mark.parametrize(
    ("actions", "changes", "net"),
    [
        (DEALT + RIVER, {}, [10, -10, 0]),
        (DEALT + RIVER + "p1 sm -, p2 sm", {}, [10, -10, 0]),
        (UNKNOWN + RIVER + "p1 sm ????, p2 sm KsKh", {}, None),
        (UNKNOWN + RIVER + "p1 sm As??, p2 sm KsKh", {}, None),
        (UNKNOWN + RIVER + "p1 sm ????, p2 sm", {}, [10, -10, 0]),
        (UNKNOWN + RIVER + "p1 sm, p2 sm", {}, [-10, 10, 0]),
        (
            DEALT + "p3 cbr 200, p1 cc, p2 f, d db 2c7d9h, d db 3s, d db Jd, p1 sm -, p3 sm",
            {},
            [210, -10, -200],
        ),
        (DEALT + ", # a comment, p3 f # folds, P1 F, p2 sm KsKh, p1 sm AsAh", {}, [-5, 5, 0]),
        (
            DEALT + "p3 cbr 0.75, p1 f, p2 f",
            {"blinds_or_straddles": "[0.1, 0.2, 0]", "min_bet": 0.2},
            [-0.1, -0.2, 0.3],
        ),
        (DEALT + "p3 cbr 99999, p1 f, p2 f", {"starting_stacks": "[inf, inf, inf]"}, [-5, -10, 15]),
        (DEALT + "p1 f, p2 f", {"blinds_or_straddles": [5, 10, 20]}, [-5, -10, 15]),
        (FOLDED, {"winnings": "[0, 0, 24.5]"}, [-5, -10, 14.5]),
        (
            DEALT + "p3 cc, p1 f, p2 cc, d db 2c7d9h, d db 3s, d db Jd",
            {"starting_stacks": [200, 200, 10]},
            [-5, 15, -10],
        ),
        (
            "d dh p1 KsKh, d dh p2 QsQh, d dh p3 AsAh, p1 f, d db 2c7d9h, d db 3s, d db Jd",
            {"antes": [4, 4, 4], "starting_stacks": [200, 200, 1]},
            [-9, 1, 8],
        ),
    ],
)
def test_results(line, actions, changes, net):
    assert line(actions, **changes)["net"] == net


@pytest.mark.parametrize(
    ("actions", "changes", "expected"),
    [
        ("d dh p1 AsAh", {}, ("dealer", 0, [])),
        (DEALT + "p3 cc, p1 cc, p2 cc", {}, ("dealer", 0, [])),
        (DEALT + "p3 cbr 200, p1 cc, p2 f", {}, ("dealer", 0, [])),
        (DEALT, {"starting_stacks": "[inf, inf, inf]"}, ("p3", 10, [20, None])),
        (DEALT, {"blinds_or_straddles": [5, 10, 20]}, ("p1", 15, [40, 200])),
        (DEALT, {"blinds_or_straddles": [10, 0, 0]}, ("p2", 10, [20, 200])),
        (
            DEALT + "p3 cbr 20, p1 cbr 30, p2 cbr 40",
            LIMIT | {"_raise_cap": 4},
            ("p3", 20, [50, 50]),
        ),
        (DEALT + "p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cbr 50", LIMIT, ("p1", 20, [])),
    ],
)
def test_unfinished_hands(line, actions, changes, expected):
    result = line(actions, **changes)
    assert (result["to_act"], result["call"], result["raise_to"]) == expected


@pytest.mark.parametrize(
    ("actions", "changes", "note", "net"),
    [
        (DEALT + "p3 cbr 15, p1 f, p2 f", {}, "least raise is to 20", [-5, -10, 15]),
        (
            DEALT + "p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cbr 50, p1 f, p2 f",
            LIMIT,
            "cap is 3",
            [-30, -40, 70],
        ),
        (DEALT + RIVER + "p2 sm -, p1 sm -", {}, "p1 shows first", [10, -10, 0]),
        (DEALT + RIVER + "p1 sm, p2 sm -", {}, "already beaten", [-10, 10, 0]),
        (FOLDED, {"winnings": [25, 0, 0]}, "other winners", [-5, -10, 15]),
    ],
)
def test_other_house_rules_open_with_a_note(line, actions, changes, note, net):
    result = line(actions, **changes)
    assert result["net"] == net
    assert note in result["notes"][0]


@pytest.mark.parametrize(
    ("actions", "changes", "error"),
    [
        (DEALT + "p3 cc, p1 cc, p2 cc, d db As7d9h", {}, "action 7: As was already dealt to p1"),
        (DEALT + "p3 cbr 201", {}, "action 4: 201 is more than the stack of 200"),
        (DEALT + "p3 cbr 10", {}, "action 4: The least raise is to 20"),
        (DEALT + "p3 cbr 25", LIMIT, "exactly 20"),
        (DEALT + "p3 cbr 40", {"_betting": "'pot-limit'"}, "largest raise is to 35"),
        (DEALT + "p3 cbr 20, p1 cbr 30", LIMIT | {"_raise_cap": 1}, "Capped"),
        (DEALT + "p1 f", {}, "p1 acts in p3's turn"),
        (DEALT + "p3 cc, d db 2c7d9h", {}, "while p1 is to act"),
        (DEALT + "p3 cc, p1 cc, p2 cc, d db 2c7d9h3s", {}, "too many cards for the flop"),
        (FOLDED + ", p3 cc", {}, "after the hand is over"),
        (DEALT + "p3 sm", {}, "mucks before the betting is over"),
        (DEALT + RIVER + "p1 sm AsAd", {}, "shows AsAd but was dealt AsAh"),
        (DEALT + "p4 f", {}, "no player p4"),
        (DEALT + "p3 cbr lots", {}, "'lots' is not an amount"),
        (DEALT + "p3 sd As", {}, "not a hold'em action"),
        ("d dh p1 AsAhAd", {}, "two pocket cards, not 3"),
        ("d dh p1 AsAh, p3 f", {}, "before everyone has two pocket cards"),
        (FOLDED, {"winnings": [0, 0, 99]}, "winnings come to 99, but the pot is 25"),
        (FOLDED, {"min_bet": None}, "min_bet is missing"),
        (FOLDED, {"antes": [0, 0]}, "antes has 2 entries for 3 players"),
        (FOLDED, {"starting_stacks": [200, -1, 200]}, "negative"),
        (FOLDED, {"starting_stacks": "[200, nan, 200]"}, "not an amount"),
        (FOLDED, {"starting_stacks": "[200, 1e999999, 200]"}, "over 15 digits"),
        (FOLDED, {"starting_stacks": [200] * 11}, "2 to 10 players"),
        (FOLDED, {"variant": "'FR'"}, "razz"),
        (FOLDED, {"hand": "0x" + "f" * 5000}, "a value that cannot be read"),
        (FOLDED, {"_hero": "'p4'"}, "not one of p1 to p3"),
        (FOLDED, {"_chip": 3}, "not all multiples"),
        (FOLDED, {"_posts": ["p1 tip 5"]}, "_posts holds"),
        (FOLDED, {"_second_board": "'2c3c4c5c6c'"}, "different runs"),
        (FOLDED + "," * 2000, {}, "more than 2,000 actions"),
    ],
)
def test_impossible_hands_are_refused(line, actions, changes, error):
    assert error in line(actions, **changes)["error"]


def test_a_bad_hand_does_not_stop_the_others(run):
    text = f"[1]\n{phh()}\n[two]\n{phh(min_bet='= 3')}\n[1]\n{phh()}"
    result = run(text, "--json", name="a.phhs")
    assert [(line["hand"], "net" in line) for line in result.lines] == [
        ("1", True),
        ("two", False),
        ("1", True),
    ]
    assert result.code == 1
    assert "a.phhs, hand two, line 9: it is not valid TOML" in result.err
    assert "at line 13" in result.err


@pytest.mark.parametrize("save", WAYS_TO_SAVE)
@pytest.mark.parametrize("header", ["", "[1]\n"])
def test_files_as_people_save_them(run, save, header):
    (result,) = run(save(header + phh(players='["Zoë", "b", "c"]')), "--json", name="A.PHH").lines
    assert (result["players"][0], result["net"]) == ("Zoë", [-5, -10, 15])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\0\0\0\1\2\3" * 9, "not a text file"),
        (b"Dear diary", "no hand in a format that we read"),
        (b"actions = " + b"[" * 100_000, "nested too deeply"),
    ],
    ids=["empty", "binary", "prose", "nested"],
)
def test_what_is_no_hand_history_gets_one_line(run, content, cause):
    result = run(content)
    assert (result.code, result.out, result.err.count("\n")) == (1, "", 1)
    assert cause in result.err


def test_a_missing_file_is_named(holdem, tmp_path):
    result = holdem("replay", tmp_path / "none.phh", tmp_path)
    assert result.code == 1
    assert "none.phh: cannot read the file: no such file" in result.err
    assert "it is a folder" in result.err


_WORDS = ["f", "cc", "cc", "cc", "cc", "cbr 20", "cbr 45", "cbr 200", "sm", "sm -", "sm ????"]
_ACTIONS = [f"p{n} {word}" for n in (1, 2, 3) for word in _WORDS]
_ACTIONS += ["d db 2c7d9h", "d db 3s", "d db Jd", "d db 4c"]


@settings(max_examples=60)
@given(st.sampled_from([DEALT, UNKNOWN]), rngs)
def test_any_run_of_actions_is_played_or_refused(dealt, rng):
    kept = dealt
    for _ in range(120):
        longer = kept + rng.choice(_ACTIONS) + ","
        (entry,) = read_phh(phh(longer, starting_stacks=[200, 45, 200]))
        try:
            if isinstance(entry.record, RecordError):
                continue
            net = replay(entry.record).net
        except RecordError:
            continue
        kept = longer
        assert net is None or sum(net) == 0


def test_many_hands_are_shared_among_processes_but_never_from_a_script(holdem, tmp_path):
    """A script written for 1.0.0 has no guard, so each new process would run it again."""
    hands = [stars().replace("#7", f"#{number}") for number in range(1300)]
    hands[1200] = hands[1200].replace("Hold'em", "Omaha")
    (tmp_path / "a.txt").write_text("".join(hands))
    (script := tmp_path / "script.py").write_text("from holdem_desktop.cli.app import main\nmain()")
    arguments = ["replay", str(tmp_path / "a.txt"), str(tmp_path / "missing.txt"), "--json"]
    alone = holdem(*arguments)
    assert (alone.code, len(alone.lines)) == (1, 1301)
    for start in (["-m", "holdem_desktop.cli"], [script]):
        run = subprocess.run([sys.executable, *start, *arguments], capture_output=True, text=True)
        assert (run.returncode, run.stdout, run.stderr) == alone
