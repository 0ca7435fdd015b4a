"""What a player can do, and which of it is allowed right now."""

from dataclasses import dataclass
from enum import Enum

from holdem_desktop.engine.errors import EngineError


class IllegalAction(EngineError):
    """An action that the rules do not allow now."""


class AgainstHouseRules(IllegalAction):
    """Not allowed at our table, but some rooms allow it."""


class Kind(Enum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"
    SHOW = "show"
    MUCK = "muck"


_WAGERS = (Kind.BET, Kind.RAISE)
SHOWDOWN_KINDS = (Kind.SHOW, Kind.MUCK)


@dataclass(frozen=True, slots=True)
class Action:
    kind: Kind
    to: int = 0
    """For a bet or raise, the player's total for the round."""

    @property
    def aggressive(self) -> bool:
        return self.kind in _WAGERS


FOLD = Action(Kind.FOLD)
CHECK = Action(Kind.CHECK)
CALL = Action(Kind.CALL)
SHOW = Action(Kind.SHOW)
MUCK = Action(Kind.MUCK)


class NoRaise(Enum):
    TOO_SHORT = "too short"
    NOBODY_LEFT = "nobody left"
    CAPPED = "capped"
    NOT_REOPENED = "not reopened"


@dataclass(frozen=True, slots=True)
class BettingOptions:
    """A turn in a betting round. Folding is always among the options."""

    call: int
    """What a call adds; 0 is a check."""
    raise_to: tuple[int, int] | None
    """The least and the most round total, or None with the reason in `no_raise`."""
    opening: bool
    """Nobody has bet yet, so putting chips in is a bet and not a raise."""
    no_raise: NoRaise | None = None

    @property
    def check_or_call(self) -> Action:
        return CALL if self.call else CHECK

    @property
    def check_or_fold(self) -> Action:
        return FOLD if self.call else CHECK

    def bet_or_raise(self, to: int) -> Action:
        return Action(Kind.BET if self.opening else Kind.RAISE, to)


@dataclass(frozen=True, slots=True)
class ShowOptions:
    """A turn at the showdown, or the chance to show after winning without one."""

    may_muck: bool


Options = BettingOptions | ShowOptions
