"""The licences of the program and of what it is built on."""

import json
import re
import sys
import sysconfig
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from holdem_desktop.paths import resource
from holdem_desktop.text.translation import tr

GATHERED = ("licences", "gathered.json")
"""The resource in which a standalone build lists what it holds."""
QT_MODULES = ("base", "multimedia", "svg", "wayland")
"""Each has a resource with the notices of the code by others in it."""
_OURS = "holdem-desktop"
_QT = re.compile(r"pyside6|shiboken6", re.IGNORECASE)
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


class Licence(NamedTuple):
    part: str
    text: str


def licences() -> list[Licence]:
    """The program's own comes first."""
    gathered = resource(*GATHERED)
    if gathered.exists():
        return [Licence(*entry) for entry in json.loads(gathered.read_bytes())]
    ours = metadata.distribution(_OURS)
    needs = [need for need in ours.requires or () if ";" not in need]
    return licences_with([re.split(r"[^\w.-]", need)[0] for need in needs])


def licences_with(packages: list[str]) -> list[Licence]:
    """Ours, Qt's, Python's, and those of these installed packages."""
    others = sorted({name for name in packages if not _QT.match(name)} - {_OURS}, key=str.lower)
    ours = _of_package(_OURS)._replace(part="Hold'em Desktop")  # not translated
    return [ours, _of_qt(), _of_python(), *map(_of_package, others)]


def joined(files: list[Path]) -> str:
    texts = (file.read_text(encoding="utf-8", errors="replace").strip("\n") for file in files)
    return f"\n\n{'-' * 72}\n\n".join(texts)


def _of_package(name: str) -> Licence:
    package = metadata.distribution(name)
    files = [
        Path(str(file.locate()))
        for file in sorted(package.files or (), key=lambda file: (len(file.parts), file))
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(str(file))
    ]
    return Licence(f"{package.name} {package.version}", joined(files))


def _of_qt() -> Licence:
    """Qt's wheels carry no licence text, so it is among the resources."""
    names = ("qt", "lgpl-3.0", "gpl-3.0", *(f"qt-{module}" for module in QT_MODULES))
    files = [resource("licences", f"{name}.txt") for name in names]
    version = metadata.version("PySide6-Essentials")  # not translated
    return Licence(tr("Qt and PySide6 {version}", version=version), joined(files))


def _of_python() -> Licence:
    home, library = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    places = (library / "LICENSE.txt", home / "LICENSE.txt", home / "LICENSE_PYTHON.txt")
    found = [file for file in places if file.exists()][:1]
    return Licence(f"Python {sys.version.split()[0]}", joined(found))  # not translated
