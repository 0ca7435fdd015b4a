"""Compiles holdem_desktop/kernel/*.c with the C compiler in the ziglang package.

python run.py kernel             rebuild the libraries of this checkout
python run.py kernel --check     compile for every system, with warnings as errors

It imports only the standard library, since it runs before the project is installed.
"""

import hashlib
import platform
import subprocess
import sys
import sysconfig
import tempfile
from itertools import product
from pathlib import Path
from typing import NamedTuple

SOURCES = Path(__file__).resolve().parents[1] / "holdem_desktop" / "kernel"
IN_PLACE = SOURCES / "lib"
IN_PACKAGE = "holdem_desktop/kernel/lib"
_STAMP = IN_PLACE / "sources.sha256"

# -Wpsabi warns that 32-byte vectors are passed differently without AVX. None leaves the library.
LANGUAGE = ("-std=gnu11", "-fvisibility=hidden", "-fno-math-errno", "-Wno-psabi")
_LIBRARY = ("-O3", "-shared", "-fPIC", "-s")
_WARNINGS = ("-Wall", "-Wextra", "-Wshadow", "-Wstrict-prototypes", "-Wundef", "-Wvla", "-Werror")


class BuildError(Exception):
    """Its text names the cause, fit to show."""


class Target(NamedTuple):
    triple: str
    """Zig's name for it, with the oldest system that the library is to run on."""
    wheel_platform: str
    suffix: str

    @property
    def variants(self) -> dict[str, str]:
        """Each build that kernel/library.py may ask for, with the processor that it needs."""
        if self.triple.startswith("x86_64"):
            return {"baseline": "x86_64", "avx2": "x86_64_v3"}
        return {"baseline": "baseline"}

    def file_name(self, variant: str) -> str:
        return f"kernel-{variant}{self.suffix}"


TARGETS = {
    "linux-x86_64": Target("x86_64-linux-gnu.2.17", "manylinux_2_17_x86_64", ".so"),
    "linux-aarch64": Target("aarch64-linux-gnu.2.17", "manylinux_2_17_aarch64", ".so"),
    "macos-x86_64": Target("x86_64-macos.11.0", "macosx_11_0_x86_64", ".dylib"),
    "macos-arm64": Target("aarch64-macos.11.0", "macosx_11_0_arm64", ".dylib"),
    "win-amd64": Target("x86_64-windows-gnu", "win_amd64", ".dll"),
    "win-arm64": Target("aarch64-windows-gnu", "win_arm64", ".dll"),
}


def this_target() -> Target:
    """The running Python's, which on Windows and macOS may be emulated."""
    system = {"darwin": "macos"}.get(sys.platform, sys.platform)
    name = sysconfig.get_platform() if system == "win32" else f"{system}-{platform.machine()}"
    if name not in TARGETS:
        raise BuildError(f"the kernel is built for {', '.join(TARGETS)}, and this is {name}")
    return TARGETS[name]


def sources() -> list[Path]:
    return sorted(SOURCES.glob("*.c"))


def build(target: Target, folder: Path) -> list[Path]:
    """Compile each variant into `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    # A running program may have the old library mapped, so it is replaced and never rewritten.
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        names = {variant: target.file_name(variant) for variant in target.variants}
        # PyInstaller and codesign add to the header of a macOS library.
        room = ("-Wl,-headerpad_max_install_names",) if target.suffix == ".dylib" else ()
        for variant, name in names.items():
            _compile(target, variant, scratch, *_LIBRARY, *room, *sources(), "-lm", "-o", name)
        return [Path(scratch, name).replace(folder / name) for name in names.values()]


def _compile(target: Target, variant: str, folder: str, *options: str | Path) -> None:
    compiler = (sys.executable, "-m", "ziglang", "cc", "-target", target.triple)
    processor = f"-mcpu={target.variants[variant]}"
    if subprocess.call([*compiler, processor, *LANGUAGE, *options], cwd=folder):
        raise BuildError(f"the kernel did not compile for {target.triple}; the cause is above")


def build_in_place() -> None:
    fingerprint = _fingerprint()
    build(this_target(), IN_PLACE)
    _STAMP.write_text(fingerprint, encoding="utf-8")


def libraries_in_place(target: Target) -> list[Path]:
    return [IN_PLACE / target.file_name(variant) for variant in target.variants]


def is_current() -> bool:
    """Whether the libraries in the checkout were built from the sources as they now are."""
    present = all(file.exists() for file in (_STAMP, *libraries_in_place(this_target())))
    return present and _STAMP.read_text(encoding="utf-8") == _fingerprint()


def _fingerprint() -> str:
    files = [Path(__file__), *sorted(SOURCES.glob("*.[ch]"))]
    contents = [this_target().triple.encode(), *(file.read_bytes() for file in files)]
    return hashlib.sha256(b"\0".join(contents)).hexdigest()


def check() -> None:
    """It does not link: for that, Zig first spends minutes on each system's C library."""
    with tempfile.TemporaryDirectory() as scratch:
        for target in TARGETS.values():
            for variant, source in product(target.variants, sources()):
                _compile(target, variant, scratch, "-c", "-O1", *_WARNINGS, source)
    print(f"The kernel compiles with no warning for {len(TARGETS)} systems.")


def main(arguments: list[str]) -> None:
    match arguments:
        case []:
            build_in_place()
        case ["--check"]:
            check()
        case _:
            raise BuildError(__doc__)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except BuildError as error:
        sys.exit(str(error))
