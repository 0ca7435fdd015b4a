"""A card with one figure, and a sentence on it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import STRETCH, column, label, set_tone


class Headline(QFrame):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = ElidedLabel("heading", name)
        self.figure, self.text = ElidedLabel("title"), label("", "quiet", wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setProperty("role", "card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        parts = (self.name, self.figure, self.text, STRETCH)
        self.setLayout(column(*parts, gap=2, margins=(18, 12, 14, 12)))

    def show_figure(self, figure: str, text: str, sign: float = 0) -> None:
        self.figure.setText(figure)
        self.text.setText(text)
        set_tone(self.figure, "gain" if sign > 0 else "loss" if sign < 0 else "")
        self.setAccessibleName(f"{self.name.text()}: {figure}. {text}")
