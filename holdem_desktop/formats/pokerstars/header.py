"""The first line of a PokerStars hand, and amounts as the room writes them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import lru_cache

from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.record import Origin, RecordError
from holdem_desktop.text.translation import tr

_ROOM = r"PokerStars(?:\.\w{2,3})?|Poker ?Stars|PokerNow|GGPoker|Poker"  # not translated
_KIND = r"(?:Zoom |Home Game |Home )?(?:Hand|Game) #"  # not translated
_NUMBER = r"[A-Z]{0,4}\d{1,30}"
ROOM_START = rf"(?:(?:{_ROOM}) )?{_KIND}{_NUMBER}:"
HAND_START = re.compile(rf"(?:({_ROOM}) )?{_KIND}({_NUMBER}):")
POKERSTARS, GGPOKER = "PokerStars", "GGPoker"
_CLUB = re.compile(r"\{[^{}]*\}")
_HOLDEM = re.compile(
    r"(?<!6\+ )(?<!Swap )(?<!Split )Hold['\u2019]?em \(?(No Limit|Pot Limit|(?:Fixed )?Limit)",
    re.IGNORECASE,
)
_OTHER_GAME = re.compile(
    r"(?:6\+|Swap|Split) Hold'em|(?:\d Card )?(?:Omaha|Courchevel|Stud)(?: Hi/Lo)?|Razz|Badugi"
    r"|PLO(?:-?\d)?|Short ?Deck|Fusion|(?:Triple|Single) Draw(?: \S+ Lowball)?|5 Card Draw"
)
_FIGURE = r"[^\s\d(),/]{0,4}\d[\d.,]*[^\s\d(),/]?"
_STAKES = re.compile(rf"(?:\(|, )({_FIGURE})/({_FIGURE})")
_CAP = re.compile(rf"- ({_FIGURE}) Cap")
_DATE = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ -]+(\d\d?):(\d\d):(\d\d)(?: \(?([A-Z]{2,5}))?")
_TOURNAMENT = re.compile(r"Tournament #\d+")
_AMOUNT = re.compile(
    r"([^\d.,-]{0,4})(?:([0-9]{1,15}|[1-9][0-9]{0,2}(?:,[0-9]{2,3}){0,3},[0-9]{3})(\.[0-9]{1,2})?"
    r"|([0-9]{1,15},[0-9]{2}))([^\w.,]?)"
)


@dataclass(frozen=True, slots=True)
class Header:
    origin: Origin
    structure: Structure
    stakes: tuple[Decimal, Decimal]
    """The blinds, or in limit the two bets."""
    symbol: str
    cap: Decimal | None
    """The most that a player can put in during a hand."""


def read_header(start: re.Match[str]) -> Header:
    rest = _CLUB.sub("", start.string[start.end() :])
    if not (game := _HOLDEM.search(rest)):
        other = _OTHER_GAME.search(rest)
        name = other[0] if other else repr(rest.partition(" - ")[0].strip()[:60])
        name = "Omaha" if name.startswith("PLO") else name  # not translated
        raise RecordError(tr("this is {game}, not Texas hold'em", game=name))
    if not (stakes := _STAKES.search(rest, game.end())):
        raise RecordError(tr("its first line gives no stakes"))
    betting = game[1].lower().removeprefix("fixed ").replace(" ", "-")
    when, zone = None, ""
    if date := _DATE.search(rest):
        year, month, day, hour, minute, second = map(int, date.groups()[:6])
        with suppress(ValueError):
            when, zone = datetime(year, month, day, hour, minute, second), date[7] or ""
    event, cap = _TOURNAMENT.search(rest), _CAP.search(rest)
    return Header(
        Origin(room_name(start[1] or POKERSTARS), start[2], when, zone, event[0] if event else ""),
        Structure(betting),
        (amount(stakes[1]), amount(stakes[2])),
        stakes[2].strip("0123456789.,"),
        amount(cap[1]) if cap else None,
    )


def room_name(written: str) -> str:
    """GGPoker calls itself only Poker."""
    return GGPOKER if written == "Poker" else written  # not translated


@lru_cache(maxsize=4096)
def amount(text: str) -> Decimal:
    """`$1,250.50`, `1500` or `0,50€`."""
    if not (found := _AMOUNT.fullmatch(text)):
        raise RecordError(tr("{text} is not an amount", text=repr(text[:40])))
    if found[4]:
        return Decimal(found[4].replace(",", "."))
    return Decimal(found[2].replace(",", "") + (found[3] or ""))
