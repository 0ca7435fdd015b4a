from decimal import Decimal

import pytest

from holdem_desktop.engine.actions import FOLD
from holdem_desktop.engine.cards import parse_cards
from holdem_desktop.engine.rules import Blind, Structure
from holdem_desktop.game.hand_builder import HandBuilder
from holdem_desktop.game.record import RecordError
from holdem_desktop.game.replay import replay


def three_players(button_stack="50"):
    """The button is on an empty chair, so Ann acts last."""
    hand = HandBuilder(Structure.NO_LIMIT, "$")
    ann = hand.seat(2, "Ann", Decimal(button_stack))
    bo, cy = hand.seat(5, "Bo", Decimal(50)), hand.seat(9, "Cy", Decimal(50))
    hand.button, hand.small_blind, hand.big_blind = 3, Decimal(1), Decimal(2)
    hand.least_bets = (hand.big_blind, hand.big_blind)
    hand.post(bo, Blind.SMALL, hand.small_blind)
    hand.post(cy, Blind.BIG, hand.big_blind)
    return hand, ann, bo, cy


@pytest.mark.parametrize(
    ("stack", "raise_to", "chip"), [("50", "6", "1"), ("50", "6.5", "0.1"), ("inf", "9000", "1")]
)
def test_the_button_goes_last_and_the_amounts_set_the_chip(stack, raise_to, chip):
    hand, ann, bo, cy = three_players(stack)
    hand.hero = ann
    for number, move in enumerate([(ann, Decimal(raise_to)), (bo, FOLD), (cy, FOLD)]):
        hand.act(number, *move)
    record = hand.build()
    assert (record.names, record.hero, replay(record).net) == (("Bo", "Cy", "Ann"), 2, (-1, -2, 3))
    assert record.setup.rules.money.chip == Decimal(chip)


def test_a_card_has_one_holder_who_may_show_it_again():
    hand, ann, bo, _ = three_players()
    hand.hold(ann, parse_cards("As"))
    hand.hold(ann, parse_cards("KdAs"))
    hand.deal_board(1, parse_cards("2c3c4c"))
    assert hand.build().pockets[2] == parse_cards("AsKd")
    for player, cards, cause in [
        (bo, "Kd", "Kd was already dealt to Ann"),
        (bo, "3c", "3c was already dealt to the board"),
        (ann, "AsQd", "Ann shows AsQd but was dealt AsKd"),
        (bo, "7s8s9s", "deals two pocket cards"),
    ]:
        with pytest.raises(RecordError, match=cause):
            hand.hold(player, parse_cards(cards))


def test_an_amount_finer_than_the_chosen_chip_is_refused():
    hand, *_ = three_players("50.5")
    hand.chip = Decimal(1)
    with pytest.raises(RecordError, match="smallest chip at this table is"):
        hand.build()
