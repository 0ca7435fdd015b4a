import os
from pathlib import Path

import pytest

from holdem_desktop.kernel import library

if folder := os.environ.get("HOLDEM_TEST_KERNEL"):  # Set by sanitize.py.
    library.FOLDER = Path(folder)


@pytest.fixture(params=["baseline", "avx2"])
def variant(request, monkeypatch):
    """Runs a test on each build. A binding must call `library.load()`, and not import `load`."""
    if request.param not in library.variants():
        pytest.skip(f"this processor cannot run the {request.param} build")
    loaded = library.load_variant(request.param)
    monkeypatch.setattr(library, "load", lambda: loaded)
    return request.param
