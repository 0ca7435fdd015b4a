"""The fields of one PHH hand, checked and turned into a `HandRecord`."""

import re
from collections.abc import Sequence
from decimal import Decimal

from holdem_desktop.engine.money import Money
from holdem_desktop.engine.rules import (
    FEWEST_SEATS,
    MOST_SEATS,
    USUAL_CAP,
    Ante,
    Blind,
    Post,
    Rules,
    Setup,
    Structure,
)
from holdem_desktop.formats.phh.actions import Actions
from holdem_desktop.formats.phh.origin import read_origin, read_proof
from holdem_desktop.formats.phh.values import (
    FINEST_PLACE,
    Fields,
    amount_of,
    amounts_of,
    cards_of,
    list_of,
    required,
    strings_of,
)
from holdem_desktop.game.record import MOST_ACTIONS, HandRecord, RecordError

_OTHER_GAMES = {
    "NS": "no-limit short-deck hold'em",
    "PO": "pot-limit Omaha",
    "FO/8": "fixed-limit Omaha high/low",
    "F7S": "seven card stud",
    "F7S/8": "seven card stud high/low",
    "FR": "razz",
    "N2L1D": "deuce-to-seven single draw",
    "F2L3D": "deuce-to-seven triple draw",
    "FB": "badugi",
}
_POST = re.compile(
    rf"(p\d+) ({'|'.join(blind.value for blind in Blind)}) ([0-9]{{1,15}}(?:\.[0-9]{{1,8}})?)"
)


def record_from_fields(fields: Fields) -> HandRecord:
    structure = _structure(fields)
    stacks = amounts_of(fields, "starting_stacks", infinite=True)
    count = len(stacks)
    if not FEWEST_SEATS <= count <= MOST_SEATS:
        raise RecordError(f"hold'em takes {FEWEST_SEATS} to {MOST_SEATS} players, not {count}")
    if not all(stacks):
        raise RecordError(f"p{stacks.index(Decimal(0)) + 1} starts with no chips")
    antes = amounts_of(fields, "antes", count)
    blinds = amounts_of(fields, "blinds_or_straddles", count, signed=True)
    keys = ("small_bet", "big_bet") if structure is Structure.LIMIT else ("min_bet", "min_bet")
    bets = [amount_of(required(fields, key), key) for key in keys]
    if not all(bets):
        raise RecordError(f"{keys[bets.index(Decimal(0))]} must be more than 0")
    actions, texts = Actions(count), strings_of(fields, "actions")
    if len(texts) > MOST_ACTIONS:
        raise RecordError(f"the hand has more than {MOST_ACTIONS:,} actions")
    for number, text in enumerate(texts, start=1):
        actions.read(number, text)

    known = [stack for stack in stacks if stack.is_finite()]
    amounts = [*known, *antes, *map(abs, blinds), *bets, *actions.wagers]
    money = Money(_chip(fields, amounts), str(fields.get("currency_symbol", "")))
    bottomless = money.chips(sum(amounts, Decimal(0))) * 1000
    chips = tuple(money.chips(stack) if stack.is_finite() else bottomless for stack in stacks)

    order = listing_order(count)
    posts = _own_posts(fields, count, money) or usual_posts(list(map(money.chips, blinds)))
    owed = _own_chips(fields, "_antes", count, money) or [money.chips(antes[p]) for p in order]
    small, big = _own_chips(fields, "_blinds", 2, money) or usual_blinds(posts)
    cap = _cap(fields)
    rules = Rules(
        structure,
        small,
        big,
        ante=max(owed),
        ante_style=_ante_style(fields, owed, posts),
        cap=USUAL_CAP if cap is None else cap,
        bets=(money.chips(bets[0]), money.chips(bets[1])),
        money=money,
    )
    collected = amounts_of(fields, "winnings", count) if "winnings" in fields else []
    cashed = amounts_of(fields, "_cash_outs", count) if "_cash_outs" in fields else []
    portraits = list_of(fields, "_portraits", count) if "_portraits" in fields else []
    return HandRecord(
        Setup(rules, chips, count - 1, posts, tuple(owed)),
        _names(fields, count),
        actions.pockets,
        actions.moves(money),
        unknown_stacks=frozenset(seat for seat in range(count) if stacks[seat].is_infinite()),
        # Some rooms write zeros where they recorded nothing.
        collected=tuple(collected) if collected and any(collected + cashed) else None,
        cap_known=cap is not None,
        hero=_seat(str(fields["_hero"]), count, "_hero") if "_hero" in fields else None,
        origin=read_origin(fields, count),
        portraits=tuple(map(_portrait, portraits)),
        proof=read_proof(fields),
        hero_left=fields.get("_hero_left") is True,
        second_board=cards_of(fields, "_second_board"),
        cash_outs=tuple(cashed) if any(cashed) else None,
        notes=tuple(strings_of(fields, "_notes")) if "_notes" in fields else (),
        early_folds=fields.get("_early_folds") is True,
    )


def listing_order(count: int) -> list[int]:
    """Heads-up, the first blind and ante listed are the button's, who sits last."""
    return [1, 0] if count == 2 else list(range(count))


def _structure(fields: Fields) -> Structure:
    variant = str(required(fields, "variant")).strip().upper()
    if variant in _OTHER_GAMES:
        raise RecordError(f"this is {_OTHER_GAMES[variant]} ({variant}), not Texas hold'em")
    if variant not in ("FT", "NT"):
        raise RecordError(f"variant {variant[:40]!r} is not Texas hold'em, which is FT or NT")
    usual = Structure.LIMIT if variant == "FT" else Structure.NO_LIMIT
    betting = str(fields.get("_betting", usual.value)).strip().lower()
    if betting == Structure.POT_LIMIT.value and variant == "NT":
        return Structure.POT_LIMIT
    if betting != usual.value:
        raise RecordError(f"_betting {betting[:40]!r} does not go with variant {variant}")
    return usual


def usual_posts(blinds: Sequence[int]) -> tuple[Post, ...]:
    """What `blinds_or_straddles` alone says."""
    order = listing_order(len(blinds))
    kinds = [Blind.SMALL, Blind.BIG, *[Blind.STRADDLE] * (len(order) - 2)]
    if blinds[1] <= 0:  # The small blind is dead, so the first seat has the big one.
        kinds[0] = Blind.BIG
    return tuple(
        Post(seat, kind if amount > 0 else Blind.LIVE, abs(amount))
        for seat, kind, amount in zip(order, kinds, blinds, strict=True)
        if amount
    )


def usual_blinds(posts: Sequence[Post]) -> list[int]:
    sizes = {post.blind: post.amount for post in posts}
    return [sizes.get(Blind.SMALL, 0), sizes.get(Blind.BIG, 0)]


def _own_posts(fields: Fields, count: int, money: Money) -> tuple[Post, ...]:
    posts = []
    for text in strings_of(fields, "_posts") if "_posts" in fields else ():
        if not (found := _POST.fullmatch(text)):
            raise RecordError(f"_posts holds {text[:40]!r}, which is not like 'p3 dead blind 5'")
        amount = _whole_chips(Decimal(found[3]), money, "_posts")
        posts.append(Post(_seat(found[1], count, "_posts"), Blind(found[2]), amount))
    return tuple(posts)


def _own_chips(fields: Fields, key: str, count: int, money: Money) -> list[int]:
    amounts = amounts_of(fields, key, count) if key in fields else []
    return [_whole_chips(amount, money, key) for amount in amounts]


def _whole_chips(amount: Decimal, money: Money, key: str) -> int:
    if amount % money.chip:
        raise RecordError(f"{key} holds {amount}, which is not a whole number of chips")
    return money.chips(amount)


def _seat(label: str, count: int, key: str) -> int:
    labels = [f"p{seat + 1}" for seat in range(count)]
    if label not in labels:
        raise RecordError(f"{key} names {label[:40]!r}, who is not one of p1 to p{count}")
    return labels.index(label)


def _portrait(name: object) -> str:
    """It names a picture of ours, so a file must not be able to make a path of it."""
    return name if isinstance(name, str) and re.fullmatch("[a-z-]{1,40}", name) else "player"


def _ante_style(fields: Fields, owed: Sequence[int], posts: Sequence[Post]) -> Ante:
    trimmed = fields.get("ante_trimming_status", False)
    if not isinstance(trimmed, bool):
        raise RecordError("ante_trimming_status must be true or false")
    if "_ante_style" not in fields:
        return usual_ante_style(owed, posts, trimmed=trimmed)
    styles = [style.value for style in Ante]
    if fields["_ante_style"] not in styles:
        raise RecordError(f"_ante_style must be one of {', '.join(styles)}")
    return Ante(fields["_ante_style"])


def usual_ante_style(owed: Sequence[int], posts: Sequence[Post], *, trimmed: bool) -> Ante:
    payers = [seat for seat, ante in enumerate(owed) if ante]
    if payers and payers == [post.seat for post in posts if post.blind is Blind.BIG]:
        return Ante.BIG_BLIND
    return Ante.EACH if trimmed and len(set(owed)) == 1 else Ante.UNTRIMMED


def _cap(fields: Fields) -> int | None:
    cap = fields.get("_raise_cap")
    if cap is None or (type(cap) is int and cap >= 0):
        return cap
    raise RecordError("_raise_cap must be a whole number of raises")


def _names(fields: Fields, count: int) -> tuple[str, ...]:
    names = list_of(fields, "players", count) if "players" in fields else [""] * count
    return tuple(str(name) or f"p{seat + 1}" for seat, name in enumerate(names))


def _chip(fields: Fields, amounts: Sequence[Decimal]) -> Decimal:
    if "_chip" not in fields:
        return smallest_chip(amounts)
    chip = amount_of(fields["_chip"], "_chip")
    if not chip or any(amount % chip for amount in amounts):
        raise RecordError(f"the amounts are not all multiples of _chip, {chip}")
    return chip


def smallest_chip(amounts: Sequence[Decimal]) -> Decimal:
    if all(amount == amount.to_integral_value() for amount in amounts):
        return Decimal(1)
    return Decimal(1).scaleb(-min(FINEST_PLACE, max(map(_places, amounts))))


def _places(amount: Decimal) -> int:
    return -int(amount.as_tuple().exponent)
