"""Setting up a cash game."""

from decimal import Decimal

from holdem_desktop.engine.rules import Structure
from holdem_desktop.game.cash import CashConfig
from holdem_desktop.players.characters import SKILL_LEVELS, Level
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.games import STRUCTURE_TITLES, stakes_text
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import Message, tr
from holdem_desktop.ui.common.choices import Segments
from holdem_desktop.ui.common.layouts import frame, headed, row
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.play.bankroll import Bankroll
from holdem_desktop.ui.play.setup_page import SetupPage

_BLINDS = [
    (Decimal(small), Decimal(big))
    for small, big in (("0.25", "0.50"), ("1", "2"), ("2", "5"), ("5", "10"), ("10", "20"))
]
_LIMIT_BUY_IN, _BIG_BET_BUY_IN = 40, 100  # Big blinds.
_STRADDLE = Message("With three players or more, the seat after the big blind posts {amount}.")
_BET_SIZES = {
    Structure.LIMIT: Message("Bets are {bet}, and {big_bet} from the turn."),
    Structure.NO_LIMIT: Message("Bet anything from {bet} up to your whole stack."),
    Structure.POT_LIMIT: Message("Bet anything from {bet} up to the size of the pot."),
}


class CashSetup(SetupPage):
    offered_levels = (Level.HOME, *SKILL_LEVELS)

    def __init__(self, settings: SettingsModel, bankroll: Bankroll) -> None:
        super().__init__(settings, bankroll, "cash_form")
        usual = CashConfig()
        structures = {each: tr(STRUCTURE_TITLES[each]) for each in Structure}
        self.structure = self.add_choice("structure", tr("Betting"), structures, usual.structure)
        self.stakes = Segments(tr("Stakes"), dict.fromkeys(range(len(_BLINDS)), ""), -1)
        amounts = row(
            self.add_amount_field("small_blind", tr("Small blind"), usual.small_blind),
            self.add_amount_field("big_blind", tr("Big blind"), usual.big_blind),
            self.add_amount_field("ante", tr("Ante"), usual.ante),
            self.add_amount_field("buy_in", tr("Buy-in"), usual.buy_in),
        )
        caps = {cap: str(cap) for cap in (2, 3, 4, 5)}
        self.cap = self.add_choice("cap", tr("Cap"), caps, usual.cap)
        self._cap_row = frame(headed(tr("Raises allowed in a round"), self.cap))
        straddles = {False: tr("No straddle"), True: tr("In every hand")}
        self.straddle = self.add_choice("straddle", tr("Straddle"), straddles, usual.straddle)
        self._straddle_row = frame(headed(tr("Straddle"), self.straddle))
        tables = {False: tr("A new table"), True: tr("A game under way")}
        self.running = self.add_choice("running", tr("Table"), tables, usual.running)
        self.structure.changed.connect(self._use_stakes)
        self.stakes.changed.connect(self._use_stakes)
        self.lay_out(
            tr("Cash game"),
            tr("Sit down"),
            headed(tr("Betting"), self.structure),
            headed(tr("Stakes"), self.stakes),
            amounts,
            headed(tr("Sit down at"), self.running),
            self._cap_row,
            self._straddle_row,
        )

    def amounts(self) -> dict[str, Decimal]:
        big = self.amount("big_blind")
        return {
            "small_blind": self.amount("small_blind", big),
            "big_blind": big,
            "buy_in": self.amount("buy_in", big),
            "ante": self.amount("ante", big) if self.fields["ante"].text().strip() else Decimal(0),
        }

    def config(self) -> CashConfig:
        structure, cap, running = self.structure.value, self.cap.value, self.running.value
        straddle = self.straddle.value and structure is not Structure.LIMIT
        return CashConfig(structure, cap=cap, running=running, straddle=straddle, **self.amounts())

    def describe(self) -> str:
        config = self.config()
        small, big = format_money(config.small_blind), format_money(config.big_blind)
        joins = config.running and self.seats.value > 2
        return paragraph(
            tr("Blinds {small} and {big}.", small=small, big=big),
            tr(_BET_SIZES[config.structure], bet=big, big_bet=format_money(2 * config.big_blind)),
            tr(_STRADDLE, amount=format_money(2 * config.big_blind)) if config.straddle else "",
            tr("You post a big blind to join, or wait for it.") if joins else "",
        )

    def refresh(self) -> None:
        structure = self.structure.value
        self._cap_row.setVisible(structure is Structure.LIMIT)
        self._straddle_row.setVisible(structure is not Structure.LIMIT)
        typed = [self.fields[key].text() for key in ("small_blind", "big_blind")]
        self.stakes.show_value(-1)
        for number, (small, big) in enumerate(_BLINDS):
            text = stakes_text(CashConfig(structure, small, big, _LIMIT_BUY_IN * big).rules)
            self.stakes.buttons[number].setText(text)
            self.stakes.buttons[number].setAccessibleName(tr("Stakes: {stakes}", stakes=text))
            if typed == [format_money(small), format_money(big)]:
                self.stakes.show_value(number)
        super().refresh()

    def _use_stakes(self) -> None:
        if self.stakes.value >= 0:
            small, big = _BLINDS[self.stakes.value]
            depth = _LIMIT_BUY_IN if self.structure.value is Structure.LIMIT else _BIG_BET_BUY_IN
            amounts = {"small_blind": small, "big_blind": big, "buy_in": depth * big}
            for key, value in amounts.items():
                self.fields[key].setText(format_money(value))
        self.refresh()
