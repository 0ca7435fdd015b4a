"""What PHH's standard fields alone say of blinds and antes: for the reader and the writer."""

from collections.abc import Sequence
from decimal import Decimal
from typing import TypeVar

from holdem_desktop.engine.rules import Ante, Blind

_Amount = TypeVar("_Amount", int, Decimal)


def listing_order(count: int) -> list[int]:
    """Heads-up, the first blind and ante listed are the button's, who sits last."""
    return [1, 0] if count == 2 else list(range(count))


def usual_posts(blinds: Sequence[_Amount]) -> list[tuple[int, Blind, _Amount]]:
    """The seat, kind and amount of each entry of `blinds_or_straddles`."""
    order: list[int] = listing_order(len(blinds))
    kinds = [Blind.SMALL, Blind.BIG, *[Blind.STRADDLE] * (len(order) - 2)]
    if blinds[1] <= 0:  # The small blind is dead, so the first seat has the big one.
        kinds[0] = Blind.BIG
    return [
        (seat, kind, amount) if amount > 0 else (seat, Blind.LIVE, -amount)
        for seat, kind, amount in zip(order, kinds, blinds, strict=True)
        if amount
    ]


def usual_blinds(posts: Sequence[tuple[int, Blind, _Amount]], zero: _Amount) -> list[_Amount]:
    sizes = {blind: amount for _, blind, amount in posts}
    return [sizes.get(Blind.SMALL, zero), sizes.get(Blind.BIG, zero)]


def usual_ante_style(
    antes: Sequence[_Amount], posts: Sequence[tuple[int, Blind, _Amount]], *, trimmed: bool
) -> Ante:
    payers = [seat for seat, ante in enumerate(antes) if ante]
    if payers and payers == [seat for seat, blind, _ in posts if blind is Blind.BIG]:
        return Ante.BIG_BLIND
    return Ante.EACH if trimmed and len(set(antes)) == 1 else Ante.UNTRIMMED
