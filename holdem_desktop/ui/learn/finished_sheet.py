"""The end of a chapter or of a game of the course: its stars, and the way on."""

from PySide6.QtCore import Signal, SignalInstance

from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.labels import Drawing
from holdem_desktop.ui.common.layouts import STRETCH, label, row
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.learn.stop_tile import StopTile, paint_stars, stars_text

_BY_STARS = (
    Message("Some exercises of this chapter are not solved yet."),
    Message("You finished it. Fewer wrong answers earn more stars, and you can always try again."),
    Message("Well done. With almost no wrong answers, you earn the third star."),
    Message("Very well done. You earned all three stars."),
)


class FinishedSheet(Sheet):
    continued = Signal()
    game_wanted = Signal()

    def __init__(self, title: str, stars: int, result: str, coming: StopTile | None) -> None:
        picture = Drawing(190, 56, lambda painter, box: paint_stars(painter, box, stars))
        picture.setAccessibleName(stars_text(stars))
        words = label(result or tr(_BY_STARS[stars]), wrap=True)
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
