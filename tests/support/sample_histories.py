"""Small hands in PokerStars text, and the ways in which people save a history."""

from holdem_desktop.formats.pokerstars.reader import cut_pokerstars

HEADER = "PokerStars Hand #7:  Hold'em No Limit ($1/$2 USD) - 2020/03/04 5:06:07 ET"
SEATS = """Seat 1: Ann ($100 in chips)
Seat 3: Bo ($100 in chips)
Seat 6: Cy ($100 in chips)"""
BLINDS = "Ann: posts small blind $1; Bo: posts big blind $2"
STEAL = (
    "Cy: raises $4 to $6; Ann: folds; Bo: folds; Uncalled bet ($4) returned to Cy; "
    "Cy collected $5 from pot"
)
RUN_OUT = "*** FLOP *** [2c 7d 9h]; *** TURN *** [2c 7d 9h] [3s]; *** RIVER *** [2c 7d 9h 3s] [Jd]"
ALL_IN = "Cy: raises $98 to $100 and is all-in; Ann: folds; Bo: calls $98 and is all-in"
RIVER = (
    "Cy: calls $2; Ann: folds; Bo: checks; *** FLOP *** [2c 7d 9h]; Bo: checks; Cy: checks; "
    "*** TURN *** [2c 7d 9h] [3s]; Bo: checks; Cy: checks; *** RIVER *** [2c 7d 9h 3s] [Jd]; "
    "Bo: checks; Cy: checks; *** SHOW DOWN ***"
)
TWICE = (
    "Cy: calls $2; Ann: folds; Bo: checks; *** FLOP *** [2c 7d 9h]; Bo: bets $98 and is all-in; "
    "Cy: calls $98 and is all-in; *** FIRST TURN *** [2c 7d 9h] [3s]; "
    "*** FIRST RIVER *** [2c 7d 9h 3s] [Jd]; *** SECOND TURN *** [2c 7d 9h] [Kd]; "
    "*** SECOND RIVER *** [2c 7d 9h Kd] [4c]; *** FIRST SHOW DOWN ***; Bo: shows [As Ah]; "
    "Cy: shows [Ks Kh]; Bo collected $99.50 from pot; *** SECOND SHOW DOWN ***; "
    "Bo: shows [As Ah]; Cy: shows [Ks Kh]; Cy collected $99.50 from pot"
)
WAYS_TO_SAVE = (
    lambda text: text.encode("utf-8-sig"),
    lambda text: text.encode("utf-16"),
    lambda text: text.encode("utf-16-be"),
    lambda text: text.encode("cp1252"),
    lambda text: text.replace(" ", "\xa0").encode(),
    lambda text: text.replace("\n", "\r\n").encode(),
    lambda text: text.replace("\n", "\r").encode(),
    lambda text: text.replace("\n", "  \n\n").encode(),
    lambda text: text.replace("\n", " \t\n\n").encode(),
    lambda text: f"From: a friend\nSubject: look\n\n{text}".encode(),
)


def stars(play=STEAL, total="$5 | Rake $0", *, header=HEADER, seats=SEATS, posts=BLINDS, end=""):
    """Seat 6 has the button. A semicolon ends a line."""
    table = "Table 'Vega II' 6-max Seat #6 is the button"
    parts = [header, table, seats, posts, "*** HOLE CARDS ***", play, "*** SUMMARY ***"]
    return "\n".join([*parts, f"Total pot {total}", end]).replace("; ", "\n")


def read_pokerstars(lines):
    return (read() for read in cut_pokerstars(enumerate(lines, start=1)))
