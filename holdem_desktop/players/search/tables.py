"""Reads the trained tables, each when it is first needed."""

import lzma
import zipfile
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from holdem_desktop.paths import resource
from holdem_desktop.players.appraisal import StrategyError

VERSION = 1
Arrays = dict[str, NDArray[Any]]


def table_path(name: str) -> Path:
    return resource("tables", f"{name}.npz")


@cache
def table(name: str, *parts: str) -> Arrays:
    """The archive's checksums vouch for every byte."""
    path = table_path(name)
    try:
        with path.open("rb") as file, np.load(file) as archive:
            if archive["version"] != VERSION:
                raise ValueError
            return {part: archive[part] for part in parts}
    except FileNotFoundError:
        raise StrategyError(f"The expert's table {path.name} is missing") from None
    except (
        OSError, ValueError, KeyError, TypeError, EOFError, RuntimeError,
        zipfile.BadZipFile, lzma.LZMAError,
    ):  # fmt: skip
        raise StrategyError(f"The expert's table {path.name} is damaged") from None
