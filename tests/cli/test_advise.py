import io
import json
import subprocess
import sys

import pytest
import tomli_w

from tests.support.damaged_strategy_tables import HARMS, forget_everything, harm_table

DEALT = ["d dh p1 ????", "d dh p2 ????", "d dh p3 AsAh"]
HAND = {
    "variant": "NT", "antes": [0, 0, 0], "blinds_or_straddles": [50, 100, 0], "min_bet": 100,
    "starting_stacks": [10000] * 3, "actions": DEALT,
}  # fmt: skip


@pytest.fixture
def advise(holdem, monkeypatch):
    def run(*lines, flags=("--json",)):
        text = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return holdem("advise", "-", *flags)

    yield run
    forget_everything()


@pytest.mark.parametrize("level", ["beginner", "club", "expert"])
def test_every_level_raises_aces_and_finished_hands_are_passed_over(holdem, tmp_path, level):
    hands = {"1": HAND | {"actions": [*DEALT, "p3 f", "p1 f"]}, "2": HAND}
    (tmp_path / "a.phhs").write_text(tomli_w.dumps(hands))
    run = holdem("advise", tmp_path / "a.phhs", "--level", level, "--json")
    (advice,) = run.lines
    assert (run.code, advice["to_act"], advice["hand"]) == (0, "p3", "2")
    assert sum(each["probability"] for each in advice["actions"]) == pytest.approx(1, abs=1e-3)
    assert max(advice["actions"], key=lambda each: each["probability"])["action"][:4] == "cbr "
    assert "p3: raise to " in holdem("advise", tmp_path / "a.phhs").out


@pytest.mark.parametrize("level", ["club", "expert"])
def test_explaining_lists_every_kind_of_action_with_its_gain(advise, level):
    (advice,) = advise(HAND, flags=("--explain", "--json", "--level", level)).lines
    fold, call, *raises = advice["actions"]
    assert fold == {"action": "f", "probability": 0, "ev": 0}
    assert (call["action"], call["ev"] > 0, "Raise" in advice["why"]) == ("cc", True, True)
    assert min(each["ev"] for each in raises) > 300


def test_amounts_are_in_the_hand_s_own_units(advise):
    cents = HAND | {"blinds_or_straddles": [0.25, 0.5, 0], "min_bet": 0.5}
    dealt = [*DEALT[:2], "d dh p3 As9h"]
    (advice,) = advise(cents | {"starting_stacks": [50, 50, 1.75], "actions": dealt}).lines
    assert advice["actions"][-1]["action"] == "cbr 1.75"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not valid JSON"),
        ("[1]", "not a JSON object"),
        pytest.param("[" * 100_000, "nested too deeply", id="nested"),
        (HAND | {"min_bet": float("nan")}, "min_bet"),
        (HAND | {"actions": [*DEALT, "p3 f"]}, "the cards of p1 are not known"),
        (HAND | {"actions": [*DEALT, "p3 f", "p1 f"]}, "the hand is over"),
    ],
)
def test_a_bad_line_is_answered_and_does_not_stop_the_next(advise, line, cause):
    run = advise(line, "", HAND)
    assert (run.code, run.err.count("\n"), run.lines[1]["to_act"]) == (1, 1, "p3")
    assert cause in run.lines[0]["error"]


def test_another_program_gets_each_answer_before_it_asks_again():
    command = [sys.executable, "-m", "holdem_desktop.cli", "advise", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        for actions, due in ((DEALT, "p3"), ([*DEALT, "p3 cc", "p1 cc", "p2 cc"], "dealer")):
            print(json.dumps(HAND | {"actions": actions}), file=bot.stdin, flush=True)
            assert json.loads(bot.stdout.readline())["to_act"] == due
    assert bot.returncode == 0


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_table_is_named_and_the_club_level_answers(advise, monkeypatch, tmp_path, harm):
    club = advise(HAND, flags=("--json", "--level", "club")).lines
    harm_table(monkeypatch, tmp_path, "matchups", harm)
    run = advise(HAND)
    assert (run.code, run.lines) == (0, club)
    assert f"matchups.npz is {'missing' if harm == 'missing' else 'damaged'}" in run.err


RIVER = {
    "variant": "NT", "antes": [0, 0], "blinds_or_straddles": [50, 100], "min_bet": 100,
    "starting_stacks": [10000] * 2,
    "actions": [
        "d dh p1 ????", "d dh p2 6h5h", "p2 cbr 250", "p1 cc", "d db Kh9h4c", "p1 cc", "p2 cbr 300",
        "p1 cc", "d db 2s", "p1 cc", "p2 cc", "d db Jd", "p1 cc",
    ],
}  # fmt: skip
SHOVED_ON = HAND | {
    "starting_stacks": [1000, 1000, 4000],
    "actions": ["d dh p1 ????", "d dh p2 AsTh", "d dh p3 ????", "p3 cbr 4000", "p1 f"],
}


def betting(advice):
    return sum(each["probability"] for each in advice["actions"] if each["action"][:3] == "cbr")


def test_a_style_in_any_letter_case_changes_the_answer_and_is_named(advise):
    hands = (RIVER | {"_styles": [style, ""]} for style in ("bEAR", "Hare"))
    bear, hare = advise(*hands, flags=("--json", "--explain")).lines
    assert (betting(bear), betting(hare)) == (0, pytest.approx(1, abs=1e-3))
    assert "Against Bear, check." in bear["why"]


def test_before_the_flop_a_range_is_what_the_seat_holds_now(advise):
    hands = (SHOVED_ON | {"_ranges": ["", "", held]} for held in ("KK+", "72o, AA:0.01"))
    strong, weak = advise(*hands).lines
    assert [advice["actions"][0]["action"] for advice in (strong, weak)] == ["f", "cc"]


@pytest.mark.parametrize("flags", [(), ("--explain",), ("--level", "club")])
def test_a_row_of_the_range_is_the_advice_that_its_hand_gets(advise, flags):
    pockets = {"ATo": "AsTh", "72o": "7c2d", "55": "5h5d", "KTs": "KcTc"}
    hands = [
        SHOVED_ON | {"actions": [each.replace("AsTh", pocket) for each in SHOVED_ON["actions"]]}
        for pocket in pockets.values()
    ]
    (chart,) = advise(hands[0], flags=("--json", "--range", *flags)).lines
    assert len(chart["range"]) == 169
    for kind, advice in zip(pockets, advise(*hands, flags=("--json", *flags)).lines, strict=True):
        given = {each["action"]: each["probability"] for each in advice["actions"]}
        row = [given.get(each["action"], 0) for each in chart["actions"]]
        assert chart["range"][kind] == pytest.approx(row, abs=0.02)


def test_a_range_needs_no_cards_and_has_only_hands_that_can_be_held(advise):
    unknown = [each.replace("6h5h", "????") for each in RIVER["actions"]]
    hand = RIVER | {"actions": unknown, "_ranges": ["", "KK, 65s, AhQh"]}
    (chart,) = advise(hand, flags=("--json", "--range")).lines
    assert list(chart["range"]) == ["AQs", "KK", "65s"]
    assert all(sum(row) == pytest.approx(1, abs=1e-3) for row in chart["range"].values())
    assert chart["groups"]["three_of_a_kind"]["probabilities"] == chart["range"]["KK"]
    assert sum(each["probability"] for each in chart["actions"]) == pytest.approx(1, abs=1e-3)
    assert "Three of a kind (" in advise(hand, flags=("--range",)).out


def test_with_prizes_a_value_is_in_prize_money(advise, holdem):
    """Aces against kings, which win 18%, for a stack that is worth what `holdem icm` says."""
    hand = SHOVED_ON | {
        "_ranges": ["", "", "KK"],
        "_prizes": [50.5, 30, 19.5],
        "_other_stacks": [2000],
    }
    hand["actions"] = [each.replace("AsTh", "AsAh") for each in hand["actions"]]
    (advice,) = advise(hand, flags=("--json", "--explain")).lines
    folded, won = (
        holdem("icm", *stacks, 950, 2000, "--prizes", "50.5,30,19.5", "--json").lines[0]["equity"][
            0
        ]
        for stacks in ((900, 4150), (2050, 3000))
    )
    assert advice["actions"][1]["ev"] == pytest.approx(0.8195 * won - folded, abs=0.1)


def test_finished_hands_teach_the_expert_about_the_players_that_they_name(advise):
    called = [*RIVER["actions"], "p2 cbr 800", "p1 cc", "p2 sm 6h5h", "p1 sm 3c3d"]
    folded = [*RIVER["actions"], "p2 cbr 800", "p1 f"]
    lessons = [
        RIVER | {"players": [name, "Me"], "actions": actions}
        for name, actions in [("Ann", called), ("Bob", folded)] * 30
    ]
    questions = [RIVER | {"players": [name, "Me"]} for name in ("Ann", "Bob")]
    run = advise(*lessons, *questions, flags=("--json", "--adapt"))
    assert (run.code, run.lines[0]["observed"]) == (0, True)
    assert [betting(advice) for advice in run.lines[-2:]] == [0, pytest.approx(1, abs=1e-3)]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"_styles": ["Dragon", ""]}, "_styles holds 'Dragon'"),
        ({"_styles": ["Bear"]}, "_styles has 1 entry for 2 players"),
        ({"_ranges": ["AXs", ""]}, "the range of p1 in _ranges"),
        ({"_ranges": ["KhQd", ""]}, "uses a card of the board"),
        ({"_ranges": [5, ""]}, "every entry of _ranges must be text"),
        ({"_prizes": [20, 50]}, "largest first"),
        ({"_prizes": [1] * 10_001}, "_prizes has over 10,000 entries"),
        ({"_other_stacks": [-5]}, "which is negative"),
        ({"_tendencies": [[1], [2]]}, "each entry of _tendencies"),
    ],
)
def test_a_bad_field_is_named_by_advise_and_leaves_the_hand_readable(
    advise, holdem, tmp_path, fields, cause
):
    assert cause in advise(RIVER | fields).lines[0]["error"]
    (tmp_path / "a.phh").write_text(tomli_w.dumps(RIVER | fields))
    assert holdem("replay", tmp_path / "a.phh").code == 0
