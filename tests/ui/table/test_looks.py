from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from holdem_desktop.game.roster import FINAL_TABLE
from holdem_desktop.paths import resource
from holdem_desktop.ui.table.scene import layout
from holdem_desktop.ui.table.scene.felt import FELT, WORDS, paint_table
from holdem_desktop.ui.table.scene.floor import ROOM
from holdem_desktop.ui.table.scene.looks import looks
from holdem_desktop.ui.table.scene.pieces import Key, Part
from holdem_desktop.ui.table.scene.scene import table_transform
from holdem_desktop.ui.theme import art
from holdem_desktop.ui.theme.colours import (
    DARK,
    HIGH_CONTRAST,
    LIGHT,
    Colour,
    apply_theme,
    load_theme,
)
from tests.ui.contrast import READABLE, contrast
from tests.ui.screen import WINNING, writing
from tests.ui.table.test_scene import pictures

ROOMS = ("kitchen", "garage", "pub", "riverboat", "club", "train", "hotel", "championship")
LOOKS = (*ROOMS, FINAL_TABLE)
WHOLE = (layout.WIDTH, layout.HEIGHT)


@pytest.fixture(params=[DARK, LIGHT])
def each_theme(themed, request):
    apply_theme(load_theme(request.param))
    yield request.param
    apply_theme(load_theme(DARK))


def pixels(paint, size=WHOLE, ground=Qt.GlobalColor.transparent):
    """Rows of blue, green, red and alpha."""
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(ground)
    with art.smooth(QPainter(image)) as painter:
        painter.setTransform(table_transform(QSize(*size)))
        paint(painter)
    return np.frombuffer(image.constBits(), np.uint8).reshape(size[1], size[0], 4).astype(int)


def table(look, size=WHOLE, **how):
    return pixels(lambda painter: paint_table(painter, look, **how), size, Colour.GROUND.qcolor)


def within(image, box):
    box = box.toAlignedRect()
    return image[box.top() : box.bottom() + 1, box.left() : box.right() + 1]


def cloth(image):
    down, across = np.mgrid[: layout.HEIGHT, : layout.WIDTH]
    radius = FELT.height() / 2
    beyond = np.maximum(0, abs(across - layout.CENTRE.x) - (FELT.width() / 2 - radius))
    return image[np.hypot(beyond, down - layout.CENTRE.y) < radius - 5]


def test_every_room_has_a_look():
    assert set(looks()) == set(LOOKS)


def test_each_look_has_its_own_cloth(each_theme):
    shades = {look: cloth(table(look)).mean(axis=0) for look in ("", *LOOKS)}
    pairs = combinations(shades, 2)
    assert [(a, b) for a, b in pairs if np.linalg.norm(shades[a] - shades[b]) < 15] == []


@pytest.mark.parametrize("name", ["attic", "../felts/green"])
def test_an_unknown_look_is_the_plain_table(themed, name):
    assert (table(name) == table("")).all()


@pytest.mark.parametrize("look", LOOKS)
def test_words_and_marks_stand_out_on_all_of_the_cloth(each_theme, look):
    packed = np.unique(cloth(table(look, words=False))[:, :3] @ [1, 1 << 8, 1 << 16])
    lightest = max(map(QColor.fromRgb, packed.tolist()), key=lambda c: contrast(c, QColor("black")))
    assert contrast(Colour.ON_FELT, lightest) >= READABLE
    for mark in (Colour.MARK, Colour.MARK_PICK, Colour.MARK_WRONG):
        assert contrast(mark, lightest) >= 3


@pytest.mark.parametrize("size", [(1500, 433), (611, 900)])
@pytest.mark.parametrize("look", LOOKS)
def test_the_floor_meets_the_page_with_no_edge(each_theme, look, size):
    image = table(look, size)
    apart = abs(image[..., :3] - Colour.GROUND.qcolor.getRgb()[2::-1]).max(axis=2)
    room = table_transform(QSize(*size)).mapRect(ROOM.adjusted(8, 8, -8, -8))
    within(apart, room)[:] = 0
    assert apart.max() <= 3


@pytest.mark.parametrize("seats", range(2, 11))
def test_props_and_words_keep_clear_of_the_pieces(themed, seats):
    pieces = [each for _, composer in pictures(seats, seats) for each in composer.picture().items()]
    boxes = {piece.box.getRect() for key, piece in pieces if key.part is not Part.SIDE_POT}
    assert [box for box in boxes if WORDS.intersects(QRectF(*box))] == []
    for look in LOOKS:
        props = pixels(lambda painter, look=look: art.draw(painter, f"looks/{look}/props", ROOM))
        solid = props[..., 3] > 128  # Light may fall on a seat.
        assert [box for box in boxes if within(solid, QRectF(*box)).any()] == [], look


def test_high_contrast_keeps_the_plain_table_but_for_the_words(themed):
    apply_theme(load_theme(HIGH_CONTRAST))
    try:
        plain, tables = table(""), {look: table(look) for look in LOOKS}
    finally:
        apply_theme(load_theme(DARK))
    assert [look for look in LOOKS if (tables[look] != plain).any()] == [FINAL_TABLE]
    changed = tables[FINAL_TABLE] != plain
    assert changed.sum() == within(changed, WORDS).sum()


@pytest.mark.parametrize("look", LOOKS)
def test_only_the_final_table_is_named(themed, look):
    with writing() as written:
        table(look)
    assert written == ({"Final table": True} if look == FINAL_TABLE else {})


@pytest.mark.parametrize("part", [Part.DIAGRAM, Part.SIDE_POT])
def test_the_words_make_way_and_come_back(sit, part):
    driver = sit(WINNING)
    view, scene = driver.table.view, driver.table.view.table_scene
    scene.look = FINAL_TABLE
    view.resetCachedContent()
    usual = dict(scene.pieces)

    def strip(picture):
        scene.draw(picture)
        driver.settle()
        return view.viewport().grab(scene.in_pixels(WORDS).toRect()).toImage()

    named = strip(usual)
    assert strip(usual | {Key(part): usual[Key(Part.POT)]}) != named
    assert strip(usual) == named


@pytest.mark.parametrize("room", ROOMS)
def test_a_rooms_picture_fills_its_box_and_no_more(themed, room):
    assert QSvgRenderer(str(resource("art", "rooms", f"{room}.svg"))).viewBoxF() == QRectF(
        0, 0, 320, 200
    )
    box = QRectF(100, 100, 480, 300)
    alpha = pixels(lambda painter: art.draw(painter, f"rooms/{room}", box))[..., 3]
    assert within(alpha, box).min() == 255
    assert alpha.sum() == within(alpha, box).sum()


def test_the_trophy_is_square(themed):
    assert QSvgRenderer(str(resource("art", "trophy.svg"))).viewBoxF() == QRectF(0, 0, 100, 100)
