"""The colours and parts of a numbered face.

Stored hands hold only the number, so any change to these tables changes their faces. The lengths
of the tables share no factor: neighbours differ in all of them, and an outfit is slow to come back.
"""

from typing import NamedTuple
from zlib import crc32

from holdem_desktop.players.faces import Face

COATS = 5
"""Each animal's file lists this many."""

# Both go round the colour wheel in step, so that an offset keeps cloth apart from the ground.
_GROUNDS = (
    *("#8c4040", "#a5683a", "#8a7d3c", "#5c8a52", "#2f6f55", "#27757d"),
    *("#3f7fae", "#34508c", "#5a4a96", "#7d4585", "#a1506f"),
)
_CLOTHS = (
    *("#e5484d", "#f2803a", "#f3cb45", "#9bd04e", "#35b877", "#35c6c9"),
    *("#62b8f5", "#4a7fe8", "#9a7cf0", "#cf6fdc", "#f57fae"),
)
_HATS = (
    *("cap", "top-hat", "headphones", "beanie", "cowboy", "flower", "fedora"),
    *("visor", "beret", "", "sailor", "headband", "bucket-hat"),
)
_GLASSES = ("", "round-glasses", "", "", "square-glasses", "", "monocle", "", "tinted-glasses")
# Never bare, so that no numbered face can be taken for the character's own.
_NECKWEAR = ("bow-tie", "scarf", "medal", "neckerchief", "tie", "striped-scarf", "beads")


class OutfitPart(NamedTuple):
    name: str
    """A file of `resources/art/portraits/parts/`."""
    cloth: str


class Outfit(NamedTuple):
    ground: str
    coat: int
    parts: tuple[OutfitPart, ...]


def outfit_of(face: Face) -> Outfit:
    # Each animal starts elsewhere, or the seventh of every kind would dress alike.
    turn = face.number + crc32(face.character.portrait.encode())
    hue = turn * 4 % len(_GROUNDS)
    worn = ((_HATS, turn % 4), (_GLASSES, turn % 4), (_NECKWEAR, turn // 2 % 6))
    parts = (
        OutfitPart(names[turn % len(names)], _CLOTHS[(hue + 3 + shift) % len(_CLOTHS)])
        for names, shift in worn
    )
    return Outfit(_GROUNDS[hue], turn % COATS, tuple(part for part in parts if part.name))
