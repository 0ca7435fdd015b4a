"""Hands to list, and ways to read and work the Hands section."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from holdem_desktop.engine.cards import spell
from holdem_desktop.ui.table.scene.pieces import Part
from holdem_desktop.ui.table.scene.sprites import CardSprite

PAYOUTS = Path(__file__).parents[2] / "data" / "payouts.phhs"


HAND = """[{number}]
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [500, 500, 500]
players = ["*a* [pot]", "<b>Bo</b>", "Cy"]
hand = {number}
actions = ["d dh p1 AsAh", "d dh p2 KsKh", "d dh p3 7c2d", "p3 f", "p1 cbr {to}", "p2 cc",
  "d db 2c7d9h", "p1 cc", "p2 cc", "d db 3s", "p1 cc", "p2 cc", "d db Jd", "p1 cc", "p2 cc",
  "p1 sm AsAh", "p2 sm"]
"""


def write_hands(folder, count):
    file = folder / "mine.phhs"
    file.write_text("".join(HAND.format(number=n, to=4 + n % 400) for n in range(1, count + 1)))
    return file


def column(page, title):
    model = page.table.model()
    titles = [model.headerData(n, Qt.Orientation.Horizontal) for n in range(model.columnCount())]
    place = next(n for n, text in enumerate(titles) if text.startswith(title))
    return place, [model.index(row, place).data() for row in range(model.rowCount())]


def faces(page):
    cards = (
        p.sprite for k, p in sorted(page.view.table_scene.pieces.items()) if k.part is Part.POCKET
    )
    return spell(
        sprite.card
        for sprite in cards
        if isinstance(sprite, CardSprite) and sprite.card is not None
    )


def finished(driver):
    sheet = driver.window.sheet
    driver.until(lambda: not sheet.busy)
    return sheet


def drop(driver, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    how = (
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    QApplication.sendEvent(driver.window, QDragEnterEvent(QPointF(9, 9), *how))
    QApplication.sendEvent(driver.window, QDropEvent(QPointF(9, 9), *how))


def save_as(monkeypatch, file):
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: dialog.selectFile(str(file)) or True)


ANTES_ALONE = """variant = "NT"
antes = [5, 5, 5]
blinds_or_straddles = [0, 0, 0]
min_bet = 10
starting_stacks = [500, 500, 500]
actions = ["d dh p1 AsAh", "d dh p2 KsKh", "d dh p3 7c2d", "p1 cbr 20", "p2 f", "p3 f"]
"""
