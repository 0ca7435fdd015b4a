"""`tomllib` for other people's files. Left alone, it takes minutes over one deeply dotted key."""

import re
import tomllib
from collections.abc import Callable
from typing import Any

_MOST_DOTS = 16
# Each may also end with the line or the text, so that nothing is scanned twice.
_STRINGS_AND_COMMENTS = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_DEEP_KEY = re.compile(rf"(?:\.[^.,=\n]*+){{{_MOST_DOTS + 1}}}")


def read_toml(text: str, parse_float: Callable[[str], object] = float) -> dict[str, Any]:
    """Raises `RecursionError` for any nesting that is too deep, as `tomllib` does for lists."""
    if _DEEP_KEY.search(_STRINGS_AND_COMMENTS.sub("", text)):
        raise RecursionError
    return tomllib.loads(text, parse_float=parse_float)
