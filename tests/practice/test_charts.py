import numpy as np
import pytest

from holdem_desktop.analysis import hand_grid
from holdem_desktop.analysis.ranges import parse_range
from holdem_desktop.engine.actions import FOLD
from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.position import Position
from holdem_desktop.players.action_values import appraise
from holdem_desktop.players.search.situation import Situation
from holdem_desktop.practice import charts
from holdem_desktop.practice.charts import chart_read, opening_chart, solve_chart, stored_chart
from holdem_desktop.practice.draft_run import run_draft
from holdem_desktop.practice.game_choice import Antes, GameChoice
from tests.support.drafts import drafted


@pytest.mark.parametrize(
    ("script", "game", "stored"),
    [
        ("fold, fold, fold, raise 5, fold", {}, True),
        ("raise 5, raise 22", {"seats": 2}, True),
        ("", {"seats": 3, "structure": Structure.LIMIT}, True),
        ("call, raise 7.30", {"seats": 3, "rivals": "home", "antes": Antes.BIG_BLIND}, False),
        ("", {"seats": 3, "depth": 9, "prizes": (65, 35)}, False),
    ],
)
def test_every_row_of_a_chart_is_the_advice_that_its_hand_gets(script, game, stored):
    """If a stored chart fails, the search has changed: run `training.charts` again."""
    choice, run = GameChoice(**game), run_draft(drafted(script, **game))
    hand = run.hand(run.last)
    assert (stored_chart(choice, hand.state) is not None) == stored
    chart = stored_chart(choice, hand.state) or solve_chart(choice, hand.state)
    for cell, mix in enumerate(chart.cells):
        holder = run_draft(run.draft.with_seat(hand.to_act, pocket=hand_grid.holdings_of(cell)[-1]))
        view = holder.hand(run.last).view(hand.to_act)
        appraisal = appraise(view, chart_read(choice, view.seat))
        options = [appraisal.of(action) for action in chart.actions]
        assert mix.chances == pytest.approx([each.probability for each in options], abs=0.02)
        assert mix.values == pytest.approx([each.value for each in options], abs=4)


def test_a_limp_is_wide_and_weak_so_the_best_hands_raise_behind_it():
    state = run_draft(drafted("call")).hand(1).state
    chart = stored_chart(GameChoice(), state)
    assert all(chart.cells[pair].chances[-1] > 0.9 for pair in (0, 14, 28, 42))
    limper = Situation(state, chart_read(GameChoice(), 3)).ranges()[2]
    assert limper.mean() / limper.max() > 0.15


def test_later_seats_open_more_hands():
    seats = (Position.UNDER_THE_GUN, Position.HIJACK, Position.CUTOFF, Position.BUTTON)
    folded = [opening_chart(Structure.NO_LIMIT, 6, seat).whole.chances[0] for seat in seats]
    assert folded == sorted(set(folded), reverse=True)


def test_a_chart_copied_as_text_reads_back_as_the_same_range():
    chart = opening_chart(Structure.NO_LIMIT, 6, Position.CUTOFF)
    played = [action for action in chart.actions if action != FOLD]
    assert np.abs(parse_range(chart.text_of(played)) - chart.chances_of(played)).max() <= 0.026


@pytest.mark.parametrize(
    "harm", [lambda _: b"", lambda whole: whole[:100] + bytes(5000) + whole[5100:]]
)
def test_a_damaged_file_of_charts_is_as_good_as_none(monkeypatch, tmp_path, harm):
    (damaged := tmp_path / "charts.zip").write_bytes(harm(charts.FILE.read_bytes()))
    monkeypatch.setattr(charts, "FILE", damaged)
    monkeypatch.setattr(charts, "_archive", charts._archive.__wrapped__)
    game = GameChoice(Structure.LIMIT, 2)
    assert stored_chart.__wrapped__(game, run_draft(game.draft()).hand(0).state) is None
