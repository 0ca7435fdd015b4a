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
    (advice,) = advise(cents | {"starting_stacks": [50, 50, 3.75]}).lines
    assert advice["actions"] == [{"action": "cbr 3.75", "probability": 1}]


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
