"""`holdem replay`."""

from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Annotated, TypedDict

import typer

from holdem_desktop.cli.output import JsonFlag, complain, print_json, printable
from holdem_desktop.engine import betting
from holdem_desktop.engine.money import money_text, signed_text
from holdem_desktop.engine.rules import Structure
from holdem_desktop.formats.histories import read_hands
from holdem_desktop.formats.lines import Entry
from holdem_desktop.game.record import HandRecord, RecordError
from holdem_desktop.game.replay import replay


class Outcome(TypedDict, total=False):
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
        list[str], typer.Argument(metavar="FILE...", help="Hand histories: PHH or PokerStars text.")
    ],
    as_json: JsonFlag = False,
) -> None:
    """Run each hand through the engine: what everyone won or lost, or who is to act."""
    failed = False
    for file in files:
        for hand, outcome in _outcomes(file):
            place = file if hand is None else f"{file}, hand {hand}"
            if as_json:
                print_json({"file": file, "hand": hand, **outcome})
            if "error" in outcome:
                failed = True
                line = f", line {outcome['line']}" if "line" in outcome else ""
                complain(f"{place}{line}: {outcome['error']}")
            elif not as_json:
                print(printable(f"{place}: {_in_words(outcome)}"))
    raise typer.Exit(int(failed))


def _outcomes(file: str) -> Iterator[tuple[str | None, Outcome]]:
    try:
        for entry in read_hands(Path(file)):
            yield entry.name, _outcome(entry)
    except RecordError as error:
        yield None, {"error": str(error)}


def _outcome(entry: Entry) -> Outcome:
    try:
        if isinstance(entry.record, RecordError):
            raise entry.record
        return _replayed(entry.record)
    except RecordError as error:
        return {"error": str(error), "line": error.line or entry.line}


def _replayed(record: HandRecord) -> Outcome:
    result = replay(record)
    hand = result.hand
    outcome: Outcome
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


def _in_words(outcome: Outcome) -> str:
    notes = "".join(f" (Note: {note}.)" for note in outcome.get("notes", ()))
    if "to_act" not in outcome:
        if (net := outcome["net"]) is None:
            return "unknown cards hide the winner" + notes
        results = zip(outcome["players"], net, strict=True)
        return ", ".join(f"{name} {signed_text(amount, '')}" for name, amount in results) + notes
    if outcome["to_act"] == "dealer":
        return "unfinished, a card is due" + notes
    call = f"call {money_text(outcome['call'], '')}" if outcome["call"] else "check"
    sizes = ["all in" if to is None else money_text(to, "") for to in outcome["raise_to"]]
    wager = f" or make it {' to '.join(dict.fromkeys(sizes))}" if sizes else ", but not raise"
    return f"unfinished, {outcome['to_act']} may {call}{wager}{notes}"
