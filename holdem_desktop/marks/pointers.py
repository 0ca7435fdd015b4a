"""What the coach points at in a beginner's game, whenever play waits for the beginner."""

from holdem_desktop.analysis import hand_grid
from holdem_desktop.engine import showdown
from holdem_desktop.engine.actions import BettingOptions
from holdem_desktop.engine.ranking import Category
from holdem_desktop.engine.view import SeatView
from holdem_desktop.guide.glossary import verbatim
from holdem_desktop.guide.showdown_explanation import Contender
from holdem_desktop.marks.explanation import Explanation
from holdem_desktop.marks.hands import combination_of
from holdem_desktop.marks.mark import (
    Arrow,
    Mark,
    Ring,
    Spot,
    Thing,
    card_spot,
    seat_spot,
    way_round,
)
from holdem_desktop.text.events import EventText
from holdem_desktop.text.hands import category_with_article, hand_title
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, tr

_STRONG, _WEAK = 0.2, 0.55
"""Shares of all starting hands, counted from the best."""


def pointer(view: SeatView, text: EventText) -> Explanation:
    """Its text has glossary marks."""
    state = view.state
    if isinstance(view.options, BettingOptions):
        words, marks = _own_hand(view) if state.board else _starting_hand(view)
        price, bets = _price(view, view.options, text)
        if any(acted.seat == view.seat and acted.street is state.street for acted in state.history):
            return Explanation.of(*bets, *marks, text=price)  # The cards have been spoken of.
        way = () if state.board else way_round(view.seat, view.seat, len(state.players))
        return Explanation.of(*marks, *bets, *way, text=paragraph(words, price))
    if not state.awards:
        best = showdown.best_shown(state)
        words = tr(
            "{name} has better cards. Show yours, or [muck] them.",
            name=verbatim(text.name(best)),
        )
        return Explanation.of(Ring(Spot(Thing.POCKET, best)), text=words)
    award = state.awards[-1]
    winners = [seat for seat, _ in award.shares]
    result = tr("{sentence}.", sentence=verbatim(text.award(award, state)))
    because = tr("Everyone else [folded].")
    if award.hand:
        because = tr("{sentence}.", sentence=hand_title(award.hand.strength))
    return Explanation.of(*map(Ring, map(seat_spot, winners)), text=paragraph(result, because))


def _starting_hand(view: SeatView) -> tuple[str, list[Mark]]:
    share = hand_grid.standings()[hand_grid.cell_of(view.pocket)][1]
    words = tr("Your cards are average.")
    if share <= _STRONG:
        words = tr("Your cards are strong.")
    elif share > _WEAK:
        words = tr("Your cards are weak.")
    return words, [Ring(Spot(Thing.POCKET, view.seat))]


def _own_hand(view: SeatView) -> tuple[str, list[Mark]]:
    board, pocket = view.state.board, Spot(Thing.POCKET, view.seat)
    own = Contender.of("", view.pocket, board)
    hand, made = category_with_article(own.hand.strength.category), combination_of(own)
    if own.hand.strength.category is Category.HIGH_CARD:
        return tr("You have no pair."), [Ring(pocket)]
    held = [card for card in made if card in view.pocket]
    shared = [card for card in made if card in board]
    marks: list[Mark] = [Ring(card_spot(card)) for card in (*held, *shared)]
    if not held:
        return tr("Everyone has {hand} from the [board].", hand=hand), marks
    for card in held:
        partners = [other for other in shared if other.rank == card.rank]
        marks += [Arrow(card_spot(card), card_spot(other)) for other in partners[:1]]
    return tr("These cards make {hand}.", hand=hand), marks


def _price(view: SeatView, options: BettingOptions, text: EventText) -> tuple[str, list[Mark]]:
    state = view.state
    if not options.call:
        return "", []
    if (seat := state.round.aggressor) is None:
        words = tr("The [big blind] is {amount}.", amount=text.amount(state.round.to_match))
        return words, [Ring(Spot(Thing.BET, state.setup.last_blind))]
    raised = state.round.bets > 1
    told = Message("{name} [raised] to {amount}.") if raised else Message("{name} [bet] {amount}.")
    words = tr(told, name=verbatim(text.name(seat)), amount=text.amount(state.round.to_match))
    return words, [Ring(Spot(Thing.BET, seat))]
