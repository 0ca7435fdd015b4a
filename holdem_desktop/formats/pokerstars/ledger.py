"""What the lines of one PokerStars hand have said so far, chip by chip and card by card."""

from dataclasses import dataclass
from decimal import Decimal

from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.cards import Card, Cards, spell
from holdem_desktop.engine.rules import Blind, Structure
from holdem_desktop.formats.pokerstars.header import Header
from holdem_desktop.game.record import MOST_ACTIONS, BoardMove, RecordError

_NOTHING = Decimal(0)


@dataclass(slots=True, eq=False)
class ParsedPlayer:
    chair: int
    name: str
    stack: Decimal
    dealt_in: bool = False
    folded: bool = False
    ante: Decimal = _NOTHING
    bet: Decimal = _NOTHING
    """In this round."""
    wagered: Decimal = _NOTHING
    dead: Decimal = _NOTHING
    collected: Decimal = _NOTHING
    summary_won: Decimal = _NOTHING
    cashed: Decimal = _NOTHING
    pocket: Cards = ()
    last_word: tuple[int, bool] | None = None
    """At the showdown: the line, and whether the hand was shown."""

    @property
    def spent(self) -> Decimal:
        return self.ante + self.dead + self.wagered


class Ledger:
    def __init__(self, header: Header) -> None:
        self.header, self.cap = header, header.cap
        self.table = ""
        self.table_size: int | None = None
        self.button: int | None = None
        self.players: dict[str, ParsedPlayer] = {}
        self.dealt_to: list[str] = []
        self.posts: list[tuple[ParsedPlayer, Blind, Decimal]] = []
        self.moves: list[tuple[int, ParsedPlayer, Kind, Decimal] | BoardMove] = []
        self.board: Cards = ()
        self.second_board: Cards = ()
        self.showing = False
        self.double: tuple[int, ParsedPlayer, Card] | None = None
        self.total: Decimal | None = None
        self.total_line = 0
        self.fees: list[Decimal] = []
        self._holders: dict[Card, str] = {}
        self._to_match = _NOTHING

    @property
    def big_blind(self) -> Decimal:
        """Limit is named by its bets, though a few tables give the blinds there too."""
        low, high = self.header.stakes
        posted = [paid for _, blind, paid in self.posts if blind is Blind.BIG]
        return low if self.header.structure is Structure.LIMIT and posted != [high] else high

    def seat(self, chair: int, name: str, stack: Decimal) -> None:
        if name in self.players or any(p.chair == chair for p in self.players.values()):
            raise RecordError(f"seat {chair} or the name {name[:40]} is listed twice")
        self.players[name] = ParsedPlayer(chair, name, stack)

    def player(self, name: str) -> ParsedPlayer:
        """Whoever a line of play names was dealt in."""
        if (player := self.players.get(name.strip())) is None:
            raise RecordError(f"{name[:40]} takes part but has no seat")
        player.dealt_in = True
        return player

    def post(self, name: str, what: str, paid: Decimal) -> None:
        player, posted = self.player(name), {blind for _, blind, _ in self.posts}
        if self.moves:
            raise RecordError(f"{name} posts after the betting has begun")
        if "ante" in what:
            player.ante += paid
        elif what == "small & big blinds":
            live = min(paid, self.big_blind)
            self._post(player, Blind.LIVE, live)
            self._post(player, Blind.DEAD, paid - live)
        elif what == "small blind":  # Only the one before the big blind is live.
            self._post(
                player, Blind.DEAD if posted & {Blind.SMALL, Blind.BIG} else Blind.SMALL, paid
            )
        elif what == "big blind":
            self._post(player, Blind.LIVE if Blind.BIG in posted else Blind.BIG, paid)
        elif "straddle" in what:
            self._post(player, Blind.STRADDLE, paid)
        elif "dead" in what or "missed" in what:
            self._post(player, Blind.DEAD, paid)
        elif not what:
            self._post(player, Blind.LIVE, paid)
        else:
            raise RecordError(f"{what[:40]!r} is not a blind or an ante that we know")
        self._afford(player)

    def say(self, line: int, name: str, word: str, cards: Cards) -> None:
        player = self.player(name)
        if cards:
            self.turn_up(line, player, cards)
        if word == "checks":
            if player.bet < self._to_match:
                raise RecordError(f"{name} checks, but it costs {self._to_match - player.bet}")
            self._move(line, player, Kind.CHECK)
        elif word == "folds" and not self.showing:
            player.folded = True
            self._move(line, player, Kind.FOLD)
        elif word == "shows":
            if not (player.last_word and player.last_word[1]):
                player.last_word = (line, len(cards) >= len(player.pocket))
        elif player.last_word is None:
            player.last_word = (line, False)

    def put_in(self, line: int, name: str, verb: str, figure: Decimal) -> None:
        player = self.player(name)
        to = figure if verb.startswith("raises") else player.bet + figure
        player.wagered += to - player.bet
        owed, player.bet = self._to_match - player.bet, to
        self._afford(player)
        if verb != "calls":
            self._move(line, player, Kind.RAISE, to)
        else:
            # After a short big blind, rooms differ on whether the full one is to be called.
            most = self._to_match if self.board else max(self._to_match, self.big_blind)
            all_in = player.spent in (player.stack, self.cap)
            if to > most or (to not in (self._to_match, most) and not all_in):
                raise RecordError(f"{name} calls {figure}, but it costs {owed}")
            self._move(line, player, Kind.CALL)
        self._to_match = max(self._to_match, to)

    def give_back(self, name: str, figure: Decimal) -> None:
        self.player(name).wagered -= figure

    def deal(self, line: int, cards: Cards, *, second: bool) -> None:
        """`cards` is the whole board so far."""
        if second:
            self.second_board = cards
            return
        if cards[: len(self.board)] != self.board or len(cards) != max(3, len(self.board) + 1):
            raise RecordError(f"the board cannot go from [{spell(self.board)}] to [{spell(cards)}]")
        self._place(cards[len(self.board) :], "the board")
        self.moves.append(BoardMove(line, cards[len(self.board) :]))
        self.board, self._to_match = cards, _NOTHING
        for player in self.players.values():
            player.bet = _NOTHING

    def turn_up(self, line: int, player: ParsedPlayer, cards: Cards) -> None:
        """One card that is on the board too is set aside, until it is known whether it matters."""
        doubles = [card for card in cards if card in self.board]
        if len(doubles) == 1 and len(self.board) == 5 and len(cards) == 2:
            self.double = self.double or (line, player, doubles[0])
            if self.double[1:] == (player, doubles[0]):
                cards = tuple(card for card in cards if card not in doubles)
        self.hold(player, cards)

    def hold(self, player: ParsedPlayer, cards: Cards) -> None:
        if not cards:
            return
        news = tuple(card for card in cards if card not in player.pocket)
        if len(player.pocket + news) > 2:
            held = spell(player.pocket + news)
            raise RecordError(f"{player.name} holds {held}, but hold'em deals two pocket cards")
        self._place(news, player.name)
        player.pocket += news

    def _post(self, player: ParsedPlayer, blind: Blind, paid: Decimal) -> None:
        if not paid:
            return
        self.posts.append((player, blind, paid))
        if blind is Blind.DEAD:
            player.dead += paid
        else:
            player.bet += paid
            player.wagered += paid
            self._to_match = max(self._to_match, player.bet)

    def _move(self, line: int, player: ParsedPlayer, kind: Kind, to: Decimal = _NOTHING) -> None:
        if len(self.moves) >= MOST_ACTIONS:
            raise RecordError(f"the hand has more than {MOST_ACTIONS:,} actions")
        self.moves.append((line, player, kind, to))

    def _afford(self, player: ParsedPlayer) -> None:
        if player.spent > player.stack:
            raise RecordError(
                f"{player.name} puts in {player.spent}, more than the stack of {player.stack}"
            )

    def _place(self, cards: Cards, holder: str) -> None:
        for card in cards:
            if card in self._holders:
                raise RecordError(f"{card} was already dealt to {self._holders[card]}")
            self._holders[card] = holder
