"""Back up and Restore: choosing the file, waiting for the work, and saying how it went."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from holdem_desktop.storage.backup_file import SUFFIX, BackupContents, examine_backup, write_backup
from holdem_desktop.storage.files import StorageError
from holdem_desktop.tasks.priorities import TRANSFER
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.numbers import date_and_time
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import ngettext, tr
from holdem_desktop.ui.common.accessibility import announce
from holdem_desktop.ui.common.file_dialogs import file_filter, file_to_open, file_to_save
from holdem_desktop.ui.common.layouts import label, restyle, set_tone
from holdem_desktop.ui.common.sheet import ConfirmSheet, Sheet, present
from holdem_desktop.ui.shell.profile_backups import ProfileBackups


def back_up(backups: ProfileBackups, near: QWidget) -> None:
    name, kinds = f"holdem-{date.today()}{SUFFIX}", file_filter(tr("Backups"), [SUFFIX])
    if file := file_to_save(near, tr("Back up"), name, kinds):
        backups.flush()
        present(BackUpSheet(backups, file), near)


def restore(backups: ProfileBackups, near: QWidget) -> None:
    if file := file_to_open(near, tr("Restore"), file_filter(tr("Backups"), [SUFFIX, ".db"])):
        present(RestoreSheet(backups, file), near)


class _WaitingSheet(Sheet):
    """Runs a task, which is abandoned if the sheet is closed."""

    def __init__(
        self,
        title: str,
        text: str,
        backups: ProfileBackups,
        task: Callable[[], Any],
        then: Callable[[Any], object],
    ) -> None:
        status = label(text, wrap=True)
        super().__init__(title, status, width=600, cancels=True)
        self.status, self.busy, self._tasks, self._then = status, True, backups.tasks(), then
        self._task = self._tasks.submit(task, then, self._failed, priority=TRANSFER)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.busy and not event.spontaneous():  # Minimising the window is no reason to stop.
            self._task.request_stop()
            self._tasks.cancel(self._then)

    def _finish(self, text: str) -> None:
        self.busy = False
        self.status.setText(text)
        self.dismiss_button.setText(tr("Done"))
        restyle(self.dismiss_button, "role", "primary")
        announce(self, text)

    def _failed(self, error: Exception) -> None:
        set_tone(self.status, "loss")
        stopped = tr("It stopped unexpectedly. Your profile is as it was.")
        self._finish(str(error) if isinstance(error, StorageError) else stopped)


class BackUpSheet(_WaitingSheet):
    def __init__(self, backups: ProfileBackups, file: Path) -> None:
        task = partial(write_backup, backups.folder, file)
        super().__init__(tr("Back up"), tr("Writing the backup…"), backups, task, self._written)
        self._file = file

    def _written(self, hands: int) -> None:
        self._finish(
            ngettext(
                "Your bankroll, game, lessons, settings and {count} hand are in {file}.",
                "Your bankroll, game, lessons, settings and {count} hands are in {file}.",
                hands,
                file=self._file,
            )
        )


class RestoreSheet(_WaitingSheet):
    def __init__(self, backups: ProfileBackups, file: Path) -> None:
        task = partial(examine_backup, backups.folder, file)
        super().__init__(tr("Restore"), tr("Checking the backup…"), backups, task, self._ask)
        self._restore = partial(backups.restore_wanted.emit, file)

    def _ask(self, contents: BackupContents) -> None:
        self.busy = False
        found = ngettext(
            "It was made on {time}, and holds {count} hand and a bankroll of {amount}.",
            "It was made on {time}, and holds {count} hands and a bankroll of {amount}.",
            contents.hands,
            time=date_and_time(contents.made),
            amount=format_money(contents.bankroll),
        )
        text = paragraph(found, tr("It replaces all that you have now, of which a copy is kept."))
        present(ConfirmSheet(tr("Restore this backup?"), text, tr("Restore"), self._restore), self)
