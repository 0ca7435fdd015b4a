"""Every part of a file is read or reported, whatever it is joined to or packed in."""

import zipfile
from itertools import permutations

import pytest

from holdem_desktop.formats import archive
from holdem_desktop.formats.histories import read_hands
from holdem_desktop.game.record import RecordError
from tests.support.room_samples import ONE_OF_EACH, STOLEN, outcome, outcomes
from tests.support.sample_histories import WAYS_TO_SAVE, stars

SPANISH = """Mano n.º 8 de PokerStars:  Hold'em No Limit (1 $/2 $ USD) - 04/03/2020 5:06:07 ET
Mesa "Vega II" 6-max El asiento n.º 6 es el botón
Asiento 1: Ann (100 $ en fichas)
Asiento 3: Bo (100 $ en fichas)
"""
WINAMAX = """Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit (1€/2€) - 2020/03/04 UTC
Table: 'Vega' 5-max (real money) Seat #1 is the button
Seat 1: Ann (100€)
"""
UNREAD = {
    "this hand is in Spanish": SPANISH,
    "hands from Winamax are not read: convert them to Open Hand History": WINAMAX,
    "is missing or damaged": stars().partition("\n")[2] + "\n",
}


@pytest.mark.parametrize("formats", [*permutations(ONE_OF_EACH, 2)], ids=" then ".join)
def test_any_format_after_any_other(formats):
    assert outcomes("".join(ONE_OF_EACH[name] for name in formats)) == [STOLEN, STOLEN]


@pytest.mark.parametrize("name", ONE_OF_EACH)
@pytest.mark.parametrize("cause", UNREAD)
def test_a_hand_that_cannot_be_read_is_reported_between_two_that_can(name, cause):
    before, said, after = outcomes(ONE_OF_EACH[name] + UNREAD[cause] + ONE_OF_EACH["ggpoker"])
    assert (before, after, cause in said) == (STOLEN, STOLEN, True), said


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_files_as_people_save_them(tmp_path, name):
    text = ONE_OF_EACH[name].replace("Cy", "Zoë")
    for number, save in enumerate(WAYS_TO_SAVE):
        (file := tmp_path / str(number)).write_bytes(save(text))
        assert list(map(outcome, read_hands(file))) == [{"Ann": -1, "Bo": -2, "Zoë": 3}], number


def zipped(file, members):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return file


def test_a_zip_file_of_every_format(tmp_path):
    members = {f"march/{name}": text.encode("utf-16") for name, text in ONE_OF_EACH.items()}
    file = zipped(tmp_path / "hands", members | {"__MACOSX/._phh": b"\0\5", "march/": ""})
    assert [(e.member, outcome(e)) for e in read_hands(file)] == [(n, STOLEN) for n in members]


def test_a_member_that_cannot_be_read_spares_the_others(tmp_path):
    inner = zipped(tmp_path / "inner.zip", {"a.txt": stars()}).read_bytes()
    file = zipped(tmp_path / "a.zip", {"in.zip": inner, "photo": b"\xff\0" * 9, "b.txt": stars()})
    nested, photo, hand = map(outcome, read_hands(file))
    assert ("unpack it first" in nested, type(photo), hand) == (True, str, STOLEN)


def test_a_zip_file_that_unpacks_past_the_limit_is_refused_before_its_first_hand(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(archive, "LARGEST_FILE", 100_000)
    file = zipped(tmp_path / "a.zip", {"a.txt": stars(), "b.txt": "\n" * 100_000})
    with pytest.raises(RecordError, match="unpacks to more than"):
        next(read_hands(file))


def test_a_zip_file_that_is_cut_short_is_refused(tmp_path):
    file = zipped(tmp_path / "a.zip", {"a.txt": stars()})
    file.write_bytes(file.read_bytes()[:-30])
    with pytest.raises(RecordError, match="cannot be unpacked"):
        next(read_hands(file))
