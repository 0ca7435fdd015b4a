"""The Windows installer's whole life, under wine, for a user with an awkward name."""

import shutil
import time
from pathlib import Path

import windows
from freeze import smoke_test
from product import BUILD, NAME, RUNTIME, TITLE, VERSION
from steps import contents_of, emptied, provide, require, run, running, say
from wine import Wine, fresh_wine, spelt

USER = "Spieler Üßé"
"""Within the code page, since wine writes a shortcut's target in that."""


def check() -> None:
    installer = windows.installer_file()
    require(installer.exists(), f"there is no {installer}: run `run.py package windows` first")
    provide({"import": "imagemagick"})
    pictures = emptied(BUILD / "screenshots" / "wine")
    with fresh_wine(USER) as wine:
        local = wine.home / "AppData" / "Local"
        home, profile = local / "Programs" / "Holdem Desktop", local / NAME
        before = _everything(wine)
        wine.run(installer, "/S")
        menu = wine.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        shortcut = menu / f"{TITLE}.lnk"
        require(shortcut.exists(), "there is no entry in the Start menu")
        listed = wine.run("reg", "query", windows.KEY, "/v", "DisplayVersion")
        require(VERSION in listed, "Windows does not list this version as installed")
        say(f"installed silently in {home.relative_to(wine.prefix)}")
        smoke_test(home, wine.run, ".exe")
        _play(wine, shortcut, pictures)

        saved = contents_of(profile)
        require(any(saved.values()), "playing saved nothing")
        stale = home / RUNTIME / "of-an-older-version.dll"
        stale.touch()
        wine.run(installer, "/S")
        require(not stale.exists(), "upgrading kept a file of the older version")
        wine.run(home / f"{NAME}.exe", "--self-test", "--screenshots", spelt(pictures))
        windows.uninstall(home, wine.run)
        require(contents_of(profile) == saved, "upgrading or removing changed the user's profile")
        shutil.rmtree(profile)
        left = sorted(map(str, _everything(wine) - before))
        require(not left, f"the uninstaller left {left[:5]}")
        say(f"upgraded and removed: only the profile is left, unchanged. See {pictures}")


def _play(wine: Wine, shortcut: Path, pictures: Path) -> None:
    """From the Start menu's entry, and so with no console to inherit."""
    with running("wine", "start", "/wait", "/unix", shortcut, "--play", env=wine.environment):
        deadline = time.monotonic() + 60
        while _programs(wine).count(f"{NAME}.exe") < 2:
            require(time.monotonic() < deadline, "the game and its worker did not both start")
        time.sleep(8)  # For the deal.
        run("import", "-window", "root", pictures / "screen.png", env=wine.environment)
        require("conhost.exe" not in _programs(wine), "a console was opened")
        wine.run(windows.installer_file(), "/S", expect=2)
        say("the shortcut opens the game and its worker with no console; the installer waits")
        wine.stop()


def _programs(wine: Wine) -> list[str]:
    return wine.run("wmic", "process", "get", "name").replace("\0", "").split()


def _everything(wine: Wine) -> set[Path]:
    """But for temporary files, where NSIS leaves a copy of its uninstaller until a restart."""
    return {file for file in (wine.prefix / "drive_c").rglob("*") if "Temp" not in file.parts}
