"""Worked cases and real hands, whose results are known."""

import tomllib
from pathlib import Path

import pytest

CASES = Path(__file__).parents[1] / "data"


def recorded(path):
    fields = tomllib.loads(path.read_text(encoding="utf-8"))
    return list(fields.values()) if path.suffix == ".phhs" else [fields]


def net(fields):
    return [
        now - was
        for now, was in zip(fields["finishing_stacks"], fields["starting_stacks"], strict=True)
    ]


def replayed(holdem, path):
    run = holdem("replay", path, "--json")
    assert (run.code, run.err) == (0, "")
    return list(zip(run.lines, recorded(path), strict=True))


def test_payouts(holdem):
    pairs = replayed(holdem, CASES / "payouts.phhs")
    assert {f["_case"]: line["net"] for line, f in pairs} == {f["_case"]: net(f) for _, f in pairs}
    assert len(pairs) == 16


def test_legal_actions(holdem):
    pairs = replayed(holdem, CASES / "legal-actions.phhs")
    for line, fields in pairs:
        for key in ("to_act", "call", "raise_to"):
            assert line[key] == fields[f"_{key}"], fields["_case"]
    assert len(pairs) == 24


def test_pluribus(holdem, public_data):
    pairs = replayed(holdem, public_data / "phh" / "pluribus.phhs")
    gaps = [max(abs(a - b) for a, b in zip(line["net"], net(f), strict=True)) for line, f in pairs]
    assert (len(gaps), [gap for gap in gaps if gap]) == (5017, [])


@pytest.mark.parametrize(("files", "count"), [("acpc-limit.phhs", 1998), ("wsop-2023/*.phh", 18)])
def test_limit_and_tournament_hands(holdem, public_data, files, count):
    pairs = [pair for path in (public_data / "phh").glob(files) for pair in replayed(holdem, path)]
    assert [line["net"] for line, _ in pairs] == [net(fields) for _, fields in pairs]
    assert len(pairs) == count


def test_a_hand_with_comments(holdem, public_data):
    ((line, _),) = replayed(holdem, public_data / "phh" / "dwan-ivey-2009.phh")
    assert line["net"] == [-553_500, -2_500, 556_000]


def test_online_hands(holdem, public_data):
    pairs = replayed(holdem, public_data / "phh" / "online-excerpt.phhs")
    assert [line["net"] for line, _ in pairs] == [
        [-5, -10, 13.75, 0, 0],
        [-180, -10, 0, 0, 190],
        [-5, -132.5, 0, 137.5],
        None,
    ]


def test_omaha_is_refused_by_name(holdem, public_data):
    run = holdem("replay", public_data / "phh" / "not-holdem.phh")
    assert (run.code, run.out) == (1, "")
    assert "pot-limit Omaha" in run.err
