"""Which explanations a real hand calls for. They come from one seat's view, and nothing else."""

from dataclasses import replace

from holdem_desktop.analysis import hand_grid
from holdem_desktop.analysis.pot_odds import price_of
from holdem_desktop.engine import showdown
from holdem_desktop.engine.actions import BettingOptions, NoRaise
from holdem_desktop.engine.state import Phase
from holdem_desktop.engine.view import SeatView
from holdem_desktop.guide.commentary import Guide
from holdem_desktop.guide.glossary import unmarked
from holdem_desktop.guide.showdown_explanation import Contender
from holdem_desktop.marks import hands, odds, order
from holdem_desktop.marks.explanation import Explanation
from holdem_desktop.marks.mark import POT, Arrow, Caption, Ring, Stamp, TableSpot, Thing, seat_spot
from holdem_desktop.marks.pots import pot_layers
from holdem_desktop.marks.raises import raises
from holdem_desktop.text.events import EventText
from holdem_desktop.text.games import pot_title
from holdem_desktop.text.numbers import chance
from holdem_desktop.text.sentences import as_sentence, paragraph
from holdem_desktop.text.translation import tr


def needs_explaining(view: SeatView) -> bool:
    """There is a showdown or a side pot, or the seat may not raise."""
    state = view.state
    no_raise = isinstance(view.options, BettingOptions) and view.options.no_raise is not None
    beaten = state.to_act == view.seat and showdown.may_muck(state, view.seat, view.pocket)
    shown = any(award.hand for award in state.awards)
    return no_raise or beaten or shown or state.pot_count > 1


def why(view: SeatView, text: EventText) -> list[Explanation]:
    """What `needs_explaining`; or else how the hand stands."""
    found = [
        _no_raise(view, text),
        pot_layers(view.state, text) if view.state.pot_count > 1 else None,
        *_showdown(view, text),
    ]
    return [each for each in found if each] or how_it_stands(view, text)


def how_it_stands(view: SeatView, text: EventText) -> list[Explanation]:
    """Whose turn it is and why, and then the seat's own chances."""
    state = view.state
    if (winner := showdown.uncontested_winner(state)) is not None:
        said = unmarked(Guide(view, text.name, text.amount, text.you).happening())
        said = paragraph(said, tr("Any part of a bet that nobody matched goes back."))
        return [Explanation.of(Ring(seat_spot(winner)), Arrow(POT, seat_spot(winner)), text=said)]
    if state.phase is Phase.POSTING:
        return [order.button_round(view, text)]
    turns = order.turn_order(view, text, to_its_end=False) if state.phase is Phase.BETTING else None
    found = [turns, *own_chances(view, text)]
    return [each for each in found if each] or list(filter(None, [pot_layers(state, text)]))


def own_chances(view: SeatView, text: EventText) -> list[Explanation]:
    """The seat's hand, its outs, and the price of a call."""
    state, seat, found = view.state, view.seat, []
    if len(view.pocket) < 2 or not view.player.live:
        return []
    if state.board:
        own = Contender.of(text.name(seat), view.pocket, state.board, you=seat == text.you)
        found.append(hands.best_five(seat, own, state.board))
    else:
        share = hand_grid.standings()[hand_grid.cell_of(view.pocket)][1]
        cells = [cell for cell, (_, upto) in hand_grid.standings().items() if upto <= share]
        words = tr(
            "The marked hands are as good as this one, or better: {share} of all hands. "
            "An s means one suit, an o means two suits, and T is ten.",
            share=chance(share),
        )
        found.append(replace(odds.starting_hands(cells, view.pocket), text=words))
    if 3 <= len(state.board) <= 4 and state.contested:
        rivals = {rival: state.players[rival].shown or () for rival in view.rivals}
        found.append(odds.outs(seat, view.pocket, state.board, rivals))
    if state.phase is Phase.BETTING and state.contested and price_of(state, seat).call:
        found.append(odds.price(state, seat, text))
    return found


def _no_raise(view: SeatView, text: EventText) -> Explanation | None:
    state, options = view.state, view.options
    if not isinstance(options, BettingOptions) or options.no_raise is None:
        return None
    if options.no_raise is NoRaise.TOO_SHORT:
        highest = max(state.live_seats, key=lambda seat: state.players[seat].bet)
        words = tr(
            "A raise must be more than {bet}. With all its chips, this seat reaches only {total}.",
            bet=text.amount(state.round.to_match),
            total=text.amount(view.player.stack + view.player.bet),
        )
        stack, bet = TableSpot(Thing.STACK, view.seat), TableSpot(Thing.BET, highest)
        return Explanation.of(Ring(stack), Ring(bet), Arrow(stack, bet), text=words)
    if options.no_raise is NoRaise.NOBODY_LEFT:
        words = tr("No other player has more chips than the bet. Nobody could pay a raise.")
        crosses = (Stamp(seat_spot(seat), right=False) for seat in view.rivals)
        return Explanation.of(*(Ring(seat_spot(s)) for s in view.rivals), *crosses, text=words)
    towers = raises(state, text)
    more = tr("This round is capped.")
    if options.no_raise is NoRaise.NOT_REOPENED:
        more = tr("The all-in added less. A player who has acted may only call or fold.")
    return replace(towers, text=paragraph(towers.text, more))


def _showdown(view: SeatView, text: EventText) -> list[Explanation]:
    guide, board = Guide(view, text.name, text.amount, text.you), view.state.board
    beaten, found = guide.beaten(), []
    pots = [beaten] if beaten else guide.pots()
    for pot in pots:
        if len(pot.hands) > 1:
            shown = hands.comparison(dict(pot.hands))
        else:
            shown = hands.best_five(*next(iter(pot.hands.items())), board)
        title = pot_title(pot.number, view.state.pot_count) if len(pots) > 1 else ""
        words = paragraph(as_sentence(title), unmarked(pot.text))
        found.append(replace(shown, text=words))
    return found


def advised(view: SeatView, text: EventText, words: str, reason: str) -> list[Explanation]:
    """The coach's choice, drawn at the seat, and then the figures behind it."""
    pocket, bet = TableSpot(Thing.POCKET, view.seat), TableSpot(Thing.BET, view.seat)
    return [
        Explanation.of(Ring(pocket), Caption(bet, words), text=reason),
        *own_chances(view, text),
    ]
