"""The coach's advice in words. It is given one seat's view, so it knows only what that seat does.

The advice is the expert's. The words pick, from the real numbers, the facts that bear it out.
"""

from collections.abc import Callable
from dataclasses import dataclass

from holdem_desktop.analysis import hand_grid
from holdem_desktop.analysis.draws import name_draws
from holdem_desktop.analysis.nuts import nuts
from holdem_desktop.analysis.outs import improving_outs
from holdem_desktop.analysis.pot_odds import price_of
from holdem_desktop.coach.grading import MIXED, advised, choices, is_ahead, option_for
from holdem_desktop.coach.holding import Holding, describe, holding_of, is_the_nuts
from holdem_desktop.coach.mistakes import Grade, GradedDecision
from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import Action, Kind
from holdem_desktop.engine.ranking import Category
from holdem_desktop.engine.rules import Street
from holdem_desktop.engine.view import SeatView
from holdem_desktop.guide.glossary import unmarked
from holdem_desktop.players.appraisal import Appraisal
from holdem_desktop.text.numbers import chance

_WORSE = {
    Holding.STRONG: "Worse hands, such as one pair, can pay you",
    Holding.TOP_PAIR: "Worse hands, such as lower pairs, can pay you",
}
_OFTEN, _AHEAD, _WELL_AHEAD = 0.3, 0.5, 0.75
_SHORT = 15  # Big blinds.


def explain(view: SeatView, appraisal: Appraisal) -> str:
    """The advice and its reason, in plain text."""
    coach = AdviceText(view, appraisal, view.state.rules.money.text)
    return f"{coach.advice}. {unmarked(coach.reason())}"


@dataclass(frozen=True, slots=True)
class AdviceText:
    """Its sentences bear the glossary's marks."""

    view: SeatView
    appraisal: Appraisal
    amount: Callable[[int], str]

    @property
    def advice(self) -> str:
        return self.name(advised(self.appraisal).action)

    def name(self, action: Action) -> str:
        """As on its button."""
        own = self.view.player
        if action.kind is Kind.CALL:
            return f"Call {self.amount(betting.price(self.view.state, self.view.seat))}"
        if not action.aggressive:
            return action.kind.name.capitalize()
        verb = "Bet" if action.kind is Kind.BET else "Raise to"
        return f"{'All in,' if action.to == own.bet + own.stack else verb} {self.amount(action.to)}"

    def reason(self) -> str:
        action = advised(self.appraisal).action
        if action.aggressive:
            why = self._why_wager(action) if self.view.state.board else self._why_raise_early()
        else:
            whys = {Kind.FOLD: self._why_fold, Kind.CALL: self._why_call}
            why = whys.get(action.kind, self._why_check)()
        return " ".join(filter(None, (self._cards(), why, self._dissent() or self._mixing())))

    def verdict(self, taken: Action, mark: GradedDecision, estimate: Callable[[float], str]) -> str:
        """What became of an action, set beside the advice."""
        best, option = advised(self.appraisal), option_for(taken, self.appraisal)
        if mark.grade is Grade.GOOD:
            alike = "The coach would pick another size, but yours is as good."
            return "That is the coach's own choice." if option is best else alike
        if mark.grade is Grade.CLOSE:
            often = next(
                p for usual, p in choices(self.appraisal) if usual.action.kind is taken.kind
            )
            if often >= MIXED:
                return f"The coach would {taken.kind.value} too, {often:.0%} of the time."
            return "The coach cannot say that this is worse than its own choice."
        cost = f"It gives up about {estimate(best.value - option.value)}." if mark.loss else ""
        return f"{cost} {mark.mistake.remedy if mark.mistake else ''}".strip()

    def _cards(self) -> str:
        pocket, board = self.view.pocket, self.view.state.board
        if not board:
            cell = hand_grid.cell_of(pocket)
            name, share = hand_grid.long_name(cell).capitalize(), hand_grid.standings()[cell][1]
            if share > 0.6:
                return f"{name} is a weak [starting hand]: most others are better."
            return f"{name} is among the best {max(0.01, share):.0%} of [starting hands]."
        if self._board_plays:
            return "The [board] is the best hand there can be, so everyone who stays in ties."
        held = describe(pocket, board)
        if is_the_nuts(pocket, board):
            return f"You have {held}: [the nuts]{' so far' * (len(board) < 5)}."
        if name_draws(pocket, board):
            outs = improving_outs(pocket, board)
            if count := sum(
                len(cards) for made, cards in outs.items() if made >= Category.STRAIGHT
            ):
                return f"You have {held}, with {count} [outs] to a straight or better."
        return f"You have {held}."

    def _why_fold(self) -> str:
        state, behind = self.view.state, self._behind
        if not state.board and not self._raised and behind > 1:
            return f"With {behind} players still to act it is too often beaten, so fold."
        if self._margin < 0:
            return f"{self._price}. You win {self._equity}, so fold."
        looks = f"{self._price}, and you win {self._equity}."
        if self._more_betting:
            place = "" if self.view.in_position else ", without [position]"
            return f"{looks} But staying to the end would cost more bets{place}, so fold."
        if behind:
            return f"{looks} But others are still to act after you, so fold."
        if len(self.view.prizes) > 1:
            return f"{looks} But losing these chips puts a prize at risk, so fold."
        return f"{looks} That is too thin a margin to trust, so fold."

    def _why_call(self) -> str:
        state, seat = self.view.state, self.view.seat
        if self._board_plays:
            return "Call, and take your share of the [pot]."
        if self._margin >= 0:
            return f"{self._price}. You win {self._equity}, so call.{self._why_not_raise()}"
        short = f"{self._price}, and you win {self._equity}."
        if self._behind and not state.board:
            return f"{short} But that is if everyone stays in, and few will, so call."
        crowded = price_of(state, seat, if_all_call=True).share
        if round(100 * crowded) <= round(100 * self.appraisal.equity):
            return f"{short} But if the others call too, {crowded:.0%} is enough, so call."
        if self._more_betting:
            place = ", the more so with [position]" * self.view.in_position
            return f"{short} But you can win more bets later when you improve{place}, so call."
        return f"{short} It is near the line, and always folding here invites [bluffs], so call."

    def _why_not_raise(self) -> str:
        wagers = any(option.action.aggressive for option in self.appraisal.options)
        if not (wagers and self.view.state.board and self.appraisal.equity > _AHEAD):
            return ""
        if self.appraisal.equity >= _WELL_AHEAD:
            return " A [raise] would drive out many of the hands that you beat."
        return " A [raise] would be called mostly by better hands."

    def _why_check(self) -> str:
        state = self.view.state
        if not state.board:
            return "Your [blind] has paid for the [flop] already, so check and see it for free."
        if self._board_plays:
            return "Nothing more can be won, so check."
        wins = self._wins
        check = advised(self.appraisal)
        bets = [option.value for option in self.appraisal.options if option.action.aggressive]
        if self.appraisal.equity > _AHEAD and bets and max(bets) >= check.value - check.error:
            return f"{wins} A bet would gain about the same, so check and keep the [pot] small."
        if self.appraisal.equity >= _WELL_AHEAD:
            if self.view.in_position:
                return f"{wins} But few worse hands would call a bet, so check."
            return f"{wins} A bet would scare off worse hands, so check and let them bet."
        if is_ahead(self.view, self.appraisal):
            return f"{wins} But a bet would build the [pot] mainly for better ones, so check."
        river = state.street is Street.RIVER
        free = f" and see {'the [showdown]' if river else 'the next card'} for free"
        return f"{wins} That is too little to bet on, so check{free * (not self._behind)}."

    def _why_raise_early(self) -> str:
        state, own, behind = self.view.state, self.view.player, self._behind
        if own.bet + own.stack <= _SHORT * state.rules.bet_size(Street.PREFLOP):
            return "Your [stack] is too short to wait for better, so raise while others may fold."
        if self._raised:
            if is_ahead(self.view, self.appraisal):
                return "It does well even against hands that raise, so raise and build the [pot]."
            return "Raise again: the raiser may fold, and if not you can still make the best hand."
        left = f"With {behind} player{'s' * (behind > 1)} still to act, that" if behind else "That"
        place = " If called, you have [position]." * self.view.in_position
        return f"{left} is enough to raise: you may win the [pot] at once, or build it.{place}"

    def _why_wager(self, action: Action) -> str:
        pocket, board, verb = self.view.pocket, self.view.state.board, action.kind.value
        holding = holding_of(pocket, board)
        if self._board_plays:
            return f"You cannot lose, and someone may fold by mistake, so {verb}."
        wins = self._wins
        if is_ahead(self.view, self.appraisal) and holding is not Holding.DRAW:
            worse = _WORSE.get(holding, "Worse hands must pay or give up")
            return f"{wins} {worse}, so {verb}."
        if name_draws(pocket, board):
            return f"{wins} So {verb}: they may all fold now, and if not your [draw] may come."
        risk, pot = action.to - self.view.player.bet, price_of(self.view.state, self.view.seat).pot
        return (
            f"{wins} So {verb} as a [bluff]: risking {self.amount(risk)} for {self.amount(pot)} "
            f"pays if they fold {risk / (risk + pot):.0%} of the time."
        )

    def _mixing(self) -> str:
        others = [(o, often) for o, often in choices(self.appraisal)[1:] if often >= MIXED]
        if not others:
            return ""
        option, often = others[0]
        why = "It is close:" if often >= _OFTEN else "To vary its play,"
        return f"{why} the coach would {option.action.kind.value} {often:.0%} of the time."

    def _dissent(self) -> str:
        """Training says little of a move that the expert avoids, so its value may be too high."""
        best, richest = advised(self.appraisal), max(self.appraisal.options, key=lambda o: o.value)
        noise = max(best.error, richest.error, 0.15 * self.view.state.rules.unit)
        if richest.value - best.value <= noise or richest.probability >= MIXED:
            return ""
        return (
            f"{self.name(richest.action)} is valued higher, "
            "but the coach seldom tries it here, so that figure is less sure."
        )

    @property
    def _equity(self) -> str:
        share = chance(self.appraisal.equity)
        return {"<1%": "under 1%", ">99%": "over 99%"}.get(share, f"about {share}")

    @property
    def _wins(self) -> str:
        return f"Against their likely hands you win {self._equity}."

    @property
    def _price(self) -> str:
        price = price_of(self.view.state, self.view.seat)
        cost = f"Paying {self.amount(price.call)} for a [pot] of {self.amount(price.pot)}"
        return f"{cost}, you must win {price.share:.0%} of the time"

    @property
    def _margin(self) -> int:
        """Of equity over the price, in the whole per cents that the reader sees."""
        needed = price_of(self.view.state, self.view.seat).share
        return round(100 * self.appraisal.equity) - round(100 * needed)

    @property
    def _behind(self) -> int:
        return sum(betting.still_to_act(self.view.state, seat) for seat in self.view.rivals)

    @property
    def _raised(self) -> bool:
        return any(acted.action.aggressive for acted in self.view.state.history)

    @property
    def _more_betting(self) -> bool:
        """Whether a call leaves a round to come, and chips to bet in it."""
        state, seat = self.view.state, self.view.seat
        deep = [s for s in state.live_seats if state.players[s].stack > betting.price(state, s)]
        return state.street is not Street.RIVER and seat in deep and len(deep) > 1

    @property
    def _board_plays(self) -> bool:
        board = self.view.state.board
        return len(board) == 5 and nuts(board).shared
