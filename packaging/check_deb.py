"""The .deb's whole life, on a Debian that has nothing else."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from chroot import USER, Chroot, bare_debian
from linux import deb_file
from product import BUILD, NAME, TOOLS
from steps import contents_of, emptied, provide, require, run, say, virtual_screen

_ON_WAYLAND = f"""
export XDG_RUNTIME_DIR=$(mktemp -d) WAYLAND_DISPLAY=own
weston --backend=x11-backend.so --use-pixman --width=1600 --height=1000 --socket=own 2>weston.log &
timeout 30 sh -c 'until [ -S $XDG_RUNTIME_DIR/own ]; do sleep 0.1; done'
env -u DISPLAY QT_QPA_PLATFORM=wayland {NAME} --self-test
"""


def check() -> None:
    deb = deb_file()
    require(deb.exists(), f"there is no {deb}: run `python run.py package` first")
    _inspect(deb)
    with virtual_screen() as screen, bare_debian() as system:
        shutil.copy(deb, system.root / "tmp" / "game.deb")
        system.shell("apt-get install -y --no-install-recommends /tmp/game.deb")
        require(not system.has("python3"), "the package brought in Debian's Python")
        owned = system.shell(f"dpkg --listfiles {NAME}").splitlines()
        say("installed, with no Python on the system")
        on_screen = f"export DISPLAY={screen['DISPLAY']};"
        _play(system, on_screen)
        system.shell("apt-get install -y --no-install-recommends weston")
        say("Wayland: " + system.shell(on_screen + _ON_WAYLAND, user=USER).splitlines()[-1])

        profile = system.root / "home" / USER / ".local" / "share" / NAME
        saved = contents_of(profile)
        require(any(saved.values()), "playing saved nothing")
        system.shell("apt-get install -y --reinstall /tmp/game.deb")
        system.shell(f"{NAME} --version", user=USER)
        system.shell(f"apt-get purge -y {NAME}")
        require(contents_of(profile) == saved, "upgrading or removing changed the user's profile")
        left = [file for file in owned if "holdem" in file.lower() and _exists(system, file)]
        require(not left, f"removing left {left[:5]}")
        say("installed again and removed: nothing is left, and the profile is as it was")


def _exists(system: Chroot, file: str) -> bool:
    path = system.root / file.lstrip("/")
    return path.exists() or path.is_symlink()


def _play(system: Chroot, on_screen: str) -> None:
    said = system.shell(f"{on_screen} {NAME} --self-test --screenshots seen", user=USER)
    say(f"X11, as an ordinary user: {said.splitlines()[-1]}")
    pictures = emptied(BUILD / "screenshots" / "deb")
    shutil.copytree(system.root / "home" / USER / "seen", pictures, dirs_exist_ok=True)
    system.shell(f"{TOOLS} equity AA KK", user=USER)
    # Nothing in the self-test fails for want of sound, so ask whether its library would load.
    sound = f"/usr/lib/{NAME}/*/PySide6/Qt/lib/libQt6Multimedia.so.6"
    require("not found" not in system.shell(f"ldd {sound}"), "sound lacks a library")
    system.shell(f"{on_screen} timeout 5 {NAME} --play", user=USER, expect=124)


def _inspect(deb: Path) -> None:
    provide(
        {
            "lintian": "lintian",
            "appstreamcli": "appstream",
            "desktop-file-validate": "desktop-file-utils",
        }
    )
    said = run("lintian", "--fail-on", "error", "--tag-display-limit", "0", deb)
    warnings = sorted({line.split()[2] for line in said.splitlines() if line.startswith("W:")})
    say(f"lintian finds no error. It warns of: {', '.join(warnings) or 'nothing'}")
    with TemporaryDirectory() as scratch:
        run("dpkg-deb", "--extract", deb, scratch)
        run("desktop-file-validate", Path(scratch, "usr/share/applications", f"{NAME}.desktop"))
        run("appstreamcli", "validate-tree", "--no-net", scratch)
    say("the menu entry and the AppStream metadata are valid")
