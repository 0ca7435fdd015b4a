"""What each player has put in, cut into the layers that are the main pot and the side pots."""

from itertools import pairwise

from holdem_desktop.engine.pots import build_pots
from holdem_desktop.engine.state import State
from holdem_desktop.marks.diagram import LayerLabel, Tower, Towers
from holdem_desktop.marks.explanation import SLOW, Beat, Explanation
from holdem_desktop.text.events import EventText
from holdem_desktop.text.games import pot_title
from holdem_desktop.text.sentences import listed, paragraph
from holdem_desktop.text.translation import Message, tr


def before_the_showdown(state: State) -> State:
    """With no hand mucked and no pot awarded."""
    players = tuple(
        player._replace(
            stack=player.stack - state.won(seat), live=player.live or seat in state.mucked
        )
        for seat, player in enumerate(state.players)
    )
    undone = state._replace(players=players, mucked=(), awards=())
    return undone._replace(pots=build_pots(undone)) if state.awards else undone


def pot_layers(state: State, text: EventText) -> Explanation | None:
    """None before any chips have been gathered."""
    state = before_the_showdown(state)
    if not (pots := state.pots):
        return None
    paid = {seat: player.committed for seat, player in enumerate(state.players)}
    levels = [min(paid[seat] for seat in pot.seats) for pot in pots[:-1]] + [max(paid.values())]
    towers = [
        Tower(
            seat,
            text.name(seat),
            text.amount(paid[seat]),
            tuple(max(0, min(paid[seat], top) - low) for low, top in pairwise([0, *levels])),
            faint=not state.players[seat].live,
        )
        for seat in sorted(paid, key=paid.__getitem__)
        if paid[seat] or state.players[seat].live
    ]
    if state.dead:
        towers.insert(0, Tower(None, tr("Dead money"), text.amount(state.dead), (state.dead,)))
    labels = tuple(
        LayerLabel(
            pot_title(index, len(pots)),
            text.amount(pot.amount),
            pot.amount,
            tuple(state.contenders(pot)),
        )
        for index, pot in enumerate(pots)
    )
    shortest = min(pots[0].seats, key=paid.__getitem__)
    first = [tower.seat for tower in towers].index(shortest) if pots[1:] else 0
    put_in = (tr("{name}: {amount}.", name=each.caption, amount=each.amount) for each in towers)
    beats = [
        Beat(
            diagram=Towers(tuple(towers), len(towers), cut, labels, focus=first),
            words=words,
            length=SLOW,
        )
        for cut, words in enumerate([paragraph(*put_in), *(_told(each, text) for each in labels)])
    ]
    if len(pots) == 1:
        return Explanation.drawn(beats, tr("All these chips make one pot."))
    forms = (
        Message("You put in only {amount}. So you can win only {amount} from each player."),
        Message("{name} put in only {amount}. So {name} can win only {amount} from each player."),
    )
    rule = text.about(shortest, forms, amount=text.amount(levels[0]))
    return Explanation.drawn(beats, paragraph(rule, tr("Each layer is a pot.")))


def _told(pot: LayerLabel, text: EventText) -> str:
    names = listed([text.name(seat) for seat in pot.seats])
    told = Message("{pot}: {amount}. It can be won by: {names}.")
    return tr(told, pot=pot.title, amount=pot.amount, names=names)
