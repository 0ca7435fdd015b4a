"""Explanations of a tournament with several tables: playing in step, moving, and places."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from random import Random

from holdem_desktop.marks.diagram import Chair, ChairNote, PrizeRow, SmallTable, TournamentFloor
from holdem_desktop.marks.explanation import SLOW, Beat, Explanation
from holdem_desktop.marks.seating import Seating
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.events import EventText
from holdem_desktop.text.numbers import number
from holdem_desktop.text.sentences import listed, ordinal, paragraph
from holdem_desktop.text.translation import Message, ngettext, tr

_SEED = 1
"""The seats that are drawn are the same each time that a lesson is read."""


def _title(table: int) -> str:
    return tr("Table {number}", number=table + 1)


def _room(seating: Seating, *, blinds: bool = False) -> TournamentFloor:
    counts = seating.counts
    tables = tuple(
        SmallTable(
            _title(table),
            ngettext("{count} player", "{count} players", counts[table])
            if table in counts
            else tr("Closed"),
            players,
            faint=table not in counts,
        )
        for table, players in enumerate(seating.tables)
    )
    posted = (chair for chair in seating.big_blinds if blinds and chair.table in counts)
    return TournamentFloor(tables, tuple(ChairNote(chair, tr("Big blind")) for chair in posted))


def _who_sits_where(seating: Seating, text: EventText) -> str:
    told = Message("{table}, clockwise, with the last big blind at the end: {names}.")
    names = {table: list(map(text.name, seating.in_blind_order(table))) for table in seating.counts}
    return paragraph(*(tr(told, table=_title(n), names=listed(names[n])) for n in names))


def as_seated(seating: Seating, text: EventText) -> Explanation:
    room = _room(seating, blinds=True)
    return Explanation((Beat(diagram=room, words=_who_sits_where(seating, text)),))


def in_step(seating: Seating) -> Explanation:
    """Two hands. It ends while the other tables wait for the slowest."""
    beats, count = [], len(seating.tables)
    finishing = [table for table in range(count) if table != 1]
    for hand, now in enumerate((seating, seating.next_hand()), start=1):
        room, title = _room(now, blinds=True), tr("Hand {number}", number=hand)
        for done in range(count):
            tables = tuple(
                table._replace(title=title, status=tr("Waiting"))
                if place in finishing[:done]
                else table._replace(title=title, status=tr("Playing"), lit=True)
                for place, table in enumerate(room.tables)
            )
            beats.append(Beat(diagram=replace(room, tables=tables, focus=1)))
    words = tr("The tables that have finished the hand wait for the last one.")
    return Explanation.drawn([*beats[:-1], replace(beats[-1], words=words)])


def moves(seating: Seating, out: Sequence[int], text: EventText) -> Explanation | None:
    """What follows a hand in which these players lost their chips. None if nobody moves."""
    now, rng = seating.without(out), Random(_SEED)
    if not (now.has_a_spare_table or now.balancing_move()):
        return None
    beats = _going_out(seating, out, text, blinds=not now.has_a_spare_table)
    if len(now.chairs) <= len(now.tables[0]):
        return Explanation.drawn([*beats, _final_table(now, text, rng)])
    if now.has_a_spare_table:
        drawn = now.breaking_moves(rng)
        beats += _moving(now, drawn, _room(now), _room(now.moved(drawn)), text)
        now = now.moved(drawn)
    while move := now.balancing_move():
        beats += _balancing(now, *move, text)
        now = now.moved(dict([move]))
    return Explanation.drawn(beats)


def _going_out(
    seating: Seating, out: Sequence[int], text: EventText, *, blinds: bool
) -> list[Beat]:
    room, now = _room(seating, blinds=blinds), seating.without(out)
    left = Beat(diagram=_room(now, blinds=blinds), words=_who_sits_where(now, text))
    if not out:
        return [left]
    crossed = tuple(seating.chairs[player] for player in out)
    words = tr("Out of the tournament: {names}.", names=listed(list(map(text.name, out))))
    return [Beat(diagram=room), Beat(diagram=replace(room, crossed=crossed), words=words), left]


def _balancing(seating: Seating, player: int, to: Chair, text: EventText) -> list[Beat]:
    start, room = seating.chairs[player], _room(seating, blinds=True)
    notes = (
        ChairNote(start, tr("Next big blind"), lit=True),
        ChairNote(to, tr("First free seat"), lit=True),
    )
    ways = tuple((seating.big_blinds[chair.table], chair) for chair in (start, to))
    found = replace(room, notes=room.notes + notes[:1], ways=ways[:1])
    both = replace(room, notes=room.notes + notes, ways=ways)
    after = replace(both, tables=_room(seating.moved({player: to})).tables)
    return [Beat(diagram=found, length=SLOW), *_moving(seating, {player: to}, both, after, text)]


def _moving(
    seating: Seating,
    drawn: Mapping[int, Chair],
    before: TournamentFloor,
    after: TournamentFloor,
    text: EventText,
) -> list[Beat]:
    arrows = tuple((seating.chairs[player], to) for player, to in drawn.items())
    former = tuple((seating.chairs[player], player) for player in drawn)
    forms = Message("You move to {table}."), Message("{name} moves to {table}.")
    words = paragraph(*(text.about(p, forms, table=_title(to.table)) for p, to in drawn.items()))
    after = replace(after, arrows=arrows, former=former, focus=arrows[0][0].table)
    return [Beat(diagram=replace(before, arrows=arrows)), Beat(diagram=after, words=words)]


def _final_table(seating: Seating, text: EventText, rng: Random) -> Beat:
    """It stands between the first table and the last."""
    closed, last = _room(seating.without(seating.chairs)).tables, len(seating.tables) - 1
    players = [*seating.chairs, *[None] * (len(seating.tables[0]) - len(seating.chairs))]
    rng.shuffle(players)
    final = SmallTable(tr("Final table"), "", tuple(players), lit=True)
    former = tuple(
        (Chair(2 if table else 0, seat), player)
        for player, (table, seat) in seating.chairs.items()
        if table in (0, last)
    )
    names = listed([text.name(player) for player in players if player is not None])
    room = TournamentFloor((closed[0], final, closed[last]), former=former, merging=True, focus=1)
    return Beat(diagram=room, words=tr("The final table, clockwise: {names}.", names=names))


def places(
    seating: Seating, began: Mapping[int, int], prizes: Sequence[int], text: EventText
) -> Explanation:
    """`began` has the stacks, at the start of the hand, of those who are out. No two are equal."""
    chairs, room = seating.chairs, _room(seating)
    rows = [
        PrizeRow(ordinal(place + 1), format_money(Decimal(prizes[place])))
        if place < len(prizes)
        else PrizeRow(ordinal(place + 1), tr("No prize"), paid=False)
        for place in range(len(chairs))
    ]
    paid = ngettext("{count} place is paid.", "{count} places are paid.", len(prizes))
    beats = [Beat(diagram=replace(room, prizes=tuple(rows)), words=paid, length=SLOW)]
    notes = tuple(
        ChairNote(chairs[player], tr("Had {chips}", chips=number(chips)), lit=True)
        for player, chips in began.items()
    )
    room = replace(room, notes=notes, crossed=tuple(chairs[player] for player in began))
    beats.append(Beat(diagram=replace(room, prizes=tuple(rows)), length=SLOW))
    told = Message("{place}: {name}, who began the hand with {chips}. Prize: {prize}.")
    for gone, player in enumerate(sorted(began, key=began.__getitem__), start=1):
        row = rows[-gone] = rows[-gone]._replace(player=player)
        seating = seating.without({player})
        former = (*room.former, (chairs[player], player))
        room = replace(room, tables=_room(seating).tables, former=former, prizes=tuple(rows))
        name, chips = text.name(player), number(began[player])
        words = tr(told, place=row.place, name=name, chips=chips, prize=row.prize)
        beats.append(Beat(diagram=room, words=words))
    return Explanation.drawn(beats)
