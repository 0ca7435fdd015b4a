"""The table of subcommands. Its help is translated on import, so set the language first."""

from collections.abc import Callable
from typing import Annotated

import typer
from typer.core import TyperGroup

from holdem_desktop import __version__
from holdem_desktop.cli.advise import advise_command
from holdem_desktop.cli.equity import equity_command
from holdem_desktop.cli.icm import icm_command
from holdem_desktop.cli.library import export_command, import_command
from holdem_desktop.cli.match import match_command
from holdem_desktop.cli.replay import replay_command
from holdem_desktop.cli.showdown import nuts_command, showdown_command
from holdem_desktop.cli.tournament import tournament_command
from holdem_desktop.text.translation import languages, tr

_SUBCOMMANDS: dict[str, Callable[..., None]] = {
    "replay": replay_command,
    "import": import_command,
    "export": export_command,
    "equity": equity_command,
    "icm": icm_command,
    "showdown": showdown_command,
    "nuts": nuts_command,
    "advise": advise_command,
    "match": match_command,
    "tournament": tournament_command,
}
_SUMMARIES = {
    "replay": tr("Run each hand through the engine: what everyone won or lost, or who is to act."),
    "import": tr("Add hand histories to your library. Hands that are there already add nothing."),
    "export": tr("Write your library's finished hands, oldest first, to standard output."),
    "equity": tr(
        "Each hand's share of the pot if the cards were dealt out. A tie counts as a share."
    ),
    "icm": tr("What each stack of a tournament is worth in prize money."),
    "showdown": tr("Who has the best hand on this board, and why."),
    "nuts": tr("Every pair of pocket cards that nothing beats on this board."),
    "advise": tr("Say what an opponent would do in the seat to act, for each unfinished hand."),
    "match": tr(
        "Play a duplicate match, and print each player's win rate with its {sure} interval.",
        sure="95%",
    ),
    "tournament": tr("Play a whole tournament among computer players, and print the places."),
}
_LANGUAGE = tr("The language of sentences: {codes}.", codes=", ".join(languages()))


def _holdem(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help=tr("Print the version."))] = False,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help=_LANGUAGE, expose_value=False)
    ] = None,
) -> None:
    if version:
        print("holdem", __version__)
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help(), end="")


def holdem_command() -> TyperGroup:
    app = typer.Typer(
        add_completion=False, help=tr("Texas Hold'em tools. To play, run holdem-desktop.")
    )
    app.callback(invoke_without_command=True)(_holdem)
    for name, function in _SUBCOMMANDS.items():
        app.command(name, help=_SUMMARIES[name])(function)
    group = typer.main.get_group(app)
    # Every subcommand accepts and lists --language. `main` has already applied it.
    language = next(option for option in group.params if option.name == "language")
    for command in group.commands.values():
        command.params.append(language)
    return group
