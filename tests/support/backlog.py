"""A library of small hands whose age, pot and grades a test chooses."""

from holdem_desktop.coach.mistakes import Grade, GradedDecision, Mistake
from holdem_desktop.coach.topics import Topic
from holdem_desktop.engine.rules import Street
from holdem_desktop.storage.importing import import_hands
from tests.support.sample_histories import HEADER, stars

BLUNDER = GradedDecision(0, Street.PREFLOP, Grade.BLUNDER, 9, Mistake.LOOSE_START, Topic.OPENING)
GOOD = GradedDecision(0, Street.PREFLOP, Grade.GOOD, 0, None)


def raised_with_aces(number, day, to):
    """Cy raises `to`, Ann calls, and Bo raises them both out: a pot of three times that."""
    play = (
        f"Dealt to Cy [As Ah]; Cy: raises ${to - 2} to ${to}; Ann: calls ${to - 1}; "
        f"Bo: raises ${100 - to} to $100 and is all-in; Cy: folds; Ann: folds; "
        f"Uncalled bet (${100 - to}) returned to Bo; Bo collected ${3 * to} from pot"
    )
    header = HEADER.replace("#7", f"#{number}").replace("03/04", f"03/{day:02}")
    return stars(play, f"${3 * to} | Rake $0", header=header)


def import_backlog(profile, *days_and_raises):
    """The hands' ids count from 1, in this order."""
    hands = [raised_with_aces(n, *each) for n, each in enumerate(days_and_raises, start=1)]
    profile.mkdir(exist_ok=True)
    (path := profile / "backlog.txt").write_text("".join(hands), encoding="utf-8")
    assert import_hands(profile, [path]).added == len(hands)


def age_grades(database):
    """As if an older grader had given every grade so far."""
    database.execute("UPDATE reviews SET grader = grader - 1")
