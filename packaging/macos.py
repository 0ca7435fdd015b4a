"""The .app in a .dmg: signed and notarised where the environment holds the credentials."""

import json
import os
import platform
import shutil
import tempfile
from pathlib import Path

from freeze import check_contents, freeze, smoke_test
from product import APP, BUILD, LICENCES, TITLE, download
from steps import Failure, emptied, require, run, say

WORK = BUILD / "macos"
IDENTITY = "MACOS_SIGNING_IDENTITY"
"""build.spec reads it too, and signs the .app with the hardened runtime."""
NOTARY = {"APPLE_ID": "--apple-id", "APPLE_TEAM_ID": "--team-id", "APPLE_PASSWORD": "--password"}


def installers() -> list[Path]:
    credentials = notary_credentials()
    folder = freeze(WORK)
    check_contents(folder)
    disk = emptied(WORK / "disk")
    run("ditto", WORK / APP, disk / APP)
    run("codesign", "--verify", "--deep", "--strict", disk / APP)
    shutil.copy(folder / LICENCES, disk)
    (disk / "Applications").symlink_to("/Applications")
    image = download(f"macos-{platform.machine()}.dmg")
    say(f"packing {image.name}")
    layout = ("-volname", TITLE, "-fs", "HFS+", "-format", "ULMO")
    run("hdiutil", "create", "-ov", *layout, "-srcfolder", disk, image)
    seal(image, credentials)
    with tempfile.TemporaryDirectory() as mounted:
        run("hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint", mounted, image)
        try:
            smoke_test(Path(mounted, APP, "Contents", "MacOS"))
        finally:
            run("hdiutil", "detach", "-force", mounted)
    return [image]


def notary_credentials() -> list[str]:
    """notarytool's options. Half a set is a mistake, and better found before the build."""
    if not any(os.environ.get(name) for name in NOTARY):
        return []
    absent = [name for name in (IDENTITY, *NOTARY) if not os.environ.get(name)]
    require(not absent, f"notarising also needs {', '.join(absent)}")
    return [word for name, option in NOTARY.items() for word in (option, os.environ[name])]


def seal(image: Path, credentials: list[str]) -> None:
    if identity := os.environ.get(IDENTITY):
        run("codesign", "--sign", identity, "--timestamp", image)
    if not credentials:
        say(f"{image.name} is not notarised: {', '.join(NOTARY)} are not set")
        return
    say("waiting for Apple's notary")
    submit = ("xcrun", "notarytool", "submit", image, "--wait", "--output-format", "json")
    try:
        said = run(*submit, *credentials, minutes=60)
    except Failure as failure:  # Its text quotes the command.
        raise Failure(str(failure).partition(" --apple-id")[0]) from None
    # A refusal, too, ends with 0.
    require(json.loads(said).get("status") == "Accepted", f"Apple's notary refused it: {said}")
    run("xcrun", "stapler", "staple", image)
