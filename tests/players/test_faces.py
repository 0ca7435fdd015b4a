import pytest

from holdem_desktop.players.characters import CHARACTERS
from holdem_desktop.players.faces import Face, face_of


@pytest.mark.parametrize("number", [1, 2, 10, 120, 10**40])
def test_an_id_names_its_face(number):
    for character in CHARACTERS:
        face = Face(character, number)
        assert face_of(face.portrait) == face
    assert Face(CHARACTERS[0]).portrait == "owl"
    assert Face(CHARACTERS[0], 7).portrait == "owl-7"


@pytest.mark.parametrize(
    "name",
    ["", "player", "player-2", "dog-7", "Owl", "owl-", "owl-0", "owl-1", "owl-07", "owl-7\n"],
)
def test_other_ids_are_no_face(name):
    assert face_of(name) is None
