"""What the product is called, and where its builds go."""

import os
import tomllib
from pathlib import Path
from string import Template

from holdem_desktop import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"

VERSION = __version__
NAME = "holdem-desktop"
TOOLS = "holdem"
TITLE = "Hold'em Desktop"
APP = f"{TITLE}.app"
IDENTIFIER = "games.holdemdesktop.HoldemDesktop"
AUTHORS = f"The {TITLE} authors"
SUMMARY = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["description"]
OUR_LICENCE = (ROOT / "LICENSE").read_text("utf-8")
COPYRIGHT = next(line for line in OUR_LICENCE.splitlines() if line.startswith("Copyright"))
MAINTAINER = f"{AUTHORS} <{os.environ.get('DEBEMAIL') or 'maintainers@holdem-desktop.example'}>"
RUNTIME = "holdem-runtime"
"""The folder beside the two programs. An uninstaller deletes it whole, so its name is our own."""
LICENCES = "LICENCES.txt"


def download(ending: str) -> Path:
    DIST.mkdir(exist_ok=True)
    return DIST / f"{NAME}-{VERSION}-{ending}"


def filled(template: str, **more: object) -> str:
    """A file of `templates/`, with each $NAME of this module or of `more` filled in."""
    text = (HERE / "templates" / template).read_text("utf-8")
    return Template(text).substitute(globals() | more)
