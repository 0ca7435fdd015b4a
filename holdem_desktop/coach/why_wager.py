"""Why the coach bets or raises: which worse hands call, and which better ones fold."""

from holdem_desktop.analysis.draws import find_draws
from holdem_desktop.analysis.pot_odds import price_of
from holdem_desktop.coach.evidence import RivalsReply
from holdem_desktop.coach.wording import Wording, roughly
from holdem_desktop.engine.actions import Kind
from holdem_desktop.engine.rules import Street
from holdem_desktop.text.numbers import percent
from holdem_desktop.text.sentences import listed, paragraph
from holdem_desktop.text.translation import ngettext, tr

_SHORT = 15  # Big blinds.
_MANY_BETTER, _HARDLY_EVER = 0.2, 0.03


def why_wager(facts: Wording, reply: RivalsReply) -> str:
    view, bets = facts.view, reply.wager.kind is Kind.BET
    if facts.board_plays:
        return paragraph(tr("You cannot lose, and someone may fold by mistake."), _so(bets))
    if reply.worse_calling >= 0.5 and reply.worse_examples:
        hands = listed(reply.worse_examples)
        why = tr("Most hands that pay you are worse, such as {hands}.", hands=hands)
        return paragraph(_standing(facts), why, _so(bets), _position(facts))
    if reply.all_fold < _HARDLY_EVER:
        if facts.evidence.ahead:
            why = tr("That is more than your share, so every chip that goes in helps you.")
        else:
            why = tr("They will hardly ever fold now, but they must then play more carefully.")
        return paragraph(facts.wins, why, _draw(facts), _so(bets))
    folds = _folds(facts, reply)
    if reply.better_folding >= _MANY_BETTER and reply.better_examples:
        which = tr("Some better hands fold, such as {hands}.", hands=listed(reply.better_examples))
    elif view.state.street is not Street.RIVER:
        which = tr("Hands that could still improve and beat you must pay or give up.")
    elif reply.worse_calling > 0.3:
        which = tr("Some worse hands call too.")
    else:
        checked_to = bets and facts.evidence.bet_after_check > 0
        which = (
            tr("Betting first sets the price, where a check invites a bet.") if checked_to else ""
        )
    return paragraph(_standing(facts), folds, which, _draw(facts), _so(bets), _position(facts))


def _so(bets: bool) -> str:
    return tr("So bet.") if bets else tr("So raise.")


def _standing(facts: Wording) -> str:
    state, own = facts.view.state, facts.view.player
    if not state.board and own.bet + own.stack <= _SHORT * state.rules.unit:
        return tr("Your [stack] is too short to wait for better.")
    if not facts.first_in:
        return facts.wins if len(facts.evidence.against) == len(facts.view.rivals) else ""
    return ngettext(
        "With {count} player still to act, that is good enough to play.",
        "With {count} players still to act, that is good enough to play.",
        facts.behind,
    )


def _folds(facts: Wording, reply: RivalsReply) -> str:
    view = facts.view
    risk, pot = reply.wager.to - view.player.bet, price_of(view.state, view.seat).pot
    needed = risk / (risk + pot)
    if view.state.board and not facts.evidence.ahead and reply.all_fold >= needed:
        return tr(
            "A [bluff] of {risk} must work {needed} of the time, and it would work {folds}.",
            risk=facts.amount(risk),
            needed=percent(needed),
            folds=roughly(reply.all_fold),
        )
    return tr("You win the [pot] at once {folds} of the time.", folds=roughly(reply.all_fold))


def _draw(facts: Wording) -> str:
    drawing = facts.evidence.winning_outs and find_draws(facts.view.pocket, facts.view.state.board)
    return tr("If you are called, your [draw] may still come.") if drawing else ""


def _position(facts: Wording) -> str:
    helps = not facts.view.state.board and facts.view.in_position and facts.more_betting
    all_in = facts.appraisal.advised.action.to >= facts.view.player.stack
    return tr("If called, you have [position].") if helps and not all_in else ""
