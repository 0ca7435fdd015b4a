"""Synthesises `resources/sounds/`: `python packaging/make_sounds.py`."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 44_100
FOLDER = Path(__file__).parents[1] / "resources" / "sounds"
RNG = np.random.default_rng(0)


def clock(seconds: float) -> Samples:
    return np.arange(int(RATE * seconds), dtype=np.float64) / RATE


def ring(pitches: list[float], seconds: float, attack: float = 0.001) -> Samples:
    """Partials that die away, each quieter than the one before."""
    time = clock(seconds)
    partials = [
        np.sin(2 * np.pi * pitch * time) / (n + 1) ** 1.5 for n, pitch in enumerate(pitches)
    ]
    return np.asarray(np.sum(partials, axis=0) * envelope(time, attack))


def swish(seconds: float, smoothing: int, attack: float) -> Samples:
    time = clock(seconds)
    noise = np.convolve(RNG.normal(size=len(time)), np.hanning(smoothing), "same")
    return np.asarray(np.diff(noise, prepend=0) * envelope(time, attack))


def envelope(time: Samples, attack: float) -> Samples:
    return np.asarray(np.minimum(1, time / attack) * np.exp(-7 * time / time[-1]))


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part from its own starting time."""
    placed = [np.pad(samples, (int(start * RATE), 0)) for start, samples in parts]
    length = max(map(len, placed))
    return np.asarray(np.sum([np.pad(each, (0, length - len(each))) for each in placed], axis=0))


def write(name: str, samples: Samples, peak: float) -> None:
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((samples / np.abs(samples).max() * peak * 32767).astype("<i2").tobytes())


def bell(pitch: float, seconds: float) -> Samples:
    return ring([pitch, 2 * pitch, 3 * pitch], seconds, attack=0.008)


def horn(pitch: float, seconds: float) -> Samples:
    return ring([pitch * n for n in range(1, 7)], seconds, attack=0.03)


def fanfare() -> Samples:
    """Three quick notes and a step up, then a chord with bells over it."""
    call = [(0.11 * n, horn(hz, 0.3)) for n, hz in enumerate((392, 392, 392, 523))]
    chord = [(0.52, 0.55 * horn(hz, 0.95)) for hz in (262, 523, 659, 784)]
    bells = [(0.6 + 0.08 * n, 0.25 * bell(hz, 0.7)) for n, hz in enumerate((1319, 1568, 2093))]
    return mix(*call, *chord, *bells)


if __name__ == "__main__":
    clicks = [(0, 2900), (0.045, 3400), (0.075, 2600), (0.125, 3150)]
    write("card", swish(0.14, 12, 0.025), 0.2)
    write("deal", mix(*[(0.085 * n, swish(0.12, 12, 0.02)) for n in range(6)]), 0.18)
    write("chips", mix(*[(at, ring([hz, hz * 1.58, hz * 2.3], 0.05)) for at, hz in clicks]), 0.2)
    write("check", mix(*[(at, ring([170, 310, 520], 0.08)) for at in (0, 0.12)]), 0.3)
    write("turn", mix((0, bell(587, 0.35)), (0.1, bell(784, 0.5))), 0.18)
    write(
        "win", mix(*[(0.09 * n, bell(hz, 0.7)) for n, hz in enumerate((523, 659, 784, 1047))]), 0.24
    )
    write("fanfare", fanfare(), 0.24)
