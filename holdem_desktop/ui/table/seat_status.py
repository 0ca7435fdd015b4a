"""What is said of each seat: its last action, its hand, or why it is not playing."""

from enum import Enum, auto
from typing import NamedTuple

from holdem_desktop.analysis.draws import name_draws
from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.engine.rules import Blind, Street
from holdem_desktop.engine.state import Phase, State
from holdem_desktop.engine.view import SeatView
from holdem_desktop.game.roster import Seat
from holdem_desktop.text.hands import hand_title
from holdem_desktop.text.sentences import dotted, ordinal
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.table.table_text import TableText

_BLINDS = {
    Blind.SMALL: Message("Small blind"),
    Blind.BIG: Message("Big blind"),
    Blind.STRADDLE: Message("Straddle"),
    Blind.LIVE: Message("Live blind"),
}


class Tone(Enum):
    PLAIN = auto()
    QUIET = auto()
    CALL = auto()
    WAGER = auto()
    ALL_IN = auto()
    OWN_HAND = auto()
    WINNER = auto()
    MARK = auto()
    ON_FELT = auto()


class Status(NamedTuple):
    text: str
    tone: Tone


def status_of(
    seat: int,
    view: SeatView | None,
    table_text: TableText,
    *,
    names_hands: bool = True,
    draws: bool = True,
) -> Status | None:
    if view is None or not view.state.setup.stacks[seat]:
        return _absence(table_text.roster.seats[seat], dealt=view is not None)
    state, player = view.state, view.state.players[seat]
    if not player.live:
        return Status(tr("Mucked") if seat in state.mucked else tr("Folded"), Tone.QUIET)
    won = bool(state.won(seat))
    if seat == view.seat and len(view.pocket) == 2 and names_hands:
        made = best_hand(state.board + view.pocket)
        hand = hand_title(made.strength)
        if set(made.five).isdisjoint(view.pocket):
            hand = tr("{hand}, on the board", hand=hand)
        drawing = draws and state.phase is not Phase.OVER
        draw_names = name_draws(view.pocket, state.board) if drawing else []
        return Status(dotted(hand, *draw_names), Tone.WINNER if won else Tone.OWN_HAND)
    if names_hands and (shown := state.shown_hand(seat)):
        return Status(hand_title(shown.strength), Tone.WINNER if won else Tone.PLAIN)
    if won:
        return Status(tr("Wins"), Tone.WINNER)
    if player.all_in:
        return Status(tr("All in"), Tone.ALL_IN)
    return _this_round(seat, state, table_text)


def _this_round(seat: int, state: State, table_text: TableText) -> Status | None:
    if state.to_act == seat:
        return None
    for acted in reversed(state.history):
        if acted.seat == seat and acted.street is state.street:
            tone = (
                Tone.WAGER if acted.action.aggressive else Tone.CALL if acted.paid else Tone.PLAIN
            )
            return Status(table_text.action(acted), tone)
    if state.street is Street.PREFLOP and state.players[seat].bet:
        blinds = [
            p.blind for p in state.setup.posts if p.seat == seat and p.blind is not Blind.DEAD
        ]
        return Status(tr(_BLINDS[blinds[0]]), Tone.PLAIN)
    return None


def _absence(seat: Seat, *, dealt: bool) -> Status | None:
    if seat.place:
        return Status(tr("Finished {place}", place=ordinal(seat.place)), Tone.QUIET)
    if seat.presence.sitting_out:
        return Status(tr("Sitting out"), Tone.QUIET)
    if seat.presence.owes:
        text = tr("Joining") if seat.presence.posting else tr("Waiting for big blind")
        return Status(text, Tone.QUIET)
    if dealt and seat.stack:  # Moved to a seat between the button and the small blind.
        return Status(tr("Waiting for the button to pass"), Tone.QUIET)
    return None
