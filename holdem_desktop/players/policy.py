"""What an opponent does, given nothing but its own view."""

from collections import defaultdict

import numpy as np

from holdem_desktop.analysis.ranges import holding_index
from holdem_desktop.engine.actions import FOLD, MUCK, SHOW, Action, BettingOptions, ShowOptions
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players import home_preflop, postflop, preflop
from holdem_desktop.players.characters import Style
from holdem_desktop.players.expert import chances_by_holding
from holdem_desktop.players.search.effort import Effort
from holdem_desktop.players.search.situation import Situation
from holdem_desktop.players.sizing import sizes
from holdem_desktop.players.spot import Spot
from holdem_desktop.players.table_read import STRANGERS, TableRead

# Rarer actions are dropped: they come from the soft thresholds, and would look like blunders.
_RAREST = 0.03


def policy(
    view: SeatView,
    style: Style,
    rng: np.random.Generator,
    read: TableRead = STRANGERS,
    effort: Effort = Effort.PLAY,
) -> dict[Action, float]:
    """The probability of each action. Only an expert uses `effort` and the tendencies in `read`,
    and only the other levels use `rng`, to estimate equity."""
    match view.options:
        case None:
            raise ValueError("this seat has nothing to decide")  # not translated
        case ShowOptions(may_muck):
            return {MUCK if may_muck else SHOW: 1.0}
        case BettingOptions() if style.expert:
            every = chances_by_holding(Situation(view.state, read, view.prizes, effort), style)
            held = {action: row[holding_index(view.pocket)] for action, row in every.items()}
            return _normalised({action: each for action, each in held.items() if each > 1e-9})
        case BettingOptions() as options:
            return by_rules_of_thumb(
                Spot(view, options, style, other_stacks=read.other_stacks), rng
            )


def choose(
    view: SeatView,
    style: Style,
    seed: int,
    read: TableRead = STRANGERS,
    effort: Effort = Effort.PLAY,
) -> Action:
    """The same arguments always give the same action."""
    rng = np.random.default_rng(seed)
    chances = policy(view, style, rng, read, effort)
    return list(chances)[rng.choice(len(chances), p=list(chances.values()))]


def by_rules_of_thumb(spot: Spot, rng: np.random.Generator) -> dict[Action, float]:
    options = spot.options
    first_round = home_preflop.lean if spot.style.home else preflop.lean
    leaning = (first_round if spot.state.street is Street.PREFLOP else postflop.lean)(spot, rng)
    attack = leaning.attack if options.raise_to and leaning.attack >= _RAREST else 0
    fold = (1 - attack) * (1 - leaning.stay) if options.call else 0
    passive = {FOLD: fold, options.check_or_call: 1 - attack - fold}
    chances = defaultdict(float, {a: chance for a, chance in passive.items() if chance >= _RAREST})
    if attack and options.raise_to:
        for to, share in sizes(spot, *options.raise_to):
            chances[options.bet_or_raise(to)] += attack * share
    return _normalised(chances)


def _normalised(chances: dict[Action, float]) -> dict[Action, float]:
    total = sum(chances.values())
    return {action: float(chance / total) for action, chance in chances.items()}
