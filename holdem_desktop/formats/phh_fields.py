"""The fields of one PHH hand, checked and turned into a `HandRecord`."""

from collections.abc import Mapping, Sequence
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
from holdem_desktop.formats.phh_actions import Actions
from holdem_desktop.game.record import HandRecord, RecordError

Fields = Mapping[str, object]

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
# These two keep every sum within the 28 digits that `Decimal` holds exactly.
_LARGEST_AMOUNT = 10**15
_FINEST_PLACE = 8


def record_from_fields(fields: Fields) -> HandRecord:
    structure = _structure(fields)
    stacks = _amounts(fields, "starting_stacks", infinite=True)
    count = len(stacks)
    if not FEWEST_SEATS <= count <= MOST_SEATS:
        raise RecordError(f"hold'em takes {FEWEST_SEATS} to {MOST_SEATS} players, not {count}")
    if not all(stacks):
        raise RecordError(f"p{stacks.index(Decimal(0)) + 1} starts with no chips")
    antes = _amounts(fields, "antes", count)
    blinds = _amounts(fields, "blinds_or_straddles", count, signed=True)
    keys = ("small_bet", "big_bet") if structure is Structure.LIMIT else ("min_bet", "min_bet")
    bets = [_amount(_required(fields, key), key) for key in keys]
    if not all(bets):
        raise RecordError(f"{keys[bets.index(Decimal(0))]} must be more than 0")
    actions = Actions(count)
    for number, text in enumerate(_strings(fields, "actions"), start=1):
        actions.read(number, text)

    known = [stack for stack in stacks if stack.is_finite()]
    amounts = [*known, *antes, *map(abs, blinds), *bets, *actions.wagers]
    money = Money(_smallest_chip(amounts), str(fields.get("currency_symbol", "")))
    bottomless = money.chips(sum(amounts, Decimal(0))) * 1000
    chips = tuple(money.chips(stack) if stack.is_finite() else bottomless for stack in stacks)

    # Heads-up, the first blind and ante listed are the button's, who sits last.
    order = [1, 0] if count == 2 else list(range(count))
    posts = _posts(order, [money.chips(blind) for blind in blinds])
    owed = tuple(money.chips(antes[place]) for place in order)
    sizes = {post.blind: post.amount for post in posts}
    cap = _cap(fields)
    rules = Rules(
        structure,
        small_blind=sizes.get(Blind.SMALL, 0),
        big_blind=sizes.get(Blind.BIG, 0),
        ante=max(owed),
        ante_style=_ante_style(fields, owed, posts),
        cap=USUAL_CAP if cap is None else cap,
        bets=(money.chips(bets[0]), money.chips(bets[1])),
        money=money,
    )
    collected = _amounts(fields, "winnings", count) if "winnings" in fields else []
    return HandRecord(
        Setup(rules, chips, count - 1, posts, owed),
        _names(fields, count),
        actions.pockets,
        actions.moves(money),
        unknown_stacks=frozenset(seat for seat in range(count) if stacks[seat].is_infinite()),
        # Some rooms write zeros where they recorded nothing.
        collected=tuple(collected) if any(collected) else None,
        cap_known=cap is not None,
    )


def _structure(fields: Fields) -> Structure:
    variant = str(_required(fields, "variant")).strip().upper()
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


def _posts(order: Sequence[int], blinds: Sequence[int]) -> tuple[Post, ...]:
    kinds = [Blind.SMALL, Blind.BIG, *[Blind.STRADDLE] * (len(order) - 2)]
    if blinds[1] <= 0:  # The small blind is dead, so the first seat has the big one.
        kinds[0] = Blind.BIG
    return tuple(
        Post(seat, kind if amount > 0 else Blind.LIVE, abs(amount))
        for seat, kind, amount in zip(order, kinds, blinds, strict=True)
        if amount
    )


def _ante_style(fields: Fields, owed: Sequence[int], posts: Sequence[Post]) -> Ante:
    trimmed = fields.get("ante_trimming_status", False)
    if not isinstance(trimmed, bool):
        raise RecordError("ante_trimming_status must be true or false")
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
    names = _list(fields, "players", count) if "players" in fields else [""] * count
    return tuple(str(name) or f"p{seat + 1}" for seat, name in enumerate(names))


def _smallest_chip(amounts: Sequence[Decimal]) -> Decimal:
    if all(amount == amount.to_integral_value() for amount in amounts):
        return Decimal(1)
    return Decimal(1).scaleb(-min(_FINEST_PLACE, max(map(_places, amounts))))


def _places(amount: Decimal) -> int:
    return -int(amount.as_tuple().exponent)


def _required(fields: Fields, key: str) -> object:
    if key not in fields:
        raise RecordError(f"the field {key} is missing")
    return fields[key]


def _list(fields: Fields, key: str, count: int | None = None) -> list[object]:
    values = _required(fields, key)
    if not isinstance(values, list):
        raise RecordError(f"{key} must be a list")
    if count is not None and len(values) != count:
        raise RecordError(f"{key} has {len(values)} entries for {count} players")
    return values


def _strings(fields: Fields, key: str) -> list[str]:
    values = _list(fields, key)
    texts = [value for value in values if isinstance(value, str)]
    if len(texts) < len(values):
        raise RecordError(f"every entry of {key} must be text in quotes")
    return texts


def _amounts(
    fields: Fields,
    key: str,
    count: int | None = None,
    *,
    signed: bool = False,
    infinite: bool = False,
) -> list[Decimal]:
    values = _list(fields, key, count)
    return [_amount(value, key, signed=signed, infinite=infinite) for value in values]


def _amount(value: object, key: str, *, signed: bool = False, infinite: bool = False) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise RecordError(f"{key} holds {str(value)[:40]!r}, which is not a number")
    amount = Decimal(value)
    if amount.is_nan() or (amount.is_infinite() and not infinite):
        raise RecordError(f"{key} holds {value}, which is not an amount")
    if amount < 0 and not signed:
        raise RecordError(f"{key} holds {value}, which is negative")
    if amount.is_finite() and (
        amount.copy_abs() >= _LARGEST_AMOUNT or amount != round(amount, _FINEST_PLACE)
    ):
        raise RecordError(
            f"{key} holds an amount of over 15 digits or {_FINEST_PLACE} decimal places"
        )
    return amount
