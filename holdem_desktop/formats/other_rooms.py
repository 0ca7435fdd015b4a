"""Rooms and languages that are not read. Each hand is recognised, to be refused by name."""

import re
from collections.abc import Iterable, Iterator

from holdem_desktop.formats.entry import NO_NAME, Line, Unread, refused
from holdem_desktop.formats.pokerstars.header import ROOM_START
from holdem_desktop.text.translation import Message, tr

_ROOMS = {  # not translated
    "888poker": r"\*{3,} ?(?:888|Pacific|Cassava|LuckyAce)\S* .{0,30}Hand History",
    "partypoker": r"\*{3,} ?Hand History [Ff]or Game",
    "Winamax": r"Winamax Poker - ",
    "iPoker": r"(?:<\?xml[^>]*>)?<game gamecode=|GAME #\d+",
    "Winning Poker Network": r"(?:Game )?Hand #\d+ - |Game started at: \d",
    "Full Tilt": r"Full ?Tilt ?Poker Game #",
    "Ongame": r"\*{3,} History for hand",
    "Absolute Poker": r"Stage #\w?\d",
    "Betfair": r"\*{3,} Betfair",
    "Microgaming": r"<Game hhversion=",
    "Merge": r"<game id=",
}
_NAMED = r"((?:[A-Z0-9][\w.]{1,30} ){1,2}?)(?:Hand|Game) ?#\s?[A-Z]{0,4}\d"  # not translated
_TRANSLATED = (  # not translated
    '(?=[^:"]{0,60}PokerStars)'  # Only for speed: every line of every file is tried.
    rf'(?!(?:Subject|Re|Fwd?):)[^:"]{{0,60}}(?!{ROOM_START})PokerStars.{{0,150}}\d:\d\d:\d\d'
)
MARK = "|".join([*_ROOMS.values(), f"(?!{ROOM_START})(?:{_NAMED}|{_TRANSLATED})"])

_LANGUAGES = (  # not translated
    # The word for a seat, and those that name a hand.
    (Message("Spanish"), "Asiento", r"Mano n\.?º"),
    (Message("Portuguese"), "Lugar|Assento", "Mão"),
    (Message("French"), "Siège|Place", "Main|Partie"),
    (Message("German"), "Platz", r"Spiel|Hand Nr"),
    (Message("Italian"), "Posto", "Partita"),
    (Message("Dutch"), "Plaats|Stoel", "Spel "),
    (Message("Polish"), "Miejsce", "Rozdanie"),
    (Message("Russian"), "Место", "Раздача|Игра"),
)
_MARK = re.compile(MARK)
_NUMBER = re.compile(r"(?:#|n\.?[º°o] ?|Game |code=\"|Nr\. ?)([A-Z]{0,4}\d[\d-]*)")
_LINES_EXAMINED = 6


def cut_other_rooms(lines: Iterable[Line]) -> Iterator[Unread]:
    head: list[Line] = []
    for number, whole in lines:
        text = whole.strip()[:2_000].replace("\xa0", " ")
        if _MARK.match(text):
            if head:
                yield _refusal(head)
            head = []
        if len(head) < _LINES_EXAMINED:
            head.append((number, text))
    if head:
        yield _refusal(head)


def language_refusal(lines: Iterable[str]) -> str | None:
    """Why these lines cannot be read, if one of them lists a seat in another language."""
    for text in lines:
        for language, seat, _ in _LANGUAGES:
            if re.match(rf"(?:{seat}) \d\d? ?:", text):
                return _in_language(language)
    return None


def room_refusal(room: str) -> str:
    text = Message(
        "hands from {room} are not read: convert them to Open Hand History with a tracker"
    )
    return tr(text, room=room)


def _refusal(head: list[Line]) -> Unread:
    line, first = head[0]
    number = _NUMBER.search(first)
    return refused(number[1][:40] if number else NO_NAME, line, _cause([text for _, text in head]))


def _cause(head: list[str]) -> str:
    for room, start in _ROOMS.items():
        if re.match(start, head[0]):
            return room_refusal(room)
    if "PokerStars" not in head[0] and (named := re.match(_NAMED, head[0])):
        return room_refusal(named[1].strip())
    languages = (language for language, _, hand in _LANGUAGES if re.search(hand, head[0]))
    return language_refusal(head) or _in_language(next(languages, None))


def _in_language(language: Message | None) -> str:
    if language is None:
        return tr("this hand is not in English: set the room to save its hands in English")
    text = Message("this hand is in {language}: set the room to save its hands in English")
    return tr(text, language=language)
