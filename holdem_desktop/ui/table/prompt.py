"""What the user is asked, and the answers on offer."""

from dataclasses import dataclass
from enum import Enum, auto

from holdem_desktop.engine.actions import Action, BettingOptions
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.commands import Command


class Request(Enum):
    """What the user may ask for that is no action in a hand."""

    NEXT_HAND = auto()
    POST = auto()
    WAIT = auto()
    REBUY = auto()
    FRESH_BANKROLL = auto()
    LEAVE = auto()
    RESUME = auto()
    CHECK_ANSWER = auto()
    CONTINUE = auto()
    PLAY = auto()
    AGAIN = auto()


@dataclass(frozen=True, slots=True)
class Reply:
    """A whole answer to a lesson's question, on one button."""

    answer: tuple[int, ...]


Choice = Action | Request | Reply


@dataclass(frozen=True, slots=True)
class Offer:
    label: str
    command: Command | None = None
    choice: Choice | None = None
    """None while the button is off."""
    why_not: str = ""


Offers = tuple[Offer | None, Offer | None, Offer | None]
"""Left, middle and right."""


@dataclass(frozen=True, slots=True)
class Prompt:
    text: str = ""
    offers: Offers | None = None
    """None leaves the three places to the betting buttons."""
    betting: BettingOptions | None = None
    """Set on the user's turn to bet."""


WATCHING = Prompt("", (None, None, None))


def next_hand_offer() -> Offer:
    return Offer(tr("Next hand"), Command.SKIP, Request.NEXT_HAND)


def paused_prompt() -> Prompt:
    return Prompt(tr("Paused"), (None, None, Offer(tr("Resume"), Command.PAUSE, Request.RESUME)))
