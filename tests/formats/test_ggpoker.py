import pytest

from holdem_desktop.formats.phh.writer import write_phh
from tests.support.room_samples import STOLEN, ggpoker, outcomes, read
from tests.support.sample_histories import ALL_IN, BLINDS, RUN_OUT, STEAL

SHOWN = f"{ALL_IN}; Cy: shows [As Ah]; Bo: shows [Ks Kh]"
THREE_RUNS = "; ".join(
    f"*** {run} FLOP *** [{flop}]; *** {run} TURN *** [{flop}] [{turn}]; "
    f"*** {run} RIVER *** [{flop} {turn}] [{river}]"
    for run, flop, turn, river in (
        ("FIRST", "2c 7d 9h", "3s", "Jd"),
        ("SECOND", "2d 7h 9s", "3c", "Kd"),
        ("THIRD", "2h 7s 9c", "3d", "Jh"),
    )
)
FORMS = {
    "every fee": (
        ggpoker(
            f"{SHOWN}; {RUN_OUT}; *** SHOWDOWN ***; Cy collected $191 from pot",
            "$201 | Rake $4 | Jackpot $3 | Bingo $1 | Fortune $1 | Tax $1",
        ),
        {"Ann": -1, "Bo": -100, "Cy": 91},
    ),
    "a cash drop": (
        ggpoker(
            STEAL.replace("$5", "$25"),
            "$25 | Rake $0",
            posts=f"Cash Drop to Pot : total $20; {BLINDS}",
        ),
        STOLEN | {"Cy": 23},
    ),
    "a cash-out that is received": (
        ggpoker(
            f"{SHOWN}; Bo: Chooses to EV Cashout; {RUN_OUT}; Bo: Receives Cashout ($35.5); "
            "Cy collected $201 from pot",
            "$201 | Rake $0",
        ),
        {"Ann": -1, "Bo": -64.5, "Cy": 101},
    ),
    "a cash-out that is paid": (
        ggpoker(
            f"{SHOWN}; Cy: Chooses to EV Cashout; {RUN_OUT}; Cy: Pays Cashout Risk ($38); "
            "Cy collected $201 from pot",
            "$201 | Rake $0",
        ),
        {"Ann": -1, "Bo": -100, "Cy": 63},
    ),
    "a straddle": (
        ggpoker(
            "Ann: folds; Bo: folds; Uncalled bet ($2) returned to Cy; Cy collected $5 from pot",
            posts=f"{BLINDS}; Cy: straddle $4",
        ),
        STOLEN,
    ),
    "three runs": (
        ggpoker(
            f"{SHOWN}; {THREE_RUNS}; Cy collected $67 from pot; Bo collected $67 from pot; "
            "Cy collected $67 from pot",
            "$201 | Rake $0",
        ),
        {"Ann": -1, "Bo": -33, "Cy": 34},
    ),
    "a flop whose order changes": (
        ggpoker(
            f"{SHOWN}; {RUN_OUT.replace('[2c 7d 9h] [', '[9h 2c 7d] [')}; "
            "Cy collected $201 from pot",
            "$201 | Rake $0",
        ),
        {"Ann": -1, "Bo": -100, "Cy": 101},
    ),
    "a tournament": (
        ggpoker(
            "Cy: raises 1,000 to 2,000; Ann: folds; Bo: folds; "
            "Uncalled bet (1,000) returned to Cy; Cy collected 2,875 from pot",
            "2,875 | Rake 0 | Jackpot 0 | Bingo 0 | Fortune 0 | Tax 0",
            header="Poker Hand #TM70: Tournament #12, Daily Special $2.50 Hold'em No Limit - "
            "Level10(500/1,000(125)) - 2024/03/04 05:06:07",
            seats="Seat 1: Ann (20,000 in chips); Seat 3: Bo (20,000 in chips); "
            "Seat 6: Cy (20,000 in chips)",
            posts="Ann: posts the ante 125; Bo: posts the ante 125; Cy: posts the ante 125; "
            "Ann: posts small blind 500; Bo: posts big blind 1,000",
        ),
        {"Ann": -625, "Bo": -1125, "Cy": 1750},
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_its_result_and_keeps_it_as_phh(form):
    text, net = FORMS[form]
    assert outcomes(text) == [net]
    assert outcomes(write_phh(read(text)[0].record)) == [net]


def test_the_room_and_the_letters_of_the_number_are_kept():
    origin = read(ggpoker())[0].record.origin
    assert (origin.room, origin.number) == ("GGPoker", "RC70")


@pytest.mark.parametrize(
    "text",
    [
        ggpoker(total="$6 | Rake $0"),
        ggpoker(total="$5 | Rake $0 | Jackpot $1"),
        ggpoker(f"{SHOWN}; {RUN_OUT}; Bo collected $201 from pot", "$201 | Rake $0"),
    ],
    ids=["another pot", "a fee that nobody paid", "another winner"],
)
def test_a_hand_that_disagrees_with_its_own_totals_is_refused(text):
    assert [type(each) for each in outcomes(text)] == [str]
