"""Writes a table as `np.load` reads it, packed tighter than NumPy would."""

import zipfile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.players.search.tables import VERSION, table_path


def write_table(name: str, **arrays: NDArray[Any]) -> None:
    path = table_path(name)
    draft = path.with_suffix(".part")
    with zipfile.ZipFile(draft, "w") as archive:
        for part, array in {"version": np.array(VERSION), **arrays}.items():
            entry = zipfile.ZipInfo(f"{part}.npy")  # Undated, so that equal tables are equal files.
            entry.compress_type = zipfile.ZIP_LZMA
            with archive.open(entry, "w") as file:
                np.lib.format.write_array(file, array, allow_pickle=False)
    draft.replace(path)
    print(f"{path.name}: {path.stat().st_size / 1e6:.2f} MB")
