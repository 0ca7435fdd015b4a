"""What the coach points at in a beginner's game, whenever play waits for the beginner."""

from collections import Counter

from holdem_desktop.analysis import hand_grid
from holdem_desktop.analysis.draws import Draw, find_draws
from holdem_desktop.engine import showdown
from holdem_desktop.engine.actions import BettingOptions
from holdem_desktop.engine.ranking import Category
from holdem_desktop.engine.view import SeatView
from holdem_desktop.guide.commentary import Guide
from holdem_desktop.guide.glossary import verbatim
from holdem_desktop.guide.showdown_explanation import Contender, Reason
from holdem_desktop.marks.explanation import Explanation
from holdem_desktop.marks.hands import combination_of
from holdem_desktop.marks.mark import (
    Arrow,
    Mark,
    Ring,
    TableSpot,
    Thing,
    card_spot,
    seat_spot,
    way_round,
)
from holdem_desktop.text.events import EventText
from holdem_desktop.text.hands import category_with_article, hand_title
from holdem_desktop.text.sentences import as_sentence, paragraph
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
        return Explanation.of(Ring(TableSpot(Thing.POCKET, best)), text=words)
    award = state.awards[-1]
    winners = [seat for seat, _ in award.shares]
    result = as_sentence(verbatim(text.award(award, state)))
    return Explanation.of(
        *map(Ring, map(seat_spot, winners)), text=paragraph(result, _why_it_won(view, text))
    )


def _why_it_won(view: SeatView, text: EventText) -> str:
    state = view.state
    if (hand := state.awards[-1].hand) is None:
        put_in = sum(post.amount for post in state.setup.posts) + sum(a.paid for a in state.history)
        returned = put_in > sum(player.committed for player in state.players)
        back = tr("The chips that nobody matched went back.") if returned else ""
        return paragraph(tr("Everyone else [folded]."), back)
    why = Guide(view, text.name, text.amount, text.you).pots()[0].why
    close = tr("The other cards decide.") if why and why.reason is Reason.KICKER else ""
    return paragraph(as_sentence(hand_title(hand.strength)), close)


def _starting_hand(view: SeatView) -> tuple[str, list[Mark]]:
    share = hand_grid.standings()[hand_grid.cell_of(view.pocket)][1]
    words = tr("Your cards are average.")
    if share <= _STRONG:
        words = tr("Your cards are strong.")
    elif share > _WEAK:
        words = tr("Your cards are weak.")
    return words, [Ring(TableSpot(Thing.POCKET, view.seat))]


def _own_hand(view: SeatView) -> tuple[str, list[Mark]]:
    board, pocket = view.state.board, TableSpot(Thing.POCKET, view.seat)
    own = Contender.of("", view.pocket, board)
    hand, made = category_with_article(own.hand.strength.category), combination_of(own)
    if own.hand.strength.category is Category.HIGH_CARD:
        if {Draw.FLUSH, Draw.NUT_FLUSH} & set(find_draws(view.pocket, board)):
            suit = Counter(card.suit for card in view.pocket + board).most_common(1)[0][0]
            suited = [card for card in view.pocket + board if card.suit is suit]
            words = tr("One more card of this suit makes a flush.")
            return words, [Ring(card_spot(card)) for card in suited]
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
        return words, [Ring(TableSpot(Thing.BET, state.setup.last_blind))]
    raised = state.round.bets > 1
    told = Message("{name} [raised] to {amount}.") if raised else Message("{name} [bet] {amount}.")
    words = tr(told, name=verbatim(text.name(seat)), amount=text.amount(state.round.to_match))
    return words, [Ring(TableSpot(Thing.BET, seat))]
