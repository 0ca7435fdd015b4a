"""The `actions` of a PHH hand."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache

from holdem_desktop.engine.actions import CALL, FOLD, MUCK, SHOW, Action, Kind
from holdem_desktop.engine.cards import Card, CardError, Cards, parse_cards, spell
from holdem_desktop.engine.money import Money
from holdem_desktop.game.record import BoardMove, Move, PlayerMove, RecordError

_AMOUNT = re.compile(r"[0-9]{1,15}(\.[0-9]{0,8})?|\.[0-9]{1,8}")
_SEATS = {f"p{seat + 1}": seat for seat in range(10)}
_USUAL = {
    f"{label} {word}": (seat, action)
    for label, seat in _SEATS.items()
    for word, action in (("f", FOLD), ("cc", CALL))
}
"""Most of a hand's actions, which so need no parsing."""


@dataclass(frozen=True, slots=True)
class _Wager:
    """A bet or raise, before the smallest chip is known."""

    number: int
    seat: int
    to: Decimal


@dataclass
class Actions:
    """Reads actions in order, and keeps track of where each card is."""

    players: int
    _moves: list[Move | _Wager] = field(default_factory=list)
    _pockets: dict[int, Cards] = field(default_factory=dict)
    _holders: dict[Card, str] = field(default_factory=dict)

    def read(self, number: int, text: str) -> None:
        if (usual := _USUAL.get(text)) and usual[0] < self.players == len(self._pockets):
            self._moves.append(PlayerMove(number, *usual))
            return
        try:
            self._read(number, text.partition("#")[0].lower().split())
        except (CardError, RecordError) as error:
            raise RecordError(f"action {number}: {error}") from None

    @property
    def pockets(self) -> tuple[Cards, ...] | None:
        if len(self._pockets) < self.players:
            return None
        return tuple(self._pockets[seat] for seat in range(self.players))

    @property
    def wagers(self) -> list[Decimal]:
        return [move.to for move in self._moves if isinstance(move, _Wager)]

    def moves(self, money: Money) -> tuple[Move, ...]:
        return tuple(
            PlayerMove(move.number, move.seat, Action(Kind.RAISE, money.chips(move.to)))
            if isinstance(move, _Wager)
            else move
            for move in self._moves
        )

    def _read(self, number: int, words: list[str]) -> None:
        match words:
            case []:
                return
            case ["d", "dh", player, *cards] if cards:
                self._deal_pocket(self._seat(player), "".join(cards))
                return
            case ["d", "db", *cards] if cards:
                self._moves.append(BoardMove(number, self._deal_board("".join(cards))))
            case [player, "f"]:
                self._moves.append(PlayerMove(number, self._seat(player), FOLD))
            case [player, "cc"]:
                self._moves.append(PlayerMove(number, self._seat(player), CALL))
            case [player, "cbr", amount]:
                if not _AMOUNT.fullmatch(amount):
                    raise RecordError(f"{amount[:40]!r} is not an amount")
                self._moves.append(_Wager(number, self._seat(player), Decimal(amount)))
            case [player, "sm", *cards]:
                seat = self._seat(player)
                if cards and cards != ["-"] and seat in self._pockets:
                    self._reveal(seat, "".join(cards))
                self._moves.append(PlayerMove(number, seat, SHOW if cards else MUCK))
            case _:
                raise RecordError(f"{' '.join(words)[:40]!r} is not a hold'em action")
        if len(self._pockets) < self.players:
            raise RecordError("play begins before everyone has pocket cards")

    def _seat(self, player: str) -> int:
        if _SEATS.get(player, self.players) >= self.players:
            raise RecordError(f"there is no player {player[:40]} among these {self.players}")
        return _SEATS[player]

    def _deal_pocket(self, seat: int, text: str) -> None:
        if seat in self._pockets:
            raise RecordError(f"p{seat + 1} already has pocket cards")
        cards, unknown = _known_cards(text)
        if len(cards) + unknown != 2:
            raise RecordError(f"hold'em deals two pocket cards, not {len(cards) + unknown}")
        self._place(cards, f"p{seat + 1}")
        self._pockets[seat] = cards

    def _deal_board(self, text: str) -> Cards:
        cards, unknown = _known_cards(text)
        if unknown:
            raise RecordError("a board card cannot be unknown")
        self._place(cards, "the board")
        return cards

    def _reveal(self, seat: int, text: str) -> None:
        held, (shown, unknown) = self._pockets[seat], _known_cards(text)
        if len(shown) + unknown > 2 or len(set(shown)) < len(shown):
            raise RecordError(f"p{seat + 1} cannot show {spell(shown)}: a hand is two cards")
        news = tuple(card for card in shown if card not in held)
        if len(held + news) > 2:
            raise RecordError(f"p{seat + 1} shows {spell(shown)} but was dealt {spell(held)}")
        self._place(news, f"p{seat + 1}")
        self._pockets[seat] = held + news

    def _place(self, cards: Cards, holder: str) -> None:
        for card in cards:
            if card in self._holders:
                raise RecordError(f"{card} was already dealt to {self._holders[card]}")
            self._holders[card] = holder


@lru_cache(maxsize=4096)
def _known_cards(text: str) -> tuple[Cards, int]:
    """The cards that are named, and how many more are not. Half a card counts as unknown."""
    if "?" not in text:
        return parse_cards(text), 0
    words = re.findall(r"10.|..?", text)
    known = [word for word in words if "?" not in word]
    return parse_cards("".join(known)), len(words) - len(known)
