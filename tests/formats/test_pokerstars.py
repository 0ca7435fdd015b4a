import json
from datetime import datetime
from decimal import Decimal

import pytest
from hypothesis import given

from holdem_desktop.formats import lines as limits
from holdem_desktop.formats.hand_text import hand_text
from holdem_desktop.formats.histories import read_hands
from holdem_desktop.formats.phh.reader import read_phh
from holdem_desktop.formats.phh.writer import write_phh
from holdem_desktop.game.record import Origin, RecordError
from holdem_desktop.game.replay import replay
from tests.support.hands import rngs
from tests.support.sample_histories import (
    ALL_IN,
    BLINDS,
    HEADER,
    RIVER,
    RUN_OUT,
    SEATS,
    STEAL,
    TWICE,
    WAYS_TO_SAVE,
    read_pokerstars,
    stars,
)

ANTES = "Ann: posts the ante $1; Bo: posts the ante $1; Cy: posts the ante $1"
SHOWN = "Bo: shows [As Ah] (a pair of Aces); Cy: shows [Ks Kh] (a pair of Kings)"
STOLEN = [-1, -2, 3]


def read(text):
    (entry,) = read_pokerstars(text.split("\n"))
    if isinstance(entry.record, RecordError):
        raise entry.record
    return entry.record


def net(record):
    return [float(amount) for amount in replay(record).net]


def steal(pot, **parts):
    return stars(STEAL.replace("$5", f"${pot}"), f"${pot} | Rake $0", **parts)


FORMS = {
    "plain": (stars(), STOLEN),
    "rake": (stars(STEAL.replace("$5", "$4.75"), "$5 | Rake $0.25"), [-1, -2, 2.75]),
    "no uncalled line": (stars(STEAL.replace("Uncalled bet ($4) returned to Cy", "")), STOLEN),
    "uncalled bet in the pot": (
        stars(
            "Cy: raises $4 to $6; Ann: folds; Bo: folds; Cy collected $9 from pot", "$9 | Rake $0"
        ),
        STOLEN,
    ),
    "winnings only in the summary": (
        stars(STEAL.rpartition(";")[0], end="Seat 6: Cy (button) collected ($5)"),
        STOLEN,
    ),
    "chat and comings and goings": (
        stars(
            f'Ann said, "Bo: folds"; Bo said, "{HEADER}"; Di joins the table at seat #2; '
            f"Ed: sits out; Cy has timed out; Bo is disconnected; {STEAL}; Ann leaves the table"
        ),
        STOLEN,
    ),
    "antes first": (steal(8, posts=f"{ANTES}; {BLINDS}"), [-2, -3, 5]),
    "antes last": (steal(8, posts=f"{BLINDS}; {ANTES}"), [-2, -3, 5]),
    "big-blind ante": (steal(7, posts=f"Bo: posts the ante $2; {BLINDS}"), [-1, -4, 5]),
    "extra blind": (steal(5, posts=f"{BLINDS}; Cy: posts big blind $2"), STOLEN),
    "dead small blind": (steal(6, posts=f"{BLINDS}; Cy: posts small blind $1"), STOLEN),
    "both blinds": (steal(6, posts=f"{BLINDS}; Cy: posts small & big blinds $3"), STOLEN),
    "straddle": (
        stars(
            "Ann: folds; Bo: folds; Uncalled bet ($2) returned to Cy; Cy collected $5 from pot",
            posts=f"{BLINDS}; Cy: posts straddle $4",
        ),
        STOLEN,
    ),
    "no small blind": (
        stars(
            "Bo: folds; Cy: raises $4 to $6; Ann: folds; Cy collected $4 from pot",
            "$4 | Rake $0",
            posts="Ann: posts big blind $2",
        ),
        [-2, 0, 2],
    ),
    "sitting out": (stars(seats=f"{SEATS}\nSeat 4: Di ($0 in chips) is sitting out"), STOLEN),
    "fold out of turn": (
        stars("Ann: folds; Cy: raises $4 to $6; Bo: folds; Cy collected $5 from pot"),
        STOLEN,
    ),
    "fold out of turn that ends the hand": (
        stars(
            "Cy: calls $2; Ann: folds; Bo: checks; *** FLOP *** [2c 7d 9h]; Cy: folds; "
            "Bo collected $5 from pot"
        ),
        [-1, 3, -2],
    ),
    "one card shown": (
        stars(f"{RIVER}; Bo: shows [As Ah]; Cy: shows [Ks]; Bo collected $5 from pot"),
        [-1, 3, -2],
    ),
    "mucked cards in the summary": (
        stars(
            f"{RIVER}; Bo: shows [As Ah]; Cy: mucks hand; Bo collected $5 from pot",
            end="Seat 6: Cy (button) mucked [Ks Kh]",
        ),
        [-1, 3, -2],
    ),
    "side pot": (
        stars(
            "Cy: raises $98 to $100 and is all-in; Ann: calls $9 and is all-in; "
            f"Bo: calls $98 and is all-in; {RUN_OUT}; *** SHOW DOWN ***; {SHOWN}; "
            "Bo collected $179 from side pot; Ann: shows [Js Jh]; Ann collected $29 from main pot",
            "$210 Main pot $29. Side pot $179. | Rake $2",
            seats=SEATS.replace("Ann ($100", "Ann ($10"),
        ),
        [19, 79, -100],
    ),
    "short big blind": (
        stars(
            f"Cy: calls $2; Ann: folds; {RUN_OUT}; {SHOWN}; Bo collected $4 from pot",
            "$4 | Rake $0",
            seats=SEATS.replace("Bo ($100", "Bo ($1.50"),
            posts="Ann: posts small blind $1; Bo: posts big blind $1.50 and is all-in",
        ),
        [-1, 2.5, -1.5],
    ),
    "capped": (
        stars(
            "Cy: raises $38 to $40 and has reached the $40 cap; Ann: folds; "
            f"Bo: calls $38 and has reached the $40 cap; {RUN_OUT}; {SHOWN}; "
            "Bo collected $81 from pot",
            "$81 | Rake $0",
            header=HEADER.replace(" USD", " - $40 Cap -  USD"),
        ),
        [-1, 41, -40],
    ),
    "bounties": (
        stars(
            f"{STEAL}; Cy wins the $5 bounty for eliminating Di",
            seats=SEATS.replace("chips)", "chips, $5 bounty)"),
        ),
        STOLEN,
    ),
    "the winner cashes out": (
        stars(
            f"{ALL_IN}; {RUN_OUT}; {SHOWN}; Bo cashed out the hand for $160 | Cash Out Fee $1.62",
            "$201 | Rake $3",
            end="Seat 3: Bo showed [As Ah] and won ($198) (pot not awarded as player cashed out)",
        ),
        [-1, 60, -100],
    ),
    "the loser cashes out": (
        stars(
            f"{ALL_IN}; {RUN_OUT}; {SHOWN}; Bo collected $198 from pot; "
            "Cy cashed out the hand for $35 | Cash Out Fee $0.35",
            "$201 | Rake $3",
        ),
        [-1, 98, -65],
    ),
    "run twice": (stars(TWICE, "$201 | Rake $2"), [-1, -0.5, -0.5]),
    "limit": (
        stars(
            "Cy: raises $2 to $4; Ann: folds; Bo: folds; Cy collected $5 from pot",
            header=HEADER.replace("No Limit ($1/$2", "Limit ($2/$4"),
        ),
        STOLEN,
    ),
    "thousands": (stars(seats=SEATS.replace("$100", "$1,000.50")), STOLEN),
    "a misprinted card that does not matter": (
        stars(f"{RIVER}; Bo: shows [Js 2c]; Cy: shows [Ks Qh]; Bo collected $5 from pot"),
        [-1, 3, -2],
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_its_result_and_keeps_it_as_phh(form):
    text, expected = FORMS[form]
    record = read(text)
    assert net(record) == expected
    (again,) = read_phh(write_phh(record))
    assert (net(again.record), again.record.setup) == (expected, record.setup)
    assert write_phh(again.record) == write_phh(record)
    assert "Result" in hand_text(record)


@pytest.mark.parametrize(
    "header",
    [
        "PokerStars Game #7:  Hold'em No Limit ($1/$2) - 2008/01/02 - 03:04:05 (ET)",
        "PokerStars Zoom Hand #7:  Hold'em No Limit ($1/$2) - 2020/03/04 5:06:07 ET",
        "PokerStars Home Game Hand #7: {Omaha fans} Hold'em No Limit ($1/$2 USD) - 2020/03/04",
        "PokerStars Hand #7:  HORSE (Hold'em Pot Limit, $1/$2 USD) - 2020/03/04 5:06:07 ET",
        "PokerStars Hand #7: Tournament #9, $1+$1+$0.20 USD Hold'em No Limit - Level I (1/2) - ",
    ],
)
def test_first_lines(header):
    assert net(read(stars(header=header))) == STOLEN


@pytest.mark.parametrize("symbol", ["€", "£", "₹", "R$", ""])
def test_currencies(symbol):
    record = read(stars().replace("$", symbol))
    assert (net(record), record.setup.rules.money.symbol) == (STOLEN, symbol)


@pytest.mark.parametrize(
    "name", ["a b", "Ann: folds", "x (1) [y]", "Seat 2", "名前", "Ann collected", "it's", "#1"]
)
def test_names(name):
    record = read(stars().replace("Cy", name))
    assert (record.names, net(record)) == (("Ann", "Bo", name), STOLEN)


def test_where_it_was_played_and_whose_hand_it_is():
    record = read(stars(f"Dealt to Bo [As 10d]; {STEAL}"))
    when = datetime(2020, 3, 4, 5, 6, 7)
    assert record.origin == Origin("PokerStars", "7", when, "ET", "", "Vega II", 6, (1, 3, 6))
    assert (record.hero, str(record.pockets)) == (1, "((), (As, Td), ())")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (stars(total="$6 | Rake $0"), 15, "bets come to 5, but the pot is given as 6"),
        (stars(total="$5 | Rake $1"), 15, "winnings and rake come to 6"),
        (stars("Cy: raises $99 to $101"), 9, "more than the stack of 100"),
        (stars("Cy: calls $1"), 9, "calls 1, but it costs 2"),
        (stars("Cy: checks"), 9, "checks, but it costs 2"),
        (stars("Di: folds"), 9, "Di takes part but has no seat"),
        (stars(f"Dealt to Bo [2c 2d]; {RIVER}"), 13, "2c was already dealt to Bo"),
        (
            stars(f"{RIVER}; Bo: shows [Qs Jd]; Cy: shows [Ks 4h]; Bo collected $5 from pot"),
            22,
            "Jd was already dealt to the board",
        ),
        (
            stars("Bo: raises $4 to $6; Cy: folds; Ann: folds; Bo collected $2 from pot", "$2"),
            9,
            "Bo acts in Cy's turn",
        ),
        (stars("Cy: calls $2; Ann: folds; Bo collected $5 from pot"), 13, "before the betting"),
        (stars().partition("*** SUMMARY")[0], 1, "cut short"),
        (stars("Hand cancelled"), 9, "cancelled"),
        (stars(header=HEADER.replace("Hold'em No", "Omaha Hi/Lo Pot")), 1, "is Omaha Hi/Lo, not"),
        (stars(header=HEADER.replace("Hold'em", "6+ Hold'em")), 1, "is 6\\+ Hold'em, not"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_refusals_name_the_line(text, line, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        replay(read(text))
    assert refusal.value.line == line


@pytest.mark.parametrize(
    "save",
    [
        *WAYS_TO_SAVE,
        lambda text: text.replace("\nPokerStars", "\ufeffPokerStars").encode(),
        lambda text: f"From: a friend\nSubject: {HEADER}\n\n*** # 1 ***\n{text}".encode(),
    ],
)
def test_files_as_people_save_them(tmp_path, save):
    hand = stars().replace("Cy", "Zoë").replace("$", "€")
    (tmp_path / "A.PHH").write_bytes(save(hand * 2))
    assert [entry.record for entry in read_hands(tmp_path / "A.PHH")] == [read(hand)] * 2


@pytest.mark.parametrize("start", [stars(), "variant = 'NT'\n"], ids=["pokerstars", "phh"])
@pytest.mark.parametrize(
    ("more", "cause"),
    [("x" * 250_001, "line .* longer than 250,000"), ("#xxx\n" * 200_001, "hand at line 1 is lo")],
    ids=["line", "hand"],
)
def test_limits(tmp_path, start, more, cause):
    (tmp_path / "a.txt").write_text(start + more)
    with pytest.raises(RecordError, match=cause):
        list(read_hands(tmp_path / "a.txt"))


def test_a_hand_without_its_first_line_is_not_dropped_silently(tmp_path):
    headless = stars(header="PokerStars Ha")
    (tmp_path / "a.txt").write_text(headless + stars() + headless)
    first, second, third = read_hands(tmp_path / "a.txt")
    assert (first.line, second.record, third.line) == (2, read(stars()), 32)
    assert "missing or damaged" in str(third.record)


def test_a_file_that_is_too_large_is_refused_before_its_first_hand(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_FILE", 1000)
    (tmp_path / "a.txt").write_text(stars() * 9)
    with pytest.raises(RecordError, match="file is larger"):
        next(read_hands(tmp_path / "a.txt"))


@given(rngs)
def test_a_mangled_hand_is_refused_or_still_adds_up(rng):
    lines = rng.choice(list(FORMS.values()))[0].split("\n")
    for _ in range(rng.randint(1, 2)):
        at, other = rng.randrange(2, len(lines)), rng.choice(lines[2:])
        changes = [[], [other], [other, lines[at]], [lines[at].replace("1", rng.choice("0.9"))]]
        lines[at : at + 1] = rng.choice(changes)
    try:
        record = next(read_pokerstars(lines)).record
        if isinstance(record, RecordError):
            return
        result = replay(record).net
    except RecordError:
        return
    assert result is None or sum(result) <= sum(record.cash_outs or [0])
    assert replay(next(read_phh(write_phh(record))).record).net == result


def test_every_public_hand_with_a_known_result(public_data):
    folder = public_data / "pokerstars"
    expected = json.loads((folder / "expected.json").read_bytes(), parse_float=Decimal)
    found = {
        file: {
            entry.name: dict(zip(entry.record.names, replay(entry.record).net, strict=True))
            for entry in read_hands(folder / file)
        }
        for file in expected
    }
    assert found == expected
    assert sum(map(len, found.values())) == 79
