"""Scripts that were written for release 1.0.0 go on working. Only public paths are imported."""

import builtins
import dataclasses
import doctest
import enum
import hashlib
import inspect
import pkgutil
import re
import typing
from datetime import datetime
from decimal import Decimal
from functools import cache
from pathlib import Path

import numpy as np
import pytest

import holdem_desktop
from holdem_desktop.analysis.equity import EquityError, equity
from holdem_desktop.analysis.nuts import nuts
from holdem_desktop.analysis.outs import improving_outs, winning_outs
from holdem_desktop.analysis.ranges import HOLDING_SETS, RangeError, exactly, parse_range
from holdem_desktop.engine.actions import CALL, CHECK, FOLD, Action, IllegalAction, Kind
from holdem_desktop.engine.cards import (
    DECK,
    CardError,
    kind_of,
    parse_cards,
    rank_name,
    rank_plural,
    spell,
)
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.money import Money, money_text, signed_text
from holdem_desktop.engine.ranking import Category
from holdem_desktop.engine.rules import Rules, Setup, Structure
from holdem_desktop.formats.histories import cut_hands, read_hands
from holdem_desktop.game.record import HandRecord, PlayerMove, RecordError, deal_fault
from holdem_desktop.game.replay import replay

HERE = Path(__file__).parent
MANUAL = HERE.parents[1] / "docs" / "python-api.md"
NAMES = [
    (*line.split(" ", 2), "")[:3]
    for line in (HERE / "api-1.0.0.txt").read_text(encoding="utf-8").splitlines()
    if not line.startswith("#")
]
MODULES = sorted({path.partition(":")[0] for path, _, _ in NAMES})


def find(path):
    return pkgutil.resolve_name(f"holdem_desktop.{path}")


def owner_and_name(path):
    owner, _, name = path.rpartition(".")
    return find(owner), name


@cache
def classes():
    """What the defaults, values and base classes in the list are written with."""
    known = vars(builtins) | {"Decimal": Decimal, "Enum": enum.Enum, "IntEnum": enum.IntEnum}
    for path, kind, _ in NAMES:
        if kind in ("class", "dataclass", "namedtuple"):
            known[path.partition(":")[2]] = find(path)
    return known


def parameters(function):
    """With the value of a dataclass's default factory as the default."""
    found = dict(inspect.signature(function).parameters)
    for field in dataclasses.fields(function) if dataclasses.is_dataclass(function) else ():
        if field.init and field.default_factory is not dataclasses.MISSING:
            found[field.name] = found[field.name].replace(default=field.default_factory())
    return found


def check_function(path, signature):
    released = parameters(eval(f"lambda {signature[1:-1]}: None", classes()))
    now = parameters(find(path))
    for place, (name, old) in enumerate(released.items()):
        assert name in now, f"{name} is gone"
        assert now[name].kind is old.kind, f"{name} is passed in another way"
        if old.kind is not old.KEYWORD_ONLY:
            assert list(now).index(name) == place, f"{name} has moved"
        if old.default is not old.empty:
            assert now[name].default == old.default, f"{name} has another default"
    for name, new in now.items():
        if name not in released and new.kind not in (new.VAR_POSITIONAL, new.VAR_KEYWORD):
            assert new.default is not new.empty, f"{name} is new and required"


def check_dataclass(path, signature):
    assert dataclasses.is_dataclass(find(path)), "it is not a dataclass"
    assert find(path).__hash__, "it cannot be hashed"
    check_function(path, signature)


def check_namedtuple(path, signature):
    assert issubclass(find(path), tuple), "it is not a tuple"
    assert hasattr(find(path), "_replace"), "it is not a named tuple"
    check_function(path, signature)


def check_class(path, bases):
    for base in bases.split():
        assert issubclass(find(path), classes()[base]), f"it does not derive from {base}"


def check_attribute(path, _):
    """A field and a property are read alike, so one may become the other."""
    owner, name = owner_and_name(path)
    if name not in getattr(owner, "__dataclass_fields__", ()):
        assert not callable(getattr(owner, name)), "it is a method"


def check_member(path, value):
    owner, name = owner_and_name(path)
    assert repr(owner[name].value) == value, "it has another value"


def check_constant(path, value):
    assert find(path) == eval(value, classes()), "it has another value"


def check_table(path, digest):
    text = repr(np.asarray(find(path)).tolist())
    assert hashlib.sha256(text.encode()).hexdigest().startswith(digest), "it has other contents"


def check_union(path, members):
    for member in members.split():
        assert classes()[member] in typing.get_args(find(path)), f"it lacks {member}"


CHECKS = {
    "function": check_function,
    "dataclass": check_dataclass,
    "namedtuple": check_namedtuple,
    "class": check_class,
    "field": check_attribute,
    "property": check_attribute,
    "member": check_member,
    "constant": check_constant,
    "table": check_table,
    "union": check_union,
    "name": lambda path, _: find(path),
}


@pytest.mark.parametrize("module", MODULES)
def test_every_released_name_is_there_and_takes_the_same_calls(module):
    faults = []
    for path, kind, detail in NAMES:
        if path.startswith(f"{module}:"):
            check = CHECKS[kind]
            try:
                check(path, detail)
            except (AssertionError, AttributeError, ImportError, KeyError) as error:
                faults.append(f"{path}: {error}")
    assert not faults, "\n".join(faults)


def test_the_version_is_text():
    assert re.match(r"\d+\.\d+\.\d+", holdem_desktop.__version__)


def test_the_example_in_the_manual_runs():
    failed, attempted = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


SETUP = Setup.full_table(Rules(Structure.NO_LIMIT, 1, 2, money=Money(symbol="$")), (200,) * 3)
POCKETS = tuple(map(parse_cards, ("AsAh", "KsKh", "QsQh")))


def new_hand():
    return Hand.start(SETUP, Deal(POCKETS, parse_cards("2c7d9h3sJd"))).hand


def test_a_hand_is_played_and_gives_events():
    first = new_hand()
    assert (first.to_act, first.options(2).call, first.options(2).raise_to) == (2, 2, (4, 200))
    assert (spell(first.view(0).pocket), first.view(0).options) == ("AsAh", None)
    hand, events = first.apply(Action(Kind.RAISE, 6)).hand.apply(CALL).hand.apply(FOLD)
    assert [type(event).__name__ for event in events] == [
        "Acted", "BetsCollected", "BoardDealt", "TurnBegan",
    ]  # fmt: skip
    assert [frame.event for frame in hand.frames(0)] == list(events)
    assert (spell(hand.state.board), hand.state.pot) == ("2c7d9h", 14)
    hand = hand.apply(Action(Kind.BET, 10)).hand.apply(FOLD).hand
    assert (hand.over, hand.state.net) == (True, (8, -2, -6))
    assert first == new_hand()


def test_named_tuples_that_scripts_unpack_keep_their_length():
    step = Hand.start(SETUP, Deal(POCKETS))
    assert (len(step), len(Money()), len(nuts(parse_cards("AsKsQs")).strength)) == (2, 2, 2)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (CHECK, "You cannot check: it costs $2 to call"),
        (Action(Kind.BET, 10), "There is a bet already: you can raise it"),
        (Action(Kind.RAISE, 3), "The least raise is to $4"),
        (Action(Kind.RAISE, 201), "$201 is more than the stack of $200"),
        (Action(Kind.SHOW), "Hands are shown or mucked only when the betting is over"),
    ],
)
def test_an_illegal_action_gives_its_reason_in_english(action, reason):
    with pytest.raises(IllegalAction) as refusal:
        new_hand().apply(action)
    assert str(refusal.value) == reason


def test_cards_and_amounts_are_named_in_english():
    assert " ".join(map(rank_name, range(2, 15))) == (
        "two three four five six seven eight nine ten jack queen king ace"
    )
    assert (rank_plural(6), rank_plural(14)) == ("sixes", "aces")
    ace, ten = parse_cards("a♠, 10d")
    assert (ace.name, str(ten), int(ace), ten.rank) == ("ace of spades", "Td", 48, 10)
    assert kind_of((ten, ace)) == "ATo"
    assert [money_text(Decimal(n)) for n in ("1250", "12.5", "-3")] == ["$1,250", "$12.50", "-$3"]
    assert (signed_text(Decimal(5)), Money(Decimal("0.01"), "€").text(150)) == ("+$5", "€1.50")
    assert [each.title for each in Structure] == ["Limit", "No-limit", "Pot-limit"]
    with pytest.raises(CardError, match="'Xx' is not a card"):
        parse_cards("Xx")


def test_a_record_made_by_a_script_is_replayed():
    moves = (
        PlayerMove(1, 2, Action(Kind.RAISE, 6)),
        PlayerMove(2, 0, FOLD),
        PlayerMove(3, 1, FOLD),
    )
    result = replay(HandRecord(SETUP, ("Al", "Bo", "Cy"), POCKETS, moves))
    assert (result.net, result.hand.over, result.notes) == ((-1, -2, 3), True, ())
    with pytest.raises(RecordError, match="action 2: p1 acts in p3's turn"):
        replay(HandRecord(SETUP, ("Al", "Bo", "Cy"), POCKETS, moves[1:]))


HISTORY = """\
[first]
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [0.25, 0.50, 0]
min_bet = 0.50
starting_stacks = [50, 50, 50]
actions = ['d dh p1 ????', 'd dh p2 ????', 'd dh p3 AsAh', 'p3 cbr 1.50', 'p1 f', 'p2 f']
players = ['Al', 'Bo', 'Cy']

[second]
variant = 'PO'
"""
POKERSTARS = """\
PokerStars Hand #7: Hold'em No Limit ($1/$2 USD) - 2020/03/04 12:30:00 ET
Table 'Vega' 6-max Seat #3 is the button
Seat 1: Al ($200 in chips)
Seat 2: Bo ($200 in chips)
Seat 3: Cy ($200 in chips)
Al: posts small blind $1
Bo: posts big blind $2
*** HOLE CARDS ***
Dealt to Cy [As Ah]
Cy: raises $4 to $6
Al: folds
Bo: folds
Uncalled bet ($4) returned to Cy
Cy collected $5 from pot
*** SUMMARY ***
Total pot $5 | Rake $0
"""


def test_a_phh_file_gives_an_entry_for_each_hand_good_or_bad(tmp_path):
    (file := tmp_path / "hands.phhs").write_text(HISTORY)
    good, bad = read_hands(file)
    assert [(entry.name, entry.line) for entry in (good, bad)] == [("first", 1), ("second", 10)]
    assert isinstance(good.record, HandRecord)
    assert (good.record.names, spell(good.record.pockets[2])) == (("Al", "Bo", "Cy"), "AsAh")
    assert replay(good.record).net == (Decimal("-0.25"), Decimal("-0.50"), Decimal("0.75"))
    assert isinstance(bad.record, RecordError)
    assert ("Omaha" in str(bad.record), bad.record.line) == (True, None)
    assert [read().name for read in cut_hands(file, lambda done: None)] == ["first", "second"]


def test_pokerstars_text_gives_a_record_with_its_origin(tmp_path):
    (file := tmp_path / "hands.txt").write_text(POKERSTARS)
    (entry,) = read_hands(file)
    record, origin = entry.record, entry.record.origin
    assert (entry.name, record.hero, replay(record).net) == ("7", 2, (-1, -2, 3))
    assert (origin.room, origin.number, origin.table) == ("PokerStars", "7", "Vega")
    assert (origin.when, origin.zone) == (datetime(2020, 3, 4, 12, 30), "ET")


def test_a_file_that_cannot_be_read_raises_a_record_error(tmp_path):
    with pytest.raises(RecordError, match="cannot read the file"):
        list(read_hands(tmp_path / "missing.phh"))


def test_an_exported_hand_has_a_deck_that_can_be_checked(public_data):
    record = next(read_hands(public_data / "released" / "1.0.0" / "tournament.phhs")).record
    proof = record.proof
    assert (sorted(proof.deck), proof.text) == (list(DECK), f"{proof.salt} {spell(proof.deck)}")
    assert hashlib.sha256(proof.text.encode()).hexdigest() == proof.fingerprint
    assert deal_fault(record) is None
    assert proof.fault(record.setup, Deal(record.pockets, record.board)) is None
    forged = dataclasses.replace(record, proof=dataclasses.replace(proof, salt="0"))
    assert deal_fault(forged) == "The salt and the deck do not give the fingerprint"


def test_equity_is_exact_or_sampled():
    hands = [exactly(parse_cards("AhAs")), parse_range("KdKc")]
    result = equity(hands, parse_cards("2c7d9h"))
    assert (result.exact, result.trials) == (True, 990)
    assert result.shares == pytest.approx((907 / 990, 83 / 990))
    first, again = (equity(hands, trials=5000, rng=np.random.default_rng(1)) for _ in range(2))
    assert (first, first.exact, first.trials) == (again, False, 5000)
    assert first.shares[0] == pytest.approx(0.8126, abs=0.03)
    with pytest.raises(EquityError):
        equity(hands[:1])


def test_a_range_is_a_weight_for_each_holding():
    weights = parse_range("QQ+, AKs, A5s-A2s")
    assert (weights.shape, weights.dtype, weights.sum()) == ((1326,), np.float64, 38)
    assert HOLDING_SETS.mask.shape == (1326,)
    with pytest.raises(RangeError):
        parse_range("QQs")


def test_the_nuts_and_outs():
    best = nuts(parse_cards("AsKsQs"))
    assert (best.strength.name, list(map(spell, best.holdings))) == ("Royal flush", ["JsTs"])
    pocket, board = parse_cards("AhKh"), parse_cards("2h7h9c3s")
    outs = improving_outs(pocket, board)
    assert {made: len(cards) for made, cards in outs.items()} == {
        Category.FLUSH: 9,
        Category.PAIR: 6,
    }
    assert spell(winning_outs(pocket, [parse_cards("9s9d")], board)) == "QhJhTh8h6h5h4h"
