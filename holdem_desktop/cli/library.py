"""`holdem import` and `holdem export`. Storage is loaded only when one of them runs."""

import io
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from holdem_desktop.cli.output import JsonFlag, complain, fail, print_json
from holdem_desktop.formats.export_format import ExportFormat
from holdem_desktop.paths import default_profile
from holdem_desktop.text.translation import Message, tr

ProfileOption = Annotated[
    Path | None,
    typer.Option("--profile", metavar="DIR", help=tr("The folder that holds the user's data.")),
]
LearnerOption = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help=tr("One of the people who share that folder. By default, the first.")
    ),
]


def _folder(profile: Path | None, learner: str | None) -> Path:
    from holdem_desktop.storage.files import StorageError
    from holdem_desktop.storage.learners import learner_folder

    try:
        return learner_folder(profile or default_profile(), learner)
    except StorageError as error:
        fail(str(error))


def import_command(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            readable=False,
            help=tr("Hand histories, zip files or folders of them."),
        ),
    ],
    profile: ProfileOption = None,
    as_json: JsonFlag = False,
    me: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            show_default=False,
            help=tr("Your name in files that do not say which player you are, such as PokerNow's."),
        ),
    ] = "",
    learner: LearnerOption = None,
) -> None:
    from rich.console import Console
    from rich.progress import Progress

    from holdem_desktop.storage.import_report import Skipped
    from holdem_desktop.storage.importing import import_hands

    def report(skipped: Skipped) -> None:
        complain(skipped.text)
        if as_json:
            file, hand, line, reason = skipped
            print_json({"file": file, "hand": hand, "error": reason, "line": line})

    folder = _folder(profile, learner)
    watched = sys.stderr.isatty() and not as_json
    with Progress(console=Console(stderr=True), transient=True, disable=not watched) as bar:
        task = bar.add_task(tr("Importing"), total=None)
        summary = import_hands(
            folder,
            files,
            lambda read: bar.update(task, completed=read.bytes_read, total=read.bytes_in_all),
            on_skipped=report,
            me=me,
        )
    if me and summary.first_hand and not (summary.own or summary.problem):
        text = Message("No player is named {name}, so these hands are listed as other people's.")
        summary.problem = tr(text, name=me)
    if as_json:
        counts = {key: getattr(summary, key) for key in ("files", "added", "duplicates", "skipped")}
        counts |= {"updated": summary.updated} if summary.updated else {}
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
    export_format: Annotated[
        ExportFormat,
        typer.Option(
            "--format",
            case_sensitive=False,
            help=tr("PHH keeps everything. Trackers and forums read PokerStars text."),
        ),
    ] = ExportFormat.PHH,
    learner: LearnerOption = None,
) -> None:
    from holdem_desktop.storage.connection import DATABASE
    from holdem_desktop.storage.database import open_for_reading
    from holdem_desktop.storage.exporting import Exporter
    from holdem_desktop.storage.files import StorageError, cause
    from holdem_desktop.storage.library import Library

    if isinstance(sys.stdout, io.TextIOWrapper):  # UTF-8, whatever the terminal is.
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    folder = _folder(profile, learner)
    try:
        if not folder.is_file() and not (folder / DATABASE).exists():
            raise StorageError(tr("There is no profile in {folder}.", folder=folder))
        with closing(open_for_reading(folder)) as database:
            exporter = Exporter(Library(database), export_format, hide_unseen)
            sys.stdout.writelines(exporter.texts())
            sys.stdout.flush()
    except BrokenPipeError:
        raise
    except (StorageError, OSError) as error:
        fail(cause(error))
    if exporter.left_out:
        for reason in exporter.reasons:
            complain(reason)
        fail(exporter.left_out_text)
