"""Diagrams as pieces on the bare felt."""

from holdem_desktop.marks.diagram import (
    CardChart,
    Comparison,
    DeckSpread,
    Diagram,
    Outcomes,
    SevenCards,
    StartingGrid,
    TournamentFloor,
    Towers,
)
from holdem_desktop.ui.table.scene.diagrams import cards, outcomes, room, towers
from holdem_desktop.ui.table.scene.diagrams.kit import Kit
from holdem_desktop.ui.table.scene.pieces import Picture


def draw_diagram(diagram: Diagram, kit: Kit) -> Picture:
    match diagram:
        case SevenCards():
            return dict(cards.seven_cards(diagram, kit))
        case Comparison():
            return dict(cards.comparison(diagram, kit))
        case CardChart():
            return dict(cards.card_chart(diagram, kit))
        case DeckSpread():
            return dict(cards.deck_spread(diagram, kit))
        case StartingGrid():
            return dict(cards.starting_grid(diagram, kit))
        case TournamentFloor():
            return dict(room.room(diagram, kit))
        case Outcomes():
            return dict(outcomes.outcomes(diagram))
        case Towers():
            return dict(towers.towers(diagram, kit))
