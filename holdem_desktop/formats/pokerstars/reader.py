"""PokerStars text: cutting a file into hands, and telling what each line says."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from holdem_desktop.engine.cards import CardError, parse_cards
from holdem_desktop.formats.lines import LARGEST_HAND, Entry, Unread, hand_too_large
from holdem_desktop.formats.pokerstars.header import HAND_START, amount, read_header
from holdem_desktop.formats.pokerstars.ledger import Ledger
from holdem_desktop.formats.pokerstars.record import to_record
from holdem_desktop.game.record import RecordError

_Lines = list[tuple[int, str]]

_SEAM = re.compile(r"PokerStars (?:Zoom |Home Game |Home )?(?:Hand|Game) #\d+:")
_SUBJECT = re.compile(r"(?:Subject|Re|Fwd?):", re.IGNORECASE)
_CHAT = re.compile(r'.{1,80}? said, "')
_TABLE = re.compile(r"Table '(.*)'(?: (\d\d?)-max)?")
_BUTTON = re.compile(r"Seat #(\d\d?) is the button")
_SEAT = re.compile(r"Seat (\d\d?): (.+) \((\S+) in chips(?:, [^()]*)?\)")
# A name may hold anything, so each line is told by how it ends.
_ACTION = re.compile(
    r"(.+): (?:(folds|checks|mucks hand|doesn't show hand|shows|mucks)"
    r"(?: \[([^\[\]]*)\])?(?: \([^()]*\))?"
    r"|(calls|bets|raises \S+ to|posts(?: [a-z& ]+)?|straddles?) (\S*\d\S*)"
    r"(?: and is all[- ]in| and has reached the (\S+) cap)?)$"
)
_DEALT = re.compile(r"Dealt to (.+) \[([^\[\]]*)\]$")
_STREET = re.compile(r"\*\*\* (FIRST |SECOND |THIRD )?(FLOP|TURN|RIVER) \*\*\*(.*)")
_RETURNED = re.compile(r"Uncalled bet \((\S+)\) returned to (.+)")
_COLLECTED = re.compile(r"(.+) collected (\S+) from (?:the )?(?:main |side )?pot(?:-\d+)?$")
_CASHED = re.compile(r"(.+) cashed out the hand for (\S+)(?: \| Cash Out Fee \S+)?$")
_TOTAL = re.compile(r"Total pot (\S+)")
_FEE = re.compile(r"\| [A-Za-z ]+ (\S*\d\S*)")
_SUMMARY_SEAT = re.compile(r"Seat (\d\d?): ")
_SUMMARY_CARDS = re.compile(r" (showed|mucked) \[([^\[\]]*)\]")
_SUMMARY_WON = re.compile(r" (?:collected|won) \((\S+)\)")
_SAYS_NOTHING_NEW = ("(didn't bet)", " Flop", " Turn", " River")
_BOARD = re.compile(r"(FIRST |SECOND )?Board (\[.*\])")
_LONGEST_LINE = 2_000


def cut_pokerstars(lines: Iterable[str]) -> Iterator[Unread]:
    for start, first, body in _hands(lines):
        yield partial(_entry, start.string if start else "", first, body)


def _entry(heading: str, first: int, body: _Lines) -> Entry:
    if (start := HAND_START.match(heading)) is None:
        cause = "the line that begins this hand is missing or damaged"
        return Entry("?", first, RecordError(cause))
    number = first
    try:
        ledger = Ledger(read_header(start))
        read = _read_play
        for number, line in body:
            if line == "*** SUMMARY ***":
                read = _read_summary
            else:
                read(ledger, number, line)
        number = first
        return Entry(start[2], first, to_record(ledger))
    except (CardError, RecordError) as error:
        at = error.line if isinstance(error, RecordError) else None
        return Entry(start[2], first, RecordError(str(error), at or number))


def is_pokerstars(line: str) -> bool:
    line = _tidy(line)
    return bool(HAND_START.match(line) or _is_table(line))


def _hands(lines: Iterable[str]) -> Iterator[tuple[re.Match[str] | None, int, _Lines]]:
    """Each hand's first line, if it has one that can be read, its number, and its other lines."""
    start, first, size, seated = None, 0, 0, False
    body: _Lines = []
    for number, whole in enumerate(lines, start=1):
        line = _tidy(whole)
        if line and not (' said, "' in line and _CHAT.match(line)):
            following, table = None, False
            if "#" in line:
                following, table = HAND_START.match(line), _is_table(line)
                if not following and (seam := _SEAM.search(line)) and not _SUBJECT.match(line):
                    body.append((number, line[: seam.start()].strip()))  # Files joined end to end.
                    following = HAND_START.match(line[seam.start() :])
            if following or (table and (seated or not first)):
                if first:
                    yield start, first, body
                start, first, body, size, seated = following, number, [], 0, False
            elif first:
                body.append((number, line))
            seated |= table
        size += len(whole) + 1
        if size > LARGEST_HAND:
            raise hand_too_large(first or 1)
    if first:
        yield start, first, body


def _tidy(line: str) -> str:
    """No line of play is nearly so long, and the patterns would be slow on one."""
    return line.strip()[:_LONGEST_LINE].replace("\xa0", " ")


def _is_table(line: str) -> bool:
    return bool(_TABLE.match(line) and _BUTTON.search(line))


def _read_play(ledger: Ledger, number: int, line: str) -> None:
    """Lines that move no chip or card are passed over: the totals show if one was missed."""
    if line.startswith("Seat ") and (found := _SEAT.match(line)):
        ledger.seat(int(found[1]), found[2].strip(), amount(found[3]))
    elif found := _RETURNED.match(line):
        ledger.give_back(found[2], amount(found[1]))
    elif found := _ACTION.match(line):
        name, word, cards, verb, figure, cap = found.groups()
        if word:
            ledger.say(number, name, word, parse_cards(cards) if cards else ())
        elif verb.startswith(("posts", "straddle")):
            ledger.post(name, verb.removeprefix("posts").strip(), amount(figure))
        else:
            ledger.cap = amount(cap) if cap else ledger.cap
            ledger.put_in(number, name, verb, amount(figure))
    elif line.startswith("***"):
        if found := _STREET.match(line):
            if found[1] == "THIRD ":
                raise RecordError("the board is run three times, and two is the most we replay")
            cards = parse_cards(re.sub(r"[\[\]]", "", found[3]))
            ledger.deal(number, cards, second=found[1] == "SECOND ")
        ledger.showing |= "SHOW" in line
    elif found := _COLLECTED.match(line):
        ledger.player(found[1]).collected += amount(found[2])
    elif found := _CASHED.match(line):
        ledger.player(found[1]).cashed += amount(found[2])
    elif found := _DEALT.match(line):
        ledger.hold(ledger.player(found[1]), parse_cards(found[2]))
        ledger.dealt_to.append(found[1].strip())
    elif not ledger.players:
        if found := _TABLE.match(line):
            ledger.table, ledger.table_size = found[1], int(found[2]) if found[2] else None
        if found := _BUTTON.search(line):
            ledger.button = int(found[1])
    elif line.lower().startswith("hand cancel"):
        raise RecordError("the room cancelled this hand")


def _read_summary(ledger: Ledger, number: int, line: str) -> None:
    if line.endswith(_SAYS_NOTHING_NEW):
        return
    if found := _SUMMARY_SEAT.match(line):
        for player in ledger.players.values():
            if player.chair == int(found[1]):
                rest = line[found.end() :].lstrip().removeprefix(player.name)
                if seen := _SUMMARY_CARDS.search(rest):
                    ledger.turn_up(number, player, parse_cards(seen[2]))
                    player.last_word = player.last_word or (number, seen[1] == "showed")
                if not player.collected and "cashed out" not in rest:
                    player.summary_won = sum(
                        map(amount, _SUMMARY_WON.findall(rest)), player.collected
                    )
    elif (found := _TOTAL.match(line)) and ledger.total is None:
        ledger.total, ledger.total_line = amount(found[1]), number
        ledger.fees = [amount(fee) for fee in _FEE.findall(line)]
    elif found := _BOARD.match(line):
        cards = parse_cards(re.sub(r"[\[\]]", "", found[2]))
        dealt = ledger.second_board if found[1] == "SECOND " else ledger.board
        if cards != dealt[len(dealt) - len(cards) :]:
            raise RecordError("the summary's board is not the one that was dealt")
