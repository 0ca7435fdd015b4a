"""Small hands in the other formats. By default Cy steals the blinds, as in `stars`."""

import csv
import io
import json
import re

from holdem_desktop.formats.histories import cut_lines
from holdem_desktop.game.record import RecordError
from holdem_desktop.game.replay import replay
from tests.support.sample_histories import STEAL, stars

STOLEN = {"Ann": -1, "Bo": -2, "Cy": 3}
GG_HEADER = "Poker Hand #RC70: Hold'em No Limit ($1/$2) - 2024/03/04 05:06:07"
NOW_BLINDS = "Ann posts a small blind of 1; Bo posts a big blind of 2"
NOW_STEAL = (
    "Cy raises to 6; Ann folds; Bo folds; Uncalled bet of 4 returned to Cy; Cy collected 5 from pot"
)
NOW_SHOWDOWN = (
    "Cy raises to 100 and go all in; Ann folds; Bo calls 100 and go all in; "
    "Cy shows a A♠, A♥.; Bo shows a 10♠, 10♥.; Flop:  [2♣, 7♦, 9♥]; Turn: 2♣, 7♦, 9♥ [3♠]; "
    "River: 2♣, 7♦, 9♥, 3♠ [J♦]; Cy collected 201 from pot with Pair, A's"
)
OHH_BLINDS = "0 Post SB 1; 1 Post BB 2"
PHH_STEAL = "d dh p1 ????; d dh p2 ????; d dh p3 ????; p3 cbr 6; p1 f; p2 f"


def ggpoker(play=STEAL, total="$5 | Rake $0 | Jackpot $0 | Bingo $0", **parts):
    return stars(play, total, **{"header": GG_HEADER} | parts) + "\n"


def pokernow(
    play=NOW_STEAL,
    *,
    number=1,
    posts=NOW_BLINDS,
    game=" (No Limit Texas Hold'em) (dealer: Cy)",
    day="2024-03-04",
    after="",
    separator=",",
):
    """Newest line first. A semicolon ends an entry, and each name is given its id."""
    stacks = "Player stacks: #1 Ann (100) | #3 Bo (100) | #6 Cy (100)"
    parts = [f"-- starting hand #{number} {game} --", stacks, posts, play]
    parts += [f"-- ending hand #{number} --", after]
    entries = re.sub(r"\b(Ann|Bo|Cy)\b", r'"\1 @ id\1"', "; ".join(filter(None, parts))).split("; ")
    text = io.StringIO()
    rows = csv.writer(text, delimiter=separator, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    rows.writerows([each, f"{day}T05:06:07.000Z", n] for n, each in [*enumerate(entries)][::-1])
    return text.getvalue()


def ohh(preflop=f"{OHH_BLINDS}; 2 Raise 6; 0 Fold; 1 Fold", *, later=(), indent=2, **fields):
    """An action is a player's id, a verb, and an amount or cards in brackets."""

    def action(text):
        player, verb, amount, cards = re.fullmatch(
            r"(\d) ([A-Za-z ]+?) ?([\d.]*)(?:\[(.*)\])?", text
        ).groups("")
        known = {"amount": float(amount or 0), "cards": cards.split()}
        return {"player_id": int(player), "action": verb} | known

    rounds = [
        {"street": street, "cards": cards.split(), "actions": [*map(action, _split(actions))]}
        for street, cards, actions in (("Preflop", "", preflop), *later)
    ]
    usual = {
        "site_name": "Vega",
        "game_number": "71",
        "start_date_utc": "2024-03-04T05:06:07Z",
        "game_type": "Holdem",
        "bet_limit": {"bet_type": "NL"},
        "currency": "USD",
        "dealer_seat": 6,
        "small_blind_amount": 1,
        "big_blind_amount": 2,
        "players": [
            {"id": number, "seat": seat, "name": name, "starting_stack": 100}
            for number, (seat, name) in enumerate(((1, "Ann"), (3, "Bo"), (6, "Cy")))
        ],
        "rounds": rounds,
        "pots": [{"amount": 5, "player_wins": [{"player_id": 2, "win_amount": 5}]}],
    }
    return json.dumps({"ohh": usual | fields}, indent=indent, ensure_ascii=False) + "\n\n"


def phh(actions=PHH_STEAL, more="", *, table="[1]"):
    return f"""{table}
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [100, 100, 100]
players = ["Ann", "Bo", "Cy"]
actions = {json.dumps(_split(actions))}
{more}
"""


def _split(text):
    return text.split("; ") if text else []


ONE_OF_EACH = {
    "phh": phh(),
    "pokerstars": stars() + "\n",
    "ggpoker": ggpoker(),
    "pokernow": pokernow(),
    "ohh": ohh(),
}


def read(text, log_names=()):
    return [unread() for unread in cut_lines(text.split("\n"), log_names)]


def outcome(entry):
    """What each player won or lost, by name, or else why the hand is refused."""
    try:
        if isinstance(entry.record, RecordError):
            raise entry.record
        net = replay(entry.record).net
    except RecordError as error:
        return str(error)
    return net and {name: float(won) for name, won in zip(entry.record.names, net, strict=True)}


def outcomes(text):
    return [outcome(entry) for entry in read(text)]


_PUBLIC = {
    "ggpoker": ("ggpoker/layorx/*.txt", r"(?ms)^Poker Hand #.*?(?=^Poker Hand #|\Z)"),
    "pokernow": ("pokernow/*/*.csv", r'(?ms)^"-- ending hand.*?^"-- starting hand.*?\n'),
    "ohh": ("ohh/*/converted*.ohh", r"(?ms)^\{.*?^\}\n*"),
}


def public_hands(public_data, name):
    """The text of each sound hand of a format, cut out without our readers' help."""
    files, pattern = _PUBLIC[name]
    texts = (file.read_text("utf-8-sig") for file in sorted((public_data / "rooms").glob(files)))
    hands = (f"{hand.rstrip()}\n" for text in texts for hand in re.findall(pattern, text))
    return [hand for hand in hands if [type(each) for each in outcomes(hand)] == [dict]]
