"""What the Guide says of a hand. It is given one seat's view, so it can tell nothing else."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from holdem_desktop.engine import betting, showdown
from holdem_desktop.engine.actions import BettingOptions, Kind
from holdem_desktop.engine.rules import Blind, Street, Structure
from holdem_desktop.engine.state import Phase, State
from holdem_desktop.engine.view import SeatView
from holdem_desktop.guide.glossary import verbatim
from holdem_desktop.guide.showdown_explanation import (
    MADE_OF,
    TITLES,
    YOU,
    Contender,
    ShowdownExplanation,
    explain,
)

_OPENINGS = {
    Street.PREFLOP: "Everyone has two [pocket cards]. The betting starts after the [big blind].",
    Street.FLOP: "The [flop] is three cards that everyone shares.",
    Street.TURN: "The [turn] is the fourth shared card.",
    Street.RIVER: "The [river] is the last card, and this is the last round of betting.",
}


def pot_name(index: int, pots: int) -> str:
    if pots == 1:
        return "pot"
    return "main pot" if not index else "side pot" if pots == 2 else f"side pot {index}"


def _told(why: ShowdownExplanation) -> str:
    """With what the winning kind of hand is, for one who has not met it."""
    kind = why.winners[0].hand.strength.category
    meaning = f" A [{TITLES[kind].lower()}] is {MADE_OF[kind]}." if kind in MADE_OF else ""
    return verbatim(why.text) + meaning


class PotExplanation(NamedTuple):
    pot: str
    """Empty where no pot has been awarded yet."""
    why: ShowdownExplanation | None
    """None where every other hand in this pot was given up unseen."""
    text: str


@dataclass(frozen=True, slots=True)
class Guide:
    view: SeatView
    name: Callable[[int], str]
    amount: Callable[[int], str]

    @property
    def state(self) -> State:
        return self.view.state

    def happening(self) -> str:
        short = "An [all-in] wins only what it matched, so the rest is in a [side pot]."
        sides = len(self.state.pots) > 1 and not self.state.awards
        return self._step() + f" {short}" * sides

    def _step(self) -> str:
        state = self.state
        if state.phase is Phase.POSTING:
            return self._posting()
        if (winner := showdown.uncontested_winner(state)) is not None:
            takes = self._does(winner, "take", lower=True)
            return f"Everyone else [folded], so {takes} the [pot] and need not show."
        if state.awards:
            return (
                "The best five cards take the [pot]. Then the [button] moves on for the next hand."
            )
        if state.phase is Phase.BETTING and not self._running_out:
            options = self.view.options
            return (
                self._own_turn(options) if isinstance(options, BettingOptions) else self._betting()
            )
        if state.street is not Street.RIVER and self._running_out:
            return "After the [all-in] nobody can bet, so the cards go face up for the [board]."
        if state.street is not Street.RIVER:
            coming = Street(state.street + 1).name.lower()
            return f"The bets are equal, so the [round] is over. The [{coming}] comes next."
        return self._showing()

    def pots(self) -> list[PotExplanation]:
        """Why each pot that has been awarded went where it did, the main pot first."""
        state, stories = self.state, []
        count = state.pot_count
        # Of a board that was run twice, only the run that is on the table.
        for award in reversed(state.awards[-count:]):
            if award.hand is None:
                continue
            winners = [seat for seat, _ in award.shares]
            seats = self._paid_into(award.index, count)
            if self.view.seat in set(seats) - set(winners):  # Your own loss is the one to explain.
                seats = [*winners, self.view.seat]
            hands = [hand for seat in seats if (hand := self._known(seat))]
            why = explain(hands) if len(hands) > 1 else None
            text = f"{self._does(winners[0], 'win')} with the only hand shown."
            text += " A [mucked] hand stays secret."
            if why:
                odd = len({share for _, share in award.shares}) > 1
                text = _told(why) + " Odd chips go to the first after the [button]." * odd
            stories.append(PotExplanation(pot_name(award.index, count), why, text))
        return stories

    def beaten(self) -> PotExplanation | None:
        """Why the seat's own hand has lost, while it is asked to show or muck."""
        state = self.state
        if state.to_act != self.view.seat or not showdown.may_muck(
            state, state.to_act, self.view.pocket
        ):
            return None
        own = Contender.of(self.name(self.view.seat), self.view.pocket, state.board)
        why = explain([own, *filter(None, [self._known(showdown.best_shown(state))])])
        return PotExplanation("", why, _told(why))

    def _known(self, seat: int) -> Contender | None:
        """A hand that is face up. A mucked one is never told, not even the seat's own."""
        shown = self.state.players[seat].shown
        if shown and len(shown) == 2 and self.state.players[seat].live:
            return Contender.of(self.name(seat), shown, self.state.board)
        return None

    def _paid_into(self, index: int, pots: int) -> list[int]:
        """Each pot above the main one lies above one more all-in, so they count from the top."""
        state = self.state
        reached = sorted({state.players[s].committed for s in (*state.live_seats, *state.mucked)})
        level = reached[max(0, len(reached) - pots + index)]
        return [seat for seat in state.live_seats if state.players[seat].committed >= level]

    @property
    def _running_out(self) -> bool:
        state = self.state
        with_chips = sum(player.live and player.stack > 0 for player in state.players)
        turned_up = any(player.shown for player in state.players)
        return with_chips < 2 and (state.phase is not Phase.BETTING or turned_up)

    def _does(self, seat: int, verb: str, *, lower: bool = False) -> str:
        name = verbatim(self.name(seat))
        return f"{'you' if lower and name == YOU else name} {verb}{'s' * (name != YOU)}"

    def _posting(self) -> str:
        setup = self.state.setup
        small, big = setup.seat_of(Blind.SMALL), setup.seat_of(Blind.BIG)
        posts = [f"{self._does(small, 'post')} the [small blind]"] if small is not None else []
        if big is not None:
            posts.append(f"{self._does(big, 'post', lower=bool(posts))} the [big blind]")
        antes = " The [antes] go in too." * any(setup.antes)
        return f"{' and '.join(posts) or 'A hand begins'}. That starts the [pot].{antes}"

    def _last_wager(self) -> str:
        for acted in reversed(self.state.history):
            if acted.street is self.state.street and acted.action.aggressive:
                who, all_in = verbatim(self.name(acted.seat)), ", [all in]" * acted.all_in
                verb = "[bet]" if acted.action.kind is Kind.BET else "[raised] to"
                return f"{who} {verb} {self.amount(acted.action.to)}{all_in}."
        return ""

    def _betting(self) -> str:
        state = self.state
        if wager := self._last_wager():
            seat = betting.next_to_bet(state)
            if seat is None:
                return f"{wager} Nobody is left to act in this [round]."
            more = ", [raise]" if betting.options(state, seat).raise_to else ""
            return f"{wager} {verbatim(self.name(seat))} can [call]{more} or [fold]."
        if state.street is Street.PREFLOP:
            return _OPENINGS[state.street]
        doubled = state.street is Street.TURN and state.rules.structure is Structure.LIMIT
        more = (
            "Bets are twice as large from here on."
            if doubled
            else "The first player after the [button] starts."
        )
        return f"{_OPENINGS[state.street]} {more}"

    def _own_turn(self, options: BettingOptions) -> str:
        state, own = self.state, self.name(self.view.seat) == YOU
        who, call = "you" if own else verbatim(self.name(self.view.seat)), self.amount(options.call)
        if options.call:
            opening = (
                self._last_wager()
                or f"The [big blind] of {self.amount(state.round.to_match)} is the first bet."
            )
            more = ", [raise]" if options.raise_to else ""
            text = f"{opening} Now {who} can [call] for {call}{more} or [fold]."
        elif options.opening:
            more = " or [bet]" if options.raise_to else ""
            text = f"Nobody has bet in this round, so {who} can [check] for free{more}."
        else:
            more = " or [raise]" if options.raise_to else ""
            text = f"The blind already matches the bet, so {who} can [check] for free{more}."
        if options.no_raise:
            return f"{text} {betting.why_no_raise(options.no_raise, state.rules)}."
        if own and state.live_seats[-1] == self.view.seat and state.street is not Street.RIVER:
            return f"{text} You have [position]: you act last in every round to come."
        return text

    def _showing(self) -> str:
        state, aggressor = self.state, self.state.round.aggressor
        if self._running_out and all(state.players[seat].shown for seat in state.live_seats):
            return "All five cards are out, and every hand is face up: this is the [showdown]."
        if aggressor is None:
            first = "Nobody bet on the [river], so the first player after the [button] shows first."
        else:
            first = f"{self._does(aggressor, 'show')} first, for making the last bet."
        return f"The [showdown]. {first} A beaten hand may be [mucked]."
