"""A tournament's lobby: how it stands, its players and its prizes."""

from PySide6.QtWidgets import QBoxLayout, QProgressBar

from holdem_desktop.game.event import lobby
from holdem_desktop.game.event.field import Field
from holdem_desktop.game.roster import HERO, Seat
from holdem_desktop.text.games import blinds_text
from holdem_desktop.text.sentences import ordinal
from holdem_desktop.text.translation import ngettext, tr
from holdem_desktop.ui.common.actions import bind
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.fact_list import FactList
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import STRETCH, column, frame, headed, label, row, scrolling
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.play.standings_view import StandingsView


class LobbySheet(Sheet):
    def __init__(self, field: Field, user: Seat) -> None:
        finish, paid = field.finishes().get(HERO), len(field.prizes)
        tables = ngettext("at {count} table", "at {count} tables", len(field.tables))
        place = lobby.place_text(finish) if finish else ordinal(field.rank(HERO))
        chips = ngettext("with {count} chip", "with {count} chips", field.stacks[HERO])
        level = tr("Level {level}: {blinds}", level=field.level, blinds=blinds_text(field.rules))
        figures = {
            tr("Players left"): (lobby.players_left(field), tables),
            tr("Your place"): (place, "" if finish else chips),
            tr("Average stack"): (lobby.average_stack(field), level),
            tr("Next level"): lobby.next_blinds(field),
        }
        headlines = row(*(_headline(name, *texts) for name, texts in figures.items()), gap=12)
        bubble, bar = label(lobby.bubble(field), "strong", wrap=True), QProgressBar()
        bar.setTextVisible(False)
        bar.setAccessibleName(bubble.text())
        bar.setRange(0, len(field.entrants) - paid)
        bar.setValue(min(bar.maximum(), len(field.entrants) - field.left))
        players = StandingsView(lobby.standings(field, user))
        prizes = FactList([*lobby.entry_facts(field), *lobby.prize_facts(field.prizes)])
        money = scrolling(column(prizes, STRETCH, margins=(0, 8, 12, 0)))
        money.setFocusPolicy(players.focusPolicy())
        money.setAccessibleName(tr("Prizes"))
        lists = row(
            headed(tr("Players"), players), frame(headed(tr("Prizes"), money), width=330), gap=28
        )
        super().__init__(tr("Lobby"), headlines, column(bubble, bar, gap=6), lists, width=940)
        self.figures, self.bubble, self.players, self.prizes = figures, bubble, players, prizes
        bind(self, dict.fromkeys((Command.BACK, Command.LOBBY), self.dismiss))


def _headline(name: str, figure: str, detail: str) -> QBoxLayout:
    lines = (
        ElidedLabel("heading", name),
        ElidedLabel("figure", figure),
        ElidedLabel("quiet", detail),
    )
    return column(frame(column(*lines, gap=2, margins=(14, 10, 10, 10)), "raised"))
