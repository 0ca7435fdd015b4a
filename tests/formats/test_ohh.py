from datetime import datetime

import pytest

from holdem_desktop.formats.phh.writer import write_phh
from tests.support.room_samples import OHH_BLINDS, STOLEN, ohh, outcomes, read

ALL_IN = f"{OHH_BLINDS}; 2 Raise 100; 0 Fold; 1 Call 98"
RUN_OUT = (("Flop", "2c 7d 9h", ""), ("Turn", "3s", ""), ("River", "Jd", ""))
SHOWDOWN = ("Showdown", "", "2 Shows Cards [As Ah]; 1 Shows Cards [Ks Kh]")


def pot(amount, wins, **fees):
    paid = [{"player_id": player, "win_amount": won} for player, won in wins.items()]
    return [{"amount": amount, "player_wins": paid} | fees]


FORMS = {
    "a steal": (ohh(), STOLEN),
    "a seat written as a fraction": (ohh(dealer_seat=6.0), STOLEN),
    "on one line": (ohh(indent=None), STOLEN),
    "a pot with the uncalled bet in it": (ohh(pots=pot(9, {2: 9})), STOLEN),
    "rake and a jackpot": (
        ohh(ALL_IN, later=(*RUN_OUT, SHOWDOWN), pots=pot(201, {2: 197.5}, rake=3, jackpot=0.5)),
        {"Ann": -1, "Bo": -100, "Cy": 97.5},
    ),
    "antes": (
        ohh(
            f"0 Post Ante 1; 1 Post Ante 1; 2 Post Ante 1; {OHH_BLINDS}; 2 Raise 6; 0 Fold; 1 Fold",
            pots=pot(8, {2: 8}),
        ),
        {"Ann": -2, "Bo": -3, "Cy": 5},
    ),
    "two runs": (
        ohh(
            ALL_IN,
            later=(*RUN_OUT, ("River", "Kd", ""), SHOWDOWN),
            pots=pot(201, {2: 100.5, 1: 100.5}),
        ),
        {"Ann": -1, "Bo": 0.5, "Cy": 0.5},
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_its_result_and_keeps_it_as_phh(form):
    text, net = FORMS[form]
    assert outcomes(text) == [net]
    assert outcomes(write_phh(read(text)[0].record)) == [net]


def test_where_it_was_played_and_whose_hand_it_is():
    (entry,) = read(ohh(hero_player_id=1, start_date_utc="2024-03-04T07:06:07+02:00"))
    record, origin = entry.record, entry.record.origin
    assert (entry.name, record.names[record.hero]) == ("71", "Bo")
    assert (origin.room, origin.when) == ("Vega", datetime(2024, 3, 4, 5, 6, 7))


def test_hands_in_a_json_list():
    assert outcomes(f"[{ohh(indent=None).strip()}, {ohh()}]") == [STOLEN, STOLEN]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ohh(game_type="Omaha"), "Omaha, not Texas hold'em"),
        (ohh(pots=[]), "no pot"),
        (ohh(pots=pot(7, {2: 7})), "7"),
        (ohh(f"{OHH_BLINDS}; 2 Dance"), "action 3: 'Dance' is not an action"),
        (ohh(f"{OHH_BLINDS}; 7 Fold"), "no player has the id 7"),
        (ohh(players=3), "players"),
        (ohh()[:400] + "\n", "not valid JSON"),
    ],
    ids=["omaha", "no pot", "another pot", "a verb", "a player", "a type", "cut short"],
)
def test_a_refusal_names_the_cause_and_spares_the_next_hand(text, cause):
    said, following = outcomes(text + ohh())
    assert (cause in said, following) == (True, STOLEN), said
