import hashlib
import sys

import macos
import package
import product
import pytest
import steps
from steps import Failure

CREDENTIALS = {
    "MACOS_SIGNING_IDENTITY": "Developer ID",
    "APPLE_ID": "account",
    "APPLE_TEAM_ID": "team",
    "APPLE_PASSWORD": "a secret",
}


@pytest.fixture
def seal(monkeypatch, tmp_path):
    """Stands in for Apple's tools. Gives those that were run."""

    def seal(environment, verdict="Accepted"):
        commands = []

        def run(*command, **_):
            commands.append(command[1] if command[0] == "xcrun" else command[0])
            if verdict is None and "notarytool" in command:
                raise Failure(" ".join(map(str, command)))
            return f'{{"status": "{verdict}"}}'

        for name in CREDENTIALS:
            monkeypatch.setenv(name, environment.get(name, ""))
        monkeypatch.setattr(macos, "run", run)
        macos.seal(tmp_path / "game.dmg", macos.notary_credentials())
        return commands

    return seal


def test_the_disk_image_is_signed_and_notarised_only_with_credentials(seal):
    assert seal({}) == []
    assert seal({"MACOS_SIGNING_IDENTITY": "Developer ID"}) == ["codesign"]
    assert seal(CREDENTIALS) == ["codesign", "notarytool", "stapler"]


def test_half_the_credentials_are_refused(seal):
    with pytest.raises(Failure, match="also needs APPLE_TEAM_ID"):
        seal(CREDENTIALS | {"APPLE_TEAM_ID": ""})


@pytest.mark.parametrize("verdict", ["Invalid", None])
def test_a_failed_notarisation_stops_the_build_and_keeps_the_password(seal, verdict):
    with pytest.raises(Failure, match="notary") as failure:
        seal(CREDENTIALS, verdict)
    assert "a secret" not in str(failure.value)


def test_the_checksums_cover_this_version_only(tmp_path):
    name = f"holdem-desktop-{product.VERSION}-linux.deb"
    for file in (name, "holdem-desktop-0.0.0-linux.deb"):
        (tmp_path / file).write_bytes(b"game")
    package.write_checksums(tmp_path)
    expected = f"{hashlib.sha256(b'game').hexdigest()}  {name}\n"
    assert (tmp_path / "SHA256SUMS").read_text() == expected


def test_a_failed_step_shows_what_it_said():
    with pytest.raises(Failure, match=r"(?s)NO ROOM.*ended with 1"):
        steps.run(sys.executable, "-c", "exit('no room'.upper())")


def test_an_unknown_target_gets_the_list():
    with pytest.raises(Failure, match=r"there is no 'amiga'.*windows"):
        package.main(["amiga"])
