"""Setting up a tournament."""

from decimal import Decimal

from holdem_desktop.engine.money import money_text
from holdem_desktop.engine.rules import Ante, Structure
from holdem_desktop.game.tournament import FIRST_ANTE_LEVEL, Pace, TournamentConfig
from holdem_desktop.text.games import blinds_text
from holdem_desktop.text.sentences import ordinal
from holdem_desktop.ui.common.layouts import headed
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.play.setup_page import SetupPage


class TournamentSetup(SetupPage):
    def __init__(self, profile: Profile) -> None:
        super().__init__(profile, "tournament_form")
        usual = TournamentConfig()
        structures = {each: each.title for each in (Structure.LIMIT, Structure.NO_LIMIT)}
        antes = {Ante.EACH: "Everyone pays", Ante.BIG_BLIND: "Big blind pays", None: "No antes"}
        self.structure = self.choice("Betting", structures, usual.structure)
        self.pace = self.choice(
            "Pace", {pace: pace.value.capitalize() for pace in Pace}, usual.pace
        )
        self.antes = self.choice("Antes", antes, usual.antes)
        self.assemble(
            "Tournament",
            "Start",
            headed("Betting", self.structure),
            headed("Pace", self.pace),
            headed(f"Antes, from level {FIRST_ANTE_LEVEL}", self.antes),
            self.field("Entry fee", usual.entry),
        )

    def terms(self) -> TournamentConfig:
        entry = self.amount("Entry fee")
        return TournamentConfig(self.structure.value, self.pace.value, entry, self.antes.value)

    def describe(self) -> str:
        terms = self.terms()
        prizes = ", ".join(
            f"{ordinal(place)} {money_text(Decimal(cents).scaleb(-2))}"
            for place, cents in enumerate(terms.prizes(self.seats.value), start=1)
        )
        return (
            f"{terms.pace.starting_stack:,} chips each. "
            f"Blinds start at {blinds_text(terms.level(1))} "
            f"and rise every {terms.pace.hands_a_level} hands.\nPrizes: {prizes}."
        )
