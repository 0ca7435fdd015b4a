"""A topic of the trainer, with its picture and its rating."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from holdem_desktop.coach.topics import Topic
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.learn.stop_picture import paint_stop_picture
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_PICTURES = {  # not translated
    Topic.OPENING: "AsJs arrow chips3",
    Topic.LIMPERS: "chips1 chips1 KhQd",
    Topic.RAISED: "chips2 chips7 9c9d",
    Topic.BLINDS: "button chips3 Kd9c",
    Topic.SHORT: "Ah7c chips2 hare",
    Topic.FLOP_BET: "Ks8h3d chips3",
    Topic.FACING_BET: "wolf chips5 ?",
    Topic.DRAWS: "9h8hJh2h??",
    Topic.RIVER: "Qc7d4s2hAd",
    Topic.MULTIWAY: "bear fox panda",
}


class TopicTile(Button):
    def __init__(self, topic: Topic) -> None:
        super().__init__(topic.title, "topic")
        self.topic = topic
        self.rating: int | None = None
        self.stopped_at = ""
        """In place of the summary, while a round of it is unfinished."""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_rating(self, rating: int | None) -> None:
        self.rating = rating
        rated = (
            tr("Not tried yet") if rating is None else tr("Rating {rating} of 100", rating=rating)
        )
        self.setAccessibleDescription(dotted(self.topic.summary, rated))
        self.setToolTip(rated)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, box = theme.scale_of(self), QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        inset, words = round(7 * scale), _PICTURES[self.topic]
        picture = QRectF(self.rect()).adjusted(inset, inset, -inset, -round(76 * scale))
        line = QRectF(
            12 * scale, picture.bottom() + 5 * scale, box.width() - 21 * scale, 22 * scale
        )
        fill = Colour.RAISED if self.underMouse() else Colour.PANEL
        with art.smooth(QPainter(self)) as painter:
            edge = Colour.TEXT if self.hasFocus() else Colour.LINE
            art.rounded(painter, box, 13 * scale, fill, edge, 1 + self.hasFocus())
            art.paint_cached(
                painter,
                picture,
                f"stop-{words}",
                lambda p, whole: paint_stop_picture(p, whole, words),
            )
            title, small = theme.font(17 * scale, 600), theme.font(14 * scale)
            art.write(painter, line, self.text(), title, Colour.TEXT, art.LEFT, shrink=0.6)
            line.translate(0, 22 * scale)
            art.write(
                painter, line, self.stopped_at or self.topic.summary, small, Colour.QUIET, art.LEFT
            )
            line.translate(0, 21 * scale)
            bar = line.adjusted(0, 8 * scale, 0, -8 * scale)
            if self.rating is not None:
                figure, font = (
                    tr("Rating {rating}", rating=self.rating),
                    theme.font(14 * scale, 600),
                )
                art.write(painter, line, figure, font, Colour.TEXT, art.RIGHT)
                bar.setWidth(max(0, bar.width() - art.text_width(figure, font) - 8 * scale))
            art.rounded(painter, bar, 3 * scale, Colour.LINE)
            if self.rating:
                bar.setWidth(bar.width() * self.rating / 100)
                art.rounded(painter, bar, 3 * scale, Colour.GAIN)
