"""PHH as other programs write it."""

from datetime import datetime

import pytest

from holdem_desktop.formats.phh.writer import write_phh
from tests.support.room_samples import PHH_STEAL, STOLEN, outcomes, phh, read

UNSEEN = "d dh p1 ????; d dh p2 ????; d dh p3 ????"
SHOWDOWN = (
    "d dh p1 ????; d dh p2 KsKh; d dh p3 AsAh; p3 cbr 100; p1 f; p2 cc; p3 sm AsAh; p2 sm KsKh; "
    "d db 2c7d9h; d db 3s; d db Jd"
)
FORMS = {
    "rake in the finishing stacks": (
        phh(SHOWDOWN, "finishing_stacks = [99, 0, 198]"),
        {"Ann": -1, "Bo": -100, "Cy": 98},
    ),
    "finishing stacks that were not recorded": (phh(more="finishing_stacks = [0, 0, 0]"), STOLEN),
    "float noise": (
        phh(f"{UNSEEN}; p3 cbr 10.299999999999999; p1 f; p2 cc; d db 2c7d9h; p2 cbr 2; p3 f"),
        {"Ann": -1, "Bo": 11.3, "Cy": -10.3},
    ),
    "an unknown board": (
        phh(f"{UNSEEN}; p3 cc; p1 f; p2 cc; d db ??????; p2 cc; p3 cbr 2; p2 f"),
        STOLEN,
    ),
    "pockets card by card": (
        phh(
            "d dh p1 2c; d dh p2 Ks; d dh p3 As; d dh p1 3d; d dh p2 Kh; d dh p3 Ah; "
            "p3 cbr 6; p1 f; p2 f"
        ),
        STOLEN,
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_its_result_and_keeps_it(form):
    text, net = FORMS[form]
    assert outcomes(text) == [net]
    assert outcomes(write_phh(read(text)[0].record)) == [net]


@pytest.mark.parametrize("stacks", [[99, 201, 0], [99, 0, 300]])
def test_finishing_stacks_that_the_hand_cannot_give_are_refused(stacks):
    (said,) = outcomes(phh(SHOWDOWN, f"finishing_stacks = {stacks}"))
    assert "finishing_stacks" in said


@pytest.mark.parametrize("table", ["[1.5]", "[[hands]]", '["a hand"]', "[hands.7]"])
def test_a_table_of_any_name_is_a_hand(table):
    assert outcomes(phh() + phh(table=table) + phh(table="[3]")) == [STOLEN] * 3


@pytest.mark.parametrize("time", ["05:06:07", '"05:06:07"', '"5:06:07"'])
def test_the_time_and_its_zone_are_kept(time):
    more = f'year = 2024\nmonth = 3\nday = 4\ntime = {time}\ntime_zone = "Europe/Madrid"'
    origin = read(write_phh(read(phh(PHH_STEAL, more))[0].record))[0].record.origin
    assert (origin.when, origin.time_zone) == (datetime(2024, 3, 4, 5, 6, 7), "Europe/Madrid")


def test_a_numbered_face_is_kept_and_a_stranger_is_not():
    record = read(phh(PHH_STEAL, '_portraits = ["owl-7", "dog-7", "../owl-7"]'))[0].record
    assert read(write_phh(record))[0].record.portraits == ("owl-7", "player", "player")
