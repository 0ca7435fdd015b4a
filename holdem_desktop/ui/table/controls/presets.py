"""The user's bet sizes: four for each kind of bet, and the one that it starts at."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum

from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import State
from holdem_desktop.storage.settings import Settings
from holdem_desktop.text.bet_preset import BetPreset, BetUnit, parse_preset
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.commands import Command

PRESET_COMMANDS = (Command.PRESET_1, Command.PRESET_2, Command.PRESET_3, Command.PRESET_4)
QUOTED = 16
"""So many letters of a text that cannot be read are shown again."""
_LARGEST_FACTOR = 100


class WagerKind(Enum):
    """Its value is its key in the settings."""

    OPEN = "open"
    RERAISE = "reraise"
    BET = "bet"
    RAISE = "raise"

    @staticmethod
    def in_state(state: State) -> "WagerKind":
        faced = state.round.to_match
        if state.street is Street.PREFLOP:
            return WagerKind.RERAISE if faced > state.rules.big_blind else WagerKind.OPEN
        return WagerKind.RAISE if faced else WagerKind.BET


@dataclass(frozen=True, slots=True)
class PresetRow:
    presets: tuple[BetPreset, ...]
    start: int | None
    """The place of the one that a bet starts at. None starts at the least."""


def read_preset(text: str, kind: WagerKind) -> BetPreset:
    """Raises `ValueError` with the reason if it is no size, or could never be bet."""
    preset = parse_preset(text)
    if not text.strip():
        raise ValueError(tr("Type a size, such as 2.5bb, 3x, 2/3 pot or 75%."))
    if preset is None:
        cause = Message("“{text}” is not a size. Try 2.5bb, 3x, 2/3 pot or 75%.")
        raise ValueError(tr(cause, text=text.strip()[:QUOTED]))
    unit, factor = preset.unit, preset.factor
    if kind is WagerKind.BET and unit is BetUnit.BET_FACED:
        raise ValueError(tr("There is no bet to multiply here. Try 1/2 pot or 3bb."))
    if factor > _LARGEST_FACTOR:
        raise ValueError(tr("That size is too large. To bet all your chips, use All in."))
    if unit is BetUnit.POT and not factor:
        raise ValueError(tr("A share of the pot must be more than 0%."))
    if kind is WagerKind.BET and unit is BetUnit.BIG_BLIND and factor < 1:
        raise ValueError(tr("A bet is at least one big blind."))
    in_blinds = unit is BetUnit.BIG_BLIND or (kind, unit) == (WagerKind.OPEN, BetUnit.BET_FACED)
    if kind is not WagerKind.BET and in_blinds and factor < 2:
        raise ValueError(tr("A raise is to at least two big blinds."))
    if unit is BetUnit.BET_FACED and factor <= 1:
        raise ValueError(tr("A raise must be more than the bet that you face."))
    return preset


def _row(kind: WagerKind, start: int, *texts: str) -> PresetRow:
    return PresetRow(tuple(read_preset(text, kind) for text in texts), start)


USUAL_ROWS = {  # not translated
    WagerKind.OPEN: _row(WagerKind.OPEN, 2, "min", "2.5bb", "3bb", "pot"),
    WagerKind.RERAISE: _row(WagerKind.RERAISE, 2, "min", "2.5x", "3x", "pot"),
    WagerKind.BET: _row(WagerKind.BET, 1, "1/3 pot", "1/2 pot", "3/4 pot", "pot"),
    # It starts at a share of the pot, since three times a tiny bet is still tiny.
    WagerKind.RAISE: _row(WagerKind.RAISE, 2, "min", "3x", "1/2 pot", "pot"),
}


@dataclass(frozen=True, slots=True)
class Presets:
    rows: Mapping[WagerKind, PresetRow]
    add_for_callers: bool

    @staticmethod
    def from_settings(settings: Settings) -> "Presets":
        rows = {kind: _restored(kind, settings.bet_presets.get(kind.value)) for kind in WagerKind}
        return Presets(rows, settings.add_for_callers)


LESSON_PRESETS = Presets(
    {kind: PresetRow(row.presets, start=None) for kind, row in USUAL_ROWS.items()},
    add_for_callers=False,
)
"""A lesson may name a button, and in its file a bet with no amount is the least."""


def stored_rows(rows: Mapping[WagerKind, PresetRow]) -> dict[str, object]:
    """Only those that the user has changed."""
    return {
        kind.value: {"sizes": [each.notation for each in row.presets], "start": row.start}
        for kind, row in rows.items()
        if row != USUAL_ROWS[kind]
    }


def _restored(kind: WagerKind, stored: object) -> PresetRow:
    """Each part that is damaged takes its usual value."""
    usual = USUAL_ROWS[kind]
    if not isinstance(stored, dict):
        return usual
    presets, sizes, start = list(usual.presets), stored.get("sizes"), stored.get("start")
    for place, text in enumerate(sizes[: len(presets)] if isinstance(sizes, list) else ()):
        with suppress(ValueError):
            presets[place] = read_preset(str(text), kind)
    known = type(start) is int and 0 <= start < len(presets)
    return PresetRow(tuple(presets), start if known else usual.start)
