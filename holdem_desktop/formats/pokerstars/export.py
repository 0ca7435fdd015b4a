"""Writes a hand as PokerStars text, and checks it by reading it back."""

from holdem_desktop.formats.pokerstars.reader import cut_pokerstars
from holdem_desktop.formats.pokerstars.writer import pokerstars_text
from holdem_desktop.game.record import HandRecord, RecordError
from holdem_desktop.game.replay import replay
from holdem_desktop.text.translation import tr


def write_pokerstars(record: HandRecord, number: str) -> str:
    """Raises `RecordError` unless the text reads back to the same results."""
    played = replay(record)
    if played.net is None:
        raise RecordError(tr("its winner is not known"))
    if record.unknown_board:
        raise RecordError(tr("a card of its board is not known"))
    text = pokerstars_text(record, played, number)
    read = [unread().record for unread in cut_pokerstars(enumerate(text.split("\n"), start=1))]
    if error := next((each for each in read if isinstance(each, RecordError)), None):
        raise error
    if [replay(each).net for each in read if isinstance(each, HandRecord)] != [played.net]:
        raise RecordError(tr("the text would give other results"))
    return text
