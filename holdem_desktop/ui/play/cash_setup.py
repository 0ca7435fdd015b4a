"""Setting up a cash game."""

from decimal import Decimal

from holdem_desktop.engine.money import money_text
from holdem_desktop.engine.rules import USUAL_CAP, Structure
from holdem_desktop.game.cash import CashConfig
from holdem_desktop.text.games import stakes_text
from holdem_desktop.ui.common.choices import Segments
from holdem_desktop.ui.common.layouts import frame, headed, row
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.play.setup_page import SetupPage

_BLINDS = [
    (Decimal(small), Decimal(big))
    for small, big in (("0.25", "0.50"), ("1", "2"), ("2", "5"), ("5", "10"), ("10", "20"))
]
_LIMIT_BUY_IN, _BIG_BET_BUY_IN = 40, 100  # Big blinds.


class CashSetup(SetupPage):
    def __init__(self, profile: Profile) -> None:
        super().__init__(profile, "cash_form")
        usual = CashConfig()
        self.structure = self.choice("Betting", {s: s.title for s in Structure}, usual.structure)
        self.stakes = Segments("Stakes", dict.fromkeys(range(len(_BLINDS)), ""), -1)
        amounts = row(
            self.field("Small blind", usual.small_blind),
            self.field("Big blind", usual.big_blind),
            self.field("Ante", usual.ante),
            self.field("Buy-in", usual.buy_in),
        )
        self.cap = self.choice("Cap", {cap: str(cap) for cap in (2, 3, 4, 5)}, USUAL_CAP)
        self._cap_row = frame(headed("Raises allowed in a round", self.cap))
        policy = self._cap_row.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._cap_row.setSizePolicy(policy)
        self.running = self.choice("Table", {False: "A new table", True: "A game under way"}, False)
        self.structure.changed.connect(self._use_stakes)
        self.stakes.changed.connect(self._use_stakes)
        self.assemble(
            "Cash game",
            "Sit down",
            headed("Betting", self.structure),
            headed("Stakes", self.stakes),
            amounts,
            headed("Sit down at", self.running),
            self._cap_row,
        )

    def terms(self) -> CashConfig:
        big = self.amount("Big blind")
        return CashConfig(
            self.structure.value,
            self.amount("Small blind", big),
            big,
            self.amount("Buy-in", big),
            self.amount("Ante", big) if self.fields["Ante"].text().strip() else Decimal(0),
            self.cap.value,
            self.running.value,
        )

    def describe(self) -> str:
        terms = self.terms()
        small, big = money_text(terms.small_blind), money_text(terms.big_blind)
        late = money_text(2 * terms.big_blind)
        game = {
            Structure.LIMIT: f"Bets are {big}, and {late} from the turn.",
            Structure.NO_LIMIT: f"Bet anything from {big} up to your whole stack.",
            Structure.POT_LIMIT: f"Bet anything from {big} up to the size of the pot.",
        }[terms.structure]
        joining = " You post a big blind to join, or wait for it." if self.seats.value > 2 else ""
        return f"Blinds {small} and {big}. {game}{joining * terms.running}"

    def review(self) -> None:
        structure = self.structure.value
        self._cap_row.setVisible(structure is Structure.LIMIT)
        typed = [self.fields[name].text() for name in ("Small blind", "Big blind")]
        self.stakes.show_value(-1)
        for number, (small, big) in enumerate(_BLINDS):
            text = stakes_text(CashConfig(structure, small, big, _LIMIT_BUY_IN * big).rules)
            self.stakes.buttons[number].setText(text)
            self.stakes.buttons[number].setAccessibleName(f"Stakes: {text}")
            if typed == [money_text(small), money_text(big)]:
                self.stakes.show_value(number)
        super().review()

    def _use_stakes(self) -> None:
        if self.stakes.value >= 0:
            small, big = _BLINDS[self.stakes.value]
            depth = _LIMIT_BUY_IN if self.structure.value is Structure.LIMIT else _BIG_BET_BUY_IN
            for name, value in (
                ("Small blind", small),
                ("Big blind", big),
                ("Buy-in", depth * big),
            ):
                self.fields[name].setText(money_text(value))
        self.review()
