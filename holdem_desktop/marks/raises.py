"""The bets of a round as towers: up to the cap in limit, or else up to the least raise."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from holdem_desktop.engine import betting
from holdem_desktop.engine.rules import Blind, Street, Structure
from holdem_desktop.engine.state import Phase, Round, State
from holdem_desktop.marks.diagram import Tower, Towers
from holdem_desktop.marks.explanation import Beat, Explanation
from holdem_desktop.marks.order import this_round
from holdem_desktop.text.events import EventText
from holdem_desktop.text.translation import ngettext, pgettext, tr

_MOST_TOWERS = 7


class _Wager(NamedTuple):
    seat: int | None
    """None for one that has not been made."""
    to: int
    caption: str


def raises(state: State, text: EventText) -> Explanation:
    wagers, rules = list(_made(state)), state.rules
    limit, current = rules.structure is Structure.LIMIT, state.round
    size = rules.bet_size(state.street)
    if limit:
        while current.bets <= rules.cap and len(wagers) < 2 * _MOST_TOWERS:
            current = betting.raised(state._replace(round=current), 0, current.full_bet + size)
            wagers.append(_Wager(None, current.to_match, _caption(current)))
        rule = ngettext(
            "Each raise adds {amount}. A round allows one bet and {count} raise.",
            "Each raise adds {amount}. A round allows one bet and {count} raises.",
            rules.cap,
            amount=text.amount(size),
        )
    else:
        least = tr("Least raise") if current.to_match else tr("Least bet")
        wagers.append(_Wager(None, current.to_match + current.step, least))
        rule = tr("A full bet or raise must add {amount} here.", amount=text.amount(current.step))
    capped = limit and current.bets > rules.cap
    if capped:
        wagers.append(_Wager(None, current.to_match + size, ""))
    towers = _towers(wagers[-_MOST_TOWERS:], text)
    last_made = max((n for n, tower in enumerate(towers) if not tower.faint), default=0)
    if not limit and state.to_act is not None and state.phase is Phase.BETTING:
        refused = betting.options(state, state.to_act).no_raise is not None
        towers = (*towers[:-1], towers[-1]._replace(forbidden=refused))
    beats = [
        Beat(
            diagram=Towers(towers, standing, len(towers), focus=None if capped else last_made),
            words=tr("{name}: {amount}.", name=tower.caption, amount=tower.amount),
        )
        for standing, tower in enumerate(towers[: len(towers) - capped], start=1)
    ]
    if capped:
        towers = (*towers[:-1], towers[-1]._replace(forbidden=True))
        lid = tr("Cap {amount}", amount=text.amount(current.to_match))
        whole = Towers(towers, len(towers), len(towers), lid=lid)
        beats.append(Beat(diagram=replace(whole, standing=len(towers) - 1)))
        beats.append(Beat(diagram=whole, words=tr("Nobody may raise again.")))
    return Explanation.drawn(beats, rule)


def _made(state: State) -> Iterator[_Wager]:
    setup = state.setup
    if state.street is Street.PREFLOP:
        for post in setup.posts:
            if post.blind in (Blind.BIG, Blind.STRADDLE):
                caption = tr("Big blind") if post.blind is Blind.BIG else tr("Straddle")
                yield _Wager(post.seat, setup.price_of(post), caption)
    for before, acted in this_round(state):
        if acted.action.aggressive:
            now = betting.raised(before, acted.seat, acted.action.to)
            full = now.bets > before.round.bets
            yield _Wager(acted.seat, acted.action.to, _caption(now) if full else tr("All in"))


def _caption(current: Round) -> str:
    if current.bets == 1:
        return pgettext("noun", "Bet")
    return tr("Raise {number}", number=current.bets - 1)


def _towers(wagers: list[_Wager], text: EventText) -> tuple[Tower, ...]:
    added = [max(0, high - low) for low, high in pairwise([0, *(each.to for each in wagers)])]
    return tuple(
        Tower(
            seat,
            caption,
            text.amount(to),
            tuple(added[: number + 1]),
            faint=seat is None,
            added=tr("+{amount}", amount=text.amount(added[number])) if number else "",
        )
        for number, (seat, to, caption) in enumerate(wagers)
    )
