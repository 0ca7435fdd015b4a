"""The coach's advice in words. It is given one seat's view, so it knows only what that seat does.

The advice is the expert's. The reason is chosen from the facts that support it.
"""

from collections.abc import Callable
from dataclasses import dataclass

from holdem_desktop.analysis import hand_grid
from holdem_desktop.analysis.draws import find_draws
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
from holdem_desktop.text.amounts import format_chips
from holdem_desktop.text.numbers import percent
from holdem_desktop.text.sentences import paragraph, sentence_case
from holdem_desktop.text.translation import Message, ngettext, pgettext, tr

_WOULD_TOO = {
    Kind.FOLD: Message("The coach would fold too, {often} of the time."),
    Kind.CHECK: Message("The coach would check too, {often} of the time."),
    Kind.CALL: Message("The coach would call too, {often} of the time."),
    Kind.BET: Message("The coach would bet too, {often} of the time."),
    Kind.RAISE: Message("The coach would raise too, {often} of the time."),
}
_IS_CLOSE = {
    Kind.FOLD: Message("It is close: the coach would fold {often} of the time."),
    Kind.CHECK: Message("It is close: the coach would check {often} of the time."),
    Kind.CALL: Message("It is close: the coach would call {often} of the time."),
    Kind.BET: Message("It is close: the coach would bet {often} of the time."),
    Kind.RAISE: Message("It is close: the coach would raise {often} of the time."),
}
_TO_VARY = {
    Kind.FOLD: Message("To vary its play, the coach would fold {often} of the time."),
    Kind.CHECK: Message("To vary its play, the coach would check {often} of the time."),
    Kind.CALL: Message("To vary its play, the coach would call {often} of the time."),
    Kind.BET: Message("To vary its play, the coach would bet {often} of the time."),
    Kind.RAISE: Message("To vary its play, the coach would raise {often} of the time."),
}
_WHY_BET = {
    "tie": Message("You cannot lose, and someone may fold by mistake, so bet."),
    "strong": Message("Worse hands, such as one pair, can pay you, so bet."),
    "top-pair": Message("Worse hands, such as lower pairs, can pay you, so bet."),
    "ahead": Message("Worse hands must pay or give up, so bet."),
    "draw": Message("So bet: they may all fold now, and if not your [draw] may come."),
    "bluff": Message(
        "So bet as a [bluff]: risking {risk} for {pot} pays if they fold {folds} of the time."
    ),
}
_WHY_RAISE = {
    "tie": Message("You cannot lose, and someone may fold by mistake, so raise."),
    "strong": Message("Worse hands, such as one pair, can pay you, so raise."),
    "top-pair": Message("Worse hands, such as lower pairs, can pay you, so raise."),
    "ahead": Message("Worse hands must pay or give up, so raise."),
    "draw": Message("So raise: they may all fold now, and if not your [draw] may come."),
    "bluff": Message(
        "So raise as a [bluff]: risking {risk} for {pot} pays if they fold {folds} of the time."
    ),
}
_OFTEN, _AHEAD, _WELL_AHEAD = 0.3, 0.5, 0.75
_SHORT = 15  # Big blinds.


def explain(view: SeatView, appraisal: Appraisal) -> str:
    """The advice and its reason, in plain text."""
    coach = AdviceText(view, appraisal, lambda chips: format_chips(chips, view.state.rules.money))
    return tr("{advice}. {reason}", advice=coach.advice, reason=unmarked(coach.reason()))


@dataclass(frozen=True, slots=True)
class AdviceText:
    """The advice on one decision. Its sentences have glossary marks."""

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
            call = betting.price(self.view.state, self.view.seat)
            return tr("Call {amount}", amount=self.amount(call))
        if not action.aggressive:
            return (
                pgettext("action", "Fold")
                if action.kind is Kind.FOLD
                else pgettext("action", "Check")
            )
        if action.to == own.bet + own.stack:
            return tr("All in, {amount}", amount=self.amount(action.to))
        if action.kind is Kind.BET:
            return tr("Bet {amount}", amount=self.amount(action.to))
        return tr("Raise to {amount}", amount=self.amount(action.to))

    def reason(self) -> str:
        action = advised(self.appraisal).action
        if action.aggressive:
            why = self._why_wager(action) if self.view.state.board else self._why_raise_preflop()
        else:
            whys = {Kind.FOLD: self._why_fold, Kind.CALL: self._why_call}
            why = whys.get(action.kind, self._why_check)()
        return paragraph(self._cards(), why, self._higher_value_note() or self._mixing_note())

    def verdict(
        self, taken: Action, graded: GradedDecision, estimate: Callable[[float], str]
    ) -> str:
        """How the action that was taken compares with the advice."""
        best, option = advised(self.appraisal), option_for(taken, self.appraisal)
        if graded.grade is Grade.GOOD and option is best:
            return tr("That is the coach's own choice.")
        if graded.grade is Grade.GOOD:
            return tr("The coach would pick another size, but yours is as good.")
        if graded.grade is Grade.CLOSE:
            often = next(p for o, p in choices(self.appraisal) if o.action.kind is taken.kind)
            if often >= MIXED:
                return tr(_WOULD_TOO[taken.kind], often=percent(often))
            return tr("The coach cannot say that this is worse than its own choice.")
        cost = tr("It gives up about {amount}.", amount=estimate(best.value - option.value))
        return paragraph(
            cost if graded.loss else "", graded.mistake.remedy if graded.mistake else ""
        )

    def _cards(self) -> str:
        pocket, board = self.view.pocket, self.view.state.board
        if not board:
            cell = hand_grid.cell_of(pocket)
            hand, share = sentence_case(hand_grid.long_name(cell)), hand_grid.standings()[cell][1]
            if share > 0.6:
                return tr("{hand} is a weak [starting hand]: most others are better.", hand=hand)
            top = percent(max(0.01, share))
            return tr("{hand} is among the best {share} of [starting hands].", hand=hand, share=top)
        if self._board_plays:
            return tr("The [board] is the best hand there can be, so everyone who stays in ties.")
        hand = describe(pocket, board)
        if is_the_nuts(pocket, board):
            if len(board) < 5:
                return tr("You have {hand}: [the nuts] so far.", hand=hand)
            return tr("You have {hand}: [the nuts].", hand=hand)
        outs = improving_outs(pocket, board) if find_draws(pocket, board) else {}
        if count := sum(len(cards) for made, cards in outs.items() if made >= Category.STRAIGHT):
            return ngettext(
                "You have {hand}, with {count} [out] to a straight or better.",
                "You have {hand}, with {count} [outs] to a straight or better.",
                count,
                hand=hand,
            )
        return tr("You have {hand}.", hand=hand)

    def _why_fold(self) -> str:
        if not self.view.state.board and not self._raised and self._behind > 1:
            return ngettext(
                "With {count} player still to act it is too often beaten, so fold.",
                "With {count} players still to act it is too often beaten, so fold.",
                self._behind,
            )
        if self._margin < 0:
            return paragraph(self._price, tr("You win {equity}, so fold.", equity=self._equity))
        if self._more_betting and self.view.in_position:
            why = tr("But staying to the end would cost more bets, so fold.")
        elif self._more_betting:
            why = tr("But staying to the end would cost more bets, without [position], so fold.")
        elif self._behind:
            why = tr("But others are still to act after you, so fold.")
        elif len(self.view.prizes) > 1:
            why = tr("But losing these chips puts a prize at risk, so fold.")
        else:
            why = tr("That is too thin a margin to trust, so fold.")
        return paragraph(self._price_and_equity, why)

    def _why_call(self) -> str:
        if self._board_plays:
            return tr("Call, and take your share of the [pot].")
        if self._margin >= 0:
            why = tr("You win {equity}, so call.", equity=self._equity)
            return paragraph(self._price, why, self._why_not_raise())
        share = price_of(self.view.state, self.view.seat, if_all_call=True).share
        if self._behind and not self.view.state.board:
            why = tr("But that is if everyone stays in, and few will, so call.")
        elif round(100 * share) <= round(100 * self.appraisal.equity):
            why = tr(
                "But if the others call too, {share} is enough, so call.", share=percent(share)
            )
        elif self._more_betting and self.view.in_position:
            why = tr(
                "But you can win more bets later when you improve, "
                "the more so with [position], so call."
            )
        elif self._more_betting:
            why = tr("But you can win more bets later when you improve, so call.")
        else:
            why = tr("It is near the line, and always folding here invites [bluffs], so call.")
        return paragraph(self._price_and_equity, why)

    def _why_not_raise(self) -> str:
        wagers = any(option.action.aggressive for option in self.appraisal.options)
        if not (wagers and self.view.state.board and self.appraisal.equity > _AHEAD):
            return ""
        if self.appraisal.equity >= _WELL_AHEAD:
            return tr("A [raise] would drive out many of the hands that you beat.")
        return tr("A [raise] would be called mostly by better hands.")

    def _why_check(self) -> str:
        if not self.view.state.board:
            return tr("Your [blind] has paid for the [flop] already, so check and see it for free.")
        if self._board_plays:
            return tr("Nothing more can be won, so check.")
        check, equity = advised(self.appraisal), self.appraisal.equity
        bets = [option.value for option in self.appraisal.options if option.action.aggressive]
        if equity > _AHEAD and bets and max(bets) >= check.value - check.error:
            why = tr("A bet would gain about the same, so check and keep the [pot] small.")
        elif equity >= _WELL_AHEAD and self.view.in_position:
            why = tr("But few worse hands would call a bet, so check.")
        elif equity >= _WELL_AHEAD:
            why = tr("A bet would scare off worse hands, so check and let them bet.")
        elif is_ahead(self.view, self.appraisal):
            why = tr("But a bet would build the [pot] mainly for better ones, so check.")
        elif self._behind:
            why = tr("That is too little to bet on, so check.")
        elif self.view.state.street is Street.RIVER:
            why = tr("That is too little to bet on, so check and see the [showdown] for free.")
        else:
            why = tr("That is too little to bet on, so check and see the next card for free.")
        return paragraph(self._wins, why)

    def _why_raise_preflop(self) -> str:
        state, own = self.view.state, self.view.player
        if own.bet + own.stack <= _SHORT * state.rules.bet_size(Street.PREFLOP):
            return tr(
                "Your [stack] is too short to wait for better, so raise while others may fold."
            )
        if self._raised and is_ahead(self.view, self.appraisal):
            return tr("It does well even against hands that raise, so raise and build the [pot].")
        if self._raised:
            return tr(
                "Raise again: the raiser may fold, and if not you can still make the best hand."
            )
        if self._behind:
            why = ngettext(
                "With {count} player still to act, that is enough to raise: "
                "you may win the [pot] at once, or build it.",
                "With {count} players still to act, that is enough to raise: "
                "you may win the [pot] at once, or build it.",
                self._behind,
            )
        else:
            why = tr("That is enough to raise: you may win the [pot] at once, or build it.")
        return paragraph(
            why, tr("If called, you have [position].") if self.view.in_position else ""
        )

    def _why_wager(self, action: Action) -> str:
        pocket, board = self.view.pocket, self.view.state.board
        texts, holding = (
            _WHY_BET if action.kind is Kind.BET else _WHY_RAISE,
            holding_of(pocket, board),
        )
        if self._board_plays:
            return tr(texts["tie"])
        if is_ahead(self.view, self.appraisal) and holding is not Holding.DRAW:
            purpose = {Holding.STRONG: "strong", Holding.TOP_PAIR: "top-pair"}.get(holding, "ahead")
        else:
            purpose = "draw" if find_draws(pocket, board) else "bluff"
        risk, pot = action.to - self.view.player.bet, price_of(self.view.state, self.view.seat).pot
        folds = percent(risk / (risk + pot))
        why = tr(texts[purpose], risk=self.amount(risk), pot=self.amount(pot), folds=folds)
        return paragraph(self._wins, why)

    def _mixing_note(self) -> str:
        for option, often in choices(self.appraisal)[1:]:
            if often >= MIXED:
                texts = _IS_CLOSE if often >= _OFTEN else _TO_VARY
                return tr(texts[option.action.kind], often=percent(often))
        return ""

    def _higher_value_note(self) -> str:
        """An action that the expert avoids is little trained, so its value may be too high."""
        best, highest = advised(self.appraisal), max(self.appraisal.options, key=lambda o: o.value)
        noise = max(best.error, highest.error, 0.15 * self.view.state.rules.unit)
        if highest.value - best.value <= noise or highest.probability >= MIXED:
            return ""
        return tr(
            "{action} is valued higher, "
            "but the coach seldom tries it here, so that figure is less sure.",
            action=self.name(highest.action),
        )

    @property
    def _equity(self) -> str:
        equity = self.appraisal.equity
        if 0 < equity < 0.005:
            return tr("under {share}", share=percent(0.01))
        if 0.995 <= equity < 1:
            return tr("over {share}", share=percent(0.99))
        return tr("about {share}", share=percent(equity))

    @property
    def _wins(self) -> str:
        return tr("Against their likely hands you win {equity}.", equity=self._equity)

    @property
    def _price(self) -> str:
        return tr(
            "Paying {call} for a [pot] of {pot}, you must win {share} of the time.", **self._odds
        )

    @property
    def _price_and_equity(self) -> str:
        return tr(
            "Paying {call} for a [pot] of {pot}, you must win {share} of the time, "
            "and you win {equity}.",
            **self._odds,
            equity=self._equity,
        )

    @property
    def _odds(self) -> dict[str, str]:
        call, pot = price = price_of(self.view.state, self.view.seat)
        return {"call": self.amount(call), "pot": self.amount(pot), "share": percent(price.share)}

    @property
    def _margin(self) -> int:
        """Equity less the pot odds, in the whole per cents that the reader sees."""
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
