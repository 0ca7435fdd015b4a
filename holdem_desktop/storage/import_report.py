"""What an import tells: how far it is, what it skipped, and how it went."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from holdem_desktop.text.translation import ngettext, tr

MOST_LISTED = 1_000


class Skipped(NamedTuple):
    file: str
    hand: str | None
    """None where it is the file, or the rest of it, that could not be read."""
    line: int | None
    reason: str

    @property
    def text(self) -> str:
        file, hand, line, reason = self
        place = file if hand is None else tr("{file}, hand {hand}", file=file, hand=hand)
        if line:
            place = tr("{place}, line {line}", place=place, line=str(line))
        return tr("{place}: {reason}", place=place, reason=reason)


class ImportProgress(NamedTuple):
    bytes_read: int
    bytes_in_all: int
    hands_read: int
    file: str


@dataclass(slots=True)
class ImportSummary:
    files: int = 0
    added: int = 0
    duplicates: int = 0
    updated: int = 0
    """Duplicates that knew more than the library did."""
    skipped: int = 0
    reasons: list[Skipped] = field(default_factory=list)
    """The first `MOST_LISTED` of those skipped."""
    first_hand: int | None = None
    """The library's id for the first sound hand, new or not."""
    cancelled: bool = False
    problem: str | None = None
    """Why the library could take no more. What was added before that stays."""
    own: int = 0
    """Sound hands in which the user's seat is known."""
    keepers: Counter[str] = field(default_factory=Counter)
    """Where a log gives its keeper's cards and they went to nobody: its players, each with the
    number of hands in which the cards could have been theirs."""
    unclaimed_files: set[str] = field(default_factory=set)
    """The files that hold those logs."""

    @property
    def text(self) -> str:
        counts = []
        if self.added or not self.updated:
            counts.append(ngettext("Added {count} hand", "Added {count} hands", self.added))
        if self.updated and counts:
            counts.append(ngettext("{count} updated", "{count} updated", self.updated))
        elif self.updated:
            counts.append(ngettext("Updated {count} hand", "Updated {count} hands", self.updated))
        if same := self.duplicates - self.updated:
            counts.append(
                ngettext("{count} already in the library", "{count} already in the library", same)
            )
        if self.skipped:
            counts.append(ngettext("{count} skipped", "{count} skipped", self.skipped))
        if self.cancelled:
            counts.append(tr("cancelled before the end"))
        # Translators: ends a list such as "Added 3 hands; 1 skipped".
        return tr("{counts}.", counts="; ".join(counts))
