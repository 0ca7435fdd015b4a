"""The .deb and the portable .tar.xz."""

import gzip
import platform
import shutil
import sys
import sysconfig
import tempfile
import time
from email.utils import formatdate
from functools import partial
from pathlib import Path

import icons
from floors import glibc_floor, spelt
from freeze import check_contents, freeze, smoke_test
from installer_texts import linux_texts
from product import BUILD, IDENTIFIER, NAME, RUNTIME, TOOLS, download, filled
from steps import emptied, provide, require, run, say, virtual_screen

from holdem_desktop import system_libraries
from run import as_root

WORK = BUILD / "linux"
FOLDER = WORK / NAME


def deb_file() -> Path:
    return download(f"linux-{platform.machine()}.deb")


def frozen() -> Path:
    provide({"objdump": "binutils", "strip": "binutils"})
    provide_libraries()
    check_contents(freeze(WORK))
    # strip ruins the libraries in numpy.libs, whose headers were rewritten for the wheel.
    run("strip", *(file for file in _libraries(FOLDER) if file.parent.suffix != ".libs"))
    for file in (FOLDER / RUNTIME).rglob("*"):
        if not file.is_symlink():
            file.chmod(0o755 if file.is_dir() else 0o644)
    say(f"it needs glibc {spelt(glibc_floor(FOLDER.rglob('*')))} or newer")
    return FOLDER


def _libraries(folder: Path) -> list[Path]:
    files = (*folder.rglob("*.so"), *folder.rglob("*.so.*"))
    return [file for file in files if not file.is_symlink()]


def provide_libraries() -> None:
    """All of them, for PyInstaller leaves out what it cannot import."""
    wanted: tuple[system_libraries.SystemLibrary, ...] = system_libraries.EVERY
    wanted += (system_libraries.SystemLibrary("libcups.so.2", "libcups2", "libcups"),)  # Printing.
    if sys.base_prefix == "/usr":  # Debian's Python comes without its shared library.
        python = f"libpython{sysconfig.get_python_version()}"
        wanted += (system_libraries.SystemLibrary(f"{python}.so.1.0", python, "python"),)
    if absent := system_libraries.missing(wanted):
        installed = as_root(system_libraries.install_commands(absent))
        require(installed, system_libraries.advice(absent))


def try_out(folder: Path) -> None:
    with virtual_screen() as screen:
        smoke_test(folder, partial(run, env=screen))


def installers() -> list[Path]:
    provide({"dpkg-shlibdeps": "dpkg-dev", "xz": "xz-utils"})
    folder = frozen()
    deb, portable = _deb(folder), _portable(folder)
    with tempfile.TemporaryDirectory() as scratch:
        say("trying the contents of each")
        run("dpkg-deb", "--extract", deb, scratch)
        try_out(Path(scratch, "usr", "bin"))
        run("tar", "-xf", portable, "-C", scratch)
        try_out(Path(scratch, NAME))
    return [deb, portable]


def _portable(folder: Path) -> Path:
    file = download(f"linux-{platform.machine()}.tar.xz")
    say(f"packing {file.name}")
    tidy = ("--sort=name", "--owner=0", "--group=0", "--numeric-owner", "--mode=go=rX")
    # The filter for machine code takes 2 MB off.
    squeeze = "xz --threads=0 --x86 --lzma2=preset=6,dict=32MiB"
    run("tar", *tidy, "-I", squeeze, "-cf", file, "-C", folder.parent, folder.name)
    return file


def _deb(folder: Path) -> Path:
    say(f"packing {deb_file().name}")
    tree = emptied(WORK / "debian") / NAME
    home = shutil.copytree(folder, tree / "usr" / "lib" / NAME, symlinks=True)
    (tree / "usr" / "bin").mkdir()
    for program in (NAME, TOOLS):
        (tree / "usr" / "bin" / program).symlink_to(f"../lib/{NAME}/{program}")
    _describe(tree / "usr" / "share")
    files = sorted(file for file in tree.rglob("*") if file.is_file() and not file.is_symlink())
    control = filled(
        "control",
        ARCHITECTURE=run("dpkg", "--print-architecture").strip(),
        DEPENDS=_depends(home),
        SIZE=sum(-(-file.stat().st_size // 1024) for file in files),
    )
    sums = run("md5sum", *(file.relative_to(tree) for file in files), cwd=tree)
    _write(tree / "DEBIAN" / "control", control)
    _write(tree / "DEBIAN" / "md5sums", sums)
    run("chmod", "-R", "u+w,go=rX", tree)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z8", "--build", tree, deb_file())
    return deb_file()


def _describe(share: Path) -> None:
    """The menu entry, the icons, and what software centres and Debian's tools read."""
    texts = linux_texts()
    _write(share / "applications" / f"{NAME}.desktop", filled("menu.desktop", **texts))
    metainfo = filled("metainfo.xml", DATE=time.strftime("%Y-%m-%d"), **texts)
    _write(share / "metainfo" / f"{IDENTIFIER}.metainfo.xml", metainfo)
    theme = share / "icons" / "hicolor"
    _write(theme / "scalable" / "apps" / f"{NAME}.svg", icons.SVG.read_text("utf-8"))
    for size in icons.SIZES:
        icons.png(size, theme / f"{size}x{size}" / "apps" / f"{NAME}.png")
    _write(share / "lintian" / "overrides" / NAME, filled("lintian-overrides"))
    _write(share / "doc" / NAME / "copyright", filled("copyright"))
    changes = filled("changelog", DATE=formatdate(localtime=True)).encode()
    (share / "doc" / NAME / "changelog.gz").write_bytes(gzip.compress(changes, mtime=0))


def _depends(home: Path) -> str:
    """Read from the binaries themselves, with the oldest version of each library that will do."""
    _write(WORK / "debian" / "control", f"Source: {NAME}\n\nPackage: {NAME}\nArchitecture: any\n")
    (home.parents[2] / "DEBIAN").mkdir()  # By this, dpkg knows which libraries are our own.
    libraries = _libraries(home)
    own = sorted({f"-l{file.parent}" for file in libraries})
    said = run(
        "dpkg-shlibdeps", "-O", "--ignore-missing-info", *own, home / NAME, *libraries, cwd=WORK
    )
    return said.partition("shlibs:Depends=")[2].splitlines()[0]


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
