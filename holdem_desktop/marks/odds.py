"""Explanations of chances: the outs in the deck, the price of a call, and starting hands."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from holdem_desktop.analysis import hand_grid
from holdem_desktop.analysis.outs import improving_outs, unseen, winning_outs
from holdem_desktop.analysis.pot_odds import price_of
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.engine.state import State
from holdem_desktop.marks.diagram import DeckSpread, Share, StartingGrid, Tower, Towers
from holdem_desktop.marks.explanation import QUICK, SLOW, Beat, Explanation
from holdem_desktop.text.cards import card_names
from holdem_desktop.text.events import EventText
from holdem_desktop.text.numbers import percent
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, ngettext, pgettext, tr


def outs(seat: int, pocket: Cards, board: Cards, rivals: Mapping[int, Cards]) -> Explanation:
    """On the flop or the turn. `rivals` is by seat, and empty for a hand that is face down.

    Against better hands that are all face up, these are the cards that take the lead. Otherwise
    they are those that improve the hand.
    """
    known = {other: cards for other, cards in rivals.items() if len(cards) == 2}
    deck = unseen(pocket, board, *known.values())
    strengths = {other: best_hand(board + cards).strength for other, cards in known.items()}
    own = best_hand(board + pocket).strength
    if known and len(known) == len(rivals) and max(strengths.values()) >= own:
        cards = winning_outs(pocket, list(known.values()), board)
        text = ngettext(
            "{count} of the {left} unseen cards takes the lead: a chance of {share}.",
            "{count} of the {left} unseen cards take the lead: a chance of {share}.",
            len(cards),
            left=len(deck),
            share=percent(len(cards) / len(deck)),
        )
    else:
        improving = sum(improving_outs(pocket, board).values(), ())
        cards = tuple(card for card in deck if card in improving)
        text = ngettext(
            "{count} of the {left} unseen cards makes this hand better: a chance of {share}.",
            "{count} of the {left} unseen cards make this hand better: a chance of {share}.",
            len(cards),
            left=len(deck),
            share=percent(len(cards) / len(deck)),
        )
    leader = sorted(known.items(), key=lambda each: strengths[each[0]])[-1:]
    spread = DeckSpread(((seat, pocket), *leader), board, deck)
    title = tr("{count} of {total}", count=len(cards), total=len(deck))
    named = tr("They are: {cards}.", cards=card_names(cards)) if cards else ""
    beats = [
        Beat(length=QUICK),
        Beat(diagram=spread, length=SLOW),
        Beat(diagram=replace(spread, outs=cards, title=title), words=paragraph(text, named)),
    ]
    return Explanation.drawn(beats, text)


def price(state: State, seat: int, text: EventText, chance: float | None = None) -> Explanation:
    """For a seat that faces a bet. `chance` is set beside what the call needs."""
    odds = price_of(state, seat)
    pot, call, whole = map(text.amount, (odds.pot, odds.call, odds.pot + odds.call))
    towers = (
        Tower(None, tr("Pot"), pot, (odds.pot,)),
        Tower(seat, pgettext("noun", "Call"), call, (0, odds.call)),
        Tower(None, tr("Together"), whole, (odds.pot, odds.call)),
    )
    rule = Message(
        "The call is {call} of a final pot of {pot}. It pays if it wins {share} of the time."
    )
    words = tr(rule, call=call, pot=whole, share=percent(odds.share))
    shares = (Share(tr("Chance needed"), odds.share),)
    diagram = Towers(towers, len(towers), len(towers), shares=shares, focus=1)
    beats = [Beat(diagram=replace(diagram, standing=n, shares=(Share("", 0),))) for n in (1, 2, 3)]
    beats.append(Beat(diagram=diagram, words=words))
    if chance is not None:
        both = replace(diagram, shares=(*shares, Share(tr("Chance to win"), chance)))
        said = tr("The chance to win is {share}.", share=percent(chance))
        beats.append(Beat(diagram=both, words=said))
        words = paragraph(words, said)
    return Explanation.drawn(beats, words)


def starting_hands(cells: Iterable[int], pocket: Cards = ()) -> Explanation:
    lit = frozenset(cells)
    words = tr(
        "{count} of {total} kinds of hand are marked.", count=len(lit), total=len(hand_grid.CELLS)
    )
    if pocket:
        own = hand_grid.cell_of(pocket)
        told = Message("{hand} is one of them.") if own in lit else Message("{hand} is not.")
        words = paragraph(words, tr(told, hand=hand_grid.short_name(own)))
    return Explanation.drawn([Beat(diagram=StartingGrid(lit, pocket), words=words)])
