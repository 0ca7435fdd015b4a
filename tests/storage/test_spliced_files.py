"""Real files, spliced, cut and reordered: each hand is added, a duplicate, or reported."""

import random
import re

import pytest

from holdem_desktop.formats.lines import decode
from holdem_desktop.storage.importing import import_hands
from tests.support.room_samples import outcomes, public_hands


@pytest.fixture(scope="module")
def real_hands(public_data):
    """A list of texts for each format, and one for the rooms that are refused."""
    pluribus = (public_data / "phh" / "pluribus.phhs").read_text(encoding="utf-8")
    stars = (decode(file.read_bytes()) for file in sorted(public_data.glob("pokerstars/**/*.txt")))
    others = [
        public_data / "rooms" / "others" / f"{n}.txt" for n in ("888", "winamax", "partypoker")
    ]
    return [
        re.split(r"(?m)^(?=\[\d+\]$)", pluribus)[1:200],
        [f"{text}\n" for text in stars if len(re.findall(r"(Hand|Game) #\d+:", text)) == 1],
        [decode(file.read_bytes()) + "\n" for file in others],
        *(public_hands(public_data, name) for name in ("ggpoker", "pokernow", "ohh")),
    ]


def cut(text, rng, above):
    """One end is lost, and at least half of the lines are left.

    Without its beginning, a hand below a PHH table or below a refused room's hand is reported
    together with that hand. So there it loses its end.
    """
    lines = text.strip().split("\n")
    lost = rng.randint(1, len(lines) // 2)
    keeps_start = above.startswith("[") or net(above) is None or rng.random() < 0.5
    return "\n".join(lines[:-lost] if keeps_start else lines[lost:]) + "\n"


def nets(text):
    return [list(each.values()) if isinstance(each, dict) else None for each in outcomes(text)]


def net(text):
    (only,) = nets(text)
    return only


@pytest.mark.parametrize("seed", range(25))
def test_hands_in_equal_hands_added_duplicate_or_reported(real_hands, profile, tmp_path, seed):
    rng = random.Random(seed)
    hands = [rng.choice(rng.choice(real_hands)) for _ in range(20)]
    hands += rng.sample(hands, 4)
    rng.shuffle(hands)
    damaged = range(1, len(hands), 4)  # Two in a row could be the halves of one hand.
    text = "".join(
        cut(hand, rng, hands[place - 1]) if place in damaged else hand
        for place, hand in enumerate(hands)
    )
    (file := tmp_path / "spliced").write_text(text, encoding="utf-8")
    summary = import_hands(profile, [file])
    assert summary.added + summary.duplicates + summary.skipped == len(hands)
    for place, (whole, result) in enumerate(zip(hands, nets(text), strict=True)):
        assert result == net(whole) or (result is None and place in damaged), place
