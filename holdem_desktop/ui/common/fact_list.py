"""Labels on the left, values on the right."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QLabel, QWidget

from holdem_desktop.ui.common.layouts import STRETCH, column, frame, label, rescale, row


class FactList(QWidget):
    def __init__(self, facts: Sequence[tuple[str, str]] = ()) -> None:
        super().__init__()
        self._column = column(gap=12)
        self._rows: list[tuple[QFrame, QLabel, QLabel]] = []
        self.setLayout(self._column)
        self.show_facts(facts)

    def show_facts(self, facts: Sequence[tuple[str, str]]) -> None:
        while len(self._rows) < len(facts):
            name, value = label("", "quiet"), label("", "strong")
            line = frame(row(name, STRETCH, value))
            self._column.addWidget(line)
            self._rows.append((line, name, value))
            if self.isVisible():
                rescale(line)
        for number, (line, name, value) in enumerate(self._rows):
            line.setVisible(number < len(facts))
            if number < len(facts):
                name.setText(facts[number][0])
                value.setText(facts[number][1])
