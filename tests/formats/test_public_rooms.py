import csv
import io
import json

import pytest

from holdem_desktop.formats.histories import read_hands
from tests.support.room_samples import outcome
from tests.support.sample_histories import WAYS_TO_SAVE


def nonzero(result):
    return "error" if isinstance(result, str) else {n: won for n, won in result.items() if won}


def test_every_hand_from_a_room_with_a_known_result(public_data):
    files = json.loads((public_data / "rooms" / "expected.json").read_bytes())
    assert sum(map(len, files.values())) == 864
    for file, hands in files.items():
        found = {e.name: nonzero(outcome(e)) for e in read_hands(public_data / "rooms" / file)}
        assert {name: found.get(name) for name in hands} == {
            name: nonzero(net) for name, net in hands.items()
        }, file


def test_every_case_from_a_bug_report(public_data):
    folder = public_data / "cases" / "imports"
    for file, hands in json.loads((folder / "expected.json").read_bytes()).items():
        found = [nonzero(outcome(entry)) for entry in read_hands(folder / file)]
        assert found == list(map(nonzero, hands)), file


@pytest.mark.parametrize(
    ("file", "room"),
    [
        ("888.txt", "888poker"),
        ("ignition.txt", "Ignition"),
        ("ipoker.txt", "iPoker"),
        ("partypoker.txt", "partypoker"),
        ("winamax.txt", "Winamax"),
        ("wpn.txt", "Winning Poker Network"),
    ],
)
def test_other_rooms_are_refused_by_name(public_data, file, room):
    assert set(map(outcome, read_hands(public_data / "rooms" / "others" / file))) == {
        f"hands from {room} are not read: convert them to Open Hand History with a tracker"
    }


@pytest.mark.parametrize("pattern", ["ggpoker/*/*/*/RunTwice.txt", "*/*/*3.csv", "ohh/*/*888*"])
def test_files_saved_in_other_ways_give_the_same_results(public_data, tmp_path, pattern):
    (file,) = (public_data / "rooms").glob(pattern)
    text, clean = file.read_text("utf-8-sig"), list(map(outcome, read_hands(file)))
    assert dict in map(type, clean)
    for number, save in enumerate(WAYS_TO_SAVE):
        try:
            (copy := tmp_path / str(number)).write_bytes(save(text))
        except UnicodeEncodeError:  # Windows-1252 has no suits.
            continue
        assert list(map(outcome, read_hands(copy))) == clean, number


@pytest.mark.parametrize("separator", ";\t,")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("order", [1, -1], ids=["newest first", "oldest first"])
def test_a_log_saved_by_a_spreadsheet(public_data, tmp_path, separator, quoting, order):
    (file,) = (public_data / "rooms").glob("pokernow/*/*3.csv")
    heading, *rows = csv.reader(io.StringIO(file.read_text("utf-8")))
    with (copy := tmp_path / "log.csv").open("w", encoding="utf-8-sig", newline="") as saved:
        csv.writer(saved, delimiter=separator, quoting=quoting).writerows([heading, *rows[::order]])
    assert list(map(outcome, read_hands(copy)))[::order] == list(map(outcome, read_hands(file)))
