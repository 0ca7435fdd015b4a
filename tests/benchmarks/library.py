"""Importing many hands, then listing them. Give a count, or it is 200,000."""

import json
import os
import random
import re
import sys
import tempfile
import time
from contextlib import closing
from datetime import date
from itertools import cycle, islice
from pathlib import Path

import psutil

from holdem_desktop.engine.rules import Structure
from holdem_desktop.formats.lines import decode
from holdem_desktop.formats.phh.writer import as_tables, write_phh
from holdem_desktop.game.position import Position
from holdem_desktop.storage.database import open_database
from holdem_desktop.storage.hand_query import Filter, Sort, SortBy
from holdem_desktop.storage.importing import import_hands
from holdem_desktop.storage.library import Library
from tests.support.random_games import live_records, random_table
from tests.support.room_samples import public_hands

FILTERS = (
    Filter(),
    Filter(text="owl"),
    Filter(text="nobody"),
    Filter(text="fox AsKd"),
    Filter(structure=Structure.LIMIT),
    Filter(played=False),
    Filter(won=True),
    Filter(showdown=True),
    Filter(bookmarked=True),
    Filter(position=Position.BUTTON),
    Filter(since=date(2021, 1, 1), until=date(2100, 1, 1)),
)


def milliseconds(run, *arguments):
    """The middle of three."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        run(*arguments)
        times.append(1000 * (time.perf_counter() - start))
    return sorted(times)[1]


def phh_hands(count):
    """Random play at 2 to 10 seats, with the decks: longer hands than people play."""
    rng = random.Random(0)
    hands = [write_phh(r) for _ in range(60) for r, _ in live_records(random_table(rng), rng, 10)]
    numbered = enumerate(islice(cycle(hands), count))
    return as_tables(re.sub(r"\nhand = \d+", f"\nhand = {n}", hand) for n, hand in numbered)


def real_hands(folder, count):
    """The public hands, over and over under new numbers: each format's, by its name."""
    pluribus = (folder / "phh" / "pluribus.phhs").read_text(encoding="utf-8")
    phh = enumerate(islice(cycle(re.split(r"(?m)^\[\d+\]\n", pluribus)[1:]), count))
    yield "PHH, real hands", as_tables(re.sub(r"\nhand = \d+", f"\nhand = {n}", h) for n, h in phh)
    files = json.loads((folder / "pokerstars" / "expected.json").read_bytes())
    texts = [
        decode((folder / "pokerstars" / file).read_bytes())
        for file in files
        if len(files[file]) == 1
    ]
    room = enumerate(islice(cycle(texts), count))
    yield "PokerStars, real hands", (re.sub(r"#\d+:", f"#{n}:", t, count=1) + "\n" for n, t in room)


def other_rooms(folder, count):
    """The same, for the formats that `time_listing` has no need of."""
    for name, number in (("ggpoker", r"(?<=#[A-Z]{2})\d+"), ("pokernow", r"(?<=hand #)\d+")):
        hands = enumerate(islice(cycle(public_hands(folder, name)), count))
        yield name, (re.sub(number, str(n), hand) for n, hand in hands)
    hands = enumerate(islice(cycle(public_hands(folder, "ohh")), count))
    yield "ohh", (re.sub(r'(?<="game_number": ")[^"]*', str(n), hand) for n, hand in hands)


def time_import(name, hands, profile):
    path, memory, process = profile / "hands.txt", [], psutil.Process()
    with path.open("w", encoding="utf-8") as file:
        file.writelines(hands)
    start = time.perf_counter()

    def weigh(progress):
        if not progress.hands_read % 1000:
            family = (process, *process.children())
            memory.append(sum(each.memory_info().rss for each in family) >> 20)

    summary = import_hands(profile, [path], weigh)
    seconds = time.perf_counter() - start
    assert not summary.skipped + summary.duplicates, summary
    print(
        f"{name}: {summary.added:,} hands, {summary.added / seconds:,.0f} a second; "
        f"{memory[len(memory) // 10]} MB after a tenth of them, {max(memory)} MB at most"
    )


def time_opening(profile):
    return milliseconds(lambda: open_database(profile)[0].close())


def time_listing(library):
    pages = {(f, Sort(by, down)): 0 for f in FILTERS for by in SortBy for down in (True, False)}
    pages = {query: milliseconds(library.page, *query) for query in pages}
    counts = {wanted: milliseconds(library.count, wanted) for wanted in FILTERS}
    print(f"first page and count: {pages[Filter(), Sort()] + counts[Filter()]:.0f} ms")
    for (wanted, sort), taken in sorted(pages.items(), key=lambda item: -item[1])[:3]:
        print(f"among the slowest of {len(pages)} pages: {taken:.0f} ms, {wanted.sql()[1]} {sort}")
    print(f"slowest count: {max(counts.values()):.0f} ms")


if __name__ == "__main__":
    if "HOLDEM_TEST_DATA" not in os.environ:
        sys.exit("HOLDEM_TEST_DATA must name the folder of public hand histories")
    total = int(sys.argv[1]) if sys.argv[1:] else 200_000
    public = Path(os.environ["HOLDEM_TEST_DATA"])
    for name, hands in other_rooms(public, total // 4):
        with tempfile.TemporaryDirectory() as folder:
            time_import(name, hands, Path(folder))
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder)
        empty = time_opening(profile)
        for name, hands in real_hands(public, total * 9 // 20):
            time_import(name, hands, profile)
        time_import("PHH, random play", phh_hands(total // 10), profile)
        print(f"opening the profile: {empty:.1f} ms empty, {time_opening(profile):.1f} ms full")
        print(f"database: {(profile / 'holdem.db').stat().st_size >> 20} MB")
        with closing(open_database(profile)[0]) as database:
            time_listing(Library(database))
