"""Reviewing imported hands on one core: `python run.py benchmark review [HANDS]`.

Needs HOLDEM_TEST_DATA. The hands are the Pluribus set's, each from a random seat.
"""

import os
import random
import sys
import time
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path

from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.coach.review import review
from holdem_desktop.formats.histories import read_hands

if __name__ == "__main__":
    count, rng = int(sys.argv[1]) if sys.argv[1:] else 1500, random.Random(0)
    entries = read_hands(Path(os.environ["HOLDEM_TEST_DATA"], "phh", "pluribus.phhs"))
    records = [replace(entry.record, hero=rng.randrange(6)) for entry in islice(entries, count)]
    start = time.process_time()
    grades = Counter(graded.grade for record in records for graded in review(record))
    seconds = (time.process_time() - start) / count
    print(f"{1000 * seconds:.0f} ms a hand, or {seconds * 100_000 / 3600:.1f} hours for 100,000")
    print(", ".join(f"{each.word} {grades[each] / grades.total():.1%}" for each in Grade))
