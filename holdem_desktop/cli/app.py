"""`holdem`: sets the language, runs a subcommand, and reports mistakes in the arguments.

It imports little, because helper processes load this module too.
"""

import argparse
import io
import os
import sys

from holdem_desktop.cli.caller import Caller
from holdem_desktop.text.numbers import set_locale
from holdem_desktop.text.translation import set_language


def _apply_language() -> None:
    import typer

    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--language", nargs="?")  # Typer reports a missing code.
    if (code := parser.parse_known_args()[0].language) is not None:
        try:
            set_language(code)
        except ValueError as error:
            raise typer.TyperException(str(error)) from None
        set_locale(code.replace("-", "_"))


def main() -> None:
    """For scripts."""
    _run(Caller.SCRIPT)


def command_line() -> None:
    _run(Caller.COMMAND_LINE)


def _run(caller: Caller) -> None:
    import typer

    from holdem_desktop.kernel.library import KernelError

    # The solver's matrices are small, and a match gives each core a process of its own.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A player's name may be in any script.
            stream.reconfigure(errors="backslashreplace")
    try:
        _apply_language()
        # The rest of cli/ translates its help on import, so it is imported only now.
        from holdem_desktop.cli.commands import holdem_command

        sys.exit(holdem_command().main(prog_name="holdem", standalone_mode=False, obj=caller))
    except typer.TyperException as error:
        from holdem_desktop.cli.output import complain

        complain(error.format_message())
        sys.exit(2)
    except KernelError as error:
        from holdem_desktop.cli.output import complain

        complain(str(error))
        sys.exit(1)
