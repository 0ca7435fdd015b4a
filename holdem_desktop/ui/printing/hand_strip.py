"""A hand as a strip of pictures: one for each round, beside what happened in it."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import BoardDealt, ButtonMoved, Mucked, PotAwarded, Shown
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.state import State
from holdem_desktop.game.timeline import Timeline
from holdem_desktop.text.games import STREET_TITLES, game_text
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.printing import ink
from holdem_desktop.ui.printing.paper import WIDTH, Block, PrintedPart, Printout, text_block
from holdem_desktop.ui.printing.small_table import SmallSeat, paint_small_table
from holdem_desktop.ui.table.table_text import TableText

_PICTURE, _WORDS = QRectF(0, 8, 400, 196), 425
_PICTURED = (BoardDealt, ButtonMoved)
_ONE_PAGE = 1150  # A strip of this height can shrink to a page, and still be read.
_MOST_LINES = 30  # Beside one picture. A longer round goes on beside another.


def hand_strip(timeline: Timeline, seat: int, *, all_cards: bool) -> Printout:
    """It shows what `seat` saw, unless `all_cards` is asked for."""
    roster, steps = timeline.roster, timeline.steps
    text = TableText(roster, roster.rules, in_big_blinds=False)
    pockets = timeline.pockets(-1)
    known = {n: cards for n, cards in enumerate(pockets) if cards and (all_cards or n == seat)}
    blocks = [text_block(dotted(*(f"{name}: {value}" for name, value in roster.facts)), 13)]
    for first, end in pairwise([*_starts(timeline), len(steps)]):
        events = [step for step in steps[first:end] if not isinstance(step.event, _PICTURED)]
        lines = list(filter(None, (text.events.sentence(e.event, e.state) for e in events)))
        state, opening = steps[end - 1].state, steps[first].event
        title = tr(STREET_TITLES[state.street if first else Street.PREFLOP])
        if first and not isinstance(opening, BoardDealt):
            title = tr("Showdown") if state.contested or state.mucked else tr("Result")
        seats = [
            _seat(state, n, known.get(n, ()), text, unknown=n in timeline.record.unknown_stacks)
            for n in range(len(pockets))
        ]
        pot = tr("Pot {amount}", amount=text.amount(state.pot)) if state.pot else ""
        button = (state.setup.button - seat) % len(seats)
        table = partial(paint_small_table, box=_PICTURE, seats=seats[seat:] + seats[:seat])
        picture = partial(table, button=button, board=state.board, pot=pot)
        for at in range(0, len(lines) or 1, _MOST_LINES):
            words = "\n".join(lines[at : at + _MOST_LINES])
            height = max(_PICTURE.bottom(), 40 + ink.height_of(words, WIDTH - _WORDS, 12)) + 8
            blocks.append(Block(height, partial(_paint_round, picture, title, words)))
    short = sum(block.height for block in blocks) <= _ONE_PAGE
    return Printout([PrintedPart(game_text(roster.rules), blocks, on_one_page=short)])


def _starts(timeline: Timeline) -> list[int]:
    """The step at which each picture begins: the first, each board card, and the ending."""
    events = [step.event for step in timeline.steps]
    starts = [0, *(n for n, event in enumerate(events) if isinstance(event, BoardDealt))]
    later = range(starts[-1] + 1, len(events))
    return starts + [n for n in later if isinstance(events[n], Shown | Mucked | PotAwarded)][:1]


def _seat(state: State, seat: int, known: Cards, text: TableText, *, unknown: bool) -> SmallSeat:
    player = state.players[seat]
    cards = (*(player.shown or known), None, None)[:2] if player.live else ()
    return SmallSeat(text.name(seat), cards, "" if unknown else text.amount(player.stack))


def _paint_round(
    picture: Callable[[QPainter], None], title: str, words: str, painter: QPainter, box: QRectF
) -> None:
    ink.rule(painter, box.topLeft(), QPointF(box.right(), box.top()))
    picture(painter)
    ink.line(painter, QRectF(_WORDS, 8, WIDTH - _WORDS, 26), title, 18, 700)
    ink.words(painter, box.adjusted(_WORDS, 38, 0, 0), words, 12)
