"""What each character is known for at each level, as `training/tendencies.py` measured it."""

import json
from functools import cache

from holdem_desktop.paths import resource
from holdem_desktop.players.characters import Opponent
from holdem_desktop.players.tendencies import Tendencies


def tendencies_of(opponent: Opponent) -> Tendencies:
    return Tendencies(*_table()[opponent.level.value][opponent.character.name])


@cache
def _table() -> dict[str, dict[str, list[float]]]:
    return dict(json.loads(resource("tables", "tendencies.json").read_text(encoding="utf-8")))
