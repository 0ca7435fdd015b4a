"""Reading the TOML of other people's files."""

from collections.abc import Callable

import tomli

_MOST_DOTS = 20_000
"""Many long dotted keys would take `tomli` seconds to read."""


def load_toml(text: str, parse_float: Callable[[str], object] = float) -> dict[str, object]:
    """Raises `RecursionError` for any nesting that is too deep, as `tomli` does for lists."""
    if text.count(".") > _MOST_DOTS:
        raise RecursionError
    return tomli.loads(text, parse_float=parse_float)
