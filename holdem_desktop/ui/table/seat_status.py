"""What is said of each seat: its last action, its hand, or why it is not playing."""

from enum import Enum, auto
from typing import NamedTuple

from holdem_desktop.analysis.draws import name_draws
from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.engine.rules import Blind, Street
from holdem_desktop.engine.state import Phase, State
from holdem_desktop.engine.view import SeatView
from holdem_desktop.game.roster import Seat
from holdem_desktop.text.sentences import ordinal
from holdem_desktop.ui.table.table_text import TableText


class Tone(Enum):
    PLAIN = auto()
    QUIET = auto()
    CALL = auto()
    WAGER = auto()
    ALL_IN = auto()
    OWN_HAND = auto()
    WINNER = auto()
    ON_FELT = auto()


class Status(NamedTuple):
    text: str
    tone: Tone


def status_of(
    seat: int,
    view: SeatView | None,
    words: TableText,
    *,
    names_hands: bool = True,
    draws: bool = True,
) -> Status | None:
    if view is None or not view.state.setup.stacks[seat]:
        return _absence(words.roster.seats[seat])
    state, player = view.state, view.state.players[seat]
    if not player.live:
        return Status("Mucked" if seat in state.mucked else "Folded", Tone.QUIET)
    won = bool(state.won(seat))
    if seat == view.seat and len(view.pocket) == 2 and names_hands:
        made = best_hand(state.board + view.pocket)
        hand = made.name + ", on the board" * set(made.five).isdisjoint(view.pocket)
        drawing = draws and state.phase is not Phase.OVER
        hopes = name_draws(view.pocket, state.board) if drawing else []
        return Status("  ·  ".join([hand, *hopes]), Tone.WINNER if won else Tone.OWN_HAND)
    if names_hands and (shown := state.shown_hand(seat)):
        return Status(shown.name, Tone.WINNER if won else Tone.PLAIN)
    if won:
        return Status("Wins", Tone.WINNER)
    return Status("All in", Tone.ALL_IN) if player.all_in else _this_round(seat, state, words)


def _this_round(seat: int, state: State, words: TableText) -> Status | None:
    if state.to_act == seat:
        return None
    for acted in reversed(state.history):
        if acted.seat == seat and acted.street is state.street:
            tone = (
                Tone.WAGER if acted.action.aggressive else Tone.CALL if acted.paid else Tone.PLAIN
            )
            return Status(words.action(acted), tone)
    if state.street is Street.PREFLOP and state.players[seat].bet:
        blinds = [
            p.blind for p in state.setup.posts if p.seat == seat and p.blind is not Blind.DEAD
        ]
        return Status(blinds[0].value.capitalize(), Tone.PLAIN)
    return None


def _absence(seat: Seat) -> Status | None:
    if seat.place:
        return Status(f"Finished {ordinal(seat.place)}", Tone.QUIET)
    if seat.presence.sitting_out:
        return Status("Sitting out", Tone.QUIET)
    if seat.presence.owes:
        return Status("Joining" if seat.presence.posting else "Waiting for big blind", Tone.QUIET)
    return None
