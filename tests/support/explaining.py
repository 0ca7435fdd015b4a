"""Every moving explanation that a position allows."""

from holdem_desktop.engine.state import Phase
from holdem_desktop.marks import order, why
from holdem_desktop.marks.pointers import pointer
from holdem_desktop.marks.pots import pot_layers
from holdem_desktop.marks.raises import raises
from holdem_desktop.text.events import EventText

TEXT = EventText([f"P{seat}" for seat in range(10)], None, str)


def every_explanation(view, text=TEXT):
    found = [
        order.button_round(view, text),
        order.turn_order(view, text),
        raises(view.state, text),
        pot_layers(view.state, text),
        *why.own_chances(view, text),
        *why.why(view, text),
    ]
    waits = view.options and (view.state.phase is Phase.BETTING or view.options.may_muck)
    if waits or view.state.phase is Phase.OVER:
        found.append(pointer(view, text))
    return [each for each in found if each]
