import pytest

from holdem_desktop.engine.cards import spell
from holdem_desktop.formats.phh.writer import write_phh
from tests.support.room_samples import (
    NOW_BLINDS,
    NOW_SHOWDOWN,
    NOW_STEAL,
    STOLEN,
    outcomes,
    pokernow,
    read,
)

DOUBLED = {"Ann": -1, "Bo": -100, "Cy": 101}
FORMS = {
    "a steal": (pokernow(), STOLEN),
    "a showdown": (pokernow(NOW_SHOWDOWN), DOUBLED),
    "an id for the hand": (
        pokernow(game="(id: a1b2c3)  No Limit Texas Hold'em (dealer: Cy)"),
        STOLEN,
    ),
    "a dead button": (pokernow(game=" (No Limit Texas Hold'em) (dead button)"), STOLEN),
    "a straddle": (
        pokernow(
            "Ann folds; Bo folds; Uncalled bet of 2 returned to Cy; Cy collected 5 from pot",
            posts=f"{NOW_BLINDS}; Cy posts a straddle of 4",
        ),
        STOLEN,
    ),
    "missed blinds": (
        pokernow(
            NOW_STEAL.replace("collected 5", "collected 6"),
            posts=f"{NOW_BLINDS}; Cy posts a missing small blind of 1; "
            "Cy posts a missed big blind of 2",
        ),
        STOLEN,
    ),
    "cards that were never dealt": (
        pokernow(after="Undealt cards:  [2♣, 7♦, 9♥, 3♠, J♦]"),
        STOLEN,
    ),
    "two runs": (
        pokernow(
            NOW_SHOWDOWN.replace("201", "101")
            + "; Flop (second run):  [10♣, 4♦, 5♥]; Turn (second run): 10♣, 4♦, 5♥ [K♠]; "
            "River (second run): 10♣, 4♦, 5♥, K♠ [8♦]; Bo collected 100 from pot on the second run"
        ),
        {"Ann": -1, "Bo": 0, "Cy": 1},
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_its_result_and_keeps_it_as_phh(form):
    text, net = FORMS[form]
    assert outcomes(text) == [net]
    assert outcomes(write_phh(read(text)[0].record)) == [net]


def test_a_bounty_is_noted_and_is_no_part_of_the_result():
    bounty = "Ann paid 5 for the 7-2 bounty to Cy; Cy collected 5 from the 7-2 bounty"
    text = pokernow(f"{NOW_STEAL}; {bounty}")
    (note,) = read(text)[0].record.notes
    assert (outcomes(text), "bounty" in note) == ([STOLEN], True)


def test_cards_turned_up_after_a_hand_belong_to_it():
    text = pokernow(number=2) + pokernow(after="Cy shows a 7♠, 2♥.")
    assert [spell(entry.record.pockets[2]) for entry in read(text)] == ["", "7s2h"]


def test_the_cards_of_a_hand_that_is_cut_short_go_to_no_other_hand():
    cut = pokernow(NOW_SHOWDOWN, number=2).rsplit("\n", 2)[0] + "\n"
    assert read(cut + pokernow())[1].record.pockets == ((), (), ())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (pokernow(game=" (Pot Limit Omaha Hi) (dealer: Cy)"), "Omaha Hi, not Texas hold'em"),
        (pokernow(NOW_SHOWDOWN).encode("cp1252", "replace").decode(), "the suits were lost"),
        (pokernow().split("\n", 1)[1], "cut short"),
        (pokernow().rsplit("\n", 2)[0], "cut short"),
        (pokernow(NOW_STEAL.replace("collected 5", "collected 50")), "50"),
    ],
    ids=["omaha", "no suits", "no last line", "no first line", "another pot"],
)
def test_refusals_name_the_cause(text, cause):
    (said,) = outcomes(text)
    assert cause in said


def own_cards(text, *names):
    records = (entry.record for entry in read(text, names))
    return [r.hero is not None and (r.names[r.hero], spell(r.pockets[r.hero])) for r in records]


CYS_LOG = pokernow(f"Your hand is K♠, 4♥; {NOW_STEAL}", number=2) + pokernow(
    f"Your hand is A♠, A♥; {NOW_SHOWDOWN}"
)


def test_the_own_cards_are_nobodys_until_a_name_is_given():
    assert own_cards(CYS_LOG) == own_cards(CYS_LOG, "Di") == [False, False]
    for name in ("Cy", "cy", "Cy @ idCy"):
        assert own_cards(CYS_LOG, name) == [("Cy", "Ks4h"), ("Cy", "AsAh")]


def test_a_friends_log_gives_the_user_none_of_the_friends_cards():
    assert own_cards(CYS_LOG, "Bo") == [("Bo", ""), ("Bo", "TsTh")]
    assert own_cards(CYS_LOG, "Ann") == [("Ann", ""), ("Ann", "")]
