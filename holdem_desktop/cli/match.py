"""`holdem match`."""

import os
import random
import sys
from contextlib import closing
from typing import Annotated

import typer

from holdem_desktop.cli.output import JsonFlag, fail, print_json
from holdem_desktop.engine.rules import FEWEST_SEATS, MOST_SEATS, Structure
from holdem_desktop.players.appraisal import StrategyError
from holdem_desktop.text.numbers import number
from holdem_desktop.text.translation import ngettext, tr

_DEALS_AT_ONCE = 25
_DEALS_OF_A_SITTING = 250  # Experts that adapt need time, and each sitting starts afresh.
_PLAYERS_HELP = tr(
    "beginner, club or expert; a character such as fox or expert-fox; always-call, always-raise or "
    "raw-equity; or, heads-up, a best response to a level, such as lbr-club or late-lbr-expert."
)


def match_command(
    players: Annotated[list[str], typer.Argument(metavar="PLAYER PLAYER...", help=_PLAYERS_HELP)],
    game: Annotated[
        Structure, typer.Option(case_sensitive=False, help=tr("The betting."))
    ] = Structure.LIMIT,
    hands: Annotated[
        int, typer.Option(metavar="N", min=1, help=tr("Rounded up to whole deals."))
    ] = 2000,
    seed: Annotated[int | None, typer.Option(metavar="N", help=tr("Make it repeatable."))] = None,
    adapt: Annotated[
        bool, typer.Option("--adapt", help=tr("Let the experts learn how the others play."))
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    from rich.console import Console
    from rich.progress import track

    from holdem_desktop.game.match import Match
    from holdem_desktop.players.registry import PLAYERS, RESPONDERS
    from holdem_desktop.tasks.pool import parallel_map

    names = tuple(name.strip().lower() for name in players)
    if unknown := [name for name in names if name not in PLAYERS]:
        text = tr(
            "there is no player {name}. Choose from {names}",
            name=repr(unknown[0][:40]),
            names=", ".join(PLAYERS),
        )
        fail(text)
    if not FEWEST_SEATS <= len(names) <= MOST_SEATS:
        fail(
            tr(
                "give {fewest} to {most} players, not {given}",
                fewest=FEWEST_SEATS,
                most=MOST_SEATS,
                given=len(names),
            )
        )
    if len(names) > 2 and (responders := [name for name in names if name in RESPONDERS]):
        fail(tr("{player} plays only heads-up", player=responders[0]))
    match = Match(names, game, random.getrandbits(32) if seed is None else seed, adapt)
    deals = range(max(2, -(-hands // len(names))))
    size = _DEALS_OF_A_SITTING if adapt else _DEALS_AT_ONCE
    batches = [deals[first : first + size] for first in deals[::size]]
    cores, unwatched = min(os.cpu_count() or 1, len(batches)), as_json or not sys.stderr.isatty()
    with closing(parallel_map(match.play, batches, cores, (StrategyError,))) as results:
        console = Console(stderr=True)
        played = track(
            results, tr("Playing"), len(batches), console=console, transient=True, disable=unwatched
        )
        try:
            rates = match.win_rates([deal for batch in played for deal in batch])
        except StrategyError as error:
            fail(str(error))
    total = len(deals) * len(names)
    for rate in rates:
        if as_json:
            interval = [round(rate.mbb + way * rate.error, 1) for way in (-1, 1)]
            figures = {"player": rate.player, "seats": rate.seats, "mbb": round(rate.mbb, 1)}
            print_json(figures | {"interval": interval, "hands": total, "seed": match.seed})
        else:
            mbb, margin = number(rate.mbb, signed=True), number(rate.error)
            win_rate = tr("{rate} ± {error} mbb", rate=mbb.rjust(8), error=margin)
            print(rate.player.ljust(13) + win_rate)
    if not as_json:
        summary = ngettext(
            "{count} hand of {game}, seed {seed}. 1,000 mbb is a big blind a hand.",
            "{count} hands of {game}, seed {seed}. 1,000 mbb is a big blind a hand.",
            total,
            game=game.value,  # As --game takes it.
            seed=str(match.seed),
        )
        print(summary)
