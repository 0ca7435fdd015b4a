"""A betting round: whose turn it is, what is allowed, and what a bet changes."""

from holdem_desktop.engine.actions import (
    Action,
    AgainstHouseRules,
    BettingOptions,
    IllegalAction,
    Kind,
    NoRaise,
)
from holdem_desktop.engine.errors import Refusal
from holdem_desktop.engine.money import Amount
from holdem_desktop.engine.rules import Rules, Street, Structure
from holdem_desktop.engine.state import Round, State

_COUNTS = ("no", "one", "two", "three", "four", "five", "six")


def still_to_act(state: State, seat: int) -> bool:
    """Whether this seat gets another turn in this round even if nobody raises."""
    player = state.players[seat]
    if not player.live or not player.stack:
        return False
    if player.acted_at is not None and player.bet >= state.round.to_match:
        return False
    for number, other in enumerate(state.players):
        if other.live and other.stack and number != seat:
            return True
    # The only player with chips has a decision only while there is more to pay.
    return state.contested and player.bet < max([other.bet for other in state.players])


def next_to_bet(state: State) -> int | None:
    players, history = state.players, state.history
    if history and history[-1].street is state.street:
        last = history[-1].seat
    elif state.street is not Street.PREFLOP:
        last = state.setup.button
    elif state.setup.bomb_pot:
        return None
    else:
        last = state.setup.last_blind
    for seat in state.setup.clockwise_after(last):
        if players[seat].live and still_to_act(state, seat):
            return seat
    return None


def price(state: State, seat: int) -> int:
    """What a call would add."""
    player = state.players[seat]
    owed = state.round.to_match - player.bet
    return owed if owed < player.stack else player.stack


def options(state: State, seat: int) -> BettingOptions:
    call, opening = price(state, seat), state.round.to_match == 0
    if reason := _no_raise(state, seat):
        return BettingOptions(call, None, opening, reason)
    return BettingOptions(call, _raise_range(state, seat), opening)


def _no_raise(state: State, seat: int) -> NoRaise | None:
    player, current = state.players[seat], state.round
    limit = state.rules.structure is Structure.LIMIT
    if player.bet + player.stack <= current.to_match:
        return NoRaise.TOO_SHORT
    covering = [p for p in state.players if p.live and p.bet + p.stack > current.to_match]
    if len(covering) < 2:
        return NoRaise.NOBODY_LEFT
    if limit and current.bets > state.rules.cap:
        return NoRaise.CAPPED
    if player.acted_at is not None and not _is_full(state, current.to_match - player.acted_at):
        return NoRaise.NOT_REOPENED
    return None


def _is_full(state: State, increase: int) -> bool:
    """Whether putting the price up by this much counts as a whole bet or raise."""
    if state.rules.structure is Structure.LIMIT:
        return 2 * increase >= state.rules.bet_size(state.street)
    return increase >= state.round.step


def _raise_range(state: State, seat: int) -> tuple[int, int]:
    player, current = state.players[seat], state.round
    everything = player.bet + player.stack
    least = current.to_match + current.step
    match state.rules.structure:
        case Structure.LIMIT:
            least = most = current.full_bet + state.rules.bet_size(state.street)
        case Structure.POT_LIMIT:
            most = max(least, current.to_match + state.pot + price(state, seat))
        case Structure.NO_LIMIT:
            most = everything
    return min(least, everything), min(most, everything)


def raised(state: State, seat: int, to: int) -> Round:
    """The round after `seat` bets or raises to `to`."""
    current = state.round
    limit = state.rules.structure is Structure.LIMIT
    increase = to - (current.full_bet if limit else current.to_match)
    if _is_full(state, increase):
        return Round(to, max(current.step, increase), to, current.bets + 1, seat)
    return current._replace(to_match=to, aggressor=seat)


def why_no_raise(reason: NoRaise, rules: Rules) -> str:
    return str(no_raise_error(reason, rules))


def no_raise_error(reason: NoRaise, rules: Rules) -> IllegalAction:
    if reason is NoRaise.CAPPED:
        count = _COUNTS[rules.cap] if rules.cap < len(_COUNTS) else rules.cap
        raises = f"{count} raise{'' if rules.cap == 1 else 's'}"
        return IllegalAction.of(Refusal.CAPPED, cap=rules.cap, raises=raises)
    error = IllegalAction if reason is NoRaise.TOO_SHORT else AgainstHouseRules
    return error.of(Refusal[reason.name])


def check(state: State, seat: int, action: Action) -> None:
    """Raise `IllegalAction` unless `seat` may do this."""
    match action.kind:
        case Kind.FOLD:
            return
        case Kind.CHECK:
            if owed := price(state, seat):
                raise IllegalAction.of(Refusal.CANNOT_CHECK, call=Amount(owed, state.rules.money))
        case Kind.CALL:
            if not price(state, seat):
                raise IllegalAction.of(Refusal.NOTHING_TO_CALL)
        case Kind.BET if state.round.to_match:
            raise IllegalAction.of(Refusal.ALREADY_A_BET)
        case Kind.RAISE if not state.round.to_match:
            raise IllegalAction.of(Refusal.NOTHING_TO_RAISE)
        case Kind.BET | Kind.RAISE:
            _check_amount(state, seat, action)
        case _:
            raise IllegalAction.of(Refusal.STILL_BETTING)


def _check_amount(state: State, seat: int, action: Action) -> None:
    """What no room allows is checked first: a replay may pass over `AgainstHouseRules`."""
    player, current, rules = state.players[seat], state.round, state.rules
    reason = _no_raise(state, seat)
    least, most = _raise_range(state, seat)
    if not reason and least <= action.to <= most:
        return
    if reason is NoRaise.TOO_SHORT or reason is NoRaise.CAPPED:
        raise no_raise_error(reason, rules)
    is_bet, smallest = action.kind is Kind.BET, Amount(least, rules.money)
    too_small = Refusal.LEAST_BET if is_bet else Refusal.LEAST_RAISE
    if action.to > player.bet + player.stack:
        amount, stack = (
            Amount(action.to, rules.money),
            Amount(player.bet + player.stack, rules.money),
        )
        raise IllegalAction.of(Refusal.OVER_STACK, amount=amount, stack=stack)
    if action.to <= current.to_match:
        raise IllegalAction.of(too_small, amount=smallest)
    if rules.structure is Structure.POT_LIMIT and action.to > most:
        too_large = Refusal.LARGEST_BET if is_bet else Refusal.LARGEST_RAISE
        raise IllegalAction.of(too_large, amount=Amount(most, rules.money))
    if rules.structure is Structure.LIMIT and action.to != least:
        # Rooms differ only in how they build on a short all-in.
        short_all_in = any(other.all_in and other.bet for other in state.players)
        plausible = short_all_in and action.to <= current.to_match + rules.bet_size(state.street)
        error = AgainstHouseRules if plausible else IllegalAction
        raise error.of(Refusal.LIMIT_BET if is_bet else Refusal.LIMIT_RAISE, amount=smallest)
    if reason:
        raise no_raise_error(reason, rules)
    if action.to < least:
        raise AgainstHouseRules.of(too_small, amount=smallest)
