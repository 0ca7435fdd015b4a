"""The start with thirty learners of 1,000 hands each, beside the start with one."""

import os
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from holdem_desktop.storage.class_records import class_records
from holdem_desktop.storage.learners import add_learner
from holdem_desktop.storage.settings import Settings
from tests.benchmarks.startup import OURS, RUNS, seconds
from tests.support.damaged_profiles import import_random_hands

if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        alone, shared = Path(folder, "alone"), Path(folder, "shared")
        import_random_hands(alone, 1000)
        shutil.copytree(alone, shared)
        for number in range(2, 31):
            learner = add_learner(shared, Settings(f"Pupil {number}", f"fox-{200 + number}"))
            shutil.copy(alone / "holdem.db", learner)
        starts = {
            "one learner": (alone,),
            "thirty, to the chooser": (shared,),
            "thirty, with --learner": (shared, "--learner", "Pupil 30"),
        }
        runs = [[seconds(OURS, *start) for start in starts.values()] for _ in range(RUNS)]
        for name, times in zip(starts, zip(*runs, strict=True), strict=True):
            print(f"{name}: {1000 * statistics.median(times):.0f} ms")
        began = time.perf_counter()
        records, _ = class_records(shared)
        print(f"the overview of {len(records)}: {1000 * (time.perf_counter() - began):.0f} ms")
