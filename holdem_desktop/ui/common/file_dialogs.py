"""Asking for a file to open or to save."""

import re
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from holdem_desktop.storage.files import cause, drafting
from holdem_desktop.text.translation import tr


def file_filter(title: str, suffixes: Iterable[str]) -> str:
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in suffixes)
    everything = tr("All files")
    return f"{title} ({patterns});;{everything} (*)"


def file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(_documents()), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog)


def files_to_open(parent: QWidget, title: str, kinds: str) -> list[Path]:
    dialog = QFileDialog(parent, title, str(_documents()), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    return _all_chosen(dialog)


def file_name(title: str, suffix: str) -> str:
    """One that every system allows."""
    return (re.sub(r"\W+", "-", title).strip("-")[:50] or "holdem") + suffix


def file_to_save(parent: QWidget, title: str, name: str, kinds: str) -> Path | None:
    """A name that is typed without a suffix gets that of `name`, or dialogs would hide the file."""
    dialog = QFileDialog(parent, title, str(_documents() / name), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    return _chosen(dialog)


def write_chosen(path: Path, content: bytes) -> tuple[str, str]:
    """What to tell the user, and its tone."""
    try:
        with drafting(path) as draft:
            draft.write_bytes(content)
    except OSError as error:
        return tr("{file} cannot be written: {cause}.", file=path.name, cause=cause(error)), "loss"
    return tr("Saved as {file}.", file=str(path)), "gain"


def _documents() -> Path:
    """Not the working folder, which from a start menu is the program's own."""
    place = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(place) if place and Path(place).is_dir() else Path.home()


def _chosen(dialog: QFileDialog) -> Path | None:
    return next(iter(_all_chosen(dialog)), None)


def _all_chosen(dialog: QFileDialog) -> list[Path]:
    chosen = list(map(Path, dialog.selectedFiles())) if dialog.exec() else []
    dialog.deleteLater()
    return chosen
