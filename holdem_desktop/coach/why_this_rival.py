"""Where a rival's habits change the answer, the coach says both answers and the habit."""

from holdem_desktop.coach.evidence import Contrast
from holdem_desktop.coach.wording import Wording
from holdem_desktop.engine.actions import Kind
from holdem_desktop.players.tendencies import STRANGER
from holdem_desktop.players.usual_play import calling_trait
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, tr

_AGAINST_THIS_RIVAL = {
    Kind.FOLD: Message("Against {name}, fold."),
    Kind.CHECK: Message("Against {name}, check."),
    Kind.CALL: Message("Against {name}, call."),
    Kind.BET: Message("Against {name}, bet."),
    Kind.RAISE: Message("Against {name}, raise."),
}
_AGAINST_A_STRANGER = {
    Kind.FOLD: Message("Against a usual home-game player, fold."),
    Kind.CHECK: Message("Against a usual home-game player, check."),
    Kind.CALL: Message("Against a usual home-game player, call."),
    Kind.BET: Message("Against a usual home-game player, bet."),
    Kind.RAISE: Message("Against a usual home-game player, raise."),
}
_AGAINST_A_GOOD_PLAYER = {
    Kind.FOLD: Message("Against a good player, fold."),
    Kind.CHECK: Message("Against a good player, check."),
    Kind.CALL: Message("Against a good player, call."),
    Kind.BET: Message("Against a good player, bet."),
    Kind.RAISE: Message("Against a good player, raise."),
}
_FOLDS_LITTLE = Message("Such a player does not fold enough for a [bluff] to pay.")
_FOLDS_MUCH = Message("Such a player folds too often.")
_PAYS = Message("Such a player calls with too many weak hands.")
_CALLS_TIGHTLY = Message("Such a player calls only with good hands.")
_BETS_MUCH = Message("Such a player bets and raises with many weak hands.")
_BETS_LITTLE = Message("Such a player seldom bets or raises without a strong hand.")
_PLAYS_MANY = Message("Such a player plays many weak hands.")
_PLAYS_FEW = Message("Such a player plays only good hands.")
_MARKED = 1.2  # Times the odds of a sound player, or as much less.


def why_this_rival(facts: Wording, contrast: Contrast, name: str) -> str:
    advised, other = facts.appraisal.advised.action, contrast.against_good_players
    if (habit := _habit(facts, contrast)) is None:
        return ""
    if contrast.tendencies == STRANGER:
        here = tr(_AGAINST_A_STRANGER[advised.kind])
    else:
        here = tr(_AGAINST_THIS_RIVAL[advised.kind], name=name)
    return paragraph(here, tr(habit), tr(_AGAINST_A_GOOD_PLAYER[other.kind]))


def _habit(facts: Wording, contrast: Contrast) -> Message | None:
    """Of the habits that would lead to this change, the one that the rival shows most."""
    state, seen = facts.view.state, contrast.tendencies
    advised, other = facts.appraisal.advised.action, contrast.against_good_players
    wagers = sum(a.action.aggressive for a in state.history if a.street is state.street)
    stays = getattr(seen, calling_trait(state.street, wagers + 1))
    if state.board:
        attacks = (seen.raises if wagers > 1 else seen.bets) * seen.bluffs**0.5
    else:
        attacks = seen.reraises * seen.defends if wagers > 1 else seen.enters * seen.opens**0.5
    ahead = facts.evidence.ahead
    wary = {_BETS_LITTLE: 1 / attacks, _PLAYS_FEW: 1 / seen.enters}
    if advised.aggressive:
        habits = {_PAYS: stays} if ahead else {_FOLDS_MUCH: 1 / stays}
        habits |= {_BETS_MUCH: attacks} if wagers else {}
        habits |= {} if state.board else {_PLAYS_MANY: seen.enters}
    elif advised.kind is Kind.FOLD:
        habits = wary | ({_FOLDS_LITTLE: stays} if other.aggressive else {})
    elif other.aggressive:
        habits = (
            {_CALLS_TIGHTLY: 1 / stays, _BETS_MUCH: attacks} if ahead else {_FOLDS_LITTLE: stays}
        )
        habits |= wary if wagers else {}
    else:
        habits = {_BETS_MUCH: attacks, _PLAYS_MANY: seen.enters**0.5}
    habit = max(habits, key=habits.__getitem__)
    return habit if habits[habit] >= _MARKED else None
