"""The choices of game and date that the Hands and Progress pages share."""

from datetime import date, timedelta

from holdem_desktop.engine.rules import Structure
from holdem_desktop.text.games import STRUCTURE_TITLES
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.choices import Dropdown


def game_dropdown() -> Dropdown[Structure | None]:
    games = {structure: tr(title) for structure, title in STRUCTURE_TITLES.items()}
    return Dropdown(tr("Game"), {None: tr("Any game")} | games)


def days_dropdown() -> Dropdown[int | None]:
    spans = {1: tr("Today"), 7: tr("Last 7 days"), 30: tr("Last 30 days"), 365: tr("Last year")}
    return Dropdown(tr("Date"), {None: tr("Any date")} | spans)


def first_of(days: int | None) -> date | None:
    """The first of so many days, of which today is the last."""
    return date.today() - timedelta(days - 1) if days else None
