"""What the user is asked, and the answers on offer."""

from dataclasses import dataclass
from enum import Enum, auto

from holdem_desktop.engine.actions import MUCK, SHOW, Action, BettingOptions, Kind
from holdem_desktop.text.translation import pgettext, tr
from holdem_desktop.ui.common.commands import Command


class Request(Enum):
    """What the user may ask for that is no action in a hand."""

    NEXT_HAND = auto()
    POST = auto()
    WAIT = auto()
    REBUY = auto()
    FRESH_BANKROLL = auto()
    LEAVE = auto()
    STAY = auto()
    RE_ENTER = auto()
    GIVE_UP = auto()
    TAKE_SEAT = auto()
    WATCH = auto()
    TO_RESULT = auto()
    RESUME = auto()
    CHECK_ANSWER = auto()
    CONTINUE = auto()
    AGAIN = auto()
    BACK = auto()
    SHOW_AGAIN = auto()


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
    press: Kind | None = None
    """The action that a lesson tells the user to take."""


WATCHING = Prompt("", (None, None, None))


def next_hand_offer() -> Offer:
    return Offer(tr("Next hand"), Command.SKIP, Request.NEXT_HAND)


def show_or_muck(*, may_muck: bool = True) -> Offers:
    muck = Offer(pgettext("action", "Muck"), Command.MUCK, MUCK) if may_muck else None
    return None, muck, Offer(pgettext("action", "Show"), Command.SHOW, SHOW)


def watching_offers(onward: Offer, *, back: bool, again: bool) -> Offers:
    """Under an explanation."""
    return (
        Offer(pgettext("step", "Back"), Command.PREVIOUS_STEP, Request.BACK) if back else None,
        Offer(tr("Show again"), Command.SHOW_AGAIN, Request.SHOW_AGAIN) if again else None,
        onward,
    )


def paused_prompt() -> Prompt:
    return Prompt(tr("Paused"), (None, None, Offer(tr("Resume"), Command.PAUSE, Request.RESUME)))
