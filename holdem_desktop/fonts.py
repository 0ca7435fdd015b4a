"""Where the typeface is. The pages are laid out for Inter, which comes in a package of its own."""

from importlib.util import find_spec
from pathlib import Path

PACKAGE = "fontpkg_inter"
UPRIGHT = "Inter[opsz,wght].ttf"  # not translated


def font_folder() -> Path | None:
    """None if the package is not installed. The system's own font then serves."""
    spec = find_spec(PACKAGE)
    return Path(spec.origin).parent / "files" if spec and spec.origin else None
