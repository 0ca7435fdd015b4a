"""Setting a table up so that a test knows what will be dealt."""

from dataclasses import replace

from holdem_desktop.engine.cards import DECK
from tests.hands import stacked


def set_stacks(table, *stacks):
    for seat, stack in enumerate(stacks):
        table.seats[seat] = replace(table.seats[seat], stack=stack)


def rig(table, *deals, button=None):
    """The next hands get these pockets (from seat 0 on) and boards; later ones are shuffled."""
    waiting, shuffler = list(deals), table._shuffler
    if button is not None:
        table._last = button

    class Stacker:
        def sample(self, cards, count):
            if not waiting:
                return shuffler.sample(cards, count)
            deal = stacked(table.setup, *waiting.pop(0))
            dealt = [deal.pockets[seat][n] for n in (0, 1) for seat in table.setup.dealing_order]
            rest = [card for card in DECK if card not in (*dealt, *deal.board)]
            flop, (turn, river) = deal.board[:3], deal.board[3:]
            return [*dealt, rest[0], *flop, rest[1], turn, rest[2], river, *rest[3:]]

    line_up = table._lineup

    def remember():
        lineup = line_up()
        table.setup = lineup and lineup.setup
        return lineup

    table._lineup, table._shuffler = remember, Stacker()
