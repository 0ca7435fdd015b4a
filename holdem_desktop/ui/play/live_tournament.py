"""A live tournament between hands."""

from dataclasses import replace

from holdem_desktop.game.roster import HERO
from holdem_desktop.game.tournament import Tournament
from holdem_desktop.text.sentences import ordinal
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.play.live_game import LiveGame
from holdem_desktop.ui.table.prompt import Offer, Prompt, Request


class LiveTournament(LiveGame):
    table: Tournament

    def _between_hands(self) -> None:
        place = self.table.seats[HERO].place
        if place is None:
            self._offer_next_hand()
            return
        if roster := self.model.roster:  # There will be no next level, and no next deck.
            self.model.update_roster(replace(roster, coming="", fingerprint=""))
        text = (
            tr("You win the tournament!")
            if place == 1
            else tr("You are out, in {place} place.", place=ordinal(place))
        )
        self.model.ask(
            Prompt(text, (None, None, Offer(tr("See results"), Command.SKIP, Request.LEAVE)))
        )

    def _end(self) -> None:
        self.table.resign()
        super()._end()
