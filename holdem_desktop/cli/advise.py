"""`holdem advise`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from holdem_desktop.cli.output import JsonFlag, complain, fail, print_json, printable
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
from holdem_desktop.text.amounts import format_chips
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
    as_json: JsonFlag = False,
) -> None:
    failed = answered = False
    for entry in _entries(file):
        try:
            advice, words = _advise(entry, level, explain=explain)
        except _HandOver:
            if file != "-":
                continue
            advice, words = {"error": tr("the hand is over")}, ""
        except (RecordError, StrategyError) as error:
            advice, words = {"error": str(error)}, ""
        answered = True
        if as_json:
            print_json({**advice, "hand": entry.name})
        if "error" in advice:
            failed = True
            complain(tr("hand {hand}: {text}", hand=entry.name, text=advice["error"]))
        elif not as_json:
            print(printable(tr("hand {hand}: {text}", hand=entry.name, text=words)))
        sys.stdout.flush()
    if file != "-" and not answered:
        fail(tr("{file}: every hand is over, so there is nothing to decide", file=file))
    raise typer.Exit(int(failed))


class _HandOver(Exception):
    pass


def _entries(file: str) -> Iterator[Entry]:
    try:
        yield from read_json_lines(sys.stdin.buffer) if file == "-" else read_hands(Path(file))
    except RecordError as error:
        fail(f"{file}: {error}")


def _advise(entry: Entry, level: Level, *, explain: bool) -> tuple[JsonFields, str]:
    if isinstance(entry.record, RecordError):
        raise entry.record
    hand = replay(entry.record).hand
    if hand and hand.over:
        raise _HandOver
    if hand is None or hand.to_act is None:
        return {"to_act": "dealer", "actions": []}, tr("a card is due")
    view, label, money = hand.view(hand.to_act), f"p{hand.to_act + 1}", hand.state.rules.money
    if len(view.pocket) != 2:
        raise RecordError(tr("{seat} is to act, and the cards of {seat} are not known", seat=label))
    chances, values, why = _probabilities(view, level), dict[Action, float](), ""
    if explain and isinstance(view.options, BettingOptions):
        values, why = _values_and_reason(view, list(chances))
    listed, phrases = [], []
    for action in sorted(
        {*chances, *values}, key=lambda each: (each.to, each.kind is not Kind.FOLD)
    ):
        chance = round(chances.get(action, 0), 4)
        listed.append({"action": _phh_action(action, money), "probability": _json_number(chance)})
        amount = format_chips(action.to, money)
        phrase = tr(_ACTION_TEXTS[action.kind], amount=amount, often=percent(chance))
        if action in values:
            listed[-1]["ev"] = gain = _json_number(round(values[action] * float(money.chip), 4))
            sign = "-" if gain < 0 else "+"
            phrase = tr("{action} (gains {gain})", action=phrase, gain=sign + number(abs(gain), 2))
        phrases.append(phrase)
    advice: JsonFields = {"to_act": label, **({"why": why} if why else {}), "actions": listed}
    return advice, f"{label}: {', '.join(phrases)}. {why}".rstrip()


def _probabilities(view: SeatView, level: Level) -> dict[Action, float]:
    from numpy.random import default_rng

    from holdem_desktop.players.policy import policy

    try:
        return policy(view, Style().at(level), default_rng(0))
    except StrategyError as error:
        complain(tr("{error}, so this is the club level's answer", error=error))
        return policy(view, Style().at(Level.CLUB), default_rng(0))


def _values_and_reason(view: SeatView, played: list[Action]) -> tuple[dict[Action, float], str]:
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


def _phh_action(action: Action, money: Money) -> str:
    if action.aggressive:
        return f"cbr {money.value(action.to).normalize():f}"  # not translated
    return _CODES[action.kind]


def _json_number(value: float) -> int | float:
    return int(value) if value == int(value) else value
