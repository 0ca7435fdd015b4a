import random
import tomllib
from decimal import Decimal

from holdem_desktop.formats.flat_toml import read_flat

TEXT = """a = 'x, "y'
b = [0, -5, 12.50]
c = ['p1 f', "it's", '']
d = true
e = 05:06:07.000123
f = 10
"""


def test_the_short_cut_gives_what_tomllib_gives_or_nothing():
    rng, taken = random.Random(0), 0
    for _ in range(5000):
        at = rng.randrange(len(TEXT))
        text = (
            TEXT[:at]
            + rng.choice(["", *"'\"\\,[] .-0a6_#=\n\t\x7fé"])
            + TEXT[at + rng.randint(0, 1) :]
        )
        if (fields := read_flat(text)) is not None:
            assert repr(fields) == repr(tomllib.loads(text, parse_float=Decimal))
            taken += 1
    assert taken > 500
