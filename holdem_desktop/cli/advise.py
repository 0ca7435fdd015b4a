"""`holdem advise`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from holdem_desktop.cli.output import JsonFlag, complain, print_json, printable
from holdem_desktop.engine.actions import Action, BettingOptions, Kind
from holdem_desktop.engine.money import Money
from holdem_desktop.engine.view import SeatView
from holdem_desktop.formats.histories import read_hands
from holdem_desktop.formats.lines import Entry
from holdem_desktop.formats.phh.json_lines import read_json_lines
from holdem_desktop.game.record import RecordError
from holdem_desktop.game.replay import replay
from holdem_desktop.players.appraisal import StrategyError
from holdem_desktop.players.characters import Level, Style

Advice = dict[str, Any]

_CODES = {Kind.FOLD: "f", Kind.CHECK: "cc", Kind.CALL: "cc", Kind.SHOW: "sm -", Kind.MUCK: "sm"}
_FILE = "A hand history, or - to read one JSON object of PHH fields a line."


def advise_command(
    file: Annotated[str, typer.Argument(metavar="FILE", help=_FILE)],
    level: Annotated[Level, typer.Option(case_sensitive=False, help="Who decides.")] = Level.EXPERT,
    explain: Annotated[
        bool, typer.Option("--explain", help="Add the coach's reason, and what each action gains.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Say what an opponent would do in the seat to act, for each unfinished hand."""
    failed = answered = False
    for entry in _entries(file):
        try:
            advice, words = _advise(entry, level, explain=explain)
        except _Finished:
            if file != "-":
                continue
            advice, words = {"error": "the hand is over"}, ""
        except (RecordError, StrategyError) as error:
            advice, words = {"error": str(error)}, ""
        answered = True
        if as_json:
            print_json({**advice, "hand": entry.name})
        if "error" in advice:
            failed = True
            complain(f"hand {entry.name}: {advice['error']}")
        elif not as_json:
            print(printable(f"hand {entry.name}: {words}"))
        sys.stdout.flush()
    if file != "-" and not answered:
        complain(f"{file}: every hand is over, so there is nothing to decide")
        failed = True
    raise typer.Exit(int(failed))


class _Finished(Exception):
    pass


def _entries(file: str) -> Iterator[Entry]:
    try:
        yield from read_json_lines(sys.stdin.buffer) if file == "-" else read_hands(Path(file))
    except RecordError as error:
        complain(f"{file}: {error}")
        raise typer.Exit(1) from None


def _advise(entry: Entry, level: Level, *, explain: bool) -> tuple[Advice, str]:
    if isinstance(entry.record, RecordError):
        raise entry.record
    hand = replay(entry.record).hand
    if hand and hand.over:
        raise _Finished
    if hand is None or hand.to_act is None:
        return {"to_act": "dealer", "actions": []}, "a card is due"
    view, label, money = hand.view(hand.to_act), f"p{hand.to_act + 1}", hand.state.rules.money
    if len(view.pocket) != 2:
        raise RecordError(f"{label} is to act, and the cards of {label} are not known")
    chances, values, why = _chances(view, level), dict[Action, float](), ""
    if explain and isinstance(view.options, BettingOptions):
        values, why = _appraised(view, list(chances))
    listed, spoken = [], []
    for action in sorted(
        {*chances, *values}, key=lambda each: (each.to, each.kind is not Kind.FOLD)
    ):
        chance = round(chances.get(action, 0), 4)
        listed.append({"action": _code(action, money), "probability": _plain(chance)})
        size = f" {money.text(action.to)}" if action.aggressive else ""
        spoken.append(
            f"{action.kind.value}{' to' * (action.kind is Kind.RAISE)}{size} {chance:.0%}"
        )
        if action in values:
            listed[-1]["ev"] = gain = _plain(round(values[action] * float(money.chip), 4))
            spoken[-1] += f" (gains {gain:+,.2f})"
    advice: Advice = {"to_act": label, **({"why": why} if why else {}), "actions": listed}
    return advice, f"{label}: {', '.join(spoken)}. {why}".rstrip()


def _chances(view: SeatView, level: Level) -> dict[Action, float]:
    from numpy.random import default_rng

    from holdem_desktop.players.policy import policy

    try:
        return policy(view, Style().at(level), default_rng(0))
    except StrategyError as error:
        complain(f"{error}, so this is the club level's answer")
        return policy(view, Style().at(Level.CLUB), default_rng(0))


def _appraised(view: SeatView, played: list[Action]) -> tuple[dict[Action, float], str]:
    from holdem_desktop.coach.reasons import explain
    from holdem_desktop.players.action_values import appraise

    appraisal = appraise(view)
    values = {option.action: option.value for option in appraisal.options}
    for action in played:  # A lower level has sizes of its own.
        if action not in values:
            values[action] = next(
                o.value for o in appraise(view, action).options if o.action == action
            )
    return values, explain(view, appraisal)


def _code(action: Action, money: Money) -> str:
    return (
        f"cbr {money.value(action.to).normalize():f}" if action.aggressive else _CODES[action.kind]
    )


def _plain(number: float) -> int | float:
    return int(number) if number == int(number) else number
