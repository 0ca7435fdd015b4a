"""Fuzzing with atheris: `fuzz [PARSER] [SECONDS]`. By default each parser, for ten minutes.

The first input to reach each fault is kept in `build/fuzz/`, and the fuzzing goes on.
"""

import io
import os
import random
import re
import subprocess
import sys
import tempfile
import time
import traceback
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZIP_STORED, ZipFile

ROOT = Path(__file__).resolve().parents[2]
FOUND = ROOT / "build" / "fuzz"
NAMES = (
    "phh",
    "pokerstars",
    "pokernow",
    "ohh",
    "mixed",
    "zips",
    "lessons",
    "show",
    "learners",
    "ranges",
    "amounts",
    "structures",
)
SLOW = 2  # Seconds of processor time for one small input.
NUMBERS = b"0 1 -1 2 10 11 0.5 0.001 1e9 inf nan 999999999999999 99999999999999999999".split()


def zipped(text, way):
    with ZipFile(packed := io.BytesIO(), "w", way) as archive:
        archive.writestr("a folder/hands.txt", text)
    return packed.getvalue()


def exported_learner():
    from holdem_desktop.storage.learners import export_learner
    from tests.support.classes import enrol

    with tempfile.TemporaryDirectory() as name:
        export_learner(enrol(Path(name), ["Ana", "Bo"])[1], file := Path(name, "bo.holdembackup"))
        return file.read_bytes()


def seeds(name):
    """Sound inputs: our own, and the public ones if HOLDEM_TEST_DATA names them."""
    from tests.benchmarks.library import phh_hands
    from tests.support import room_samples, sample_histories

    public = Path(os.environ.get("HOLDEM_TEST_DATA", ROOT / "tests" / "data"))
    if name == "phh":
        texts = [*phh_hands(40), *(file.read_text("utf-8") for file in public.rglob("*.phh*"))]
        return [hand for text in texts for hand in re.split(r"(?m)^(?=\[\w)", text)[:40]]
    if name == "pokerstars":
        ours = [
            sample_histories.stars(),
            sample_histories.stars(sample_histories.TWICE, "$201 | Rake $2"),
        ]
        return ours + [file.read_text("utf-8", "replace") for file in public.rglob("*.txt")]
    if name in ("pokernow", "ohh"):
        public_hands = room_samples.public_hands(public, name)[:150]
        return [room_samples.ONE_OF_EACH[name], *public_hands]
    if name == "mixed":
        samples = room_samples.ONE_OF_EACH.values()
        return [first + second for first in samples for second in samples]
    if name == "lessons":
        texts = [file.read_text("utf-8") for file in (ROOT / "resources" / "lessons").iterdir()]
        chapters = (re.split(r"(?m)^(?=\[\[exercise\]\])", text) for text in texts)
        return [top + exercise for top, *exercises in chapters for exercise in exercises]
    if name == "show":
        texts = [file.read_text("utf-8") for file in (ROOT / "resources" / "lessons").iterdir()]
        lists = re.findall(r"(?m)^show = \[(.*)\]$", "\n".join(texts))
        return ["\n".join(re.findall('"(.*?)"', entries)) for entries in lists]
    if name == "zips":
        ways = (ZIP_STORED, ZIP_DEFLATED, ZIP_BZIP2, ZIP_LZMA)
        return [zipped(text, way) for text in room_samples.ONE_OF_EACH.values() for way in ways]
    if name == "learners":
        return [exported_learner()]
    if name == "structures":
        from tests.formats.test_structure_file import FILE

        return [FILE]
    if name == "ranges":
        return ["QQ+, AKs, A5s-A2s, KhQh", "random", "A♠ K♦", "T9s-65s 99-66", "10h, 10d"]
    return ["1,250", "$12.50", "12,50", "3bb", "2k", "1 000 000,5", "1.000.000", "2.5kbb"]


def fuzz(name, seconds, folder):
    import atheris

    with atheris.instrument_imports(include=["holdem_desktop"]):
        from tests.support.parser_contracts import PARSERS
    (corpus := folder / "corpus").mkdir()
    longest = {"ranges": 200, "amounts": 200, "show": 300, "learners": 20_000}.get(name, 6000)
    sound = [(s.encode() if isinstance(s, str) else s)[:longest] for s in seeds(name)]
    for number, data in enumerate(sound):
        (corpus / str(number)).write_bytes(data)
    lines = [line for data in sound for line in data.split(b"\n")]

    def mutate(data, most, seed):
        """Bytes alone seldom get past the syntax, so lines, words and numbers are changed too."""
        rng = random.Random(seed)
        way = rng.randrange(5)
        spans = list(re.finditer((rb".*\n", rb".*\n", rb"\w+", rb"\d+", rb"(?!)")[way], data))
        if not spans:
            return atheris.Mutate(data, most)
        at, other = rng.choice(spans), rng.choice(lines)
        own = rng.choice(spans)[0]
        word = rng.choice([own, *re.findall(rb"\w+", other)[:1]])
        new = (rng.choice([b"", own]), at[0] + other + b"\n", word, rng.choice(NUMBERS))[way]
        return (data[: at.start()] + new + data[at.end() :])[:most]

    def keep(fault, data):
        if not (file := FOUND / f"{name}-{fault}").exists():
            file.write_bytes(data)

    def attempt(data):
        began = time.process_time()
        try:
            PARSERS[name](data, folder)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            place = [frame for frame in frames if frame.filename.startswith(str(ROOT))][-1]
            keep(f"{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}", data)
        if time.process_time() - began > SLOW:
            keep("slow", data)

    options = [f"-max_total_time={seconds}", f"-max_len={longest}", f"-artifact_prefix={FOUND}/"]
    atheris.Setup(["fuzz", *options, str(corpus)], attempt, custom_mutator=mutate)
    atheris.Fuzz()


def run(name, seconds):
    for old in FOUND.glob(f"{name}-*"):
        old.unlink()
    before = os.times().children_user
    with tempfile.TemporaryDirectory() as folder:  # atheris ends its process itself.
        command = [sys.executable, "-m", __spec__.name, name, seconds, folder]
        said = subprocess.run(command, capture_output=True, text=True, errors="replace").stderr
    if not (done := re.search(r"Done (\d+) runs in (\d+) second", said)):
        sys.exit(said[-3000:])
    faults = sorted(file.name for file in FOUND.glob(f"{name}-*"))
    print(
        f"{name}: {int(done[1]):,} inputs in {done[2]} s "
        f"({os.times().children_user - before:.0f} s of processor), {len(faults)} faults",
        *faults,
        sep="\n  ",
        flush=True,
    )
    return len(faults)


if __name__ == "__main__" and len(sys.argv) == 4:
    fuzz(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
elif __name__ == "__main__":
    FOUND.mkdir(parents=True, exist_ok=True)
    names = [word for word in sys.argv[1:] if word in NAMES] or NAMES
    seconds = next((word for word in sys.argv[1:] if word.isdigit()), "600")
    sys.exit(bool(sum([run(name, seconds) for name in names])))
