"""Records a game on a sound server of our own, and listens for the project's sounds."""

import subprocess
import sys
import time
import wave
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from linux import FOLDER
from numpy.typing import NDArray
from product import NAME, ROOT
from steps import Word, provide, require, running, say

RATE = 44_100
SECONDS = 10
ALIKE = 0.7  # A sound that was not played scores up to 0.4.
Samples = NDArray[np.float64]


def check() -> None:
    require(FOLDER.exists(), f"there is no {FOLDER}: run `python run.py package freeze` first")
    provide({"pulseaudio": "pulseaudio", "parec": "pulseaudio-utils"})
    for name, command in (
        ("the checkout", (sys.executable, "-m", "holdem_desktop")),
        ("the standalone program", (FOLDER / NAME,)),
    ):
        recording = _record(*command)
        files = sorted((ROOT / "resources" / "sounds").glob("*.wav"))
        likeness = {file.stem: _likeness(_read(file), recording) for file in files}
        say(f"{name}: " + ", ".join(f"{sound} {it:.2f}" for sound, it in likeness.items()))
        # Every hand begins with blinds and a deal, and comes round to the user.
        unheard = [sound for sound in ("chips", "deal", "turn") if likeness[sound] < ALIKE]
        require(not unheard, f"{name} did not play: {', '.join(unheard)}")


@contextmanager
def _sound_server(folder: Path) -> Iterator[dict[str, str]]:
    socket = folder / "socket"
    own = {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "PULSE_SERVER": f"unix:{socket}"}
    modules = (
        f"--load=module-null-sink sink_name=nowhere rate={RATE} norewinds=1",
        f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
    )
    with running("pulseaudio", "-n", "--exit-idle-time=-1", *modules, env=own) as server:
        while not socket.exists():
            require(server.poll() is None, "PulseAudio did not start")
            time.sleep(0.05)
        yield own


def _record(*game: Word) -> Samples:
    with TemporaryDirectory() as scratch, _sound_server(Path(scratch)) as own:
        raw = Path(scratch, "recording")
        form = ("--raw", "--format=s16le", "--channels=1", f"--rate={RATE}", "--latency-msec=50")
        flags = ("--play", "--seed", "1", "--profile", scratch)
        with (
            running("parec", "--device=nowhere.monitor", *form, raw, env=own),
            running(*game, *flags, env=own | {"QT_QPA_PLATFORM": "offscreen"}) as process,
            suppress(subprocess.TimeoutExpired),
        ):
            require(False, f"the game ended with {process.wait(SECONDS)}")
        return np.fromfile(raw, "<i2").astype(np.float64)


def _read(file: Path) -> Samples:
    with wave.open(str(file)) as sound:
        samples = np.frombuffer(sound.readframes(sound.getnframes()), "<i2")
        times = np.arange(0, len(samples), sound.getframerate() / RATE)
    return np.asarray(np.interp(times, np.arange(len(samples)), samples))


def _likeness(sound: Samples, recording: Samples) -> float:
    """The best normalised correlation at any moment: 1 for the very sound, 0 for silence."""
    size = len(recording) + len(sound)
    products = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(sound, size).conj(), size)
    total = np.concatenate(([0], np.cumsum(recording**2)))
    energy = total[len(sound) :] - total[: -len(sound)] + 1
    return float(np.max(products[: len(energy)] / np.sqrt(energy * (sound @ sound)), initial=0))
