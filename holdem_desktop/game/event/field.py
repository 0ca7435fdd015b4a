"""All the players of a tournament between two hands. Immutable, so any thread may write it."""

import random
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from holdem_desktop.engine.pots import split
from holdem_desktop.engine.rules import Rules
from holdem_desktop.engine.state import State
from holdem_desktop.game.button import Positions
from holdem_desktop.game.event.config import EventConfig
from holdem_desktop.game.event.entrants import Entrant
from holdem_desktop.game.event.seating import EventTable, Tables, draw, reseat
from holdem_desktop.players.tempers import tilt_after

_BIG_STACK = 1.5
"""Times the average. Such a stack has little to fear from the bubble."""


class Knockout(NamedTuple):
    player: int
    began_with: int
    by: tuple[int, ...]
    """Who won the pot that held the player's last chips."""


class TableOutcome(NamedTuple):
    """What one hand at one table changed."""

    table: EventTable
    stacks: dict[int, int]
    tilts: dict[int, int]
    knockouts: tuple[Knockout, ...]


class Finish(NamedTuple):
    place: int
    """No two players have the same."""
    tied_for: int | None
    """The best of the places whose prizes are shared."""
    prize: int
    """In cents."""

    @property
    def shown_place(self) -> int:
        return self.tied_for or self.place


@dataclass(frozen=True, slots=True)
class Field:
    """The tuples of numbers are by player."""

    config: EventConfig
    seed: int
    entrants: tuple[Entrant, ...]
    tables: Tables
    stacks: tuple[int, ...]
    entries: tuple[int, ...]
    bounties: tuple[int, ...]
    """Cents won for knocking others out."""
    tilts: tuple[int, ...]
    out: tuple[tuple[int, ...], ...] = ()
    """In the order of going out. Those in one group share their places."""
    hands: int = 0
    """That each table has played."""

    @staticmethod
    def start(config: EventConfig, entrants: Sequence[Entrant], size: int, seed: int) -> "Field":
        count = len(entrants)
        tables = draw(range(count), size, random.Random(f"draw {seed}"))  # not translated
        stacks, nothing = (config.event.starting_chips,) * count, (0,) * count
        return Field(config, seed, tuple(entrants), tables, stacks, (1,) * count, nothing, nothing)

    @property
    def left(self) -> int:
        return sum(len(table.players) for table in self.tables)

    @property
    def over(self) -> bool:
        return self.left < 2

    @property
    def level(self) -> int:
        return self.config.event.level_after(self.hands)

    @property
    def rules(self) -> Rules:
        return self.config.level(self.level)

    @property
    def prizes(self) -> tuple[int, ...]:
        return self.config.prizes(len(self.entrants), sum(self.entries))

    @property
    def average_stack(self) -> int:
        return round(sum(self.stacks) / self.left)

    @property
    def at_final_table(self) -> bool:
        """Of a tournament that began with several."""
        return len(self.tables) == 1 and len(self.entrants) > len(self.tables[0].seats)

    @property
    def near_the_money(self) -> bool:
        paid = len(self.prizes)
        return 1 < paid < self.left <= paid + max(1, paid // 10)

    def fearing_the_bubble(self) -> set[int]:
        most = _BIG_STACK * self.average_stack if self.near_the_money else 0
        return {player for player, stack in enumerate(self.stacks) if 0 < stack < most}

    def table_of(self, player: int) -> EventTable | None:
        return next((table for table in self.tables if player in table.seats), None)

    def rank(self, player: int) -> int:
        """By chips, of a player who is still in."""
        return 1 + sum(stack > self.stacks[player] for stack in self.stacks)

    def finishes(self) -> dict[int, Finish]:
        found, lowest, prizes = {}, len(self.entrants), self.prizes
        for equals in (*self.out, *([self.tables[0].players] if self.over else [])):
            best = lowest - len(equals) + 1
            shares = split(sum(prizes[best - 1 : lowest]), equals)
            for place, (player, cents) in enumerate(shares, start=best):
                found[player] = Finish(place, best if equals[1:] else None, cents)
            lowest = best - 1
        return found

    def may_re_enter(self, outcomes: Iterable[TableOutcome]) -> set[int]:
        """Of those whom this hand knocked out. It closes before any prize is won."""
        event = self.config.event
        out = [each.player for outcome in outcomes for each in outcome.knockouts]
        if self.level > event.re_entry_levels or self.left - len(out) < len(self.prizes):
            return set()
        return {player for player in out if self.entries[player] <= event.re_entries}

    def after(self, outcomes: Sequence[TableOutcome], re_entering: Collection[int] = ()) -> "Field":
        """Once every table has played its hand. The computer's players decide on re-entry here."""
        rng = random.Random(f"seats {self.seed} {self.hands}")  # not translated
        stacks, tilts = list(self.stacks), list(self.tilts)
        entries, bounties = list(self.entries), list(self.bounties)
        for outcome in outcomes:
            for player, stack in outcome.stacks.items():
                stacks[player], tilts[player] = stack, outcome.tilts[player]
        knockouts = sorted(each for outcome in outcomes for each in outcome.knockouts)
        for knockout in knockouts:
            for player, cents in split(self.config.parts.bounty, knockout.by):
                bounties[player] += cents
        again = [
            player
            for player in sorted(self.may_re_enter(outcomes))
            if player in re_entering or self._wants_to_re_enter(player, rng)
        ]
        for player in again:
            stacks[player], entries[player] = self.config.event.starting_chips, entries[player] + 1
        placed = sorted((each for each in knockouts if each.player not in again), key=_began_with)
        groups = (tuple(each.player for each in same) for _, same in groupby(placed, _began_with))
        tables = tuple(
            outcome.table.without(each.player for each in outcome.knockouts)
            for outcome in sorted(outcomes, key=lambda outcome: outcome.table.number)
        )
        return replace(
            self,
            tables=reseat(tables, again, rng),
            stacks=tuple(stacks),
            entries=tuple(entries),
            bounties=tuple(bounties),
            tilts=tuple(tilts),
            out=(*self.out, *groups),
            hands=self.hands + 1,
        )

    def without(self, player: int) -> "Field":
        """The player gives up, in the lowest place that is open, and the chips leave the game."""
        rng = random.Random(f"leaving {self.seed} {self.hands}")  # not translated
        return replace(
            self,
            tables=reseat(tuple(table.without([player]) for table in self.tables), (), rng),
            stacks=(*self.stacks[:player], 0, *self.stacks[player + 1 :]),
            out=(*self.out, (player,)),
        )

    def bounties_won(self, player: int) -> int:
        """The winner also gets those that nobody has won, such as the winner's own."""
        if not (self.over and self.stacks[player]):
            return self.bounties[player]
        unclaimed = self.config.parts.bounty * sum(self.entries) - sum(self.bounties)
        return self.bounties[player] + unclaimed

    def _wants_to_re_enter(self, player: int, rng: random.Random) -> bool:
        opponent = self.entrants[player].opponent
        return opponent is not None and rng.random() < 0.4 * opponent.character.style.looseness


def _began_with(knockout: Knockout) -> int:
    return knockout.began_with


def outcome_of(field: Field, table: EventTable, positions: Positions, state: State) -> TableOutcome:
    """For a finished hand at this table."""
    stacks, tilts, knockouts = {}, {}, []
    for seat, player in enumerate(table.seats):
        if player is None or not (began := state.setup.stacks[seat]):
            continue
        stacks[player], opponent = state.players[seat].stack, field.entrants[player].opponent
        tilts[player] = tilt_after(state, seat, opponent, field.tilts[player])
        if not stacks[player]:
            winners = (table.seats[winner] for winner in _knocked_out_by(state, seat))
            by = tuple(winner for winner in winners if winner is not None)
            knockouts.append(Knockout(player, began, by))
    return TableOutcome(replace(table, last=positions), stacks, tilts, tuple(knockouts))


def _knocked_out_by(state: State, seat: int) -> list[int]:
    """Each all-in that others have outbid closes one pot, so its size says which was its last."""
    paid = [player.committed for player in state.players]
    emptied = (
        n for n in (*state.live_seats, *state.mucked) if state.players[n].stack == state.won(n)
    )
    last_pot = len({paid[n] for n in emptied if paid[n] < paid[seat]})
    award = max((each for each in state.awards if each.index <= last_pot), key=lambda it: it.index)
    return [winner for winner, _ in award.shares]
