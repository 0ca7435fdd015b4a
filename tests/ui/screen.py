"""Reading the window as a user would."""

from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from holdem_desktop.engine.actions import SHOW, BettingOptions
from holdem_desktop.ui.table.scene.pieces import Key, Part
from holdem_desktop.ui.theme import art

BOARD = "2c7d9h3sJd"
WINNING = ("AsAh KsKh QsQh", BOARD)
LOSING = ("QsQh KsKh AsAh", BOARD)


def labels(driver):
    return [
        button.text() if button.isVisible() else None for button in driver.table.controls.buttons
    ]


def message(driver):
    return driver.table.controls.message.text()


def log(driver):
    model = driver.table.panel.log.model()
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def pieces(driver):
    return driver.table.view.table_scene.pieces


def tag(driver, seat):
    piece = pieces(driver).get(Key(Part.TAG, seat))
    return piece and piece.sprite.text


@contextmanager
def writing():
    """Each line that is painted meanwhile, and whether it always came out whole."""
    written, write = {}, art.write

    def watched(painter, box, text, *how, **options):
        write(painter, box, text, *how, **options)
        whole = art.text_width(text, painter.font()) <= box.width() + 1
        written[text] = whole and written.get(text, True)

    with patch.object(art, "write", watched):
        yield written


def words_on(sprites):
    image = QImage(1, 1, QImage.Format_RGB32)
    with writing() as written, QPainter(image) as painter:
        for sprite in sprites:
            sprite.paint(painter, QRectF(QPointF(), sprite.size))
    return written


def passive(options):
    return options.check_or_call if isinstance(options, BettingOptions) else SHOW


def deck_entry(driver):
    """The line of the table's menu that names the deck, as it is when the menu opens."""
    driver.table.menu.refresh()
    return driver.table.menu.deck


def act(driver, *keys):
    for key in keys:
        driver.answer(key, by_mouse=False)
        driver.skip_to_prompt()
