"""A finished hand as PokerStars text, which trackers and forums read. It is always in English."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal

from holdem_desktop.engine.actions import FOLD, Kind
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import (
    Acted,
    AntesPosted,
    BetReturned,
    BlindPosted,
    BoardDealt,
    Event,
    Mucked,
    PocketsDealt,
    Shown,
)
from holdem_desktop.engine.rules import Blind, Street, Structure
from holdem_desktop.engine.state import State
from holdem_desktop.formats.lines import printable
from holdem_desktop.game.record import OUR_ROOM, HandRecord, PlayerMove
from holdem_desktop.game.replay import Replay

_GAMES = {
    Structure.NO_LIMIT: "No Limit",
    Structure.POT_LIMIT: "Pot Limit",
    Structure.LIMIT: "Limit",
}
_CURRENCIES = {"$": " USD", "€": " EUR", "£": " GBP", "₹": " INR"}
_POSTS = {
    Blind.SMALL: "small blind",
    Blind.BIG: "big blind",
    Blind.LIVE: "big blind",
    Blind.DEAD: "small blind",
    Blind.STRADDLE: "straddle",
}
_RUNS = ("FIRST ", "SECOND ", "THIRD ")
_TABLE_SIZES = (2, 6, 9, 10)
_NO_DATE = datetime(1970, 1, 1)


def pokerstars_text(record: HandRecord, played: Replay, number: str) -> str:
    """For a record whose button sits last, and whose replay has a result."""
    return "".join(f"{line}\n" for line in _Writer(record, played).lines(number))


class _Writer:
    def __init__(self, record: HandRecord, played: Replay) -> None:
        self._record, self._origin, self._rules = record, record.origin, record.setup.rules
        self._trail = [step for hand in played.steps for step in hand.trail]
        self._end = end = self._trail[-1][1]
        self._seats = seats = range(len(record.names))
        self._names = _distinct_names(record.names)
        self._pockets = record.pockets or ((),) * len(seats)
        self._chairs = _chairs(record.origin.seat_numbers, len(seats))
        # Our own money is play money, which a tracker must not add to real results.
        self._symbol = "" if record.origin.room == OUR_ROOM else self._rules.money.symbol
        self._cashed = record.cash_outs or (Decimal(0),) * len(seats)
        value = self._rules.money.value
        put_in = [value(end.won(seat) - end.net[seat]) for seat in seats]
        self._pot = sum(put_in) + value(record.setup.added)
        results = zip(played.net or (), put_in, self._cashed, strict=True)
        self._collected = [net + spent - cash for net, spent, cash in results]
        self._run = self._dealt = 0

    def lines(self, number: str) -> Iterator[str]:
        yield self._heading(number)
        yield from self._table()
        before = State.before(self._record.setup)
        for event, state in self._trail:
            yield from self._play(event, before, state)
            before = state
        yield from self._showdown()
        yield from self._summary()

    def _heading(self, number: str) -> str:
        rules, event = self._rules, self._origin.event
        stakes = (rules.small_blind, rules.big_blind)
        if rules.structure is Structure.LIMIT:
            stakes = (rules.bet_size(Street.FLOP), rules.bet_size(Street.TURN))
        game, amounts = f"Hold'em {_GAMES[rules.structure]}", "/".join(map(self._chips, stakes))
        if event.startswith("Tournament"):  # A record keeps neither the entry nor the level.
            numbered = re.search(r"#[0-9]+", event)
            game = (
                f"Tournament {numbered[0] if numbered else '#0'}, 0+0 {game} - Level I ({amounts})"
            )
        else:
            game = f" {game} ({amounts}{_CURRENCIES.get(self._symbol, '')})"
        return f"PokerStars Hand #{number}: {game} - {self._time()}"

    def _time(self) -> str:
        origin = self._origin
        when = origin.when or _NO_DATE
        if origin.room == OUR_ROOM and origin.when:
            with suppress(OverflowError, OSError, ValueError):
                when = when.astimezone(UTC)
        zone = origin.zone if re.fullmatch("[A-Z]{2,5}", origin.zone) else "UTC"
        return f"{when.year:04}/{when:%m/%d} {when.hour}:{when:%M:%S} {zone}"

    def _table(self) -> Iterator[str]:
        origin, setup, highest = self._origin, self._record.setup, max(self._chairs)
        name = printable(origin.table or origin.room or "Table").replace("'", "")
        usual = next((size for size in _TABLE_SIZES if size >= highest), highest)
        size = max(origin.table_size or usual, highest)
        money = "" if self._symbol or origin.event else " (Play Money)"
        yield f"Table '{name}' {size}-max{money} Seat #{self._chairs[-1]} is the button"
        for seat in sorted(self._seats, key=self._chairs.__getitem__):
            stack = self._chips(setup.stacks[seat])
            yield f"Seat {self._chairs[seat]}: {self._names[seat]} ({stack} in chips)"
        if setup.added:
            yield f"Cash Drop to Pot : total {self._chips(setup.added)}"

    def _play(self, event: Event, before: State, state: State) -> Iterator[str]:
        hero = self._record.hero
        match event:
            case AntesPosted(amounts):
                for seat, ante in enumerate(amounts):
                    if ante:
                        yield self._payment(seat, f"posts the ante {self._chips(ante)}", state)
            case BlindPosted(seat, blind, amount) if amount:
                yield self._payment(seat, f"posts {_POSTS[blind]} {self._chips(amount)}", state)
            case PocketsDealt():
                yield "*** HOLE CARDS ***"
                if hero is not None and self._pockets[hero]:
                    yield f"Dealt to {self._names[hero]} {_bracketed(self._pockets[hero])}"
            case Acted():
                yield self._payment(event.seat, self._action(event, before), state)
            case Mucked(seat) if self._folded(seat):  # All in, and sitting out.
                yield f"{self._names[seat]}: folds"
            case BetReturned(seat, amount):
                yield f"Uncalled bet ({self._chips(amount)}) returned to {self._names[seat]}"
            case BoardDealt(street) if len(state.board) == street.board_size:
                yield self._street(street, state.board)

    def _action(self, acted: Acted, before: State) -> str:
        action, to_match = acted.action, before.round.to_match
        if action.kind is Kind.RAISE:
            return f"raises {self._chips(action.to - to_match)} to {self._chips(action.to)}"
        if acted.paid:
            return f"{'bets' if action.aggressive else 'calls'} {self._chips(acted.paid)}"
        return "folds" if action == FOLD else "checks"

    def _payment(self, seat: int, what: str, state: State) -> str:
        return f"{self._names[seat]}: {what}{' and is all-in' * state.players[seat].all_in}"

    def _street(self, street: Street, board: Cards) -> str:
        self._run += len(board) <= self._dealt
        self._dealt = len(board)
        shared = all(run[: len(board)] == board for run in self._record.later_boards)
        label = "" if shared and not self._run else _RUNS[self._run]
        parts = [board] if street is Street.FLOP else [board[:-1], board[-1:]]
        return f"*** {label}{street.name} *** {' '.join(map(_bracketed, parts))}"

    def _showdown(self) -> Iterator[str]:
        events = [event for event, _ in self._trail if isinstance(event, Shown | Mucked)]
        if sum(not self._folded(seat) for seat in self._seats) > 1:
            yield "*** SHOW DOWN ***"
        for event in events:
            if isinstance(event, Shown) and event.cards:
                made = self._made_hand(event.seat)
                described = f" ({made})" if made else ""
                yield f"{self._names[event.seat]}: shows {_bracketed(event.cards)}{described}"
            elif isinstance(event, Mucked) and not self._folded(event.seat):
                yield f"{self._names[event.seat]}: mucks hand"
        for name, won, cash in zip(self._names, self._collected, self._cashed, strict=True):
            if won:
                yield f"{name} collected {self._money(won)} from pot"
            if cash > 0:
                yield f"{name} cashed out the hand for {self._money(cash)}"
            elif cash:
                yield f"{name}: Pays Cashout Risk ({self._money(-cash)})"

    def _summary(self) -> Iterator[str]:
        # The share of a player who cashed out stays with the room, and is no rake.
        rake = Decimal(0) if max(self._cashed) > 0 else self._pot - sum(self._collected)
        yield "*** SUMMARY ***"
        yield f"Total pot {self._money(self._pot)} | Rake {self._money(rake)}"
        if later := self._record.later_boards:
            yield f"Hand was run {'twice' if len(later) == 1 else 'three times'}"
        for label, board in zip(_RUNS, (self._record.board, *later), strict=False):
            if board:
                yield f"{label if later else ''}Board {_bracketed(board)}"
        for seat in sorted(self._seats, key=self._chairs.__getitem__):
            who = f"{self._names[seat]}{self._roles(seat)}"
            yield f"Seat {self._chairs[seat]}: {who} {self._outcome(seat)}"

    def _roles(self, seat: int) -> str:
        setup = self._record.setup
        blinds = [post.blind for post in setup.posts if post.seat == seat]
        roles = ["button"] * (seat == setup.button)
        roles += [_POSTS[blind] for blind in (Blind.SMALL, Blind.BIG) if blind in blinds]
        return "".join(f" ({role})" for role in roles)

    def _outcome(self, seat: int) -> str:
        player, won, pocket = self._end.players[seat], self._collected[seat], self._pockets[seat]
        if self._folded(seat):
            streets = [acted.street for acted in self._end.history if acted.seat == seat]
            if street := max(streets, default=Street.PREFLOP):
                return f"folded on the {street.name.title()}"
            return "folded before Flop" + ("" if player.committed else " (didn't bet)")
        if player.shown:
            result, made = f"won ({self._money(won)})" if won else "lost", self._made_hand(seat)
            return f"showed {_bracketed(player.shown)} and {result}" + (
                f" with {made}" * bool(made)
            )
        if won:
            return f"collected ({self._money(won)})"
        return f"mucked {_bracketed(pocket)}" if pocket else "mucked"

    def _folded(self, seat: int) -> bool:
        return PlayerMove(0, seat, FOLD) in self._record.moves and not self._end.players[seat].live

    def _made_hand(self, seat: int) -> str:
        """Empty where no one board says what it is."""
        if len(self._end.board) < 5 or self._record.later_boards:
            return ""
        return made.name if (made := self._end.shown_hand(seat)) else ""

    def _chips(self, chips: int) -> str:
        return self._money(self._rules.money.value(chips))

    def _money(self, value: Decimal) -> str:
        """No separator for thousands, and cents only where there are any."""
        places = -int(value.normalize().as_tuple().exponent)
        return f"{self._symbol}{value:.{max(2, places) if places > 0 else 0}f}"


def _bracketed(cards: Cards) -> str:
    return f"[{' '.join(map(str, cards))}]"


def _distinct_names(names: tuple[str, ...]) -> list[str]:
    """The text tells players apart by name alone."""
    plain = [" ".join(printable(name).split()) or "Player" for name in names]
    return [
        f"{name} {seat + 1}" if plain.count(name) > 1 else name for seat, name in enumerate(plain)
    ]


def _chairs(numbers: tuple[int, ...], players: int) -> tuple[int, ...]:
    """The room's own, if they start at 1 or more and go once round the table."""
    steps_back = sum(number <= numbers[seat - 1] for seat, number in enumerate(numbers))
    return numbers if steps_back == 1 and min(numbers) > 0 else tuple(range(1, players + 1))
