import pytest

from holdem_desktop.game.timeline import Timeline
from holdem_desktop.text.events import EventText
from tests.support.sample_histories import ALL_IN, RUN_OUT, read_pokerstars, stars

SPLIT = (
    f"{ALL_IN}; {RUN_OUT}; Bo: shows [As Kh]; Cy: shows [Ah Ks]; "
    "Bo collected $100.50 from pot; Cy collected $100.50 from pot"
)


@pytest.mark.parametrize(
    ("you", "expected"),
    [
        (2, ["You raise to 10000, all in", "You show", "You and Bo split 20100: ace high"]),
        (1, ["You post the big blind, 200", "You call 9800, all in", "Cy shows", "Ann folds"]),
        (None, ["Cy gets the button", "Flop", "Bo and Cy split 20100: ace high"]),
    ],
)
def test_the_user_is_addressed_and_the_others_are_named(you, expected):
    (entry,) = read_pokerstars(stars(SPLIT, "$201 | Rake $0").split("\n"))
    text = EventText(entry.record.names, you, str)
    sentences = {text.sentence(step.event, step.state) for step in Timeline(entry.record).steps}
    assert set(expected) <= sentences
