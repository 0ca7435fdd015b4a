"""`holdem import` and `holdem export`. Storage is loaded only when one of them runs."""

import io
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from holdem_desktop.cli.output import JsonFlag, complain, fail, print_json
from holdem_desktop.paths import default_profile
from holdem_desktop.text.translation import tr

ProfileOption = Annotated[
    Path | None,
    typer.Option("--profile", metavar="DIR", help=tr("The folder that holds the user's data.")),
]


def import_command(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            readable=False,
            help=tr("PHH or PokerStars text, or folders of them."),
        ),
    ],
    profile: ProfileOption = None,
    as_json: JsonFlag = False,
) -> None:
    from rich.console import Console
    from rich.progress import Progress

    from holdem_desktop.storage.importing import Skipped, import_hands

    def report(skipped: Skipped) -> None:
        complain(skipped.text)
        if as_json:
            file, hand, line, reason = skipped
            print_json({"file": file, "hand": hand, "error": reason, "line": line})

    watched = sys.stderr.isatty() and not as_json
    with Progress(console=Console(stderr=True), transient=True, disable=not watched) as bar:
        task = bar.add_task(tr("Importing"), total=None)
        summary = import_hands(
            profile or default_profile(),
            files,
            lambda read: bar.update(task, completed=read.bytes_read, total=read.bytes_in_all),
            on_skipped=report,
        )
    if as_json:
        counts = {key: getattr(summary, key) for key in ("files", "added", "duplicates", "skipped")}
        print_json(counts | ({"error": summary.problem} if summary.problem else {}))
    elif summary.added or not summary.problem:
        print(summary.text)
    if summary.problem:
        complain(summary.problem)
    raise typer.Exit(int(bool(summary.skipped or summary.problem)))


def export_command(
    profile: ProfileOption = None,
    hide_unseen: Annotated[
        bool, typer.Option("--hide-unseen", help=tr("Leave out the cards that you could not see."))
    ] = False,
) -> None:
    from holdem_desktop.storage.database import open_for_reading
    from holdem_desktop.storage.files import StorageError, cause
    from holdem_desktop.storage.library import Library

    if isinstance(sys.stdout, io.TextIOWrapper):  # TOML is UTF-8, whatever the terminal is.
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    try:
        with closing(open_for_reading(profile or default_profile())) as database:
            sys.stdout.writelines(Library(database).export(hide_unseen=hide_unseen))
            sys.stdout.flush()
    except BrokenPipeError:
        raise
    except (StorageError, OSError) as error:
        fail(cause(error))
