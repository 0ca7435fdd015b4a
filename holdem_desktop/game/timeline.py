"""A recorded hand laid out step by step, to be shown from any seat and in any order."""

from dataclasses import replace
from typing import NamedTuple

from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.events import BoardDealt, Event, PocketsDealt, PotAwarded, TurnBegan
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import Phase, State
from holdem_desktop.engine.view import Frame
from holdem_desktop.game.record import OUR_ROOM, HandRecord, Origin
from holdem_desktop.game.recording import turned
from holdem_desktop.game.replay import replay
from holdem_desktop.game.roster import Roster, Seat
from holdem_desktop.game.tournament import Tournament, TournamentConfig
from holdem_desktop.paths import resource
from holdem_desktop.players.characters import CHARACTERS
from holdem_desktop.players.faces import face_of
from holdem_desktop.text.games import blinds_text, game_text
from holdem_desktop.text.numbers import date_and_time
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import pgettext, tr


class TimelineStep(NamedTuple):
    event: Event
    state: State
    """Just after the event."""
    run: int = 1
    """2 or 3 once the board is being run again."""
    rewinds: bool = False
    """Board cards were taken back before this step: draw it afresh, not as a move."""


class StreetStart(NamedTuple):
    street: Street
    step: int
    run: int = 1


class Timeline:
    """Raises `RecordError` for a hand that cannot have happened."""

    def __init__(self, record: HandRecord) -> None:
        if record.pockets is None:
            record = replace(record, pockets=((),) * len(record.names))
        played = replay(record)
        self.record, self.net, self.notes = record, played.net, played.notes
        self._deal, self._prizes = Deal(played.steps[0].deal.pockets), _prizes(record)
        steps: list[TimelineStep] = []
        run, paid = 1, False
        for event, state in (moment for hand in played.steps for moment in hand.trail):
            if record.unknown_board and len(state.board) > len(record.board):
                break
            rewinds = paid and isinstance(event, BoardDealt)
            run += rewinds
            paid = isinstance(event, PotAwarded)
            steps.append(TimelineStep(event, state, run, rewinds))
        self.steps = tuple(steps)
        self.streets = tuple(
            StreetStart(step.state.street, number, step.run)
            for number, step in enumerate(steps)
            if isinstance(step.event, PocketsDealt | BoardDealt)
        )

    def __len__(self) -> int:
        return len(self.steps)

    def frame(self, step: int, seat: int) -> Frame:
        event, state, _, _ = self.steps[step]
        return Frame(event, Hand(self._deal, state, self._prizes).view(seat))

    def pockets(self, step: int) -> tuple[Cards, ...]:
        """By seat, every pocket card that the record knows, folded ones too."""
        dealt = self.steps[step].state.phase is not Phase.POSTING
        return tuple(cards if dealt else () for cards in self._deal.pockets)

    def to_decide(self, step: int) -> int | None:
        """The seat that is to bet, call or fold at this step."""
        event, state, _, _ = self.steps[step]
        return event.seat if isinstance(event, TurnBegan) and state.phase is Phase.BETTING else None

    def from_seat(self, seat: int) -> "Timeline":
        """The same steps with `seat` as seat 0, where the table draws the user."""
        timeline = Timeline(turned(self.record, seat))
        timeline.notes = self.notes
        return timeline

    @property
    def roster(self) -> Roster:
        record, origin, rules = self.record, self.record.origin, self.record.setup.rules
        seats = tuple(map(Seat, record.names, self._portraits(), record.setup.stacks))
        facts = (
            (tr("Blinds"), blinds_text(rules)),
            (tr("Room"), origin.room),
            (tr("Event"), event_title(origin)),
            (tr("Table"), origin.table),
            (tr("Hand"), origin.number),
            (tr("Played"), time_played(origin)),
        )
        return Roster(
            seats,
            rules,
            dotted(game_text(rules), pgettext("noun", "Replay")),
            tuple((label, value.strip()) for label, value in facts if value),
            fingerprint=record.proof.fingerprint if record.proof else "",
            you=record.hero,
            recorded_read=record.read,
        )

    def _portraits(self) -> list[str]:
        """Where the record has none, each player keeps one face from whichever seat is viewed."""
        record = self.record
        if record.portraits:
            drawn = resource("art", "portraits")  # A file may name a face that we do not have.
            return [
                each if face_of(each) or (drawn / f"{each}.svg").exists() else "player"
                for each in record.portraits
            ]
        order = record.setup.clockwise_after(record.setup.button)
        return [
            "player" if seat == record.hero else CHARACTERS[order.index(seat)].portrait
            for seat in range(len(order))
        ]


def time_played(origin: Origin) -> str:
    """By the room's clock, with its zone. Empty if the record gives no time."""
    zone = origin.zone or ("" if origin.room == OUR_ROOM else origin.time_zone)
    return f"{date_and_time(origin.when)} {zone}".strip() if origin.when else ""


def event_title(origin: Origin) -> str:
    return tr("Tournament") if _is_our_tournament(origin) else origin.event


def _is_our_tournament(origin: Origin) -> bool:
    return (origin.room, origin.event) == (OUR_ROOM, Tournament.event)


def _prizes(record: HandRecord) -> tuple[int, ...]:
    """Only their proportions matter. Our older tournament hands have only the table's size."""
    origin = record.origin
    if record.prizes:
        return record.whole_prizes
    if _is_our_tournament(origin) and origin.table_size:
        return TournamentConfig().prizes(origin.table_size)
    return ()
