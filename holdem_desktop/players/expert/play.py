"""The expert's choice with the cards that it holds."""

from holdem_desktop.analysis.ranges import Range, holding_index
from holdem_desktop.engine.actions import Action, BettingOptions
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.characters import Style
from holdem_desktop.players.expert.bend import bent
from holdem_desktop.players.expert.decide import plan_for
from holdem_desktop.players.expert.situation import at_stake
from holdem_desktop.players.expert.turn import Turn, turn_at
from holdem_desktop.players.sizing import round_figure

_UNBENT = Style(expert=True)


def chances_by_holding(turn: Turn, options: BettingOptions, style: Style) -> dict[Action, Range]:
    plan = plan_for(turn)
    plan = plan if style == _UNBENT else bent(turn, plan, style)
    chances: dict[Action, Range] = {}
    for action, row in zip(plan.actions, plan.chances, strict=True):
        sized = _sized(turn, options, action, style)
        chances[sized] = chances.get(sized, 0) + row
    return chances


def expert_policy(view: SeatView, options: BettingOptions, style: Style) -> dict[Action, float]:
    held = holding_index(view.pocket)
    every = chances_by_holding(turn_at(view.state, view.prizes), options, style)
    chances = {action: row[held] for action, row in every.items() if row[held] > 1e-9}
    return {action: float(chance / sum(chances.values())) for action, chance in chances.items()}


def _sized(turn: Turn, options: BettingOptions, action: Action, style: Style) -> Action:
    price, stake = turn.state.round.to_match, int(at_stake(turn.betting))
    if style.sizing == 1 or not options.raise_to or not price < action.to < stake:
        return action
    to = round_figure(turn.state.rules, price + style.sizing * (action.to - price))
    return options.bet_or_raise(max(options.raise_to[0], min(options.raise_to[1], stake, to)))
