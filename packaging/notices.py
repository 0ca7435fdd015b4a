"""Finds whose each file of the bundle is, and gathers their licences."""

import json
import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import build_kernel
from contents import RESOURCES, Entry

from holdem_desktop.licences import GATHERED, QT_MODULES, Licence, joined, licences_with
from holdem_desktop.paths import resource

_QT_LIBRARY = re.compile(r"(?:lib)?Qt6(\w+)\.(?:so[.\d]*|dll)|Qt(\w+)")
"""On macOS it has no ending."""
_IN_QT_BASE = re.compile("Concurrent|Core|DBus|Gui|Network|OpenGL|PrintSupport|Test|Widgets|Xcb")


def qt_libraries_without_notices(entries: list[Entry]) -> list[str]:
    files = (re.split(r"[/\\]", place)[-1] for place, _, kind in entries if kind == "BINARY")
    names = {found[1] or found[2] for found in map(_QT_LIBRARY.fullmatch, files) if found}
    others = (name for name in names if not _IN_QT_BASE.match(name))
    return sorted(name for name in others if not name.lower().startswith(QT_MODULES))


def gather(entries: list[Entry]) -> list[Licence]:
    if unknown := qt_libraries_without_notices(entries):
        sys.exit(f"resources/licences has no notices for Qt {', '.join(unknown)}")
    owners = metadata.packages_distributions()
    tops = {Path(place).parts[0].partition(".")[0] for place, _, _ in entries}
    packages = [name for top in tops for name in owners.get(top, ())]
    libraries = {
        _of_library(Path(source))
        for _, source, kind in entries
        if kind == "BINARY" and "site-packages" not in Path(source).parts
    }
    # The two programs begin with PyInstaller's loader.
    found = licences_with([*packages, "pyinstaller"]) + sorted(filter(None, libraries))
    if bare := [licence.part for licence in found if not licence.text]:
        sys.exit(f"no licence text was found for {', '.join(bare)}")
    return found


def for_the_about_sheet(licences: list[Licence], work: Path) -> Entry:
    file = work / GATHERED[-1]
    file.write_text(json.dumps(licences), encoding="utf-8")
    return str(Path(RESOURCES, *GATHERED)), str(file), "DATA"


def write(licences: list[Licence], file: Path) -> None:
    rule = "=" * 72
    text = "".join(f"{rule}\n{part}\n{rule}\n\n{text}\n\n\n" for part, text in licences)
    file.write_text(text, encoding="utf-8")


def _of_library(file: Path) -> Licence | None:
    """None for Python itself, and for what its own installer brings and its licence covers."""
    if file.resolve().parent == build_kernel.IN_PLACE:
        # The kernel is ours, but a DLL also holds the start-up code of its compiler's C library.
        runtime = Licence("MinGW-w64 runtime", joined([resource("licences", "mingw-w64.txt")]))
        return runtime if file.suffix == ".dll" else None
    if file.name.lower().startswith(("python", "libpython")):
        return None
    if licence := _from_conda(file) or _from_debian(file):
        return licence
    if file.name.lower().startswith(("msvcp", "vcruntime")):  # Taken from Windows itself.
        return None
    if sys.platform in ("win32", "darwin") and file.is_relative_to(sys.base_prefix):
        return None
    return Licence(str(file), "")


def _from_conda(file: Path) -> Licence | None:
    home = Path(sys.base_prefix)
    for record in home.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if file in (home / name for name in package["files"]):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            texts = [each for each in sorted(folder.rglob("*")) if _is_text(each)]
            text = joined(texts) or f"Its licence's SPDX name is: {package['license']}"
            return Licence(f"{package['name']} {package['version']}", text)
    return None


def _is_text(file: Path) -> bool:
    return file.is_file() and file.suffix.lower() not in (".rtf", ".docx")


def _from_debian(file: Path) -> Licence | None:
    if answer := _ask("dpkg-query", "--search", f"*/{file.parent.name}/{file.resolve().name}"):
        package = answer.partition(":")[0]
        return Licence(package, joined([Path("/usr/share/doc", package, "copyright")]))
    return None


def _ask(*command: str) -> str:
    if not shutil.which(command[0]):
        return ""
    result = subprocess.run(command, capture_output=True, text=True)
    return "" if result.returncode else result.stdout
