"""A thin bar that moves while a search runs. It keeps its room, so that the page does not jump."""

from PySide6.QtWidgets import QProgressBar


class BusyBar(QProgressBar):
    def __init__(self, name: str) -> None:
        super().__init__(maximum=0, textVisible=False)
        self.setAccessibleName(name)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.hide()
