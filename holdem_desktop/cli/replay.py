"""`holdem replay`."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from holdem_desktop.cli.caller import Caller
from holdem_desktop.cli.output import JsonFlag, complain, print_json, printable
from holdem_desktop.cli.replay_outcome import Replayed, ReplayOutcome, replay_batch
from holdem_desktop.formats.entry import Unread
from holdem_desktop.formats.histories import cut_hands
from holdem_desktop.game.record import RecordError
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import tr

_BATCH = 100
"""Hands that one process replays at a time."""


def replay_command(
    context: typer.Context,
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help=tr("Hand histories, or zip files of them.")),
    ],
    as_json: JsonFlag = False,
) -> None:
    from holdem_desktop.tasks.pool import map_batches

    hands = _unread_hands(files)
    batches = iter(lambda: list(islice(hands, _BATCH)), [])
    if context.obj is Caller.SCRIPT:
        _report(map(replay_batch, batches), as_json)
    else:
        with closing(map_batches(replay_batch, batches)) as replayed:
            _report(replayed, as_json)


def _report(batches: Iterable[list[Replayed]], as_json: bool) -> NoReturn:
    failed = False
    for file, hand, outcome in chain.from_iterable(batches):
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


def _unread_hands(files: list[str]) -> Iterator[tuple[str, Unread | str]]:
    for file in files:
        try:
            for unread in cut_hands(Path(file)):
                yield file, unread
        except RecordError as error:
            yield file, str(error)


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
