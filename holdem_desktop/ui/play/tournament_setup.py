"""Setting up a tournament."""

from decimal import Decimal

from holdem_desktop.engine.rules import Ante, Structure
from holdem_desktop.game.tournament import FIRST_ANTE_LEVEL, Pace, TournamentConfig
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.games import STRUCTURE_TITLES, blinds_text
from holdem_desktop.text.sentences import ordinal, paragraph
from holdem_desktop.text.translation import ngettext, pgettext, tr
from holdem_desktop.ui.common.layouts import headed
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.play.bankroll import Bankroll
from holdem_desktop.ui.play.setup_page import SetupPage


class TournamentSetup(SetupPage):
    def __init__(self, settings: SettingsModel, bankroll: Bankroll) -> None:
        super().__init__(settings, bankroll, "tournament_form")
        usual = TournamentConfig()
        structures = {s: tr(STRUCTURE_TITLES[s]) for s in (Structure.LIMIT, Structure.NO_LIMIT)}
        antes = {
            Ante.EACH: tr("Everyone pays"),
            Ante.BIG_BLIND: tr("Big blind pays"),
            None: tr("No antes"),
        }
        self.structure = self.add_choice("structure", tr("Betting"), structures, usual.structure)
        self.pace = self.add_choice("pace", tr("Pace"), {p: p.title for p in Pace}, usual.pace)
        self.antes = self.add_choice("antes", tr("Antes"), antes, usual.antes)
        self.lay_out(
            tr("Tournament"),
            pgettext("button", "Start"),
            headed(tr("Betting"), self.structure),
            headed(tr("Pace"), self.pace),
            headed(tr("Antes, from level {level}", level=FIRST_ANTE_LEVEL), self.antes),
            self.add_amount_field("entry_fee", tr("Entry fee"), usual.entry),
        )

    def config(self) -> TournamentConfig:
        entry = self.amount("entry_fee")
        return TournamentConfig(self.structure.value, self.pace.value, entry, self.antes.value)

    def describe(self) -> str:
        config = self.config()
        prizes = ", ".join(
            tr("{place} {prize}", place=ordinal(place), prize=format_money(Decimal(cents) / 100))
            for place, cents in enumerate(config.prizes(self.seats.value), start=1)
        )
        chips = ngettext("{count} chip each.", "{count} chips each.", config.pace.starting_stack)
        blinds = ngettext(
            "Blinds start at {blinds} and rise every hand.",
            "Blinds start at {blinds} and rise every {count} hands.",
            config.pace.hands_a_level,
            blinds=blinds_text(config.level(1)),
        )
        return "\n".join((paragraph(chips, blinds), tr("Prizes: {prizes}.", prizes=prizes)))
