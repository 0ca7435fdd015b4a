"""The Linux libraries that Qt needs and its wheel does not carry.

Standard library only: `run.py` asks here before there is an environment.
"""

import os
import sys
from typing import NamedTuple


class SystemLibrary(NamedTuple):
    file: str
    debian: str
    arch: str


_ALWAYS = (
    SystemLibrary("libEGL.so.1", "libegl1", "libglvnd"),
    SystemLibrary("libGL.so.1", "libgl1", "libglvnd"),
    SystemLibrary("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    SystemLibrary("libgthread-2.0.so.0", "libglib2.0-0", "glib2"),
    SystemLibrary("libzstd.so.1", "libzstd1", "zstd"),
    SystemLibrary("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    SystemLibrary(
        "libfontconfig.so.1", "libfontconfig1", "fontconfig"
    ),  # On Debian it brings a font.
    SystemLibrary("libfreetype.so.6", "libfreetype6", "freetype2"),
    SystemLibrary("libX11.so.6", "libx11-6", "libx11"),
    SystemLibrary("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
)
_X11 = (
    SystemLibrary("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
    SystemLibrary("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    SystemLibrary("libxcb.so.1", "libxcb1", "libxcb"),
    SystemLibrary("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    SystemLibrary("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    SystemLibrary("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    SystemLibrary("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    SystemLibrary("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    SystemLibrary("libxcb-render.so.0", "libxcb-render0", "libxcb"),
    SystemLibrary("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    SystemLibrary("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    SystemLibrary("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
    SystemLibrary("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    SystemLibrary("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
    SystemLibrary("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    SystemLibrary("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
)
_WAYLAND = (
    SystemLibrary("libwayland-client.so.0", "libwayland-client0", "wayland"),
    SystemLibrary("libwayland-cursor.so.0", "libwayland-cursor0", "wayland"),
)
SOUND = (
    SystemLibrary("libpulse.so.0", "libpulse0", "libpulse"),
    SystemLibrary("libgssapi_krb5.so.2", "libgssapi-krb5-2", "krb5"),
    SystemLibrary("libbrotlidec.so.1", "libbrotli1", "brotli"),
    SystemLibrary("libva.so.2", "libva2", "libva"),
    SystemLibrary("libva-drm.so.2", "libva-drm2", "libva"),
)
"""Without these the game goes on silently."""
EVERY = _ALWAYS + _X11 + _WAYLAND + SOUND


def display_platform() -> str | None:
    """What Qt will draw with on Linux, or None if there is no display."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return chosen
    if os.environ.get("WAYLAND_DISPLAY"):
        return "wayland"
    return "xcb" if os.environ.get("DISPLAY") else None


def needed(platform: str | None) -> tuple[SystemLibrary, ...]:
    if platform and platform.startswith("wayland"):
        return _ALWAYS + _WAYLAND
    return _ALWAYS + _X11 if platform and platform.startswith("xcb") else _ALWAYS


def missing(libraries: tuple[SystemLibrary, ...]) -> list[SystemLibrary]:
    if not sys.platform.startswith("linux"):
        return []
    return [library for library in libraries if not _loads(library.file)]


def _loads(file: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(file)
    except OSError:
        return False
    return True


def install_commands(libraries: list[SystemLibrary], *with_apt: str) -> list[list[str]]:
    """What to run as root, or nothing where the package manager is unknown."""
    from shutil import which

    if which("apt-get"):
        return apt_commands([*dict.fromkeys(library.debian for library in libraries), *with_apt])
    if which("pacman"):
        names = sorted({library.arch for library in libraries})
        return [["pacman", "-S", "--needed", "--noconfirm", *names]]
    # RPM finds a package by a library that it provides.
    provided = [f"{library.file}()(64bit)" for library in libraries]
    return [
        [manager, "install", "-y", *provided] for manager in ("dnf", "zypper") if which(manager)
    ][:1]


def apt_commands(packages: list[str]) -> list[list[str]]:
    return [
        ["apt-get", "update"],
        ["apt-get", "install", "-y", "--no-install-recommends", *packages],
    ]


def as_typed(commands: list[list[str]]) -> str:
    from shlex import join

    sudo = "" if hasattr(os, "geteuid") and os.geteuid() == 0 else "sudo "
    return " && ".join(sudo + join(command) for command in commands)


def advice(libraries: list[SystemLibrary], *with_apt: str) -> str:
    commands = install_commands(libraries, *with_apt)
    how = f"with:\n  {as_typed(commands)}" if commands else "with your package manager."
    files = ", ".join(library.file for library in libraries)
    return f"Qt needs system libraries that are missing: {files}\nInstall them {how}"


def diagnosis() -> str:
    """Why Qt could not start, if missing libraries are the cause."""
    absent = missing(needed(display_platform()))
    return advice(absent) if absent else ""
