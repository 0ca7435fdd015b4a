"""The facts from the solution that a reason may use. No NumPy: the window reads this."""

from dataclasses import dataclass

from holdem_desktop.engine.actions import Action
from holdem_desktop.players.tendencies import Tendencies


@dataclass(frozen=True, slots=True)
class RivalsReply:
    """How the rivals would answer one bet or raise."""

    wager: Action
    all_fold: float
    worse_calling: float
    """Of the hands that stay in, the share that are worse than ours."""
    better_folding: float
    """Of the hands that fold, the share that are better than ours."""
    worse_examples: tuple[str, ...]
    """The most common of those worse hands, in words, as are the next of the better ones."""
    better_examples: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Contrast:
    """A rival changes the answer."""

    seat: int
    tendencies: Tendencies
    against_good_players: Action


@dataclass(frozen=True, slots=True)
class Evidence:
    equity: float
    against: tuple[int, ...]
    """The rivals whom `equity` counts. Facing a bet, they are those whose chips set the price."""
    outs: int
    """The cards that would make a straight or a flush."""
    winning_outs: int
    """Those of them that would most likely win."""
    reply: RivalsReply | None
    """To the advised wager, or else to the best one. None if there is no wager to make."""
    bet_after_check: float
    """The chance that a rival bets if this seat checks."""
    contrast: Contrast | None

    @property
    def ahead(self) -> bool:
        """Whether the hand wins more than its share, so that more chips in the pot suit it."""
        return self.equity > 1 / (1 + len(self.against))
