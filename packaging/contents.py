"""What goes into the standalone folder, and what is left out."""

import importlib.metadata
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import PurePath, PurePosixPath

import build_kernel
import catalogues
from product import ROOT

from holdem_desktop import fonts, system_libraries

Entry = tuple[str, str, str]
"""PyInstaller's: the place in the bundle, the source or a link's target, and the kind."""

RESOURCES = "holdem_desktop/_resources"
IMPORTED_BY_NAME = ["PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets", fonts.PACKAGE]
"""pyqtgraph loads the first two as it starts, though our charts draw without OpenGL."""
UNUSED_MODULES = [
    "holdem_desktop.training",
    # The program never uses the network, and Python has its own hashes without OpenSSL.
    *("ssl", "_ssl", "_hashlib"),
    *("tkinter", "curses", "readline", "pydoc_data", "doctest", "pdb", "_uuid"),
    *("numpy.f2py", "numpy.testing", "numpy.distutils", "pydantic.v1", "pydantic.mypy"),
    "PySide6.QtMultimediaWidgets",
    *("pyqtgraph.examples", "pyqtgraph.opengl", "pyqtgraph.jupyter", "pyqtgraph.console"),
    *("PyQt5", "PyQt6", "PySide2", "PySide6.QtUiTools", "OpenGL", "matplotlib", "scipy", "h5py"),
    # Imported by our dependencies if they happen to be installed.
    *("PIL", "setuptools", "pkg_resources", "distutils", "mypy", "pytest", "hypothesis"),
    *("psutil", "yaml", "IPython"),
]
_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland[\w-]*|offscreen|windows|cocoa)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
    r"|printsupport/"
    r"|(imageformats|iconengines)/(lib)?qsvg"
)
_FROM_THE_SYSTEM = re.compile(
    r"lib(c|m|dl|rt|util|pthread|resolv|gcc_s|stdc\+\+|z|cups)\.so|ld-linux"
    r"|api-ms-win-|ucrtbase\.dll|icu(uc|in)?\.dll|mscms\.dll",
    re.IGNORECASE,
)
_HIGHLIGHTING = re.compile(r"_\w*_|_mapping|python|special|default|monokai")
"""Rich loads Pygments to print help, and needs none of its 500 other languages."""
_QT_TRANSLATIONS = {f"qtbase_{source.parts[-3]}.qm" for source in catalogues.sources()}
_PYTHON = re.compile(r"(lib)?python", re.IGNORECASE)


def our_modules() -> list[str]:
    """Every one, however late or indirectly it is imported."""
    files = (file.relative_to(ROOT) for file in (ROOT / "holdem_desktop").rglob("*.py"))
    names = (".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)
    return sorted(name for name in names if not name.startswith("holdem_desktop.training"))


def kernel_libraries() -> list[tuple[str, str]]:
    """Each with its folder in the bundle. ctypes loads them, so PyInstaller cannot find them."""
    files = build_kernel.libraries_in_place(build_kernel.this_target())
    return [(str(file), build_kernel.IN_PACKAGE) for file in files]


def font() -> tuple[str, str]:
    """The file, and its folder in the bundle."""
    if (folder := fonts.font_folder()) is None:
        sys.exit(f"the package {fonts.PACKAGE} is not installed")
    return str(folder / fonts.UPRIGHT), f"{fonts.PACKAGE}/{folder.name}"


def tomli_extensions() -> list[str]:
    """Its compiled code is in a module with a random name, which only compiled code imports."""
    files = importlib.metadata.files("tomli") or ()
    return [file.name.partition(".")[0] for file in files if "__mypyc" in file.name]


def start_up(scripts: list[Entry], own: str) -> list[Entry]:
    """PyInstaller's hooks, and then one program's own script.

    Its hook for Qt loads Qt: in the tools and the worker too, and before the game can say which
    library is missing. Only an .app needs it. Two others are slow, and serve only its archives.
    The one for multiprocessing would delay the game's first frame, so the game runs it if need be.
    """
    unwanted = {"game", "tools", "pyi_rth_inspect", "pyi_rth_pkgutil"} - {own}
    unwanted.add("pyi_rth_pyqtgraph_multiprocess")  # We start none of its processes.
    if own == "game":
        unwanted.add("pyi_rth_multiprocessing")
    if (sys.platform, own) != ("darwin", "game"):
        unwanted.add("pyi_rth_pyside6")
    return [script for script in scripts if script[0] not in unwanted]


def libraries_needed_by(file: str) -> list[str]:
    if sys.platform.startswith("linux"):  # PyInstaller asks ldd, which adds their needs in turn.
        headers = subprocess.check_output(["objdump", "-p", file], text=True)
        return re.findall(r"NEEDED\s+(\S+)", headers)
    from PyInstaller.depend.bindepend import get_imports

    return [name for name, _found in get_imports(file)]


def trimmed(
    entries: list[Entry], needs: Callable[[str], list[str]] = libraries_needed_by
) -> list[Entry]:
    """Without the Qt plugins that we do not use, and the libraries that only they would load."""
    entries = [entry for entry in entries if _is_wanted(_path(entry[0]))]
    spare: dict[str, list[Entry]] = {}
    waiting = []
    for entry in entries:
        if entry[2] == "BINARY" and _only_serves_others(_path(entry[0])):
            spare.setdefault(_path(entry[0]).name.lower(), []).append(entry)
        elif entry[2] in ("BINARY", "EXTENSION"):
            waiting.append(entry)
    while waiting:
        for name in needs(waiting.pop()[1]):
            waiting += spare.pop(_path(name).name.lower(), [])
    unused = {_unit(_path(entry[0])) for same in spare.values() for entry in same}
    kept = [entry for entry in entries if _unit(_path(entry[0])) not in unused]
    places = {_unit(_path(place)) for place, _, kind in kept if kind != "SYMLINK"}
    return [entry for entry in kept if not _dangles(entry, places)]


def _path(place: str) -> PurePosixPath:
    return PurePosixPath(place.replace("\\", "/"))


def is_for_translators(path: PurePath) -> bool:
    return path.suffix == ".po" or path.name == "terms.md"


def _is_wanted(path: PurePosixPath) -> bool:
    if path.parts[:2] in (("pygments", "lexers"), ("pygments", "styles")):
        return bool(_HIGHLIGHTING.fullmatch(path.stem))
    if path.parts[0] == "pyqtgraph":  # Its colour maps have licences of their own.
        return "maps" not in path.parts and path.suffix != ".ui"
    if path.parts[0].endswith(".dist-info") and path.name == "RECORD":
        return False
    if path.parts[0] == "PySide6":
        if "translations" in path.parts:
            return path.name in _QT_TRANSLATIONS
        return "plugins" not in path.parts or bool(_PLUGINS.search(str(path)))
    if is_for_translators(path):
        return False
    # Drawing and sound must go through the libraries of the machine that they run on.
    hosts = {library.file for library in system_libraries.EVERY}
    return len(path.parts) > 1 or not (path.name in hosts or _FROM_THE_SYSTEM.match(path.name))


def _only_serves_others(path: PurePosixPath) -> bool:
    if len(path.parts) == 1:
        return not _PYTHON.match(path.name)
    return path.parts[0] == "PySide6" and "plugins" not in path.parts


def _unit(path: PurePosixPath) -> PurePosixPath:
    """On macOS a library is a folder, which stays or goes whole."""
    return next((folder for folder in path.parents if folder.suffix == ".framework"), path)


def _dangles(entry: Entry, places: set[PurePosixPath]) -> bool:
    """PyInstaller links each library into the top of the bundle."""
    place, target, kind = entry
    at_the_top = kind == "SYMLINK" and len(_path(place).parts) == 1
    return at_the_top and _unit(_path(target)) not in places
