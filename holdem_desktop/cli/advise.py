"""`holdem advise`."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from holdem_desktop.cli.output import JsonFlag, complain, fail, print_json, printable
from holdem_desktop.cli.range_chart import range_chart
from holdem_desktop.coach.wording import action_title
from holdem_desktop.engine.actions import Action, BettingOptions, Kind
from holdem_desktop.engine.cards import CardError
from holdem_desktop.engine.money import Money
from holdem_desktop.engine.state import State
from holdem_desktop.engine.view import SeatView
from holdem_desktop.formats.entry import Entry
from holdem_desktop.formats.histories import read_hands
from holdem_desktop.formats.phh.json_lines import read_json_lines
from holdem_desktop.game.record import PRIZE_PARTS, HandRecord, RecordError
from holdem_desktop.game.replay import replay
from holdem_desktop.players.appraisal import StrategyError
from holdem_desktop.players.character_tendencies import tendencies_of
from holdem_desktop.players.characters import CHARACTERS, Level, Opponent, Style
from holdem_desktop.players.observations import Observations, combined, estimate, observe
from holdem_desktop.players.search.effort import Effort
from holdem_desktop.players.table_read import TableRead
from holdem_desktop.text.amounts import format_chips
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.numbers import number, percent
from holdem_desktop.text.translation import Message, tr

JsonFields = dict[str, Any]

_CODES = {Kind.FOLD: "f", Kind.CHECK: "cc", Kind.CALL: "cc", Kind.SHOW: "sm -", Kind.MUCK: "sm"}
_ACTION_TEXTS = {
    Kind.FOLD: Message("fold {often}"),
    Kind.CHECK: Message("check {often}"),
    Kind.CALL: Message("call {often}"),
    Kind.BET: Message("bet {amount} {often}"),
    Kind.RAISE: Message("raise to {amount} {often}"),
    Kind.SHOW: Message("show {often}"),
    Kind.MUCK: Message("muck {often}"),
}
_FILE = tr("A hand history, or - to read one JSON object of PHH fields a line.")


def advise_command(
    file: Annotated[str, typer.Argument(metavar="FILE", help=_FILE)],
    level: Annotated[
        Level, typer.Option(case_sensitive=False, help=tr("Who decides."))
    ] = Level.EXPERT,
    explain: Annotated[
        bool,
        typer.Option("--explain", help=tr("Add the coach's reason, and what each action gains.")),
    ] = False,
    adapt: Annotated[
        bool, typer.Option("--adapt", help=tr("Learn about the players from finished hands."))
    ] = False,
    whole_range: Annotated[
        bool,
        typer.Option("--range", help=tr("Add how every hand that the seat could hold is played.")),
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    failed = answered = False
    seen: dict[str, Observations] = {}
    for entry in _entries(file):
        advice: JsonFields
        try:
            advice, words = _advise(entry, level, seen, explain=explain, whole_range=whole_range)
        except _HandOver as over:
            if adapt:
                _learn(seen, over.names, over.state)
            if file != "-":
                continue
            advice = {"observed": True} if adapt else {"error": tr("the hand is over")}
            words = tr("The expert has seen this hand.")
        except (RecordError, StrategyError) as error:
            advice, words = {"error": str(error)}, ""
        answered = True
        if as_json:
            print_json({**advice, "hand": entry.name})
        if "error" in advice:
            failed = True
            complain(tr("hand {hand}: {text}", hand=entry.name, text=advice["error"]))
        elif not as_json:
            first, *rest = words.split("\n")
            print(
                printable(tr("hand {hand}: {text}", hand=entry.name, text=first)), *rest, sep="\n"
            )
        sys.stdout.flush()
    if file != "-" and not answered:
        fail(tr("{file}: every hand is over, so there is nothing to decide", file=file))
    raise typer.Exit(int(failed))


class _HandOver(Exception):
    def __init__(self, names: tuple[str, ...], state: State) -> None:
        self.names, self.state = names, state


def _learn(seen: dict[str, Observations], names: tuple[str, ...], state: State) -> None:
    for seat, (name, observed) in enumerate(zip(names, observe(state), strict=True)):
        if name != f"p{seat + 1}":  # A hand without `players` names only the seats.
            seen[name] = combined(seen.get(name, ()), observed)


def _entries(file: str) -> Iterator[Entry]:
    try:
        yield from read_json_lines(sys.stdin.buffer) if file == "-" else read_hands(Path(file))
    except RecordError as error:
        fail(f"{file}: {error}")


def _advise(
    entry: Entry, level: Level, seen: dict[str, Observations], *, explain: bool, whole_range: bool
) -> tuple[JsonFields, str]:
    if isinstance(record := entry.record, RecordError):
        raise record
    if record.unknown_board:
        raise RecordError(tr("a board card is not known"))
    hand = replay(record).hand
    if hand and hand.over:
        raise _HandOver(record.names, hand.state)
    if hand is None or hand.to_act is None:
        return {"to_act": "dealer", "actions": []}, tr("a card is due")
    view = replace(hand.view(hand.to_act), prizes=record.whole_prizes)
    label, money = f"p{hand.to_act + 1}", hand.state.rules.money
    betting, cards_known = isinstance(view.options, BettingOptions), len(view.pocket) == 2
    if not (cards_known or (whole_range and betting)):
        raise RecordError(tr("{seat} is to act, and the cards of {seat} are not known", seat=label))
    read = _read(record, hand.state, seen)
    chart = range_chart(view, read, level) if whole_range and betting else None
    values, why = dict[Action, float](), ""
    if chart and not cards_known:
        chances = chart.overall
    else:
        chances = dict.fromkeys(chart.actions if chart else (), 0.0) | _probabilities(
            view, read, level
        )
    if explain and betting and cards_known:
        values, why = _values_and_reason(view, read, record.names, list(chances))
    actions = sorted({*chances, *values}, key=lambda each: (each.to, each.kind is not Kind.FOLD))
    listed, phrases = [], []
    for action in actions:
        chance = round(chances.get(action, 0), 4)
        listed.append({"action": _phh_action(action, money), "probability": _json_number(chance)})
        amount = format_chips(action.to, money)
        phrase = tr(_ACTION_TEXTS[action.kind], amount=amount, often=percent(chance))
        if action in values:
            listed[-1]["ev"] = gain = _json_number(round(values[action], 6))
            sign = "-" if gain < 0 else "+"
            phrase = tr("{action} (gains {gain})", action=phrase, gain=sign + number(abs(gain), 2))
        phrases.append(phrase)
    advice: JsonFields = {"to_act": label, **({"why": why} if why else {}), "actions": listed}
    lines = [f"{label}: {', '.join(phrases)}. {why}".rstrip()]
    if chart:
        advice |= chart.json_fields(actions)
        lines += chart.lines(
            partial(action_title, view.state, view.seat, amount=partial(format_chips, money=money))
        )
    return advice, "\n".join(lines)


def _read(record: HandRecord, state: State, seen: dict[str, Observations]) -> TableRead:
    from holdem_desktop.analysis.ranges import RangeError, parse_range, without

    if record.read_fault:
        raise RecordError(record.read_fault)
    for seat, text in enumerate(record.read.ranges):
        try:
            if text and not without(parse_range(text), state.board).any():
                raise RangeError(tr("every holding in it uses a card of the board"))
        except (RangeError, CardError) as error:
            fault = Message("the range of p{seat} in _ranges: {cause}")
            raise RecordError(tr(fault, seat=seat + 1, cause=error_text(error))) from None
    known = (estimate(seen.get(name, ()), record.read.of(s)) for s, name in enumerate(record.names))
    return replace(record.read, tendencies=tuple(known))


def _probabilities(view: SeatView, read: TableRead, level: Level) -> dict[Action, float]:
    from numpy.random import default_rng

    from holdem_desktop.players.policy import policy

    try:
        return policy(view, Style().at(level), default_rng(0), read, Effort.COACH)
    except StrategyError as error:
        complain(tr("{error}, so this is the club level's answer", error=error))
        return policy(view, Style().at(Level.CLUB), default_rng(0))


def _values_and_reason(
    view: SeatView, read: TableRead, names: tuple[str, ...], played: list[Action]
) -> tuple[dict[Action, float], str]:
    """The values are in the hand's money, or in prize money if it gives prizes."""
    from holdem_desktop.coach.advice import advise
    from holdem_desktop.coach.reasons import explain
    from holdem_desktop.players.action_values import appraise

    advice = advise(view, read)
    options = {option.action: option for option in advice.appraisal.options}
    for action in played:  # A lower level has sizes of its own.
        if action not in options:
            options[action] = appraise(view, read, action).of(action)
    chip = float(view.state.rules.money.chip)
    if any(view.prizes):
        chip = advice.appraisal.prize_per_chip / PRIZE_PARTS
    values = {action: option.value * chip for action, option in options.items()}
    return values, explain(advice, lambda seat: _name(names[seat], seat, read))


def _name(name: str, seat: int, read: TableRead) -> str:
    """A seat with no name of its own goes by the character whose style it was given."""
    styled = (c for c in CHARACTERS if tendencies_of(Opponent(c, Level.CLUB)) == read.of(seat))
    character = next(styled, None) if name == f"p{seat + 1}" else None
    return character.title if character else name


def _phh_action(action: Action, money: Money) -> str:
    if action.aggressive:
        return f"cbr {money.value(action.to).normalize():f}"  # not translated
    return _CODES[action.kind]


def _json_number(value: float) -> int | float:
    return int(value) if value == int(value) else value
