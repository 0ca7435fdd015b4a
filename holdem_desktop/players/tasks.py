"""The opponents' work for a worker process. Importing this module loads no NumPy."""

from holdem_desktop.engine.actions import SHOW, Action, BettingOptions
from holdem_desktop.engine.state import State
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.characters import Style
from holdem_desktop.players.search.effort import Effort
from holdem_desktop.players.table_read import TableRead


def warm_up() -> None:
    """Loads what the first decision would otherwise wait for."""
    import holdem_desktop.players.policy  # noqa: F401
    from holdem_desktop.kernel import library

    library.load()


def think_ahead(state: State, read: TableRead, prizes: tuple[int, ...], effort: Effort) -> None:
    """Searches an expert's coming turn while cards still move. The worker keeps the answer."""
    from holdem_desktop.players.search.situation import Situation

    Situation(state, read, prizes, effort).answer()


def choose_action(
    view: SeatView, style: Style, seed: int, read: TableRead, effort: Effort
) -> Action:
    from holdem_desktop.players.policy import choose

    return choose(view, style, seed, read, effort)


def passive_action(view: SeatView) -> Action:
    """In place of a decision that ends its process at every try. It needs no kernel."""
    return view.options.check_or_fold if isinstance(view.options, BettingOptions) else SHOW
