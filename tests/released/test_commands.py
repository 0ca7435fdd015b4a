"""The arguments, exit codes and JSON of release 1.0.0. A later release may add flags and keys."""

import io
import json
import re
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import pytest


class Like:
    """Equal to any value that passes the test."""

    def __init__(self, name, test):
        self._name, self._test = name, test

    def __eq__(self, value):
        return bool(self._test(value))

    def __repr__(self):
        return self._name


TEXT = Like("some text", lambda value: type(value) is str and value)
NUMBER = Like("a number", lambda value: type(value) in (int, float))
FLOAT = Like("a float", lambda value: type(value) is float)
INTEGER = Like("an integer", lambda value: type(value) is int)
WAGER = Like("cbr and an amount", lambda value: re.fullmatch(r"cbr \d+(\.\d+)?", value))


def assert_holds(printed, expected):
    """The same values of the same types, at any depth. An object may have more keys."""
    if not isinstance(expected, Like):
        assert type(printed) is type(expected), f"{printed!r} is not like {expected!r}"
    if isinstance(expected, dict):
        assert printed.keys() >= expected.keys()
        for key, value in expected.items():
            assert_holds(printed[key], value)
    elif isinstance(expected, list):
        assert len(printed) == len(expected), f"{printed!r} is not like {expected!r}"
        for pair in zip(printed, expected, strict=True):
            assert_holds(*pair)
    else:
        assert expected == printed


def assert_prints(run, *lines, code=0):
    assert run.code == code, run.err
    assert_holds(run.lines, list(lines))


DEALT = ["d dh p1 ????", "d dh p2 ????", "d dh p3 AsAh"]
STEAL = [*DEALT, "p3 cbr 6", "p1 f", "p2 f"]
ALL_IN = [*DEALT, "p3 cbr 200", "p1 f", "p2 cc"]
BOARD = ["d db 2c7d9h", "d db 3s", "d db Jd"]


def hand(actions, **fields):
    return {
        "variant": "NT", "antes": [0, 0, 0], "blinds_or_straddles": [1, 2, 0], "min_bet": 2,
        "starting_stacks": [200, 200, 200], "actions": actions,
    } | fields  # fmt: skip


def write(name, **hands):
    """A `.phhs` file in the current folder. The first hand is at line 1, the second at line 8."""
    lines = []
    for title, fields in hands.items():
        lines += [f"[{title}]", *(f"{key} = {value!r}" for key, value in fields.items())]
    Path(name).write_text("\n".join(lines) + "\n")
    return name


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


FLAGS = {
    "": "--version --help equity showdown nuts advise match replay import export",
    "equity": "--board --trials --seed --json --help",
    "showdown": "--board --json --help",
    "nuts": "--json --help",
    "advise": "--level --explain --json --help",
    "match": "--game --hands --seed --json --help",
    "replay": "--json --help",
    "import": "--profile --json --help",
    "export": "--profile --hide-unseen --help",
}


def words(text):
    return set(re.findall(r"[\w-]+", re.sub(r"\x1b\[[\d;]*m", "", text)))


@pytest.mark.parametrize("command", FLAGS)
def test_help_lists_every_released_flag(holdem, command):
    run = holdem(*command.split(), "--help")
    assert (run.code, set(FLAGS[command].split()) - words(run.out)) == (0, set())


def test_the_version_and_no_arguments(holdem):
    run = holdem("--version")
    assert run.code == 0
    assert re.fullmatch(r"holdem \d+\.\d+\.\d+\S*\n", run.out)
    assert (holdem().code, "equity" in holdem().out) == (0, True)


@pytest.mark.parametrize(
    ("code", "arguments"),
    [
        (2, "no-such-command"),
        (2, "--no-such-flag"),
        (2, "equity"),
        (2, "equity AhAs KdKc --trials 0"),
        (2, "equity AhAs KdKc --seed -1"),
        (2, "showdown AhAs KdKc"),
        (2, "nuts"),
        (2, "advise"),
        (2, "advise missing.phh --level no-such-level"),
        (2, "match"),
        (2, "match club club --game stud"),
        (2, "match club club --hands 0"),
        (2, "replay"),
        (2, "import --profile profile"),
        (1, "equity AhAs --json"),
        (1, "equity AhAs AhKc --json"),
        (1, "equity AhAs Xx --json"),
        (1, "equity AhAs KdKc --board 2c --json"),
        (1, "showdown AhAs --board 2c7d9h --json"),
        (1, "showdown AhAs AhKc --board 2c7d9h --json"),
        (1, "nuts 2c7d --json"),
        (1, "advise missing.phh --json"),
        (1, "match club --json"),
        (1, "match club nobody --json"),
        (1, "match club club lbr-club --json"),
        (1, "replay missing.phh"),
    ],
)
def test_bad_input_gets_one_line_and_its_exit_code(holdem, code, arguments):
    run = holdem(*arguments.split())
    assert (run.code, run.out, run.err.count("\n"), run.err[:8]) == (code, "", 1, "holdem: ")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("equity AhAs KdKc --board 2c7d9h", "91.62%"),
        ("showdown AhAs KdKc --board 2c7d9h", "Pair of aces"),
        ("nuts AsKsQs", "Royal flush"),
        ("replay hands.phhs", "p3 +3"),
        ("advise hands.phhs --level club", "p3: "),
        ("import hands.phhs --profile profile", "Added 2 hands"),
    ],
)
def test_without_json_the_answer_is_in_words(holdem, arguments, said):
    write("hands.phhs", a=hand(STEAL), b=hand(DEALT))
    run = holdem(*arguments.split())
    assert (run.code, run.err) == (0, "")
    assert said in run.out


def test_equity_exact(holdem):
    assert_prints(
        holdem("equity", "AhAs", "KdKc", "--json"),
        {"equity": [0.812555, 0.187445], "exact": True, "trials": 1712304},
    )
    assert_prints(
        holdem("equity", "a♥ a♠", "Kd,Kc", "--board", "2c 7d 10h 3s Jd", "--json"),
        {"equity": [1.0, 0.0], "exact": True, "trials": 1},
    )


def test_equity_sampled_with_ranges(holdem):
    arguments = ["equity", "AhAs", "QQ+,AKs,A5s-A2s", "random", "--trials", 500, "--seed", 1]
    run = holdem(*arguments, "--json")
    assert_prints(run, {"equity": [FLOAT, FLOAT, FLOAT], "exact": False, "trials": 500})
    assert holdem(*arguments, "--json") == run


def test_showdown(holdem):
    assert_prints(
        holdem("showdown", "As9h", "AcQd", "--board", "AhKc7d4s2h", "--json"),
        {
            "winners": [1],
            "hands": [
                {"name": "Pair of aces", "five": ["Ah", "As", "Kc", "9h", "7d"]},
                {"name": "Pair of aces", "five": ["Ah", "Ac", "Kc", "Qd", "7d"]},
            ],
            "why": TEXT,
        },
    )
    split = holdem("showdown", "2c3d", "2d3c", "--board", "AsKsQsJsTs", "--json")
    assert_prints(split, {"winners": [0, 1]})


@pytest.mark.parametrize(
    ("pocket", "board", "name"),
    [
        ("AsKd", "9h7c2d", "Ace high"),
        ("6s6d", "9h7c2d", "Pair of sixes"),
        ("9s7d", "9h7c2d", "Two pair, nines and sevens"),
        ("2s2h", "9h7c2d", "Three of a kind, twos"),
        ("As3d", "5h4c2d", "Straight, five high"),
        ("Kh3h", "9h7h2h", "Flush, king high"),
        ("JsJd", "Jh8c8d", "Full house, jacks over eights"),
        ("TsTd", "ThTc2d", "Four of a kind, tens"),
        ("QhJh", "Th9h8h", "Straight flush, queen high"),
        ("AhKh", "QhJhTh", "Royal flush"),
    ],
)
def test_the_names_of_hands(holdem, pocket, board, name):
    run = holdem("showdown", pocket, "4s3c", "--board", board, "--json")
    assert_prints(run, {"hands": [{"name": name}, {"name": TEXT}]})


def test_nuts(holdem):
    assert_prints(
        holdem("nuts", "Ah", "Ad", "Kc", "7s", "3h", "--json"),
        {
            "name": "Four of a kind, aces",
            "holdings": ["AsAc"],
            "also_unbeatable": ["AsKs", "AsKh", "AsKd", "AcKs", "AcKh", "AcKd"],
        },
    )


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        (hand(STEAL), {"players": ["p1", "p2", "p3"], "net": [-1, -2, 3]}),
        (
            hand(STEAL, players=["Al", "Bo", "Cy"], blinds_or_straddles=[0.25, 2, 0]),
            {"players": ["Al", "Bo", "Cy"], "net": [-0.25, -2, 2.25]},
        ),
        (hand([*ALL_IN, *BOARD]), {"players": ["p1", "p2", "p3"], "net": None}),
        (hand(DEALT), {"to_act": "p3", "call": 2, "raise_to": [4, 200]}),
        (hand(ALL_IN[:-1]), {"to_act": "p2", "call": 198, "raise_to": []}),
        (
            hand(DEALT, starting_stacks=[float("inf")] * 3),
            {"to_act": "p3", "call": 2, "raise_to": [4, None]},
        ),
        (hand(ALL_IN), {"to_act": "dealer", "call": 0, "raise_to": []}),
        (hand([*DEALT, "p3 cbr 3", "p1 f", "p2 f"]), {"net": [-1, -2, 3], "notes": [TEXT]}),
    ],
    ids=["over", "cents", "hidden", "turn", "no raise", "unknown stack", "card due", "notes"],
)
def test_replay(holdem, fields, expected):
    run = holdem("replay", write("hands.phhs", a=fields), "--json")
    assert_prints(run, {"file": "hands.phhs", "hand": "a"} | expected)
    # Scripts tell the kinds of line apart by which of these keys they have.
    report_errors = {"net", "to_act", "error"}
    assert run.lines[0].keys() & report_errors == expected.keys() & report_errors


def test_replay_names_the_hand_of_a_phh_file(holdem):
    for name, fields in (("a.phh", hand(STEAL)), ("b.phh", hand(STEAL, hand=7))):
        Path(name).write_text("".join(f"{key} = {value!r}\n" for key, value in fields.items()))
    assert_prints(holdem("replay", "a.phh", "b.phh", "--json"), {"hand": "1"}, {"hand": "7"})


def test_replay_reports_bad_hands_and_files_and_goes_on(holdem):
    file = write("hands.phhs", a=hand(STEAL), b=hand([*DEALT, "p1 f"]), c=hand(STEAL))
    run = holdem("replay", "missing.phh", file, "--json")
    assert_prints(
        run,
        {"file": "missing.phh", "hand": None, "error": TEXT},
        {"file": file, "hand": "a", "net": [-1, -2, 3]},
        {"file": file, "hand": "b", "error": "action 4: p1 acts in p3's turn", "line": 8},
        {"file": file, "hand": "c", "net": [-1, -2, 3]},
        code=1,
    )
    assert run.err.count("\n") == 2


@pytest.mark.parametrize("level", ["", "--level beginner", "--level CLUB", "--level expert"])
def test_advise(holdem, level):
    file = write("hands.phhs", over=hand(STEAL), turn=hand(DEALT), due=hand(ALL_IN))
    run = holdem("advise", file, *level.split(), "--json")
    assert_prints(
        run, {"hand": "turn", "to_act": "p3"}, {"hand": "due", "to_act": "dealer", "actions": []}
    )
    actions = run.lines[0]["actions"]
    for action in actions:
        assert action["action"] in ("f", "cc", WAGER)
        assert_holds(action, {"probability": NUMBER})
    assert sum(action["probability"] for action in actions) == pytest.approx(1, abs=0.001)


def test_advise_explains_every_kind_of_action(holdem):
    run = holdem("advise", write("hands.phhs", a=hand(DEALT)), "--explain", "--json")
    assert_prints(run, {"hand": "a", "to_act": "p3", "why": TEXT})
    fold, call, *raises = run.lines[0]["actions"]
    assert_holds(fold, {"action": "f", "probability": NUMBER, "ev": 0})
    assert_holds(call, {"action": "cc", "probability": NUMBER, "ev": NUMBER})
    assert raises
    for action in raises:
        assert_holds(action, {"action": WAGER, "probability": NUMBER, "ev": NUMBER})


def test_advise_reads_json_lines(holdem, monkeypatch):
    hands = [hand(DEALT), hand(STEAL), hand([*DEALT, "p3 cc"])]
    text = "\n".join([*map(json.dumps, hands), "{"])
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert_prints(
        holdem("advise", "-", "--level", "club", "--json"),
        {"hand": "1", "to_act": "p3"},
        {"hand": "2", "error": "the hand is over"},
        {"hand": "3", "error": "p1 is to act, and the cards of p1 are not known"},
        {"hand": "4", "error": TEXT},
        code=1,
    )


def test_advise_fails_when_every_hand_is_over(holdem):
    assert_prints(holdem("advise", write("hands.phhs", a=hand(STEAL)), "--json"), code=1)


@pytest.mark.parametrize("game", ["limit", "NO-LIMIT", "pot-limit"])
def test_match(holdem, game):
    players = ["Always-Call", "always-raise", "always-call"]
    figures = {"mbb": FLOAT, "interval": [FLOAT, FLOAT], "hands": 6, "seed": 3}
    assert_prints(
        holdem("match", *players, "--game", game, "--hands", 5, "--seed", 3, "--json"),
        {"player": "always-call", "seats": 2} | figures,
        {"player": "always-raise", "seats": 1} | figures,
    )


def test_match_plays_2000_hands_and_chooses_a_seed(holdem):
    figures = {"player": TEXT, "hands": 2000, "seed": INTEGER}
    assert_prints(holdem("match", "always-call", "always-raise", "--json"), figures, figures)


def test_match_knows_every_released_player(holdem):
    levels = ["beginner", "club", "expert"]
    characters = ["fox", "bear", "owl", "hare", "wolf", "cat", "panda", "tiger", "boar", "tortoise"]
    players = [*levels, *characters, "always-call", "always-raise", "raw-equity"]
    players += [f"expert-{name}" for name in characters]
    players += [f"{kind}-{level}" for kind in ("lbr", "late-lbr") for level in levels]
    # Names are checked before their number, so no match is played.
    assert "there is no player 'nobody'" in holdem("match", *players, "nobody").err


def test_import_counts_files_and_hands(holdem):
    Path("folder").mkdir()
    first = write("folder/a.phhs", a=hand(STEAL), b=hand(DEALT))
    assert_prints(
        holdem("import", "folder", "--profile", "profile", "--json"),
        {"files": 1, "added": 2, "duplicates": 0, "skipped": 0},
    )
    second = write("b.phhs", a=hand(ALL_IN), b=hand([*DEALT, "p1 f"]))
    assert_prints(
        holdem("import", first, second, "--profile", "profile", "--json"),
        {"file": second, "hand": "b", "error": "action 4: p1 acts in p3's turn", "line": 8},
        {"files": 2, "added": 1, "duplicates": 2, "skipped": 1},
        code=1,
    )


def test_import_reports_a_missing_file(holdem):
    assert_prints(
        holdem("import", "missing.phh", "--profile", "profile", "--json"),
        {"file": "missing.phh", "hand": None, "error": TEXT, "line": None},
        {"files": 1, "added": 0, "duplicates": 0, "skipped": 1},
        code=1,
    )


def test_a_profile_that_cannot_be_used_is_an_error(holdem):
    file = write("hands.phhs", a=hand(STEAL))
    assert_prints(
        holdem("import", file, "--profile", file, "--json"),
        {"files": INTEGER, "added": 0, "duplicates": 0, "skipped": 0, "error": TEXT},
        code=1,
    )
    assert_prints(holdem("export", "--profile", file), code=1)


def test_export_writes_finished_hands_and_can_hide_unseen_cards(holdem):
    assert_prints(holdem("export", "--profile", "profile"), code=1)
    known = ["d dh p1 2c7d", "d dh p2 3c8d", *STEAL[2:]]
    file = write("hands.phhs", a=hand(known, _hero="p3"), b=hand(DEALT))
    holdem("import", file, "--profile", "profile")
    for flags, actions in (([], known), (["--hide-unseen"], STEAL)):
        run = holdem("export", "--profile", "profile", *flags)
        exported = tomllib.loads(run.out)
        assert (run.code, list(exported)) == (0, ["1"])
        assert_holds(exported["1"], hand(actions, finishing_stacks=[199, 198, 203], _hero="p3"))


DESKTOP = [sys.executable, "-m", "holdem_desktop"]
ROOT = Path(__file__).parents[2]


def desktop(*arguments):
    return subprocess.run([*DESKTOP, *arguments], capture_output=True, text=True, cwd=ROOT)


def test_desktop_version_and_help():
    version, usage = desktop("--version"), desktop("--help")
    assert (version.returncode, usage.returncode, desktop("-h").stdout) == (0, 0, usage.stdout)
    assert re.fullmatch(r"holdem-desktop \d+\.\d+\.\d+\S*\n", version.stdout)
    flags = {"FILE", "--play", "--profile", "--seed", "--self-test", "--screenshots", "--version"}
    assert flags - words(usage.stdout) == set()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--no-such-flag", "--no-such-flag"),
        ("--seed x", "--seed"),
        ("--screenshots DIR", "--self-test"),
        # Every flag is accepted, and only the file is refused.
        ("--play --seed 1 --self-test --screenshots DIR missing.phh", "no file or folder missing"),
    ],
)
def test_desktop_refuses_bad_arguments_with_exit_code_2(tmp_path, arguments, cause):
    given = [tmp_path if word == "DIR" else word for word in arguments.split()]
    run = desktop("--profile", tmp_path, *given)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert run.stderr.startswith("holdem-desktop: ")
    assert cause in run.stderr


def test_desktop_imports_its_file_into_the_profile(holdem, tmp_path):
    file, profile = tmp_path / write("hands.phhs", a=hand(STEAL)), tmp_path / "new" / "profile"
    deadline = time.monotonic() + 60
    with subprocess.Popen([*DESKTOP, file, "--profile", profile], cwd=ROOT) as window:
        try:
            while not (exported := holdem("export", "--profile", profile).out):
                assert window.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.1)
        finally:
            window.kill()
    assert tomllib.loads(exported)["1"]["actions"] == STEAL
