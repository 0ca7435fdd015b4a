"""What the Guide says of a hand. It has only one seat's view, so it reveals no hidden card."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from holdem_desktop.engine import betting, showdown
from holdem_desktop.engine.actions import BettingOptions, Kind
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.ranking import Category
from holdem_desktop.engine.rules import Blind, Street, Structure
from holdem_desktop.engine.state import Phase, State
from holdem_desktop.engine.view import SeatView
from holdem_desktop.guide.glossary import verbatim
from holdem_desktop.guide.showdown_explanation import Contender, ShowdownExplanation, explain
from holdem_desktop.text.errors import no_raise_text
from holdem_desktop.text.games import the_pot
from holdem_desktop.text.sentences import as_sentence, paragraph
from holdem_desktop.text.translation import Message, tr

_OPENINGS = {
    Street.PREFLOP: Message(
        "Everyone has two [pocket cards]. The betting starts after the [big blind]."
    ),
    Street.FLOP: Message("The [flop] is three cards that everyone shares."),
    Street.TURN: Message("The [turn] is the fourth shared card."),
    Street.RIVER: Message("The [river] is the last card, and this is the last round of betting."),
}
_COMING = {
    Street.PREFLOP: Message("The bets are equal, so the [round] is over. The [flop] comes next."),
    Street.FLOP: Message("The bets are equal, so the [round] is over. The [turn] comes next."),
    Street.TURN: Message("The bets are equal, so the [round] is over. The [river] comes next."),
}
_DEFINITIONS = {
    Category.STRAIGHT_FLUSH: Message("A [straight flush] is five ranks in a row, all of one suit."),
    Category.FULL_HOUSE: Message("A [full house] is three of one rank and two of another."),
    Category.FLUSH: Message("A [flush] is five cards of one suit."),
    Category.STRAIGHT: Message("A [straight] is five ranks in a row."),
}


def _with_definition(why: ShowdownExplanation) -> str:
    """The explanation, and what the winning kind of hand is where its name does not say."""
    category = why.winners[0].hand.strength.category
    return paragraph(verbatim(why.text), tr(_DEFINITIONS.get(category, "")))


class PotExplanation(NamedTuple):
    pot: str
    """Empty where no pot has been awarded yet."""
    why: ShowdownExplanation | None
    """None where every other hand in this pot was given up unseen."""
    text: str
    hands: Mapping[int, Contender]
    """By seat, those that `text` speaks of."""
    number: int = 0
    """0 is the main pot."""


@dataclass(frozen=True, slots=True)
class Guide:
    view: SeatView
    name: Callable[[int], str]
    amount: Callable[[int], str]
    you: int | None
    """The user's seat. None in somebody else's hand."""

    @property
    def state(self) -> State:
        return self.view.state

    def happening(self) -> str:
        if len(self.state.pots) < 2 or self.state.awards:
            return self._stage()
        side_pot = tr("An [all-in] wins only what it matched, so the rest is in a [side pot].")
        return paragraph(self._stage(), side_pot)

    def _stage(self) -> str:
        state, options = self.state, self.view.options
        if state.phase is Phase.POSTING:
            antes = tr("The [antes] go in too.") if any(state.setup.antes) else ""
            return paragraph(self._blinds(), tr("That starts the [pot]."), antes)
        if (winner := showdown.uncontested_winner(state)) is not None:
            you = Message("Everyone else [folded], so you take the [pot] and need not show.")
            named = Message("Everyone else [folded], so {name} takes the [pot] and need not show.")
            return self._about(winner, you, named)
        if state.awards:
            return tr(
                "The best five cards take the [pot]. Then the [button] moves on for the next hand."
            )
        if state.phase is Phase.BETTING and not self._running_out:
            return (
                self._own_turn(options) if isinstance(options, BettingOptions) else self._betting()
            )
        if state.street is Street.RIVER:
            return self._showing()
        if self._running_out:
            return tr("After the [all-in] nobody can bet, so the cards go face up for the [board].")
        return tr(_COMING[state.street])

    def pots(self) -> list[PotExplanation]:
        """Why each pot that has been awarded went where it did, the main pot first."""
        state, explanations = self.state, []
        count = state.pot_count
        # Of a board that was run twice, only the run that is on the table.
        for award in reversed(state.awards[-count:]):
            if award.hand is None:
                continue
            winners = [seat for seat, _ in award.shares]
            seats = self._paid_into(award.index, count)
            if self.view.seat in set(seats) - set(winners):  # Your own loss is the one to explain.
                seats = [*winners, self.view.seat]
            hands = {seat: hand for seat in seats if (hand := self._known_hand(seat))}
            why = explain(list(hands.values())) if len(hands) > 1 else None
            if why and any(hands.get(seat) not in why.winners for seat in winners):
                # A room let the better hand muck, so the comparison did not decide the pot.
                why, hands = None, {seat: hands[seat] for seat in winners if seat in hands}
            if why is None:
                you = Message("You win with the only hand shown.")
                named = Message("{name} wins with the only hand shown.")
                secret = tr("A [mucked] hand stays secret.")
                text = paragraph(self._about(winners[0], you, named), secret)
            else:
                text = _with_definition(why)
                if len({share for _, share in award.shares}) > 1:
                    text = paragraph(text, tr("Odd chips go to the first after the [button]."))
            pot = the_pot(award.index, count)
            explanations.append(PotExplanation(pot, why, text, hands, award.index))
        return explanations

    def beaten(self) -> PotExplanation | None:
        """Why the seat's own hand has lost, while it is asked to show or muck."""
        state = self.state
        if state.to_act != self.view.seat or not showdown.may_muck(
            state, state.to_act, self.view.pocket
        ):
            return None
        seats = (self.view.seat, showdown.best_shown(state))
        hands = {seat: hand for seat in seats if (hand := self._known_hand(seat))}
        why = explain(list(hands.values()))
        return PotExplanation("", why, _with_definition(why), hands)

    def _known_hand(self, seat: int) -> Contender | None:
        """One that is face up, or the seat's own: to muck a hand is not to forget it."""
        player = self.state.players[seat]
        own = self.view.pocket if seat == self.view.seat else ()
        cards = own or (player.shown if player.live else ())
        return self._contender(seat, cards) if cards and len(cards) == 2 else None

    def _paid_into(self, index: int, pots: int) -> list[int]:
        """The seats in a pot at the showdown. Each side pot starts at one more all-in amount."""
        paid = {s: self.state.players[s].committed for s in self.state.live_seats}
        paid |= {s: self.state.players[s].committed for s in self.state.mucked}
        reached = sorted(set(paid.values()))
        level = reached[max(0, len(reached) - pots + index)]
        return [seat for seat, chips in paid.items() if chips >= level]

    @property
    def _running_out(self) -> bool:
        state = self.state
        with_chips = sum(player.live and player.stack > 0 for player in state.players)
        turned_up = any(player.shown for player in state.players)
        return with_chips < 2 and (state.phase is not Phase.BETTING or turned_up)

    def _contender(self, seat: int, pocket: Cards) -> Contender:
        return Contender.of(self.name(seat), pocket, self.state.board, you=seat == self.you)

    def _about(self, seat: int, you: Message, named: Message, **places: object) -> str:
        """The first text if the seat is the user's, or else the second."""
        return tr(you if seat == self.you else named, name=verbatim(self.name(seat)), **places)

    def _blinds(self) -> str:
        small, big = map(self.state.setup.seat_of, (Blind.SMALL, Blind.BIG))
        if big is None:
            you, named = (
                Message("You post the [small blind]."),
                Message("{name} posts the [small blind]."),
            )
            return tr("A hand begins.") if small is None else self._about(small, you, named)
        if small is None:
            you, named = (
                Message("You post the [big blind]."),
                Message("{name} posts the [big blind]."),
            )
            return self._about(big, you, named)
        if small == self.you:
            text = Message("You post the [small blind] and {big} posts the [big blind].")
        elif big == self.you:
            text = Message("{small} posts the [small blind] and you post the [big blind].")
        else:
            text = Message("{small} posts the [small blind] and {big} posts the [big blind].")
        return tr(text, small=verbatim(self.name(small)), big=verbatim(self.name(big)))

    def _last_wager(self) -> str:
        state = self.state
        wagers = [a for a in state.history if a.street is state.street and a.action.aggressive]
        if not wagers:
            return ""
        last = wagers[-1]
        if last.action.kind is Kind.BET and last.all_in:
            you = Message("You [bet] {amount}, [all in].")
            named = Message("{name} [bet] {amount}, [all in].")
        elif last.action.kind is Kind.BET:
            you, named = Message("You [bet] {amount}."), Message("{name} [bet] {amount}.")
        elif last.all_in:
            you = Message("You [raised] to {amount}, [all in].")
            named = Message("{name} [raised] to {amount}, [all in].")
        else:
            you = Message("You [raised] to {amount}.")
            named = Message("{name} [raised] to {amount}.")
        return self._about(last.seat, you, named, amount=self.amount(last.action.to))

    def _betting(self) -> str:
        state = self.state
        if wager := self._last_wager():
            seat = betting.next_to_bet(state)
            if seat is None:
                return paragraph(wager, tr("Nobody is left to act in this [round]."))
            if betting.options(state, seat).raise_to:
                you = Message("You can [call], [raise] or [fold].")
                named = Message("{name} can [call], [raise] or [fold].")
            else:
                you = Message("You can [call] or [fold].")
                named = Message("{name} can [call] or [fold].")
            return paragraph(wager, self._about(seat, you, named))
        opening = tr(_OPENINGS[state.street])
        if state.street is Street.PREFLOP:
            return opening
        if state.street is Street.TURN and state.rules.structure is Structure.LIMIT:
            return paragraph(opening, tr("Bets are twice as large from here on."))
        return paragraph(opening, tr("The first player after the [button] starts."))

    def _own_turn(self, options: BettingOptions) -> str:
        state, seat = self.state, self.view.seat
        text = self._about(seat, *_choices(options), amount=self.amount(options.call))
        if options.call:
            blind = self.amount(state.round.to_match)
            first_bet = tr("The [big blind] of {amount} is the first bet.", amount=blind)
            if state.setup.seat_of(Blind.STRADDLE) is not None:
                first_bet = tr("The [straddle] of {amount} is the bet to match.", amount=blind)
            text = paragraph(self._last_wager() or first_bet, text)
        if options.no_raise:
            reason = no_raise_text(options.no_raise, state.rules)
            return paragraph(text, as_sentence(reason))
        if seat == self.you and state.live_seats[-1] == seat and state.street is not Street.RIVER:
            return paragraph(text, tr("You have [position]: you act last in every round to come."))
        return text

    def _showing(self) -> str:
        state, aggressor = self.state, self.state.round.aggressor
        if self._running_out and all(state.players[seat].shown for seat in state.live_seats):
            return tr("All five cards are out, and every hand is face up: this is the [showdown].")
        if aggressor is None:
            first = tr(
                "Nobody bet on the [river], so the first player after the [button] shows first."
            )
        else:
            you = Message("You show first, for making the last bet.")
            named = Message("{name} shows first, for making the last bet.")
            first = self._about(aggressor, you, named)
        return paragraph(tr("The [showdown]."), first, tr("A beaten hand may be [mucked]."))


def _choices(options: BettingOptions) -> tuple[Message, Message]:
    """What the player to act can do: the text for the user, and the one for a named player."""
    if options.call and options.raise_to:
        you = Message("Now you can [call] for {amount}, [raise] or [fold].")
        named = Message("Now {name} can [call] for {amount}, [raise] or [fold].")
    elif options.call:
        you = Message("Now you can [call] for {amount} or [fold].")
        named = Message("Now {name} can [call] for {amount} or [fold].")
    elif options.opening and options.raise_to:
        you = Message("Nobody has bet in this round, so you can [check] for free or [bet].")
        named = Message("Nobody has bet in this round, so {name} can [check] for free or [bet].")
    elif options.opening:
        you = Message("Nobody has bet in this round, so you can [check] for free.")
        named = Message("Nobody has bet in this round, so {name} can [check] for free.")
    elif options.raise_to:
        you = Message("The blind already matches the bet, so you can [check] for free or [raise].")
        named = Message(
            "The blind already matches the bet, so {name} can [check] for free or [raise]."
        )
    else:
        you = Message("The blind already matches the bet, so you can [check] for free.")
        named = Message("The blind already matches the bet, so {name} can [check] for free.")
    return you, named
