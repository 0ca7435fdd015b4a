"""The Guide's tab of the side panel."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from holdem_desktop.guide.card_rows import CardRow
from holdem_desktop.marks.why import why
from holdem_desktop.text.numbers import chance
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.card_rows import CardRows
from holdem_desktop.ui.common.layouts import STRETCH, Item, column, frame, label, row, scrolling
from holdem_desktop.ui.common.linked_text import LinkedText
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.guide.flowchart import Flowchart
from holdem_desktop.ui.guide.guide_model import GuideModel
from holdem_desktop.ui.guide.showdown_panel import ShowdownPanel
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.why import explain_hand
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour


class _EquityMeter(QWidget):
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
            art.rounded(painter, bar, height / 4, Colour.LINE)
            art.rounded(
                painter, bar.adjusted(0, 0, (equity - 1) * bar.width(), 0), height / 4, Colour.GAIN
            )
            if needed:
                art.rounded(
                    painter, QRectF(needed * bar.width() - 1, 0, 2.5, height), 1, Colour.TEXT
                )


def _section(heading: str, *items: Item) -> QFrame:
    return frame(column(label(heading, "heading"), *items, gap=5))


class GuidePanel(QWidget):
    def __init__(self, model: GameModel, tasks: TaskRunner) -> None:
        super().__init__()
        self._guide = GuideModel(model, tasks)
        self._settings = settings = model.settings
        self.happening, self.flowchart = LinkedText(), Flowchart(model)
        self.why = ShowdownPanel(settings)
        self.happening.setStyleSheet("min-height: 3.9em")  # Or all below it would jump about.
        self.equity, self._meter = label("", "large"), _EquityMeter()
        self.against, self.price, self.nuts = LinkedText("quiet"), LinkedText(), LinkedText()
        self._outs_heading, self._nuts_heading = LinkedText("heading"), LinkedText("heading")
        self.outs, self._nut_cards = CardRows(settings, 30), CardRows(settings, 36)
        figure = row(self.equity, self.against, gap=12)
        best = row(frame(column(self._nut_cards, STRETCH), width=80), self.nuts)
        figure.setStretch(1, 1)
        best.setStretch(1, 1)
        self.parts = {
            "guide_showdown": self.why,
            "guide_happening": _section(tr("What is happening"), self.happening),
            "guide_flowchart": self.flowchart,
            "guide_chances": _section(tr("Your chance to win"), figure, self._meter, self.price),
            "guide_outs": frame(column(self._outs_heading, self.outs, gap=0)),
            "guide_nuts": frame(column(self._nuts_heading, best, gap=5)),
        }
        self.show_button = Button(
            tr("Show it on the table"), "small", lambda: explain_hand(model, why, self)
        )
        footer = row(self.show_button, STRETCH)
        parts = column(*self.parts.values(), STRETCH, footer, gap=16, margins=(0, 0, 10, 0))
        self.setLayout(column(scrolling(parts)))
        self._guide.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._guide.watch(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._guide.watch(False)

    def _refresh(self) -> None:
        guide, settings = self._guide, self._settings.values
        linked = settings.guide_links
        self.happening.say(guide.happening, linked=linked)
        self.why.show_pots(guide.showdowns, linked=linked, earlier=guide.of_last_hand)
        if chances := guide.chances:
            self.equity.setText("…" if chances.equity is None else chance(chances.equity))
            self._meter.show_shares(chances.equity or 0, chances.needed)
            self.against.say(chances.against, linked=linked)
            self.price.say(chances.price, linked=linked)
        self.outs.show_rows(guide.outs)
        if guide.nuts:
            self._outs_heading.say(tr("Cards that would help you, or [outs]"), linked=linked)
            best = tr("The best that anyone could hold, or [the nuts]")
            self._nuts_heading.say(best, linked=linked)
            self.nuts.say(guide.nuts, linked=linked)
            self._nut_cards.show_rows([CardRow("", guide.nut_cards)])
        contents = {
            "guide_showdown": guide.showdowns,
            "guide_chances": guide.chances,
            "guide_outs": guide.outs,
            "guide_nuts": guide.nuts,
        }
        for name, part in self.parts.items():
            part.setVisible(bool(contents.get(name, True)) and getattr(settings, name))
