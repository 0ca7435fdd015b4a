"""The looks that a table can have in place of the plain one, from `resources/looks/`."""

import json
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from holdem_desktop.paths import resource


class Look(NamedTuple):
    """Its colours. The drawings are in `resources/art/looks/`, in a folder of its name."""

    name: str
    floor_dark: str
    floor_light: str
    rail: str
    rail_shade: str
    rail_edge: str
    cloth: str
    cloth_edge: str
    cloth_shade: str


@cache
def looks() -> Mapping[str, Look]:
    # macOS leaves hidden files with the same endings on some disks.
    files = sorted(resource("looks").glob("[!.]*.json"))
    return {file.stem: Look(file.stem, **json.loads(file.read_bytes())) for file in files}
