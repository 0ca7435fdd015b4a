"""A tournament's work for a worker process. Importing this module loads no NumPy."""

from holdem_desktop.game.event.field import Field, TableOutcome


def play_other_tables(field: Field, but: int) -> list[TableOutcome]:
    from holdem_desktop.game.event.quick_play import play_tables

    return play_tables(field, but)


def play_all_tables(field: Field, seconds: float) -> Field:
    from holdem_desktop.game.event.quick_play import play_on

    return play_on(field, seconds)
