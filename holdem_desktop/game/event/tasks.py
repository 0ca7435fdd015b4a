"""A tournament's work for a worker process. Importing this module loads no NumPy."""

from holdem_desktop.game.event.field import Field, TableOutcome


def play_other_tables(field: Field, but: int, *, passive: bool = False) -> list[TableOutcome]:
    from holdem_desktop.game.event.quick_play import play_tables

    return play_tables(field, but, passive=passive)


def play_all_tables(field: Field, seconds: float, *, passive: bool = False) -> Field:
    from holdem_desktop.game.event.quick_play import play_on

    return play_on(field, seconds, passive=passive)
