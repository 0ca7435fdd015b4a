"""Explanations of order: the button and the blinds going round, and the turn going round."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from holdem_desktop.engine import betting
from holdem_desktop.engine.events import (
    Acted,
    BlindPosted,
    ButtonMoved,
    Event,
    PocketsDealt,
    TurnBegan,
)
from holdem_desktop.engine.opening import opening
from holdem_desktop.engine.retrace import after, retrace
from holdem_desktop.engine.rules import Setup, Street
from holdem_desktop.engine.state import Phase, State
from holdem_desktop.engine.view import Frame, SeatView
from holdem_desktop.game.button import Presence, line_up, positions_of
from holdem_desktop.marks.explanation import QUICK, SLOW, Beat, Explanation
from holdem_desktop.marks.mark import (
    FormerButton,
    Marks,
    Numeral,
    Ring,
    TableSpot,
    Thing,
    WayRound,
    seat_spot,
)
from holdem_desktop.text.events import EventText
from holdem_desktop.text.sentences import as_sentence, paragraph
from holdem_desktop.text.translation import Message, tr

_HANDS = 3


def _said(text: EventText, event: Event, state: State) -> str:
    words = text.sentence(event, state)
    return as_sentence(words)


def button_round(
    view: SeatView, text: EventText, stacks: Sequence[int] = (), hands: int = _HANDS
) -> Explanation:
    """This hand and the next ones. `stacks` is needed where a player waits, or has gone."""
    beats: list[Beat] = []
    trail: Marks = ()
    last = view.state.setup.button
    for setup in _hands_from(view.state.setup, stacks, hands):
        if last != setup.button:
            trail += (FormerButton(TableSpot(Thing.BUTTON, last)), WayRound(last, setup.button))
        state, last = State.before(setup), setup.button
        gone = tuple(seat for seat, chips in enumerate(stacks) if not (chips or setup.stacks[seat]))
        rings: Marks = ()
        for event in opening(setup):
            if isinstance(event, PocketsDealt):
                break
            state = after(state, event)
            if isinstance(event, ButtonMoved):
                rings += (Ring(TableSpot(Thing.BUTTON, event.seat)),)
            elif isinstance(event, BlindPosted) and state.players[event.seat].bet:
                rings += (Ring(TableSpot(Thing.BET, event.seat)),)
            frame = Frame(event, SeatView(view.seat, (), state, None))
            beats.append(Beat(trail + rings, None, frame, _said(text, event, state), QUICK, gone))
        beats[-1] = replace(beats[-1], length=SLOW)
    rule = tr("After each hand, the button and the blinds move one player clockwise.")
    return Explanation(tuple(beats), rule, TableSpot(Thing.BUTTON, last))


def _hands_from(setup: Setup, stacks: Sequence[int], hands: int) -> Iterator[Setup]:
    yield setup
    positions = positions_of(setup)
    presences = tuple(Presence(owes_big=not dealt) for dealt in setup.stacks)
    for _ in range(hands - 1):
        if lineup := line_up(setup.rules, stacks or setup.stacks, presences, positions):
            positions, presences = lineup.positions, lineup.presences
            yield lineup.setup


def this_round(state: State) -> list[tuple[State, Acted]]:
    """The actions of the latest round, each with the state in which it was chosen."""
    return [(before, acted) for before, acted in retrace(state) if acted.street is state.street]


def _called_round(state: State) -> Iterator[tuple[State, Acted]]:
    """How the round would end, if everyone who is still to act checked or called."""
    while state.phase is Phase.BETTING and (seat := betting.next_to_bet(state)) is not None:
        options = betting.options(state, seat)
        all_in = options.call == state.players[seat].stack
        acted = Acted(seat, options.check_or_call, state.street, options.call, state.pot, all_in)
        yield state.then(to_act=seat), acted
        state = after(state, acted)


def turn_order(view: SeatView, text: EventText, *, to_its_end: bool = True) -> Explanation | None:
    """The latest round from its start, to its end or to the present turn. None without betting."""
    played, supposed = this_round(view.state), list(_called_round(view.state))
    if not (turns := played + supposed):
        return None
    rule = tr(
        "Play goes clockwise until all have acted and the bets are equal. "
        "After a raise, the others act again."
    )

    def frame(event: Event, state: State) -> Frame:
        return Frame(event, replace(view, state=state, options=None))

    setup, state = view.state.setup, turns[0][0]
    last = setup.last_blind if state.street is Street.PREFLOP else setup.button
    start = TableSpot(Thing.BET if state.street is Street.PREFLOP else Thing.BUTTON, last)
    beats = [Beat((Ring(start),), None, frame(TurnBegan(turns[0][1].seat), state.then()))]
    trail: Marks = ()
    have_acted: set[int] = set()
    for number, (before, acted) in enumerate(turns, start=1):
        again, spot = acted.seat in have_acted, seat_spot(acted.seat)
        # A seat has room for two numbers, so a third takes the place of the second.
        later = [m for m in trail if isinstance(m, Numeral | WayRound) and m.again]
        trail = tuple(m for m in trail if not (m in later and m.spot == spot))
        trail += (WayRound(last, acted.seat, again),) * (last != acted.seat)
        trail += (Numeral(spot, number, again),)
        if number > len(played) and not to_its_end:
            now = text.about(acted.seat, (Message("You act next."), Message("{name} acts next.")))
            beats.append(
                Beat((*trail, Ring(spot)), None, frame(TurnBegan(acted.seat), before), now)
            )
            return Explanation(tuple(beats), rule, spot)
        state, last = after(before, acted), acted.seat
        have_acted.add(last)
        words = _said(text, acted, state)
        if number == len(played) + 1:
            words = paragraph(tr("Suppose that nobody raises from here."), words)
        beats.append(Beat(trail, None, frame(TurnBegan(last), before), length=QUICK))
        beats.append(Beat(trail, None, frame(acted, state), words, QUICK))
    level = [TableSpot(Thing.BET, seat) for seat in state.live_seats if state.players[seat].bet]
    ending = tr("The round is over.")
    beats.append(Beat((*trail, *map(Ring, level)), None, frame(TurnBegan(last), state), ending))
    return Explanation(tuple(beats), rule, level[-1] if level else seat_spot(last))
