"""Tournaments in the real window, with known cards at the user's table."""

from dataclasses import replace

from holdem_desktop.engine.rules import Ante
from holdem_desktop.game.event.structure import Pace, preset
from holdem_desktop.game.table import TableSetup
from holdem_desktop.game.tournament import TournamentConfig
from tests.support.stacked_deck import rig
from tests.support.task_runner import script_opponents
from tests.ui.screen import LOSING, WINNING, passive


def seated(driver, players, *, wins, name="You", **structure):
    """At tables of three, where the others call everything. The user is about to act."""
    event = replace(preset(Pace.TURBO, Ante.EACH, players), **structure)
    table = TournamentConfig(players=players, custom=event).open(TableSetup(name, seats=3), 1)
    rig(table, WINNING if wins else LOSING, button=0)
    driver.play.sit_at(table)
    script_opponents(driver.table.tasks, lambda view: passive(view.options))
    driver.skip_to_prompt()
    return table


def all_in(driver):
    driver.key("A")
    driver.answer("R", by_mouse=False)
    driver.skip_to_prompt()
