"""Setting a table up so that a test knows what will be dealt."""

from dataclasses import replace

from holdem_desktop.engine.cards import DECK
from holdem_desktop.game.fair_deal import DeckProof
from tests.support.hands import stacked


def set_stacks(table, *stacks):
    for seat, stack in enumerate(stacks):
        table.seats[seat] = replace(table.seats[seat], stack=stack)


def rig(table, *deals, button=None):
    """The next hands get these pockets (from seat 0 on) and boards; later ones are shuffled."""
    waiting, take_deck = list(deals), table._take_deck
    if button is not None:
        table._last_positions = button

    def stack(setup):
        if not waiting:
            return take_deck(setup)
        deal = stacked(setup, *waiting.pop(0))
        dealt = [deal.pockets[seat][n] for n in (0, 1) for seat in setup.dealing_order]
        rest = [card for card in DECK if card not in (*dealt, *deal.board)]
        flop, (turn, river) = deal.board[:3], deal.board[3:]
        deck = (*dealt, rest[0], *flop, rest[1], turn, rest[2], river, *rest[3:])
        return DeckProof.seal(deck, "rigged")

    table._take_deck = stack
