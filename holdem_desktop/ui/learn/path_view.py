"""The path of the course: three stages of tiles, joined by a line."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from holdem_desktop.lessons.course import chapter_named
from holdem_desktop.lessons.duration import chapter_seconds
from holdem_desktop.lessons.games import GAMES
from holdem_desktop.lessons.path import STAGES, Stage, Stop
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.layouts import STRETCH, Item, column, label, row, spaced
from holdem_desktop.ui.learn.progress_model import ProgressModel
from holdem_desktop.ui.learn.stop_tile import StopTile, minutes_text
from holdem_desktop.ui.theme import theme
from holdem_desktop.ui.theme.colours import Colour

_FEW, _MOST_ACROSS, _ACROSS_IF_LONG = 8, 9, 6
_SHORT_TITLE = 17  # Letters.


class PathView(QWidget):
    chosen = Signal(object)

    def __init__(self, progress: ProgressModel) -> None:
        super().__init__()
        self._progress = progress
        self.tiles: dict[str, StopTile] = {}
        stages = [self._stage(number, stage) for number, stage in enumerate(STAGES, start=1)]
        self.setLayout(column(*stages, gap=16))

    def refresh(self) -> None:
        progress, coming = self._progress, self._progress.next_stop()
        for tile in self.tiles.values():
            solved = (
                [False] if tile.stop.is_game else progress.solved_in(chapter_named(tile.stop.id))
            )
            part_done = sum(solved) / len(solved)
            tile.show_progress(progress.stars(tile.stop.id), part_done, current=tile.stop == coming)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        thickness = 5 * theme.scale_of(self)
        with QPainter(self) as painter:
            for tile, following in pairwise(self.tiles.values()):
                first, second = tile.geometry(), following.geometry()
                if first.top() == second.top():
                    top = first.top() + 0.35 * first.height()
                    link = QRectF(first.right(), top, second.left() - first.right() + 2, thickness)
                    painter.fillRect(link, (Colour.GAIN if tile.stars else Colour.LINE).qcolor)

    def _stage(self, number: int, stage: Stage) -> Item:
        few = len(stage.stops) < _FEW
        grid = QGridLayout()
        spaced(grid, 40 if few else 12)
        tiles = [self._tile(stop, "large-stop" if few else "stop") for stop in stage.stops]
        short = all(len(tile.title) <= _SHORT_TITLE for tile in tiles)
        for place, tile in enumerate(tiles):
            grid.addWidget(tile, *divmod(place, _MOST_ACROSS if short else _ACROSS_IF_LONG))
        seconds = sum(self.tiles[stop.id].seconds for stop in stage.stops if not stop.optional)
        title = tr("{number}. {title}", number=number, title=stage.title)
        heading = row(label(title, "brand"), STRETCH, label(minutes_text(seconds), "quiet"))
        return column(heading, grid, gap=8)

    def _tile(self, stop: Stop, role: str) -> StopTile:
        if stop.is_game:
            game = GAMES[stop.id]
            tile = StopTile(stop, tr(game.title), tr(game.summary), game.seconds, role)
        else:
            chapter = chapter_named(stop.id)
            tile = StopTile(stop, chapter.title, chapter.summary, chapter_seconds(chapter), role)
        tile.clicked.connect(partial(self.chosen.emit, stop))
        self.tiles[stop.id] = tile
        return tile
