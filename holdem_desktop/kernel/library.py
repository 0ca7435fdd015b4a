"""Loads the compiled kernel: the fastest build of it that this processor can run."""

import ctypes
import sys
from functools import cache
from pathlib import Path
from threading import Lock

from holdem_desktop.text.translation import tr

FOLDER = Path(__file__).parent / "lib"
_SUFFIX = {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
_BUILDING_TABLES = Lock()


class KernelError(RuntimeError):
    """The compiled kernel is missing, or cannot be loaded."""


@cache
def load() -> ctypes.CDLL:
    """The library, ready to call."""
    return load_variant(variants()[-1])


def variants() -> tuple[str, ...]:
    """The builds that this processor can run, the fastest last."""
    return ("baseline", "avx2") if _open("baseline").runs_avx2() else ("baseline",)


def load_variant(variant: str) -> ctypes.CDLL:
    """One of `variants()`, ready to call."""
    library = _open(variant)
    with _BUILDING_TABLES:
        library.build_tables()
    return library


def _open(variant: str) -> ctypes.CDLL:
    file = FOLDER / f"kernel-{variant}{_SUFFIX}"
    try:
        return ctypes.CDLL(str(file))
    except OSError as error:
        raise KernelError(
            tr(
                "a part of the program is missing or damaged: {file}. Install the program again",
                file=str(file),
            )
        ) from error
