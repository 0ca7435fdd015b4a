"""Equities for a worker process. Importing this module loads no NumPy."""

from holdem_desktop.engine.cards import Cards


def pocket_equities(
    pockets: tuple[Cards, ...], board: Cards, trials: int | None
) -> tuple[float, ...]:
    """The cards that a pocket lacks are taken to be random."""
    from numpy.random import default_rng

    from holdem_desktop.analysis.equity import equity
    from holdem_desktop.analysis.ranges import containing

    ranges = [containing(cards, elsewhere=sum(pockets, ())) for cards in pockets]
    # Seeded, so that the same cards always show the same figure.
    return equity(ranges, board, trials=trials, rng=default_rng(0)).shares
