from itertools import combinations
from zlib import crc32

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from holdem_desktop.paths import resource
from holdem_desktop.players.characters import CHARACTERS
from holdem_desktop.players.expressions import Expression
from holdem_desktop.players.faces import Face
from holdem_desktop.ui.common.settings_model import PORTRAITS
from holdem_desktop.ui.theme import art
from holdem_desktop.ui.theme.outfits import outfit_of
from holdem_desktop.ui.theme.portraits import portrait_svg

pytestmark = pytest.mark.usefixtures("qapp")
every_animal = pytest.mark.parametrize("animal", [each.portrait for each in CHARACTERS])
PLATE = QRectF(0, 0, 52, 52)


def pixels(paint):
    image = QImage(PLATE.size().toSize(), QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter)
    return np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4).astype(int)


def picture(name, expression=Expression.CALM):
    return pixels(lambda painter: art.draw_portrait(painter, name, PLATE, expression))


def unlike(one, other):
    """The share of pixels that are plainly different."""
    return (abs(one - other).max(axis=1) > 32).mean()


@every_animal
def test_expressions_are_told_apart_on_a_plate_in_every_hat_and_pair_of_glasses(animal):
    for name in (animal, *(f"{animal}-{number}" for number in range(2, 15))):
        for one, other in combinations([picture(name, each) for each in Expression], 2):
            assert unlike(one, other) > 0.04, name


@every_animal
def test_the_calm_character_is_its_file(animal):
    file = QSvgRenderer(str(resource("art", "portraits", f"{animal}.svg")))
    composed = QSvgRenderer(portrait_svg(animal).encode())
    assert np.array_equal(pixels(file.render), pixels(composed.render))


@every_animal
def test_the_faces_of_a_field_differ_and_neighbours_most(animal):
    faces = [picture(animal), *(picture(f"{animal}-{number}") for number in range(2, 121))]
    for (first, one), (second, other) in combinations(enumerate(faces), 2):
        near = first > 0 and second - first <= 2
        assert unlike(one, other) > (0.2 if near else 0.03), (first + 1, second + 1)


@every_animal
def test_every_part_has_a_place(animal):
    drawing = resource("art", "portraits", f"{animal}.svg").read_text("utf-8")
    for part in resource("art", "portraits", "parts").iterdir():
        slot = part.read_text("utf-8").split('data-slot="')[1].split('"')[0]
        assert f'data-slot="{slot}"' in drawing, part.name


def test_outfits_never_change_since_hands_store_their_numbers():
    outfits = [outfit_of(Face(CHARACTERS[0], number)) for number in range(2, 1000)]
    plain = [(each.ground, each.coat, *map(tuple, each.parts)) for each in outfits]
    assert crc32(repr(plain).encode()) == 4250993627


def test_a_huge_number_has_a_face():
    assert unlike(picture(f"owl-{10**40}"), picture(f"owl-{10**40 + 1}")) > 0.2


@pytest.mark.parametrize("name", PORTRAITS)
def test_the_user_keeps_a_straight_face(name):
    assert all(np.array_equal(picture(name), picture(name, each)) for each in Expression)


@pytest.mark.parametrize("name", ["dog", "dog-7", "owl-1", "player-7"])
def test_an_unknown_id_is_an_error(name):
    with pytest.raises(FileNotFoundError):
        picture(name)
