"""The list of subcommands, and the way out for every mistake in calling them."""

import io
import os
import sys
from typing import Annotated

import typer

from holdem_desktop import __version__
from holdem_desktop.cli.advise import advise_command
from holdem_desktop.cli.equity import equity_command
from holdem_desktop.cli.library import export_command, import_command
from holdem_desktop.cli.match import match_command
from holdem_desktop.cli.output import complain
from holdem_desktop.cli.replay import replay_command
from holdem_desktop.cli.showdown import nuts_command, showdown_command

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command("replay")(replay_command)
app.command("import")(import_command)
app.command("export")(export_command)
app.command("equity")(equity_command)
app.command("showdown")(showdown_command)
app.command("nuts")(nuts_command)
app.command("advise")(advise_command)
app.command("match")(match_command)


@app.callback(invoke_without_command=True)
def _tools(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Texas Hold'em tools. To play, run holdem-desktop."""
    if version:
        print(f"holdem {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help(), end="")


def main() -> None:
    # The solver's matrices are small, and a match gives each core a process of its own.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A player's name may be in any script.
            stream.reconfigure(errors="backslashreplace")
    try:
        sys.exit(app(prog_name="holdem", standalone_mode=False))
    except typer.TyperException as error:
        complain(error.format_message())
        sys.exit(2)
