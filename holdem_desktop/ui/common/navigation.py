"""Where the coach can send the user, from any page."""

from typing import Protocol, cast

from PySide6.QtWidgets import QWidget


class Places(Protocol):
    def open_lesson(self, chapter: str) -> None: ...

    def retry_mistakes(self, of_last: int | None = None) -> None:
        """All that are due, or only those of the last so many hands that were played."""

    def replay_decision(self, hand: int, decision: int) -> None: ...


def places(near: QWidget) -> Places:
    return cast(Places, near.window())
