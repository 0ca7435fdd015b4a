"""The opponents' work for a worker process. Importing this module loads no NumPy."""

from holdem_desktop.engine.actions import Action
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.characters import Style


def warm_up() -> None:
    """Builds what the first decision would otherwise wait for."""
    from holdem_desktop.analysis.evaluator import build_tables

    build_tables()


def choose_action(view: SeatView, style: Style, seed: int) -> Action:
    from holdem_desktop.players.policy import choose

    return choose(view, style, seed)
