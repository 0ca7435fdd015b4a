"""What tells whether two records are copies of one hand, though one of them may know more."""

import hashlib
import re
from dataclasses import replace
from datetime import time
from typing import NamedTuple

from holdem_desktop.engine.actions import FOLD
from holdem_desktop.engine.cards import Cards, spell
from holdem_desktop.engine.hand import Hand
from holdem_desktop.formats.pokernow.hand import POKERNOW
from holdem_desktop.formats.pokerstars.header import POKERSTARS
from holdem_desktop.game.record import OUR_ROOM, HandRecord, Origin
from holdem_desktop.game.replay import replay

_COUNTING_AFRESH = (OUR_ROOM, POKERNOW)
"""Rooms whose numbers start again in each game."""
_EXPORTED_NUMBER = re.compile(r"9(\d{11})\d{6}")
_FAMILIES = 10**11
_END = "."


class Likeness(NamedTuple):
    """To change how it is worked out, add a migration that empties the table of copies."""

    family: int
    """A hash of what is known before the deal. Copies have the same."""
    finished: bool
    story: str
    """The betting. An unfinished copy's is the start of a finished one's."""
    cards: str
    """Each pocket, the flop, the turn and the river, with question marks for what is unknown."""
    table_name: str
    clock: str
    numbered: bool
    by_room: bool
    """A room gave it a number that no other hand has."""


def likeness_of(record: HandRecord, hand: Hand) -> Likeness:
    """For a record whose button sits last, and the end of its replay."""
    origin, value = record.origin, record.setup.rules.money.value
    moves = [
        f"{acted.seat}{'f' if acted.action == FOLD else ':'}{float(value(acted.paid)) or ''},"
        for acted in hand.state.history
    ]
    board = record.board
    known = [_known(pocket, 2) for pocket in record.pockets or ()]
    known += [_known(board[:3], 3), _known(board[3:4], 1), _known(board[4:], 1)]
    clock = origin.when.time() if origin.when else origin.clock
    return Likeness(
        _family(record),
        hand.over,
        "".join(moves) + _END * hand.over,
        " ".join(known),
        origin.table.encode(errors="replace").decode(),
        # PHH cannot tell midnight from no time.
        clock.isoformat("seconds") if clock and clock != time() else "",
        bool(origin.number),
        _numbered_by_room(origin),
    )


def are_copies(one: Likeness, other: Likeness) -> bool:
    """Of two in the same family."""
    shorter, longer = sorted((one, other), key=lambda each: len(each.story))
    pairs = list(zip(one.cards.split(), other.cards.split(), strict=False))
    both_know = [(mine, theirs) for mine, theirs in pairs if "?" not in mine + theirs]
    if len(one.cards) != len(other.cards) or not longer.story.startswith(shorter.story):
        return False
    if any(mine != theirs for mine, theirs in both_know):
        return False
    other_table = _differ(one.table_name, other.table_name)
    other_time = _differ(one.clock, other.clock)
    if one.by_room or other.by_room:  # The time depends on the zone in which it was saved.
        return not (other_table and other_time)
    if other_table or other_time:
        return False
    if one.numbered or (one.clock and other.clock):
        return True
    # With nothing to name the hand, only its cards can show that it is the same.
    if knows_more(one, other) and knows_more(other, one):
        return False
    return one.story == other.story or bool(longer.finished and shorter.story and both_know)


def knows_more(one: Likeness, other: Likeness) -> bool:
    """Whether `one` has any card or action that its copy lacks."""
    pairs = zip(one.cards, other.cards, strict=True)
    return len(one.story) > len(other.story) or any(a != b == "?" for a, b in pairs)


def merged(stored: HandRecord, later: HandRecord) -> HandRecord:
    """Two copies as one record, with every card that either knows."""
    pairs = zip(stored.pockets or (), later.pockets or (), strict=True)
    claimed = [record for record in (stored, later) if record.hero is not None]
    return replace(
        max((stored, later), key=_fullness),
        pockets=tuple(max(pair, key=len) for pair in pairs),
        hero=max(claimed, key=_knows_own_cards, default=stored).hero,
    )


def exported_number(record: HandRecord, hand: int) -> str:
    """For PokerStars text, where each hand needs a number of its own. It holds the family."""
    origin = record.origin
    if _room_key(origin.room) == _room_key(POKERSTARS) and re.fullmatch(r"[0-9]+", origin.number):
        return origin.number
    return f"9{_family(record):011}{hand % 10**6:06}"


def _family(record: HandRecord) -> int:
    origin, setup, value = record.origin, record.setup, record.setup.rules.money.value
    if origin.room == POKERSTARS and (exported := _EXPORTED_NUMBER.fullmatch(origin.number)):
        return int(exported[1])
    stacks = [stack for seat, stack in enumerate(setup.stacks) if seat not in record.unknown_stacks]
    facts: list[object] = [_room_key(origin.room), origin.number]
    facts += [float(value(stack)) for stack in stacks]
    if not _numbered_by_room(origin):
        forced = [*setup.antes, *[post.amount for post in setup.posts]]
        facts += [float(value(chips)) for chips in forced]
        facts += [*record.names, origin.event, str(origin.when)[:10], setup.rules.structure.value]
    return int.from_bytes(hashlib.sha256(ascii(facts).encode()).digest()[:8]) % _FAMILIES


def _numbered_by_room(origin: Origin) -> bool:
    return bool(origin.room and origin.number) and origin.room not in _COUNTING_AFRESH


def _room_key(room: str) -> str:
    """The same for PokerStars, Poker Stars and pokerstars.eu."""
    return re.sub(r"\.\w{2,3}$|\W", "", room.casefold())


def _known(cards: Cards, size: int) -> str:
    return spell(sorted(cards)) if len(cards) == size else "??" * size


def _differ(one: str, other: str) -> bool:
    return bool(one and other) and one != other


def _fullness(record: HandRecord) -> tuple[int, ...]:
    hand = replay(record).hand
    progress = (hand.over, len(hand.state.history)) if hand else ()
    known = sum(map(len, record.pockets or ()))
    return *progress, len(record.board), record.collected is not None, known


def _knows_own_cards(record: HandRecord) -> bool:
    return bool(record.pockets and record.hero is not None and record.pockets[record.hero])
