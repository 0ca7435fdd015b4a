"""From a recorded hand to a draft, and back."""

from dataclasses import replace

from holdem_desktop.engine.actions import MUCK, Action
from holdem_desktop.game.practice import PracticeConfig
from holdem_desktop.game.record import HandRecord, Origin, PlayerMove
from holdem_desktop.game.recording import record_of
from holdem_desktop.game.roster import Roster, Seat
from holdem_desktop.game.timeline import Timeline
from holdem_desktop.players.table_read import TableRead
from holdem_desktop.players.tendencies import STRANGER
from holdem_desktop.practice.draft import Draft, DraftSeat, EnteredAction, TurnKey
from holdem_desktop.practice.draft_run import DraftRun, run_draft
from holdem_desktop.practice.styles import opponent_of
from holdem_desktop.text.games import game_text


def draft_of(record: HandRecord) -> Draft:
    """For a record whose button sits last. Of a board that was run twice, it has the first run."""
    timeline = Timeline(record)
    state, entries = timeline.steps[-1].state, list[EnteredAction]()
    for acted in state.history:
        earlier = sum(each.turn[:2] == (acted.street, acted.seat) for each in entries)
        entries.append(
            EnteredAction(TurnKey(acted.street, acted.seat, earlier), acted.action, recorded=True)
        )
    mucked = {m.seat for m in record.moves if isinstance(m, PlayerMove) and m.action == MUCK}
    seats = tuple(
        DraftSeat(
            name=seat.name,
            pocket=pocket,
            mucks=len(pocket) < 2 and number in mucked,
            portrait=seat.portrait,
            observed=None if record.read.of(number) == STRANGER else record.read.of(number),
        )
        for number, (seat, pocket) in enumerate(
            zip(timeline.roster.seats, timeline.pockets(-1), strict=True)
        )
    )
    return Draft(
        state.setup,
        seats,
        record.hero,
        record.board,
        tuple(entries),
        record.prizes,
        record.read.other_stacks,
    )


def record_at(run: DraftRun, point: int, origin: Origin = Origin()) -> HandRecord:  # noqa: B008 (frozen)
    """The hand up to this point."""
    draft, hands = run.draft, [hand for step in run.steps[: point + 1] for hand in step]
    return replace(
        record_of(hands, draft.names),
        hero=draft.hero,
        origin=origin,
        portraits=draft.portraits,
        read=TableRead(draft.tendencies, other_stacks=draft.other_stacks),
        prizes=draft.prizes,
    )


def roster_of(draft: Draft) -> Roster:
    seats = tuple(map(Seat, draft.names, draft.portraits, draft.setup.stacks))
    rules, read = draft.setup.rules, TableRead(draft.tendencies)
    return Roster(seats, rules, game_text(rules), you=draft.hero, recorded_read=read)


def practice_config(draft: Draft, point: int, first: Action | None = None) -> PracticeConfig:
    """To play on from a turn: in the user's seat if that is still in, or else in the one to act."""
    run = run_draft(draft)
    record, state = record_at(run, point), run.hand(point).state
    playing = draft.hero is not None and state.players[draft.hero].live
    return PracticeConfig(
        record,
        len(Timeline(record)) - 1,
        seat=draft.hero if playing else None,
        opponents=tuple(
            None if each.portrait else opponent_of(each.style, seat)
            for seat, each in enumerate(draft.seats)
        ),
        first=first,
    )
