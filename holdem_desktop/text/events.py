"""The events of a hand, in words: for the table's log and for a hand as text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from holdem_desktop.engine.actions import Action, Kind
from holdem_desktop.engine.events import (
    Acted,
    AntesPosted,
    BetReturned,
    BlindPosted,
    BoardDealt,
    ButtonMoved,
    Event,
    Mucked,
    PotAwarded,
    Shown,
)
from holdem_desktop.engine.rules import Ante, Blind
from holdem_desktop.engine.state import State
from holdem_desktop.text.games import STREET_TITLES, the_pot
from holdem_desktop.text.hands import hand_phrase
from holdem_desktop.text.sentences import listed
from holdem_desktop.text.translation import Message, ngettext, pgettext, tr

_Forms = tuple[Message, Message]
"""One sentence, about the user and about another player."""

_BUTTON = Message("You get the button"), Message("{name} gets the button")
_ANTE = Message("You post the ante: {amount}"), Message("{name} posts the ante: {amount}")
_BLINDS = {
    Blind.SMALL: (
        Message("You post the small blind, {amount}"),
        Message("{name} posts the small blind, {amount}"),
    ),
    Blind.BIG: (
        Message("You post the big blind, {amount}"),
        Message("{name} posts the big blind, {amount}"),
    ),
    Blind.STRADDLE: (
        Message("You post a straddle, {amount}"),
        Message("{name} posts a straddle, {amount}"),
    ),
    Blind.LIVE: (
        Message("You post a live blind, {amount}"),
        Message("{name} posts a live blind, {amount}"),
    ),
    Blind.DEAD: (
        Message("You post a dead blind, {amount}"),
        Message("{name} posts a dead blind, {amount}"),
    ),
}
_ACTIONS = {
    Kind.FOLD: (Message("You fold"), Message("{name} folds")),
    Kind.CHECK: (Message("You check"), Message("{name} checks")),
    Kind.CALL: (Message("You call {amount}"), Message("{name} calls {amount}")),
    Kind.BET: (Message("You bet {amount}"), Message("{name} bets {amount}")),
    Kind.RAISE: (Message("You raise to {amount}"), Message("{name} raises to {amount}")),
}
_ALL_IN_ACTIONS = _ACTIONS | {
    Kind.CALL: (Message("You call {amount}, all in"), Message("{name} calls {amount}, all in")),
    Kind.BET: (Message("You bet {amount}, all in"), Message("{name} bets {amount}, all in")),
    Kind.RAISE: (
        Message("You raise to {amount}, all in"),
        Message("{name} raises to {amount}, all in"),
    ),
}
_ACTION_LABELS = {
    # Translators: these stand under a seat, and say what that player has just done.
    Kind.FOLD: Message("Fold", "done"),
    Kind.CHECK: Message("Check", "done"),
    Kind.CALL: Message("Call {amount}", "done"),
    Kind.BET: Message("Bet {amount}", "done"),
    Kind.RAISE: Message("Raise to {amount}", "done"),
}
_RETURN = (
    Message("You take back {amount}, uncalled"),
    Message("{name} takes back {amount}, uncalled"),
)
_SHOW = Message("You show"), Message("{name} shows")
_SHOW_HAND = Message("You show: {hand}"), Message("{name} shows: {hand}")
_MUCK = Message("You muck"), Message("{name} mucks")
_WIN = Message("You win {amount}"), Message("{name} wins {amount}")
_SPLIT = Message("{names} split {amount}", "with the user"), Message("{names} split {amount}")
_MOST_NAMED = 3
_CHOICE_LABELS = {
    Kind.FOLD: Message("Fold", "action"),
    Kind.CHECK: Message("Check", "action"),
    Kind.BET: Message("Bet {amount}", "action"),
    Kind.RAISE: Message("Raise to {amount}", "action"),
    Kind.CALL: Message("Call", "action"),
    Kind.SHOW: Message("Show", "action"),
    Kind.MUCK: Message("Muck", "action"),
}


def choice_label(action: Action, size: str) -> str:
    """As on a button. `size` is that of a bet or a raise."""
    return tr(_CHOICE_LABELS[action.kind], amount=size)


@dataclass(frozen=True, slots=True)
class EventText:
    names: Sequence[str]
    you: int | None
    """The user's seat. With None, every player is named."""
    amount: Callable[[int], str]

    def name(self, seat: int) -> str:
        return pgettext("the user", "You") if seat == self.you else self.names[seat]

    def sentence(self, event: Event | None, state: State) -> str:
        """`state` is the one after the event. Empty for an event that needs no words."""
        match event:
            case ButtonMoved(seat) if state.setup.stacks[seat]:
                return self.about(seat, _BUTTON)
            case ButtonMoved():
                return tr("The button is dead")
            case AntesPosted(amounts):
                big, total = state.setup.seat_of(Blind.BIG), self.amount(sum(amounts))
                if big is not None and state.rules.ante_style is Ante.BIG_BLIND:
                    return self.about(big, _ANTE, amount=total)
                return tr("Antes: {amount}", amount=total)
            case BlindPosted(seat, blind, amount):
                return self.about(seat, _BLINDS[blind], amount=self.amount(amount))
            case Acted(seat, action, all_in=all_in):
                forms = (_ALL_IN_ACTIONS if all_in else _ACTIONS)[action.kind]
                return self.about(seat, forms, amount=self._size(event))
            case BetReturned(seat, amount):
                return self.about(seat, _RETURN, amount=self.amount(amount))
            case BoardDealt(street):
                return tr(STREET_TITLES[street])
            case Shown(seat) if state.board and (shown := state.shown_hand(seat)):
                return self.about(seat, _SHOW_HAND, hand=hand_phrase(shown.strength))
            case Shown(seat):
                return self.about(seat, _SHOW)
            case Mucked(seat):
                return self.about(seat, _MUCK)
            case PotAwarded(hand=hand) if hand:
                # Translators: "Fox wins $12: pair of kings".
                award, phrase = self.award(event, state), hand_phrase(hand.strength)
                return tr("{award}: {hand}", award=award, hand=phrase)
            case PotAwarded():
                return self.award(event, state)
        return ""

    def action_label(self, acted: Acted) -> str:
        return tr(_ACTION_LABELS[acted.action.kind], amount=self._size(acted))

    def award(self, award: PotAwarded, state: State) -> str:
        """Who wins how much, without the winning hand."""
        seats = sorted((seat for seat, _ in award.shares), key=lambda seat: seat != self.you)
        amount = self.amount(sum(share for _, share in award.shares))
        if state.pot_count > 1:
            amount = tr("{pot}, {amount}", pot=the_pot(award.index, state.pot_count), amount=amount)
        if len(seats) == 1:
            return self.about(seats[0], _WIN, amount=amount)
        if len(seats) <= _MOST_NAMED:
            names = listed([self.name(seat) for seat in seats])
            return self.about(seats[0], _SPLIT, names=names, amount=amount)
        return ngettext(
            "{count} player splits {amount}",
            "{count} players split {amount}",
            len(seats),
            amount=amount,
        )

    def _size(self, acted: Acted) -> str:
        return self.amount(acted.paid if acted.action.kind is Kind.CALL else acted.action.to)

    def about(self, seat: int, forms: _Forms, **places: str) -> str:
        """The first form if the seat is the user's, or else the second."""
        return tr(forms[seat != self.you], name=self.names[seat], **places)
