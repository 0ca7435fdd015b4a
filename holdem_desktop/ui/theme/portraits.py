"""Composing a portrait from an animal's file, an expression and an outfit. See docs/themes.md."""

import re
from functools import cache
from math import dist
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PySide6.QtGui import QColor

from holdem_desktop.paths import resource
from holdem_desktop.players.expressions import Expression
from holdem_desktop.players.faces import face_of
from holdem_desktop.ui.theme.outfits import OutfitPart, outfit_of

_CLOTH, _SHADE = "#ff00ff", "#800080"  # In a part, these stand for its colour and a darker one.
_TOO_NEAR = 60  # As a distance in RGB.
_COLOUR = re.compile("#[0-9a-f]{6}")
_LINK = "{http://www.w3.org/1999/xlink}href"


class _Animal(NamedTuple):
    root: Element
    ground: str
    coats: list[list[str]]
    """The first is the one that the file is drawn in."""


def portrait_svg(name: str, expression: Expression = Expression.CALM) -> str:
    face = face_of(name)
    if face is None:
        return _read(name)
    animal = _animal(face.character.portrait)
    colours: dict[str, str] = {}
    worn: dict[str, str] = {}
    if face.number > 1:
        outfit = outfit_of(face)
        colours = dict(zip(animal.coats[0], animal.coats[outfit.coat], strict=True))
        colours[animal.ground] = _apart(outfit.ground, animal.coats[outfit.coat][0])
        worn = dict(map(_dyed, outfit.parts))
    svg = _written(animal.root, expression, worn)
    return _COLOUR.sub(lambda colour: colours.get(colour[0], colour[0]), svg)


def _apart(ground: str, fur: str) -> str:
    """The ground, made pale if the animal would melt into it."""
    back, front = QColor(ground), QColor(fur)
    if dist(*((each.red(), each.green(), each.blue()) for each in (back, front))) >= _TOO_NEAR:
        return ground
    return QColor.fromHsv(back.hue(), 75, 210).name()


def _read(name: str) -> str:
    return resource("art", "portraits", f"{name}.svg").read_text(encoding="utf-8")


@cache
def _animal(name: str) -> _Animal:
    root = ElementTree.fromstring(_read(name))
    coats, ground = root[:2]
    root.remove(coats)
    rows = (coats.text or "").strip().splitlines()
    return _Animal(root, ground.attrib["fill"], [row.split() for row in rows])


@cache
def _part(name: str) -> tuple[str, str]:
    """The slot that it fills, and its drawing."""
    group = ElementTree.fromstring(_read(f"parts/{name}"))[0]
    return group.attrib["data-slot"], _written(group, Expression.CALM, {})


def _dyed(part: OutfitPart) -> tuple[str, str]:
    slot, svg = _part(part.name)
    shade = QColor(part.cloth).darker(135).name()
    return slot, svg.replace(_CLOTH, part.cloth).replace(_SHADE, shade)


def _written(element: Element, expression: Expression, worn: dict[str, str]) -> str:
    """The element as text, without the other expressions, and with its slots filled."""
    shown_in = element.get("class", expression.value).split()
    if expression.value not in shown_in or element.get("data-unless") in worn:
        return ""
    tag = element.tag.rpartition("}")[2]
    attributes = "".join(
        f' {"xlink:href" if key == _LINK else key}="{value}"'
        for key, value in element.items()
        if key != "display"
    )
    if tag == "svg":
        attributes += (  # not translated
            ' xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        )
    inside = "".join(_written(child, expression, worn) for child in element)
    return f"<{tag}{attributes}>{inside}{worn.get(element.get('data-slot', ''), '')}</{tag}>"
