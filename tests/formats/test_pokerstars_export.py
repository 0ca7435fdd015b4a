import random

import pytest

from holdem_desktop.formats.pokerstars.export import write_pokerstars
from holdem_desktop.game.record import RecordError
from holdem_desktop.game.recording import seen_by
from holdem_desktop.game.replay import replay
from tests.formats import test_ggpoker, test_ohh, test_pokernow
from tests.support.random_games import live_records, random_table
from tests.support.room_samples import outcomes, phh, public_hands, read
from tests.support.sample_histories import STEAL, stars


def test_the_text_of_a_hand():
    assert write_pokerstars(read(stars(f"Dealt to Cy [Ks Kh]; {STEAL}"))[0].record, "7") == (
        """PokerStars Hand #7:  Hold'em No Limit ($1/$2 USD) - 2020/03/04 5:06:07 ET
Table 'Vega II' 6-max Seat #6 is the button
Seat 1: Ann ($100 in chips)
Seat 3: Bo ($100 in chips)
Seat 6: Cy ($100 in chips)
Ann: posts small blind $1
Bo: posts big blind $2
*** HOLE CARDS ***
Dealt to Cy [Ks Kh]
Cy: raises $4 to $6
Ann: folds
Bo: folds
Uncalled bet ($4) returned to Cy
Cy collected $5 from pot
*** SUMMARY ***
Total pot $5 | Rake $0
Seat 1: Ann (small blind) folded before Flop
Seat 3: Bo (big blind) folded before Flop
Seat 6: Cy (button) collected ($5)
"""
    )


@pytest.mark.parametrize("seed", range(8))
def test_live_hands_read_back_to_the_same_results(seed):
    rng = random.Random(seed)
    for record, _ in live_records(random_table(rng), rng, 15):
        for copy in (record, seen_by(record, record.hero)):
            (entry,) = read(write_pokerstars(copy, "1"))
            assert replay(entry.record).net == replay(record).net
            assert (entry.record.board, entry.record.hero) == (record.board, record.hero)


@pytest.mark.parametrize("room", [test_ggpoker, test_ohh, test_pokernow])
def test_every_form_of_the_other_rooms_reads_back(room):
    for form, (text, net) in room.FORMS.items():
        assert outcomes(write_pokerstars(read(text)[0].record, "1")) == [net], form


@pytest.mark.parametrize("name", ["ggpoker", "pokernow", "ohh"])
def test_public_hands_read_back(public_data, name):
    hands = public_hands(public_data, name)
    assert len(hands) > 100
    for text in hands:
        assert outcomes(write_pokerstars(read(text)[0].record, "1")) == outcomes(text)


@pytest.mark.parametrize("name", ["a: folds", "b (button) [As]", "two\\nlines", "Bo"])
def test_no_name_changes_the_results(name):
    (entry,) = read(phh().replace('"Ann"', f'"{name}"'))
    (back,) = read(write_pokerstars(entry.record, "1"))
    assert replay(back.record).net == (-1, -2, 3)


def test_a_hand_whose_winner_is_unknown_is_refused():
    dealt = "d dh p1 ????; d dh p2 ????; d dh p3 ????; p3 cbr 100; p1 f; p2 cc"
    text = phh(f"{dealt}; p3 sm ????; p2 sm ????; d db 2c7d9h; d db 3s; d db Jd")
    with pytest.raises(RecordError, match="winner is not known"):
        write_pokerstars(read(text)[0].record, "1")
