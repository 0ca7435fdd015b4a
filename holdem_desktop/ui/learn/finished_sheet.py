"""The end of a chapter or of a game of the course: its stars, and the way on."""

from PySide6.QtCore import Signal, SignalInstance

from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.labels import Drawing
from holdem_desktop.ui.common.layouts import STRETCH, label, row
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.learn.stop_tile import StopTile, paint_stars, stars_text


class FinishedSheet(Sheet):
    continued = Signal()
    game_wanted = Signal()

    def __init__(self, title: str, stars: int, result: str, coming: StopTile | None) -> None:
        picture = Drawing(190, 56, lambda painter, box: paint_stars(painter, box, stars))
        picture.setAccessibleName(stars_text(stars))
        if not stars:
            result = tr("You have not solved every exercise in it yet.")
        words = label(result or stars_text(stars), wrap=True)
        super().__init__(title, row(picture, STRETCH), words, width=640, cancels=True)
        self.words = words
        self.dismiss_button.setText(tr("All chapters"))
        self.play_button = self.add_action(
            tr("Play a game"), lambda: self._close_with(self.game_wanted), primary=coming is None
        )
        set_initial_focus(self, self.play_button)
        if coming:
            onward = tr("Next: {chapter}", chapter=coming.title)
            self.next_button = self.add_action(onward, lambda: self._close_with(self.continued))
            set_initial_focus(self, self.next_button)

    def _close_with(self, signal: SignalInstance) -> None:
        self.closed.emit()
        signal.emit()
