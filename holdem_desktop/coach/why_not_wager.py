"""Why the coach folds, calls or checks."""

from holdem_desktop.analysis.draws import find_draws
from holdem_desktop.analysis.pot_odds import price_of
from holdem_desktop.coach.wording import Wording, roughly
from holdem_desktop.engine.rules import Street
from holdem_desktop.text.numbers import percent
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import ngettext, tr

_LIKELY_BET = 0.3


def why_fold(facts: Wording) -> str:
    view = facts.view
    if facts.first_in and facts.behind > 1:
        return ngettext(
            "With {count} player still to act it is too often beaten, so fold.",
            "With {count} players still to act it is too often beaten, so fold.",
            facts.behind,
        )
    if facts.first_in:
        return tr("Even against the [big blind] alone it loses more than it wins, so fold.")
    if facts.margin < 0:
        why = tr("That is too little, so fold.")
    elif facts.prizes_count and (not facts.more_betting or facts.margin > 8):
        why = tr("But losing these chips puts a prize at risk, so fold.")
    elif facts.behind > (facts.more_betting and not view.state.board):
        why = ngettext(
            "But one more player may still call or raise with a better hand, so fold.",
            "But {count} more players may still call or raise with a better hand, so fold.",
            facts.behind,
        )
    elif facts.more_betting and view.in_position:
        why = tr("But later bets would often make you fold or pay a better hand, so fold.")
    elif facts.more_betting:
        why = tr(
            "But without [position], later bets would often make you fold or pay a better hand, "
            "so fold."
        )
    else:
        why = tr("A call would only about break even, so fold.")
    return paragraph(facts.price_and_equity, why)


def why_call(facts: Wording) -> str:
    view = facts.view
    if facts.board_plays:
        return tr("Call, and take your share of the [pot].")
    if facts.first_in and not view.player.bet:
        return tr(
            "Against these players, a call gains at least as much as a [raise], so call. "
            "Against good players, raise or fold when you are the first to enter the [pot]."
        )
    if facts.first_in:
        return tr(
            "A call lets you see the [flop] cheaply, and a [raise] would gain no more, so call."
        )
    if facts.margin >= 0:
        return paragraph(
            facts.price_and_equity, tr("That is enough, so call."), _why_not_raise(facts)
        )
    if not facts.more_betting and facts.behind:
        why = tr("But those who call after you make the [pot] larger, so call.")
    elif not facts.more_betting:
        why = tr("It is near the line, and always folding here invites [bluffs], so call.")
    elif not view.state.board or find_draws(view.pocket, view.state.board):
        why = tr("But you can win more bets later when you improve, so call.")
    else:
        why = tr("But you may improve, or win the [pot] later with a bet, so call.")
    position = facts.more_betting and view.in_position
    return paragraph(facts.price_and_equity, why, tr("You have [position].") if position else "")


def _why_not_raise(facts: Wording) -> str:
    reply = facts.evidence.reply
    if not (reply and facts.evidence.ahead):
        return ""
    if reply.worse_calling < 0.5:
        return tr("A [raise] would be called mostly by better hands.")
    if reply.all_fold > 0.35:
        return tr("A [raise] would drive out many of the hands that you beat.")
    return ""


def why_check(facts: Wording) -> str:
    view, evidence, reply = facts.view, facts.evidence, facts.evidence.reply
    if not view.state.board:
        return tr("Your [blind] has paid for the [flop] already, so check and see it for free.")
    if facts.board_plays or reply is None:
        return tr("Nothing more can be won, so check.")
    risk, pot = reply.wager.to - view.player.bet, price_of(view.state, view.seat).pot
    needed = risk / (risk + pot)
    if reply.worse_calling >= 0.5 and evidence.ahead and evidence.bet_after_check >= _LIKELY_BET:
        why = tr(
            "If you check, an opponent bets {often} of the time, so check and let them bet.",
            often=roughly(evidence.bet_after_check),
        )
    elif reply.worse_calling >= 0.5 and evidence.equity < 0.5:
        why = tr("A bet would build the [pot] with a hand that will more often lose, so check.")
    elif reply.worse_calling >= 0.5:
        why = tr("A bet would drive out many of the hands that you beat, so check.")
    elif evidence.winning_outs and reply.all_fold < needed:
        why = tr("They would seldom fold, so check and try to see your [draw] come cheaply.")
    elif reply.better_folding < 0.35 and evidence.equity > 0.25 / len(evidence.against):
        why = tr("A bet would be called mostly by better hands, and fold mostly worse, so check.")
    elif round(100 * reply.all_fold) < round(100 * needed):
        why = tr(
            "A [bluff] of {risk} must work {needed} of the time, and it would work {folds}, "
            "so check.",
            risk=facts.amount(risk),
            needed=percent(needed),
            folds=roughly(reply.all_fold),
        )
    elif view.state.street is Street.RIVER:
        why = tr("A [bluff] would win no more than your chance at the [showdown] does, so check.")
    else:
        why = tr("You can still improve, or [bluff] later, without paying now, so check.")
    return paragraph(facts.wins, why)
