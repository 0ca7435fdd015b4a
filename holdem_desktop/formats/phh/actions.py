"""The `actions` of a PHH hand, read into the hand builder."""

import re
from decimal import Decimal
from functools import lru_cache

from holdem_desktop.engine.actions import CALL, FOLD, MUCK, SHOW
from holdem_desktop.engine.cards import CardError, Cards, parse_cards, spell
from holdem_desktop.game.hand_builder import DraftPlayer, HandBuilder, check_action_count
from holdem_desktop.game.record import RecordError
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.translation import Message, tr

_AMOUNT = re.compile(r"[0-9]{1,15}(\.[0-9]{0,8})?|\.[0-9]{1,8}")
_VERBS = {"f": FOLD, "cc": CALL}


def read_actions(hand: HandBuilder, texts: list[str]) -> bool:
    """The players must be named p1, p2 and so on. Returns whether all were dealt their cards."""
    check_action_count(len(texts))
    undealt = set(hand.players.values())
    for number, text in enumerate(texts, start=1):
        label, _, verb = text.partition(" ")
        if verb in _VERBS and label in hand.players and not undealt:  # Most need no more parsing.
            hand.act(number, hand.players[label], _VERBS[verb])
            continue
        try:
            if words := text.partition("#")[0].lower().split():
                _read(hand, number, words, undealt)
        except (CardError, RecordError) as error:
            cause = tr("action {number}: {cause}", number=str(number), cause=error_text(error))
            raise RecordError(cause) from None
    return not undealt


def _read(hand: HandBuilder, number: int, words: list[str], undealt: set[DraftPlayer]) -> None:
    match words:
        case ["d", "dh", label, *cards] if cards:
            _deal_pocket(hand, _player(hand, label), "".join(cards), undealt)
            return
        case ["d", "db", *cards] if cards:
            board, unknown = _known_cards("".join(cards))
            if unknown:
                raise RecordError(tr("a board card cannot be unknown"))
            hand.deal_board(number, board)
        case [label, verb] if verb in _VERBS:
            hand.act(number, _player(hand, label), _VERBS[verb])
        case [label, "cbr", amount]:
            if not _AMOUNT.fullmatch(amount):
                raise RecordError(tr("{text} is not an amount", text=repr(amount[:40])))
            hand.act(number, _player(hand, label), Decimal(amount))
        case [label, "sm", *cards]:
            player = _player(hand, label)
            if cards and cards != ["-"]:
                _show(hand, player, "".join(cards))
            hand.act(number, player, SHOW if cards else MUCK)
        case _:
            raise RecordError(tr("{text} is not a hold'em action", text=repr(" ".join(words)[:40])))
    if undealt:
        raise RecordError(tr("play begins before everyone has pocket cards"))


def _player(hand: HandBuilder, label: str) -> DraftPlayer:
    if label not in hand.players:
        text = Message("there is no player {name} among these {players}")
        raise RecordError(tr(text, name=label[:40], players=len(hand.players)))
    return hand.players[label]


def _deal_pocket(
    hand: HandBuilder, player: DraftPlayer, text: str, undealt: set[DraftPlayer]
) -> None:
    if player not in undealt:
        raise RecordError(tr("{name} already has pocket cards", name=player.name))
    cards, unknown = _known_cards(text)
    if (count := len(cards) + unknown) != 2:
        raise RecordError(tr("hold'em deals two pocket cards, not {cards}", cards=count))
    hand.hold(player, cards)
    undealt.remove(player)


def _show(hand: HandBuilder, player: DraftPlayer, text: str) -> None:
    cards, unknown = _known_cards(text)
    if len(cards) + unknown > 2 or len(set(cards)) < len(cards):
        cause = Message("{name} cannot show {cards}: a hand is two cards")
        raise RecordError(tr(cause, name=player.name, cards=spell(cards)))
    hand.hold(player, cards)


@lru_cache(maxsize=4096)
def _known_cards(text: str) -> tuple[Cards, int]:
    """The cards that are named, and how many more are not. Half a card counts as unknown."""
    if "?" not in text:
        return parse_cards(text), 0
    words = re.findall(r"10.|..?", text)
    known = [word for word in words if "?" not in word]
    return parse_cards("".join(known)), len(words) - len(known)
