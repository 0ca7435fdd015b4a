"""The choices of game and date that the Hands and Progress pages share."""

from datetime import date, timedelta

from holdem_desktop.engine.rules import Structure

GAMES = {None: "Any game"} | {structure: structure.title for structure in Structure}
DAYS = {None: "Any date", 1: "Today", 7: "Last 7 days", 30: "Last 30 days", 365: "Last year"}


def first_of(days: int | None) -> date | None:
    """The first of so many days, of which today is the last."""
    return date.today() - timedelta(days - 1) if days else None
