"""The Guide: what is happening, your chances, and why a hand won."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from holdem_desktop.analysis.nuts import nuts
from holdem_desktop.analysis.pot_odds import price_of
from holdem_desktop.coach.queries import tracked_equity
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import Acted
from holdem_desktop.engine.ranking import best_hand
from holdem_desktop.engine.state import Phase
from holdem_desktop.engine.view import SeatView
from holdem_desktop.guide.card_rows import CardRow, outs_rows
from holdem_desktop.guide.commentary import Guide, PotExplanation
from holdem_desktop.guide.glossary import verbatim
from holdem_desktop.guide.nuts_description import describe_nuts, needed_cards
from holdem_desktop.text.numbers import chance
from holdem_desktop.ui.common.card_rows import CardRows
from holdem_desktop.ui.common.layouts import (
    STRETCH,
    Button,
    Item,
    column,
    frame,
    label,
    row,
    scrolling,
)
from holdem_desktop.ui.common.linked_text import GlossarySheet, LinkedText
from holdem_desktop.ui.common.sheet import present
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.guide.flowchart import Flowchart
from holdem_desktop.ui.guide.showdown_panel import ShowdownPanel
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.prompt import Request
from holdem_desktop.ui.theme import art, theme

_BROKE = "Your [stack] is gone. A [rebuy] takes new chips from your [bankroll], all play money."


class _Meter(QWidget):
    """Equity as a bar, with a mark at what a call needs."""

    def __init__(self) -> None:
        super().__init__()
        self._shares = (0.0, 0.0)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(100, 18) * theme.scale_of(self)

    def show_shares(self, equity: float, needed: float) -> None:
        if (equity, needed) != self._shares:
            self._shares = (equity, needed)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (equity, needed), height = self._shares, self.height()
        bar = QRectF(0, height / 4, self.width(), height / 2)
        with art.smooth(QPainter(self)) as painter:
            art.rounded(painter, bar, height / 4, theme.LINE)
            art.rounded(
                painter, bar.adjusted(0, 0, (equity - 1) * bar.width(), 0), height / 4, theme.GAIN
            )
            if needed:
                art.rounded(
                    painter, QRectF(needed * bar.width() - 1, 0, 2.5, height), 1, theme.TEXT
                )


def _section(heading: str, *items: Item) -> QFrame:
    return frame(column(label(heading, "heading"), *items, gap=5))


class GuidePanel(QWidget):
    def __init__(self, model: GameModel, tasks: TaskRunner) -> None:
        super().__init__()
        self._model, self._tasks, profile = model, tasks, model.profile
        self._counted_for: tuple[Cards, Cards, tuple[Acted, ...], int] | None = None
        self._trouble = ""
        self._equity: float | None = None
        self._stories: list[PotExplanation] = []
        self._cards: tuple[Cards, ...] = ()
        self.happening, self.flowchart, self.why = (
            LinkedText(),
            Flowchart(model),
            ShowdownPanel(profile),
        )
        self.happening.setStyleSheet("min-height: 3.9em")  # Or all below it would jump about.
        self.equity, self._meter = label("", "large"), _Meter()
        self.against, self.price, self.nuts = LinkedText("quiet"), LinkedText(), LinkedText()
        self._outs_heading, self._nuts_heading = LinkedText("heading"), LinkedText("heading")
        self.outs, self._nut_cards = CardRows(profile, 30), CardRows(profile, 36)
        figure, best = (
            row(self.equity, self.against, gap=12),
            row(frame(column(self._nut_cards, STRETCH), width=80), self.nuts),
        )
        figure.setStretch(1, 1)
        best.setStretch(1, 1)
        self.parts = {
            "guide_showdown": self.why,
            "guide_happening": _section("What is happening", self.happening),
            "guide_flowchart": self.flowchart,
            "guide_chances": _section("Your chance to win", figure, self._meter, self.price),
            "guide_outs": frame(column(self._outs_heading, self.outs, gap=0)),
            "guide_nuts": frame(column(self._nuts_heading, best, gap=5)),
        }
        self.glossary_button = Button("Glossary", "small", lambda: present(GlossarySheet(), self))
        self.parts_button = Button("Choose parts", "small", self._choose_parts)
        footer = row(self.glossary_button, self.parts_button, STRETCH, gap=6)
        parts = column(*self.parts.values(), STRETCH, footer, gap=16, margins=(0, 0, 10, 0))
        self.setLayout(column(scrolling(parts)))
        model.changed.connect(self._follow)
        model.prompted.connect(self._follow)
        model.opened.connect(self._stories.clear)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _choose_parts(self) -> None:
        from holdem_desktop.ui.shell.sheets import SettingsSheet

        present(SettingsSheet(self._model.profile), self)

    def _follow(self) -> None:
        view, settings = self._model.view, self._model.profile.settings
        if self._model.skipping and not (view and view.state.awards):
            return  # Nobody could read it, and it would slow the skip.
        if not self.isVisible() or (
            view is None and not self._model.waiting_for_user and self._model.hand_number > 1
        ):
            return
        wanted = dict.fromkeys(("guide_happening", "guide_flowchart"), True)
        linked = settings.guide_links
        if view is None:
            self.happening.say("The next hand has not been dealt yet.")
        else:
            guide = Guide(view, self._model.words.name, self._model.words.amount)
            self.happening.say(_BROKE if self._may_rebuy else guide.happening(), linked=linked)
            wanted["guide_showdown"] = self._show_why(guide, linked)
            state = view.state
            if (
                len(view.pocket) == 2
                and view.player.live
                and state.contested
                and not _showdown(view)
            ):
                wanted["guide_chances"] = settings.guide_chances and self._show_chances(
                    view, linked
                )
                self._show_cards(view, linked)
                wanted |= {"guide_outs": bool(self.outs.rows), "guide_nuts": bool(state.board)}
        for name, part in self.parts.items():
            part.setVisible(wanted.get(name, False) and getattr(settings, name))

    @property
    def _may_rebuy(self) -> bool:
        return any(o and o.choice is Request.REBUY for o in self._model.prompt.offers or ())

    def _show_why(self, guide: Guide, linked: bool) -> bool:
        """It stays through the next deal, until there is something new to decide."""
        view, beaten = guide.view, guide.beaten()
        stories = [beaten] if beaten else guide.pots()
        lingering = view.state.phase is Phase.POSTING or not (view.state.history or view.options)
        if stories or not lingering:
            self._stories[:] = stories
        self.why.tell(self._stories, linked=linked, earlier=not stories)
        return bool(self._stories)

    def _show_chances(self, view: SeatView, linked: bool) -> bool:
        state, amount = view.state, self._model.words.amount
        rivals = _on_show(view)
        question = (view.pocket + sum(rivals, ()), state.board, state.history, len(rivals))
        if question != self._counted_for:
            if not self._counted_for or question[:2] != self._counted_for[:2]:
                self._equity = None
            self._counted_for = question
            self._tasks.submit(partial(tracked_equity, view), self._counted, self._count_failed)
        who = "one opponent" if len(rivals) == 1 else f"{len(rivals)} opponents"
        against = "the cards on show" if all(rivals) else f"the likely hands of {who}"
        self.against.say(
            verbatim(self._trouble) or f"Your [equity], against {against}.", linked=linked
        )
        self.equity.setText("…" if self._equity is None else chance(self._equity))
        price = price_of(state, view.seat)
        facing = state.phase is Phase.BETTING and price.call > 0
        # The equity is against everyone who is in, so the mark has them all paying.
        crowded = price_of(state, view.seat, if_all_call=True)
        self._meter.show_shares(self._equity or 0, crowded.share * facing)
        cost = (
            f"[Pot odds]: paying {amount(price.call)} to win {amount(price.pot)}, "
            f"you need a chance of {price.share:.0%}"
        )
        more = f", or {crowded.share:.0%} (the mark) if all call" * (crowded != price)
        idle = "[All in]: no more to pay." if view.player.all_in else "There is nothing to call."
        self.price.say(f"{cost}{more}." if facing else idle, linked=linked)
        return True

    def _counted(self, equity: float) -> None:
        self._equity, self._trouble = equity, ""
        self._follow()

    def _count_failed(self, error: Exception) -> None:
        self._equity, self._trouble = None, str(error)
        self._follow()

    def _show_cards(self, view: SeatView, linked: bool) -> None:
        board = view.state.board
        rivals = _on_show(view)
        if (cards := (view.pocket, board, *rivals)) != self._cards:
            self._cards = cards
            self.outs.show_rows(outs_rows(view.pocket, board, rivals))
        if board:
            self._outs_heading.say("Cards that would help you, or [outs]", linked=linked)
            self._nuts_heading.say("The best that anyone could hold, or [the nuts]", linked=linked)
            yours = best_hand(board + view.pocket).strength == nuts(board).strength
            holder = verbatim(self._model.words.does(view.seat, "hold"))
            self.nuts.say(f"{holder} it. " * yours + describe_nuts(board), linked=linked)
            self._nut_cards.show_rows([CardRow("", needed_cards(board))])


def _on_show(view: SeatView) -> list[Cards]:
    """For each rival, the cards that are face up."""
    return [view.state.players[seat].shown or () for seat in view.rivals]


def _showdown(view: SeatView) -> bool:
    return len(view.state.board) == 5 and view.state.phase is not Phase.BETTING
