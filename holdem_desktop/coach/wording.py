"""The figures and facts that the coach's sentences share."""

from collections.abc import Callable
from dataclasses import dataclass

from holdem_desktop.analysis.nuts import nuts
from holdem_desktop.analysis.pot_odds import more_betting, price_of
from holdem_desktop.coach.evidence import Evidence
from holdem_desktop.engine import betting
from holdem_desktop.engine.actions import FOLD, Action, Kind
from holdem_desktop.engine.state import State
from holdem_desktop.engine.view import SeatView
from holdem_desktop.players.appraisal import Appraisal
from holdem_desktop.text.numbers import percent
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import ngettext, pgettext, tr


def roughly(share: float) -> str:
    if share < 0.005:
        return tr("under {share}", share=percent(0.01))
    if share >= 0.995:
        return tr("over {share}", share=percent(0.99))
    return tr("about {share}", share=percent(share))


def action_title(state: State, seat: int, action: Action, amount: Callable[[int], str]) -> str:
    """As on its button."""
    own = state.players[seat]
    if action.kind is Kind.CALL:
        return tr("Call {amount}", amount=amount(betting.price(state, seat)))
    if not action.aggressive:
        return pgettext("action", "Fold") if action == FOLD else pgettext("action", "Check")
    if action.to == own.bet + own.stack:
        return tr("All in, {amount}", amount=amount(action.to))
    if action.kind is Kind.BET:
        return tr("Bet {amount}", amount=amount(action.to))
    return tr("Raise to {amount}", amount=amount(action.to))


@dataclass(frozen=True, slots=True)
class Wording:
    view: SeatView
    appraisal: Appraisal
    evidence: Evidence
    amount: Callable[[int], str]

    @property
    def wins(self) -> str:
        return ngettext(
            "Against the likely hands of one opponent you win {equity}.",
            "Against the likely hands of {count} opponents you win {equity}.",
            len(self.evidence.against),
            equity=roughly(self.evidence.equity),
        )

    @property
    def price_and_equity(self) -> str:
        call, pot = price = price_of(self.view.state, self.view.seat)
        paying = tr(
            "Paying {call} for a [pot] of {pot}, you must win {share} of the time.",
            call=self.amount(call),
            pot=self.amount(pot),
            share=percent(price.share),
        )
        if len(self.evidence.against) == len(self.view.rivals):
            return paragraph(paying, self.wins, self._side_pot_note)
        wins = ngettext(
            "Against the one opponent who has paid so far you win {equity}.",
            "Against the {count} opponents who have paid so far you win {equity}.",
            len(self.evidence.against),
            equity=roughly(self.evidence.equity),
        )
        return paragraph(paying, wins)

    @property
    def _side_pot_note(self) -> str:
        state = self.view.state
        contests = {len(state.contenders(pot)) for pot in state.pots if self.view.seat in pot.seats}
        return tr("In a [side pot] you have fewer hands to beat.") if len(contests) > 1 else ""

    @property
    def margin(self) -> int:
        """Equity less the pot odds, in the whole per cents that the reader sees."""
        needed = price_of(self.view.state, self.view.seat).share
        return round(100 * self.evidence.equity) - round(100 * needed)

    @property
    def behind(self) -> int:
        return sum(betting.still_to_act(self.view.state, seat) for seat in self.view.rivals)

    @property
    def raised(self) -> bool:
        return any(acted.action.aggressive for acted in self.view.state.history)

    @property
    def first_in(self) -> bool:
        state = self.view.state
        return not state.board and not any(acted.paid for acted in state.history)

    @property
    def more_betting(self) -> bool:
        return more_betting(self.view.state, self.view.seat)

    @property
    def prizes_count(self) -> bool:
        """Whether chips that are lost cost more than chips that are won bring."""
        return (
            len(set(self.view.prizes[1:]) | {0}) > 1
            and len(self.view.state.setup.dealing_order) > 2
        )

    @property
    def board_plays(self) -> bool:
        board = self.view.state.board
        return len(board) == 5 and nuts(board).shared
