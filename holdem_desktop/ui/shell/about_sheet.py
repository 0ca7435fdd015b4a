"""The sheet that names the version, and shows the licence of each part."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QListWidget, QPlainTextEdit

from holdem_desktop import __version__
from holdem_desktop.licences import licences
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.labels import Drawing
from holdem_desktop.ui.common.layouts import column, headed, label, row, set_width
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.theme import art


class AboutSheet(Sheet):
    def __init__(self) -> None:
        parts, text = QListWidget(), QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        icon = Drawing(56, 56, lambda painter, box: art.draw(painter, "icon", box))
        words = column(
            label(tr("Version {number}", number=__version__), "strong"),
            label(tr("Free software. Play money only. It never uses the network."), "quiet"),
            gap=0,
        )
        super().__init__(
            tr("Hold'em Desktop"),
            row(icon, words, gap=14),
            headed(tr("Licences"), row(parts, text)),
            width=1100,  # For lines of 80 letters.
        )
        self.parts, self.text, self._licences = parts, text, licences()
        self._style()
        parts.addItems([licence.part for licence in self._licences])
        parts.currentRowChanged.connect(self._show)
        parts.setCurrentRow(0)

    def _show(self, index: int) -> None:
        missing = tr("This part was installed without the text of its licence.")
        self.text.setPlainText(self._licences[index].text or missing)

    def _style(self) -> None:
        self.parts.setAccessibleName(tr("Parts of the program"))
        self.parts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.parts.setObjectName("parts")
        set_width(self.parts, 220)
        self.text.setAccessibleName(tr("Licence"))
        # Licences are laid out for a typewriter.
        family = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        self.text.setObjectName("licence")
        self.text.setStyleSheet(f"QPlainTextEdit {{ font-family: '{family}'; min-height: 19em; }}")
