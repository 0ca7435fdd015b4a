"""The kinds of game, their stakes, their rounds and their pots, in words."""

from holdem_desktop.engine.rules import Rules, Street, Structure
from holdem_desktop.text.amounts import format_chips
from holdem_desktop.text.translation import Message, tr

STRUCTURE_TITLES = {
    Structure.LIMIT: Message("Limit"),
    Structure.NO_LIMIT: Message("No-limit"),
    Structure.POT_LIMIT: Message("Pot-limit"),
}
STREET_TITLES = {
    Street.PREFLOP: Message("Pre-flop", "betting round"),
    Street.FLOP: Message("Flop", "betting round"),
    Street.TURN: Message("Turn", "betting round"),
    Street.RIVER: Message("River", "betting round"),
}


def stakes_text(rules: Rules) -> str:
    """Limit is named by its two bets, the others by their blinds."""
    stakes = (rules.small_blind, rules.big_blind)
    if rules.structure is Structure.LIMIT:
        stakes = (rules.bet_size(Street.FLOP), rules.bet_size(Street.TURN))
    return "/".join(format_chips(chips, rules.money) for chips in stakes)


def game_text(rules: Rules) -> str:
    return tr("{game} {stakes}", game=STRUCTURE_TITLES[rules.structure], stakes=stakes_text(rules))


def blinds_text(rules: Rules) -> str:
    blinds = "/".join(format_chips(b, rules.money) for b in (rules.small_blind, rules.big_blind))
    if not rules.ante:
        return blinds
    return tr("{blinds}, ante {ante}", blinds=blinds, ante=format_chips(rules.ante, rules.money))


def pot_title(index: int, pots: int) -> str:
    if pots == 1:
        return tr("Pot")
    if not index:
        return tr("Main pot")
    return tr("Side pot") if pots == 2 else tr("Side pot {number}", number=index)


def the_pot(index: int, pots: int) -> str:
    """As it stands after "wins"."""
    if pots == 1:
        return tr("the pot")
    if not index:
        return tr("the main pot")
    return tr("the side pot") if pots == 2 else tr("side pot {number}", number=index)
