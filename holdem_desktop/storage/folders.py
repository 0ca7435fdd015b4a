"""The files under a folder that may hold hands."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path


def files_under(top: Path, on_error: Callable[[Path, OSError], None]) -> Iterator[Path]:
    """In order, without hidden ones. Links are followed, and no folder is entered twice."""
    entered = {os.path.realpath(top)}
    walk = os.walk(
        top, onerror=lambda error: on_error(Path(error.filename), error), followlinks=True
    )
    for folder, folders, names in walk:
        listed, folders[:] = sorted(folders), []
        for name in listed:
            real = os.path.realpath(Path(folder, name))
            if not name.startswith(".") and real not in entered:
                entered.add(real)
                folders.append(name)
        for name in sorted(names):
            file = Path(folder, name)
            # A broken link is listed, to be reported. A pipe is not: reading it would never end.
            if not name.startswith(".") and (os.path.isfile(file) or not os.path.exists(file)):  # noqa: PTH110, PTH113
                yield file
