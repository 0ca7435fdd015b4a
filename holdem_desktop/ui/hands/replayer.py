"""A recorded hand as a source of frames: played, stepped, or sought in any order."""

from bisect import bisect_left, bisect_right
from functools import partial

from PySide6.QtCore import QObject, Signal

from holdem_desktop.analysis.tasks import pocket_equities
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import BetsCollected, HandEnded, TurnBegan
from holdem_desktop.engine.state import Phase
from holdem_desktop.game.record import HandRecord
from holdem_desktop.game.timeline import Timeline
from holdem_desktop.text.amounts import format_money
from holdem_desktop.text.numbers import chance
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.overlay import Overlay, Target

_PAUSE = 550
_TRIALS = 100_000


class Replayer(QObject):
    changed = Signal()

    timeline: Timeline

    def __init__(self, model: GameModel, tasks: TaskRunner) -> None:
        super().__init__(model)
        self._model, self._tasks = model, tasks
        self.step = self.seat = 0
        """The step that is shown, or that the table is moving to."""
        self.playing = self.all_cards = self._moving = False
        self.stops: list[int] = []
        """The steps worth resting on."""
        self._counted_for: tuple[tuple[int, ...], tuple[Cards, ...], Cards] | None = None
        self._equities: dict[int, str] = {}
        self._is_open = False
        model.drained.connect(self._arrived)
        model.changed.connect(self._update_overlay)

    def open(self, record: HandRecord, seat: int) -> None:
        """At the first decision."""
        self.timeline, self.seat, self._is_open = Timeline(record), seat, True
        events = [step.event for step in self.timeline.steps]
        self.stops = [
            number
            for number, (event, following) in enumerate(
                zip(events, [*events[1:], None], strict=True)
            )
            if following is None
            or not (
                isinstance(following, TurnBegan | HandEnded) or isinstance(event, BetsCollected)
            )
        ]
        self.seek(self._street_stops[0] if self._street_stops else 0)

    def close(self) -> None:
        self.playing, self._counted_for, self._is_open = False, None, False
        self._tasks.cancel(self._counted)
        self._model.stop()

    @property
    def at_the_end(self) -> bool:
        return self.step == self.stops[-1]

    @property
    def street(self) -> int:
        """Of the timeline's streets; -1 before the deal."""
        return bisect_right([start.step for start in self.timeline.streets], self.step) - 1

    def seek(self, step: int) -> None:
        self.playing = False
        self._draw(step)

    def back(self) -> None:
        self.seek(self.stops[max(0, bisect_left(self.stops, self.step) - 1)])

    def forward(self) -> None:
        self.playing = False
        self._advance()

    def to_street(self, number: int) -> None:
        stops = self._street_stops
        self.seek(
            stops[number] if 0 <= number < len(stops) else self.stops[-1 if number > 0 else 0]
        )

    def toggle_playing(self) -> None:
        if not self.playing and self.at_the_end:
            self._draw(self.stops[0])
        self.playing = not self.playing
        if self.playing:
            self._advance()
        self.changed.emit()

    def view_from(self, seat: int) -> None:
        self.seat = seat % len(self.timeline.record.names)
        self.seek(self.step)

    def turn_up(self, all_cards: bool) -> None:
        self.all_cards = all_cards
        self._update_overlay()
        self.changed.emit()

    @property
    def _street_stops(self) -> list[int]:
        return [self.stops[bisect_left(self.stops, start.step)] for start in self.timeline.streets]

    def _draw(self, step: int) -> None:
        model, timeline = self._model, self.timeline
        self.step, self._moving = step, False
        model.open(timeline.roster)
        for note in timeline.notes:
            model.noticed.emit(tr("Note: {note}", note=note))
        if timeline.record.third_board:
            text = tr("The board is run three times, and each run decides a third of the pot")
            model.noticed.emit(text)
        elif timeline.record.second_board:
            model.noticed.emit(tr("The board is run twice, and each run decides half of the pot"))
        model.jump(timeline.frame(number, self.seat) for number in range(step + 1))
        self._report_results()
        self.changed.emit()

    def _advance(self) -> None:
        if self._moving:
            self._draw(self.step)
        if self.at_the_end:
            return
        first, self.step = self.step + 1, self.stops[bisect_right(self.stops, self.step)]
        if self.timeline.steps[first].rewinds:
            self._draw(self.step)
            self._model.show(())
            return
        self._moving = True
        self._model.show(self.timeline.frame(n, self.seat) for n in range(first, self.step + 1))
        self.changed.emit()

    def _arrived(self) -> None:
        if not self._is_open:
            return
        if self._moving:
            self._report_results()
        self._moving = False
        self.playing &= not self.at_the_end
        if self.playing:
            self._model.after(_PAUSE, lambda: self._advance() if self.playing else None)
        self.changed.emit()

    def _report_results(self) -> None:
        if not self.at_the_end:
            return
        net, roster = self.timeline.net, self.timeline.roster
        gains = ", ".join(
            f"{seat.title} {format_money(gain, roster.rules.money.symbol, signed=True)}"
            for seat, gain in zip(roster.seats, net or (), strict=False)
            if gain
        )
        result = tr("Result: {gains}", gains=gains) if gains else tr("Result: even")
        self._model.noticed.emit(result if net else tr("The record gives no result"))

    def _update_overlay(self) -> None:
        if not self._is_open or (view := self._model.view) is None:
            return
        record = self.timeline.record
        known = record.pockets or () if self.all_cards else ()
        question = None
        if (
            known
            and view.state.contested
            and not view.state.awards
            and view.state.phase is not Phase.POSTING
        ):
            seats = tuple(view.state.live_seats)
            question = (seats, tuple(known[seat] for seat in seats), view.state.board)
        if question != self._counted_for:
            self._counted_for, self._equities = question, {}
            self._tasks.cancel(self._counted)
            if question:
                exact = all(len(pocket) == 2 for pocket in question[1])
                count = partial(pocket_equities, *question[1:], None if exact else _TRIALS)
                self._tasks.submit(count, self._counted)
        self._model.set_overlay(
            Overlay(
                {seat: cards for seat, cards in enumerate(known) if cards},
                captions=dict.fromkeys(record.unknown_stacks, "?"),
                equities=self._equities,
                targets=tuple(map(Target, range(len(record.names)))),
            )
        )

    def _counted(self, shares: tuple[float, ...]) -> None:
        if self._counted_for:
            self._equities = {
                s: chance(share) for s, share in zip(self._counted_for[0], shares, strict=True)
            }
            self._update_overlay()
