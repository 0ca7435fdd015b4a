"""The row of the user's own lessons, above the path."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from holdem_desktop.engine.cards import spell
from holdem_desktop.game.roster import HERO
from holdem_desktop.lessons.duration import chapter_seconds
from holdem_desktop.lessons.lesson import Chapter
from holdem_desktop.lessons.path import Stop
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.layouts import STRETCH, column, label, row, spaced
from holdem_desktop.ui.common.menu_button import MenuButton
from holdem_desktop.ui.common.sheet import ConfirmSheet, present
from holdem_desktop.ui.learn.own_lessons import OwnLessons
from holdem_desktop.ui.learn.progress_model import ProgressModel
from holdem_desktop.ui.learn.stop_tile import StopTile

_ACROSS = 5


class OwnLessonsView(QWidget):
    chosen = Signal(object)

    def __init__(self, lessons: OwnLessons, progress: ProgressModel) -> None:
        super().__init__()
        self._lessons, self._progress = lessons, progress
        self.tiles: dict[str, StopTile] = {}
        self.menu, self._grid = MenuButton(tr("Remove"), "flat"), QGridLayout()
        spaced(self._grid, 12)
        for place in range(_ACROSS):
            self._grid.setColumnStretch(place, 1)
        heading = row(label(tr("Your lessons"), "brand"), STRETCH, self.menu)
        self.setLayout(column(heading, self._grid, gap=4, margins=(0, 0, 0, 16)))
        lessons.changed.connect(self.refresh)

    def refresh(self) -> None:
        for tile in self.tiles.values():
            tile.hide()
            tile.deleteLater()
        self.tiles = {}
        self.menu.empty()
        chapters = self._lessons.chapters(texts := self._lessons.texts())
        for place, (name, chapter) in enumerate(chapters.items()):
            self.tiles[name] = tile = self._tile(chapter)
            self._grid.addWidget(tile, *divmod(place, _ACROSS))
        own = [name for name in texts if not self._lessons.shelf.is_shared(name)]
        for name in own:  # The class's lessons are the teacher's to take back.
            title = chapters[name].title if name in chapters else name
            self.menu.add(title[:60].replace("&", "&&"), partial(self._ask_removal, name, title))
        self.menu.setHidden(not own)
        self.setVisible(bool(texts))

    def _tile(self, chapter: Chapter) -> StopTile:
        first = chapter.exercises[0]
        picture = spell(first.dealt[HERO] or first.board).replace(" ", "") or "????"
        stop, seconds = Stop(chapter.id, picture), chapter_seconds(chapter)
        tile = StopTile(stop, chapter.title, chapter.summary, seconds, "stop")
        solved = self._progress.solved_in(chapter) or [False]
        part_done = sum(solved) / len(solved)
        tile.show_progress(self._progress.stars(chapter.id), part_done, current=False)
        tile.clicked.connect(partial(self.chosen.emit, chapter))
        return tile

    def _ask_removal(self, name: str, title: str) -> None:
        text = tr("It leaves this page. Its file and your progress are kept.")
        forget = partial(self._lessons.forget, name)
        present(
            ConfirmSheet(tr("Remove this lesson?"), f"{title}\n\n{text}", tr("Remove"), forget),
            self,
        )
