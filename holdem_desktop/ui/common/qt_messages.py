"""Listening in on what Qt would print."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QtMsgType, qInstallMessageHandler


@contextmanager
def qt_messages(listener: Callable[[QtMsgType, str], object]) -> Iterator[None]:
    previous = qInstallMessageHandler(lambda kind, _context, text: listener(kind, text))
    try:
        yield
    finally:
        qInstallMessageHandler(previous)
