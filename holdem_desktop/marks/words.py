"""An explanation in words, for someone who cannot see it."""

from holdem_desktop.engine.cards import Card
from holdem_desktop.marks.explanation import Explanation
from holdem_desktop.marks.mark import (
    STAGES,
    Arrow,
    Caption,
    FormerButton,
    Mark,
    Numeral,
    Stamp,
    TableSpot,
    Thing,
    WayRound,
)
from holdem_desktop.text.cards import card_name
from holdem_desktop.text.events import EventText
from holdem_desktop.text.games import STREET_TITLES
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, tr

_OF_A_SEAT = {
    Thing.POCKET: (Message("your cards"), Message("the cards of {name}")),
    Thing.BET: (Message("your bet"), Message("the bet of {name}")),
    Thing.STACK: (Message("your chips"), Message("the chips of {name}")),
    Thing.BUTTON: (Message("the button, at your seat"), Message("the button, at {name}")),
}
_THINGS = {
    Thing.POT: Message("the pot"),
    Thing.BOARD: Message("the board"),
    Thing.DECK: Message("the deck"),
    Thing.BURNS: Message("the burn cards"),
    Thing.DIAGRAM: Message("the picture"),
}


def in_words(explanation: Explanation | None, text: EventText, said: str = "") -> str:
    """What it shows, beyond what has been `said`."""
    if explanation is None:
        return ""
    if told := [beat.words for beat in explanation.beats if beat.words]:
        return paragraph(*(words for words in told if words not in said))
    ways = [mark for mark in explanation.still.marks if isinstance(mark, WayRound)]
    others = (_told(mark, text) for mark in explanation.still.marks if mark not in ways)
    way = tr("A path goes clockwise round the table.") if ways else ""
    if ways and ways[0].first != ways[-1].last:
        first, last = text.name(ways[0].first), text.name(ways[-1].last)
        way = tr("A path goes clockwise. Start: {first}. End: {last}.", first=first, last=last)
    return paragraph(*dict.fromkeys(others), way)


def _told(mark: Mark, text: EventText) -> str:
    thing = _name(mark.spot, text)
    match mark:
        case Arrow(start):
            return tr("An arrow goes from {start} to {end}.", start=_name(start, text), end=thing)
        case Caption(_, words):
            return tr("{words}: {thing}.", words=words, thing=thing)
        case FormerButton():
            return ""
        case Numeral(_, number):
            return tr("Number {number}: {thing}.", number=number, thing=thing)
        case Stamp(_, right):
            return tr(
                Message("Ticked: {thing}.") if right else Message("Crossed out: {thing}."),
                thing=thing,
            )
    return tr("Marked: {thing}.", thing=thing)


def _name(spot: TableSpot, text: EventText) -> str:
    if spot.thing is Thing.SEAT:
        return text.name(spot.number)
    if spot.thing is Thing.CARD:
        return card_name(Card(spot.number))
    if spot.thing is Thing.SIDE_POT:
        return tr("side pot {number}", number=spot.number) if spot.number else tr("the main pot")
    if spot.thing in _OF_A_SEAT:
        return text.about(spot.number, _OF_A_SEAT[spot.thing])
    stage = next((street for street, place in STAGES.items() if place == spot), None)
    return tr(STREET_TITLES[stage] if stage else _THINGS[spot.thing])
