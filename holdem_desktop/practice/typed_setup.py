"""Reads the amounts that set up a table. Each function raises `ValueError` with the reason."""

import re
from decimal import Decimal

from holdem_desktop.engine.rules import MOST_SEATS, Rules
from holdem_desktop.practice.game_choice import DEPTHS
from holdem_desktop.text.amount_input import AmountError, parse_amount
from holdem_desktop.text.translation import Message, tr

_BETWEEN_PRIZES = re.compile(r"\s*[;/]\s*|,?\s+")


def depth_from(text: str) -> int:
    depth = parse_amount(text, Decimal(1), in_big_blinds=True)
    if depth % 1 or not DEPTHS[0] <= depth <= DEPTHS[1]:
        cause = Message("Type a whole number from {least} to {most}")
        raise AmountError(tr(cause, least=DEPTHS[0], most=DEPTHS[1]))
    return int(depth)


def chips_from(text: str, rules: Rules, *, may_be_nothing: bool = False) -> int:
    if may_be_nothing and not text.strip():
        return 0
    chips = rules.money.chips(parse_amount(text, rules.money.value(rules.unit)))
    if not (chips or may_be_nothing):
        raise AmountError(tr("It must be more than nothing"))
    return chips


def prizes_from(text: str) -> tuple[Decimal, ...]:
    """With spaces between them, or with commas where those cannot be part of one number."""
    words = [word for word in _BETWEEN_PRIZES.split(text.replace("%", "").strip()) if word]
    if len(words) == 1 and not re.fullmatch(r"\D?\d+(,\d{3})+", words[0]):
        words = [word for word in words[0].split(",") if word]
    if len(words) > MOST_SEATS:
        raise AmountError(tr("Type at most {most} prizes", most=MOST_SEATS))
    prizes = tuple(map(parse_amount, words))
    if list(prizes) != sorted(prizes, reverse=True):
        raise AmountError(tr("Type the largest prize first, as in 50 30 20"))
    return prizes if any(prizes) else ()


def prizes_text(prizes: tuple[Decimal, ...]) -> str:
    return " ".join(f"{prize.normalize():f}" for prize in prizes)
