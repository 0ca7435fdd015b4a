"""A tab of the Progress page: the tournaments played here, their places and their return."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from holdem_desktop.career.rooms import ROOMS_BY_ID
from holdem_desktop.stats.tournament_results import TournamentResult, TournamentTotals
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.games import STRUCTURE_TITLES
from holdem_desktop.text.numbers import date_and_time, number, percent
from holdem_desktop.text.sentences import dotted, ordinal, paragraph
from holdem_desktop.text.translation import ngettext, tr
from holdem_desktop.ui.common.bar_chart import Bar, BarChart
from holdem_desktop.ui.common.layouts import STRETCH, column, frame, label, row
from holdem_desktop.ui.common.list_model import ListModel
from holdem_desktop.ui.common.list_view import EvenListView, ItemDelegate
from holdem_desktop.ui.progress.headline import Headline
from holdem_desktop.ui.progress.sessions_view import paint_result_row
from holdem_desktop.ui.theme.colours import Colour

_ROW, _MANY = 52, 200
_PARTS = 5


def _part(number: int) -> str:
    start, end = percent(number / _PARTS), percent((number + 1) / _PARTS)
    if number:
        return tr("{first} to {last}", first=start, last=end)
    return tr("The best {share}", share=end)


def _place(result: TournamentResult) -> str:
    return tr("{place} of {players}", place=ordinal(result.place), players=result.players)


def _about(result: TournamentResult) -> str:
    room = ROOMS_BY_ID.get(result.room)
    name = room.title if room else result.name or tr(STRUCTURE_TITLES[result.structure])
    paid = tr("{amount} paid in", amount=format_money(result.cost))
    return dotted(date_and_time(result.when), name, paid)


def _net(result: TournamentResult) -> str:
    return format_money(result.won - result.cost, signed=True)


class TournamentsModel(ListModel[TournamentResult]):
    def text(self, item: TournamentResult) -> str:
        return dotted(_place(item), _net(item), _about(item))


class TournamentDelegate(ItemDelegate[TournamentResult]):
    def item_height(self, item: TournamentResult, width: float, scale: float) -> float:
        return _ROW * scale

    def paint_item(
        self, painter: QPainter, item: TournamentResult, box: QRectF, scale: float
    ) -> None:
        paint_result_row(
            painter,
            box,
            scale,
            (_place(item), _about(item)),
            _net(item),
            float(item.won - item.cost),
        )


class TournamentsView(EvenListView):
    row_height = _ROW


class TournamentsTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.entries, self.cashes = Headline(tr("Entries")), Headline(tr("Cashes"))
        self.gain = Headline(tr("Return"))
        self.finishes, self.results = BarChart(tr("Where you finish")), TournamentsModel(self)
        note = label(
            tr("From the best places to the worst. By luck alone, the bars would be equal."),
            "quiet",
            wrap=True,
        )
        title = label(tr("Where you finish"), "figure")
        places = column(title, note, self.finishes, STRETCH, margins=(18, 14, 18, 12))
        view = TournamentsView(tr("Your tournaments"), self.results, TournamentDelegate())
        listed = column(label(tr("Your tournaments"), "figure"), view, margins=(18, 14, 10, 12))
        lower = row(frame(listed, "card"), frame(places, "card", width=420), gap=12)
        page = column(row(self.entries, self.cashes, self.gain, gap=12), lower, gap=12)
        page.setStretch(1, 1)
        self.setLayout(page)

    def show_results(self, results: Sequence[TournamentResult]) -> None:
        """One at least."""
        totals, count = TournamentTotals(results), len(results)
        cost = format_money(totals.cost)
        played = ngettext(
            "In {count} tournament, for {cost}.",
            "In {count} tournaments, for {cost}.",
            count,
            cost=cost,
        )
        self.entries.show_figure(number(totals.entries), played)
        cashed = tr("You won a prize in {share} of them.", share=percent(totals.cashes / count))
        wins = ngettext("You came first once.", "You came first {count} times.", totals.wins)
        self.cashes.show_figure(number(totals.cashes), paragraph(cashed, wins * bool(totals.wins)))
        rate = totals.return_on_entries
        share = "" if rate is None else tr("That is {share} of your entries.", share=percent(rate))
        luck = tr("In so few tournaments, luck decides most of it.") if count < _MANY else ""
        net = format_money(totals.net, signed=True)
        self.gain.show_figure(net, paragraph(share, luck), float(totals.net))
        counts = enumerate(totals.finishes_by_part(_PARTS))
        self.finishes.show_bars([Bar(_part(at), n, number(n), Colour.ACCENT) for at, n in counts])
        self.results.set_items(results)
