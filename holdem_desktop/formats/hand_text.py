"""A hand as text for people to read."""

from collections.abc import Iterator

from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import (
    Acted,
    AntesPosted,
    BetReturned,
    BlindPosted,
    BoardDealt,
    Mucked,
    PocketsDealt,
    PotAwarded,
    Shown,
)
from holdem_desktop.engine.money import money_text, signed_text
from holdem_desktop.engine.state import Phase
from holdem_desktop.formats.lines import printable
from holdem_desktop.game.position import position_of
from holdem_desktop.game.record import HandRecord
from holdem_desktop.game.timeline import Timeline, TimelineStep
from holdem_desktop.text.games import game_text


def hand_text(record: HandRecord) -> str:
    """With every card that the record knows; `seen_by` takes the hidden ones out first."""
    timeline = Timeline(record)
    names = list(record.names)
    lines = [*_heading(timeline, names)]
    for step in timeline.steps:
        lines += _tell(step, names)
    return "".join(f"{printable(line)}\n" for line in [*lines, "", *_ending(timeline, names)])


def _heading(timeline: Timeline, names: list[str]) -> Iterator[str]:
    record, setup, origin = timeline.record, timeline.record.setup, timeline.record.origin
    yield f"Texas Hold'em, {game_text(setup.rules)}"
    when = f"{origin.when:%Y-%m-%d %H:%M} {origin.zone}".strip() if origin.when else ""
    facts = (origin.room, origin.event, origin.number and f"hand {origin.number}", when)
    if any(facts):
        yield ", ".join(filter(None, facts))
    yield ""
    for seat in setup.clockwise_after(setup.button):
        known = seat not in record.unknown_stacks
        stack = setup.rules.money.text(setup.stacks[seat]) if known else "stack unknown"
        cards = f", holding {_cards(held)}" if (held := timeline.pockets(-1)[seat]) else ""
        yield f"{names[seat]} ({position_of(setup, seat).value}): {stack}{cards}"
    yield ""


def _tell(step: TimelineStep, names: list[str]) -> list[str]:
    state, text = step.state, step.state.rules.money.text
    match step.event:
        case AntesPosted(amounts):
            return [f"Antes: {text(sum(amounts))}"]
        case BlindPosted(seat, blind, amount):
            return [f"{names[seat]}: {blind.value} {text(amount)}"]
        case PocketsDealt():
            return ["", "Pre-flop"]
        case Acted(seat, action, _, paid, _, all_in):
            sizes = {
                Kind.CALL: f" {text(paid)}",
                Kind.BET: f" {text(action.to)}",
                Kind.RAISE: f" to {text(action.to)}",
            }
            said = f"{action.kind.value}s{sizes.get(action.kind, '')}"
            return [f"{names[seat]}: {said}{', all in' if all_in else ''}"]
        case BetReturned(seat, amount):
            return [f"{names[seat]}: takes back {text(amount)}, uncalled"]
        case BoardDealt(street):
            title = street.name.capitalize() + (", second run" if step.run == 2 else "")
            return ["", f"{title}: {_cards(state.board)} (pot {text(state.pot)})"]
        case Shown(seat, cards) if cards:
            return [f"{names[seat]}: shows {_cards(cards)}"]
        case Mucked(seat):
            return [f"{names[seat]}: mucks"]
        case PotAwarded(index, shares, hand):
            pot = f" from side pot {index}" if index else ""
            made = f" with {hand.name[0].lower()}{hand.name[1:]}" if hand else ""
            return [f"{names[seat]}: wins {text(chips)}{pot}{made}" for seat, chips in shares]
    return []


def _ending(timeline: Timeline, names: list[str]) -> Iterator[str]:
    record, state = timeline.record, timeline.steps[-1].state
    symbol = state.rules.money.symbol
    for name, cash in zip(names, record.cash_outs or (), strict=False):
        if cash:
            yield f"{name}: cashes out for {money_text(cash, symbol)}"
    if timeline.net is None:
        over = state.phase is Phase.OVER
        yield "Unknown cards hide the winner." if over else "The record ends here."
    else:
        results = [
            f"{n} {signed_text(r, symbol)}" for n, r in zip(names, timeline.net, strict=True) if r
        ]
        raked = " after rake" if sum(timeline.net) else ""
        yield f"Result{raked}: {', '.join(results) or 'everyone breaks even'}"
    yield from (f"Note: {note}." for note in timeline.notes)
    if record.proof:
        yield f"Deck fingerprint: {record.proof.fingerprint}"


def _cards(cards: Cards) -> str:
    return " ".join(map(str, cards))
