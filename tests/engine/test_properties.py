import pickle
from dataclasses import replace

import pokerkit
import pytest
from hypothesis import given
from hypothesis import strategies as st

from holdem_desktop.engine.actions import (
    CALL,
    CHECK,
    FOLD,
    MUCK,
    SHOW,
    Action,
    BettingOptions,
    IllegalAction,
    Kind,
)
from holdem_desktop.engine.cards import DECK, spell
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Rules, Setup, Structure
from tests.support.hands import options, random_action, random_hand, rngs, setups


@given(setups(), rngs)
def test_chips_are_conserved_in_every_frame_and_hands_end(setup, rng):
    for hand, _ in random_hand(setup, rng):
        for frame in hand.frames(0):
            state = frame.view.state
            assert sum(player.stack for player in state.players) + state.pot == sum(setup.stacks)
            assert min(min(p.stack, p.bet, p.committed) for p in state.players) >= 0
    assert (hand.state.pot, sum(hand.state.net)) == (0, 0)


@given(setups(), rngs)
def test_nobody_wins_more_from_an_opponent_than_they_put_in(setup, rng):
    *_, (hand, _) = random_hand(setup, rng)
    state = hand.state
    for seat, player in enumerate(state.players):
        all_in = player.live and player.stack == state.won(seat)
        most = sum(min(player.committed, other.committed) for other in state.players) + state.dead
        assert state.won(seat) <= (most if all_in else sum(setup.stacks) * player.live)


@given(setups(), rngs)
def test_every_offered_action_is_accepted_and_no_other(setup, rng):
    for hand, chosen in random_hand(setup, rng):
        if chosen is None:
            break
        offered = options(hand)
        amounts = {0, -1, hand.state.round.to_match, rng.randint(1, 400)}
        if isinstance(offered, BettingOptions):
            least, most = offered.raise_to or (1, 0)
            amounts |= {least - 1, least, most, most + 1}
            allowed = {FOLD, offered.check_or_call}
            allowed |= {offered.bet_or_raise(to) for to in amounts if least <= to <= most}
        else:
            allowed = {SHOW, MUCK} if offered.may_muck else {SHOW}
        wagers = [Action(kind, to) for kind in (Kind.BET, Kind.RAISE) for to in amounts]
        for attempt in (FOLD, CHECK, CALL, SHOW, MUCK, *wagers):
            if attempt in allowed:
                assert hand.apply(attempt).events
            else:
                with pytest.raises(IllegalAction):
                    hand.apply(attempt)


@given(setups(), rngs)
def test_cards_that_a_seat_cannot_see_change_none_of_its_frames(setup, rng):
    positions = list(random_hand(setup, rng))
    stop = rng.randrange(len(positions))
    seat, last = rng.choice(setup.dealing_order), positions[stop][0]
    deal, state = last.deal, last.state
    kept = [s == seat or player.shown for s, player in enumerate(state.players)]
    seen = {
        *state.board,
        *(card for s, keep in enumerate(kept) if keep for card in deal.pockets[s]),
    }
    spare = rng.sample([card for card in DECK if card not in seen], 52 - len(seen))
    pockets = tuple(
        pocket if keep or not pocket else (spare.pop(), spare.pop())
        for pocket, keep in zip(deal.pockets, kept, strict=True)
    )
    twin = Hand.start(setup, Deal(pockets, (*state.board, *spare)[:5])).hand
    for hand, chosen in positions[: stop + 1]:
        assert twin.frames(seat) == hand.frames(seat)
        if hand is not last:
            twin = twin.permit(twin.to_act, chosen).hand  # With other cards, a muck may be unwise.
    assert b"Deal" not in pickle.dumps(last.view(seat))


_AUTOMATIONS = tuple(
    each
    for each in pokerkit.Automation
    if each.name not in ("HOLE_DEALING", "BOARD_DEALING", "CARD_BURNING")
)
# Every amount is a multiple of every number of winners, since pokerkit's odd chips differ.
_CHIP = 2520


def _oracle(setup):
    rules = setup.rules
    common = (_AUTOMATIONS, True, rules.ante, (rules.small_blind, rules.big_blind))
    if rules.structure is Structure.LIMIT:
        game = pokerkit.FixedLimitTexasHoldem(*common, rules.big_blind, 2 * rules.big_blind)
    else:
        game = pokerkit.NoLimitTexasHoldem(*common, rules.big_blind)
    return game(setup.stacks, len(setup.stacks))


@given(st.sampled_from([Structure.LIMIT, Structure.NO_LIMIT]), st.integers(2, 9), rngs)
def test_turns_prices_and_payouts_agree_with_pokerkit(structure, seats, rng):
    limit = structure is Structure.LIMIT
    rules = Rules(structure, _CHIP, 2 * _CHIP, ante=rng.choice([0, _CHIP]))
    # No short blinds, and no short all-ins in limit: pokerkit is no oracle for those.
    stacks = tuple(_CHIP * (100 if limit else rng.randint(4, 60)) for _ in range(seats))
    setup = Setup.full_table(rules, stacks)
    hand = Hand.start(setup, Deal.from_deck(setup, rng.sample(DECK, 52))).hand
    oracle = _oracle(setup)
    for pocket in hand.deal.pockets:
        oracle.deal_hole(spell(pocket))

    def catch_up():
        while oracle.status and (
            oracle.actor_index is None or hand.state.street > oracle.street_index or hand.over
        ):
            if oracle.actor_index is not None:  # It asks the only player with chips to check.
                assert not oracle.check_or_call().amount
                continue
            oracle.burn_card("??")
            dealt = len(oracle.board_cards)
            oracle.deal_board(spell(hand.deal.board[dealt : max(3, dealt + 1)]))

    while not hand.over:
        offered, chosen = options(hand), SHOW
        if isinstance(offered, BettingOptions):
            catch_up()
            assert (oracle.actor_index, oracle.checking_or_calling_amount) == (
                hand.to_act,
                offered.call,
            )
            chosen = random_action(offered, rng)
            if chosen.aggressive:
                chosen = replace(chosen, to=chosen.to // _CHIP * _CHIP)
            if chosen.aggressive and oracle.can_complete_bet_or_raise_to(chosen.to):
                oracle.complete_bet_or_raise_to(chosen.to)
            elif chosen == FOLD and offered.call:
                oracle.fold()
            else:
                assert not chosen.aggressive, "pokerkit refuses a raise that we offer"
                chosen = offered.check_or_call
                oracle.check_or_call()
        hand = hand.apply(chosen).hand
    catch_up()
    assert list(hand.state.net) == [
        now - was for now, was in zip(oracle.stacks, stacks, strict=True)
    ]
