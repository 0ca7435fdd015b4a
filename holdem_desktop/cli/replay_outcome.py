"""What `holdem replay` says of a hand. Helper processes load it, so it does not import Typer."""

from collections.abc import Iterable
from decimal import Decimal
from typing import TypedDict

from holdem_desktop.engine import betting
from holdem_desktop.engine.rules import Structure
from holdem_desktop.formats.entry import Entry, Unread
from holdem_desktop.game.record import HandRecord, RecordError
from holdem_desktop.game.replay import replay


class ReplayOutcome(TypedDict, total=False):
    players: tuple[str, ...]
    net: tuple[Decimal, ...] | None
    to_act: str
    call: Decimal
    raise_to: list[Decimal | None]
    notes: tuple[str, ...]
    error: str
    line: int


Replayed = tuple[str, str | None, ReplayOutcome]
"""The file, the hand's name, and its outcome. A file that cannot be read has no hand."""


def replay_batch(hands: Iterable[tuple[str, Unread | str]]) -> list[Replayed]:
    """Each comes with its file. A text stands for a file that cannot be read, and says why."""
    found: list[Replayed] = []
    for file, read in hands:
        if isinstance(read, str):
            found.append((file, None, {"error": read}))
        else:
            entry = read()
            found.append((entry.place_in(file), entry.name, _outcome(entry)))
    return found


def _outcome(entry: Entry) -> ReplayOutcome:
    try:
        if isinstance(entry.record, RecordError):
            raise entry.record
        return _replayed(entry.record)
    except RecordError as error:
        return {"error": str(error), "line": error.line or entry.line}


def _replayed(record: HandRecord) -> ReplayOutcome:
    result = replay(record)
    hand = result.hand
    outcome: ReplayOutcome
    if hand and hand.over:
        outcome = {"players": record.names, "net": result.net}
    elif hand is None or hand.to_act is None:
        outcome = {"to_act": "dealer", "call": Decimal(0), "raise_to": []}
    else:
        rules, seat = hand.state.rules, hand.to_act
        options = betting.options(hand.state, seat)
        raise_to: list[Decimal | None] = [rules.money.value(to) for to in options.raise_to or ()]
        if raise_to and seat in record.unknown_stacks and rules.structure is Structure.NO_LIMIT:
            raise_to[1] = None
        call = rules.money.value(options.call)
        outcome = {"to_act": f"p{seat + 1}", "call": call, "raise_to": raise_to}
    if result.notes:
        outcome["notes"] = result.notes
    return outcome
