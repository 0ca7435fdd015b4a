"""The kinds of file that a file dialog offers."""

from collections.abc import Iterable

from holdem_desktop.text.translation import tr


def file_filter(title: str, suffixes: Iterable[str]) -> str:
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in suffixes)
    everything = tr("All files")
    return f"{title} ({patterns});;{everything} (*)"
