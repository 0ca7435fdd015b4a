"""Drafts written as they are spoken. Amounts are in dollars, at blinds of $1 and $2."""

from dataclasses import replace

from holdem_desktop.engine.actions import Action, Kind
from holdem_desktop.engine.cards import parse_cards
from holdem_desktop.practice.draft_run import run_draft
from holdem_desktop.practice.game_choice import GameChoice


def spoken(text):
    word, *amount = text.split()
    return Action(Kind(word), *(round(100 * float(each)) for each in amount))


def drafted(script="", board="", pockets=None, hero=None, **game):
    """`pockets` is by seat. Seat 0 is the small blind, and the last seat has the button."""
    draft = replace(GameChoice(**game).draft(), board=parse_cards(board), hero=hero)
    for seat, cards in (pockets or {}).items():
        draft = draft.with_seat(seat, pocket=parse_cards(cards))
    for text in filter(str.strip, script.replace("/", ",").split(",")):
        run = run_draft(draft)
        draft = draft.with_action(run.turn(run.last), spoken(text))
    return draft


def line_of(draft):
    run = run_draft(draft)
    actions = (run.taken(point) for point in range(run.last))
    return ", ".join(f"{a.kind.value} {a.to / 100:g}" if a.to else a.kind.value for a in actions)
