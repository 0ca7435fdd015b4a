"""Loading Qt without the cost that PySide6 adds to every later import."""

import builtins


def load_qt() -> None:
    """Raises `ImportError` if a system library is missing.

    PySide6 wraps `__import__` to offer `from __feature__ import …`, and the wrapper reads the
    source of each module that is loaded. We use no such feature, so the wrapper is taken off.
    """
    import PySide6.QtWidgets  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
