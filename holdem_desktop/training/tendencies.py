"""Watches the characters play: `python -m holdem_desktop.training.tendencies LEVEL HANDS`."""

import json
import random
import sys

from holdem_desktop.engine.cards import DECK
from holdem_desktop.engine.deal import Deal
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Rules, Setup, Structure
from holdem_desktop.paths import resource
from holdem_desktop.players.characters import CHARACTERS, Level
from holdem_desktop.players.observations import Observations, combined, estimate, observe
from holdem_desktop.players.policy import choose
from holdem_desktop.players.search.effort import Effort
from holdem_desktop.players.table_read import STRANGERS
from holdem_desktop.players.tendencies import EXPERT_HABIT

_SEATS = (3, 4, 6)  # Small tables see more flops, which the later traits need.


def main(level: str, hands: str) -> None:
    rng, rules = random.Random(0), Rules(Structure.NO_LIMIT, 5, 10)
    seen: dict[str, Observations] = {character.name: () for character in CHARACTERS}
    for _ in range(int(hands)):
        cast = rng.sample(CHARACTERS, rng.choice(_SEATS))
        setup = Setup.full_table(rules, (100 * rules.big_blind,) * len(cast))
        hand = Hand.start(setup, Deal.from_deck(setup, rng.sample(DECK, len(DECK)))).hand
        while (seat := hand.to_act) is not None:
            style, seed = cast[seat].style.at(Level(level)), rng.getrandbits(63)
            hand = hand.apply(choose(hand.view(seat), style, seed, STRANGERS, Effort.QUICK)).hand
        for character, observed in zip(cast, observe(hand.state), strict=True):
            seen[character.name] = combined(seen[character.name], observed)
    file = resource("tables", "tendencies.json")
    table = json.loads(file.read_text(encoding="utf-8"))
    table[level] = {name: estimate(observed) for name, observed in seen.items()}
    if Level(level) is Level.EXPERT:
        table[level] = {n: each._replace(by_habit=EXPERT_HABIT) for n, each in table[level].items()}
    levels = (f' "{each}": {json.dumps(table[each])}' for each in table)
    text = ",\n".join(levels).replace("], ", "],\n  ").replace('{"', '{\n  "')
    file.write_text(f"{{\n{text}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
