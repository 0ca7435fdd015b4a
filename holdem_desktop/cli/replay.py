"""`holdem replay`."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import chain
from pathlib import Path
from typing import Annotated, TypedDict

import typer

from holdem_desktop.cli.output import JsonFlag, complain, print_json, printable
from holdem_desktop.engine import betting
from holdem_desktop.engine.rules import Structure
from holdem_desktop.formats.entry import Entry
from holdem_desktop.formats.histories import read_hands
from holdem_desktop.game.record import HandRecord, RecordError
from holdem_desktop.game.replay import replay
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import tr


class ReplayOutcome(TypedDict, total=False):
    players: tuple[str, ...]
    net: tuple[Decimal, ...] | None
    to_act: str
    call: Decimal
    raise_to: list[Decimal | None]
    notes: tuple[str, ...]
    error: str
    line: int


def replay_command(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help=tr("Hand histories, or zip files of them.")),
    ],
    as_json: JsonFlag = False,
) -> None:
    failed = False
    for file, hand, outcome in chain.from_iterable(map(_outcomes, files)):
        if as_json:
            print_json({"file": file, "hand": hand, **outcome})
        if "error" in outcome:
            failed = True
            complain(f"{_location(file, hand, outcome.get('line'))}: {outcome['error']}")
        elif not as_json:
            notes = (tr("(Note: {note}.)", note=note) for note in outcome.get("notes", ()))
            text = paragraph(_outcome_text(outcome), *notes)
            print(printable(f"{_location(file, hand)}: {text}"))
    raise typer.Exit(int(failed))


def _location(file: str, hand: str | None, line: int | None = None) -> str:
    if hand is None:
        return file
    if line is None:
        return tr("{file}, hand {hand}", file=file, hand=hand)
    return tr("{file}, hand {hand}, line {line}", file=file, hand=hand, line=str(line))


def _outcomes(file: str) -> Iterator[tuple[str, str | None, ReplayOutcome]]:
    try:
        for entry in read_hands(Path(file)):
            yield entry.place_in(file), entry.name, _outcome(entry)
    except RecordError as error:
        yield file, None, {"error": str(error)}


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


def _outcome_text(outcome: ReplayOutcome) -> str:
    if "to_act" not in outcome:
        if (net := outcome["net"]) is None:
            return tr("unknown cards hide the winner")
        results = zip(outcome["players"], net, strict=True)
        return ", ".join(f"{name} {format_money(won, '', signed=True)}" for name, won in results)
    if outcome["to_act"] == "dealer":
        return tr("unfinished, a card is due")
    seat, call = outcome["to_act"], format_money(outcome["call"], "")
    sizes = [tr("all in") if to is None else format_money(to, "") for to in outcome["raise_to"]]
    if not sizes:
        if outcome["call"]:
            return tr("unfinished, {seat} may call {call}, but not raise", seat=seat, call=call)
        return tr("unfinished, {seat} may check, but not raise", seat=seat)
    least, most = sizes
    size = least if least == most else tr("{least} to {most}", least=least, most=most)
    if outcome["call"]:
        return tr(
            "unfinished, {seat} may call {call} or make it {size}", seat=seat, call=call, size=size
        )
    return tr("unfinished, {seat} may check or make it {size}", seat=seat, size=size)
