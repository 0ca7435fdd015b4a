"""What every build and check is made of: running programs, and having them to run."""

import os
import shlex
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from holdem_desktop.system_libraries import apt_commands, as_typed
from run import as_root

Word = str | Path
_BEGAN = time.monotonic()


class Failure(Exception):
    """Its text names the cause, fit to show."""


def say(text: str) -> None:
    print(f"[{time.monotonic() - _BEGAN:4.0f} s] {text}", flush=True)


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failure(otherwise)


def run(
    *command: Word,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
    expect: int = 0,
    minutes: float = 20,
) -> str:
    """Returns all that it printed, which is shown only if it fails."""
    words = [str(word) for word in command]
    reading, writing = os.pipe()
    heard: list[bytes] = []

    def listen() -> None:
        while chunk := os.read(reading, 65536):
            heard.append(chunk)
        os.close(reading)

    listener = threading.Thread(target=listen, daemon=True)
    listener.start()
    try:
        code: int | str = subprocess.call(
            words,
            stdin=subprocess.DEVNULL,
            stdout=writing,
            stderr=writing,
            env={**os.environ, **(env or {})},
            cwd=cwd,
            timeout=minutes * 60,
        )
    except FileNotFoundError:
        raise Failure(f"{words[0]} was not found") from None
    except subprocess.TimeoutExpired:
        code = f"no answer in {minutes} minutes"
    finally:
        os.close(writing)
    listener.join(1)  # No longer, for a server that wine started may keep the pipe open.
    said = b"".join(heard).decode(errors="replace")
    require(code == expect, f"{said[-6000:]}\nthis ended with {code}: {shlex.join(words)}")
    return said


def provide(programs: Mapping[str, str]) -> None:
    """Make sure of these programs, each given with its Debian package."""
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    absent = [program for program in programs if not shutil.which(program, path=path)]
    if absent:
        commands = apt_commands(sorted({programs[program] for program in absent}))
        lack = f"this needs {', '.join(absent)}"
        require(shutil.which("apt-get"), lack)
        require(as_root(commands), f"{lack}. Install with:\n  {as_typed(commands)}")


def require_linux(what: str) -> None:
    require(sys.platform.startswith("linux"), f"{what} works on Linux only")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def contents_of(folder: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@contextmanager
def running(*command: Word, env: Mapping[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    nothing = subprocess.DEVNULL
    with subprocess.Popen(
        command, stdin=nothing, stdout=nothing, stderr=nothing, env={**os.environ, **env}
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_screen() -> Iterator[dict[str, str]]:
    """An X server of our own. Yields the variables that send a window to it."""
    provide({"Xvfb": "xvfb"})
    for number in range(90, 100):
        command = ["Xvfb", f":{number}", "-displayfd", "1", "-screen", "0", "1600x1000x24"]
        with subprocess.Popen(
            [*command, "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as server:
            if server.stdout and server.stdout.readline():  # Nothing comes if the number is taken.
                try:
                    yield {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
                finally:
                    server.terminate()
                return
    raise Failure("Xvfb could not start on any display from :90 to :99")
