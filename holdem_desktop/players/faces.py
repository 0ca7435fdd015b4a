"""Portrait ids of the characters: "owl" is Owl, and "owl-7" is the seventh Owl of a field."""

import re
from typing import NamedTuple

from holdem_desktop.players.characters import CHARACTERS, Character

_BY_PORTRAIT = {character.portrait: character for character in CHARACTERS}
_ID = re.compile("([a-z]+)(?:-([2-9]|[1-9][0-9]{1,99}))?")


class Face(NamedTuple):
    character: Character
    number: int = 1

    @property
    def name(self) -> str:
        """As it is stored. Show `title`."""
        return self.character.name + (f" {self.number}" if self.number > 1 else "")

    @property
    def title(self) -> str:
        return self.character.title + (f" {self.number}" if self.number > 1 else "")

    @property
    def portrait(self) -> str:
        return self.character.portrait + (f"-{self.number}" if self.number > 1 else "")


def face_of(portrait: str) -> Face | None:
    """None for the user's portraits, and for an id that is not ours."""
    match = _ID.fullmatch(portrait)
    if not match or match[1] not in _BY_PORTRAIT:
        return None
    return Face(_BY_PORTRAIT[match[1]], int(match[2] or 1))
