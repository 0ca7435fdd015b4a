"""Explore's model: any cards in any hands, and what follows from them."""

import random
from functools import partial

from PySide6.QtCore import QObject, Signal

from holdem_desktop.analysis.outs import unseen
from holdem_desktop.analysis.tasks import pocket_equities
from holdem_desktop.engine.cards import Card, Cards, parse_cards
from holdem_desktop.engine.rules import MOST_SEATS, Rules, Structure
from holdem_desktop.game.roster import Roster
from holdem_desktop.guide.showdown_explanation import Contender, ShowdownExplanation, explain
from holdem_desktop.lessons.exercise_table import contender
from holdem_desktop.lessons.lesson import seated
from holdem_desktop.text.hands import hand_title
from holdem_desktop.text.numbers import chance, percent
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.overlay import Overlay, Target
from holdem_desktop.ui.table.seat_status import Status, Tone

_TRIALS = 100_000
_BOARD = tuple(Target(None, number) for number in range(5))


class ExploreModel(QObject):
    changed = Signal()

    def __init__(self, model: GameModel, tasks: TaskRunner, rng: random.Random) -> None:
        super().__init__(model)
        self._model, self._tasks, self._rng = model, tasks, rng
        self.seats = 2
        self.cards = dict(zip(self.places, parse_cards("Ah Kh Qs Qd Jh 7h 2c"), strict=False))
        self.cursor: Target = _BOARD[3]
        self.equities: tuple[float, ...] = ()
        """By seat; empty while they are being counted, or if the board is incomplete."""
        self.set_seats(self.seats)

    @property
    def places(self) -> list[Target]:
        """In the order in which they are filled."""
        return [*(Target(seat, n) for seat in range(self.seats) for n in (0, 1)), *_BOARD]

    @property
    def board(self) -> Cards:
        return tuple(self.cards[place] for place in _BOARD if place in self.cards)

    def pocket(self, seat: int) -> Cards:
        return tuple(self.cards[p] for p in (Target(seat, 0), Target(seat, 1)) if p in self.cards)

    @property
    def contenders(self) -> dict[int, Contender]:
        """The hands that are complete, once there is a flop."""
        whole = [seat for seat in range(self.seats) if len(self.pocket(seat)) == 2]
        board = self.board
        return {s: contender(s, self.pocket(s), board) for s in whole if len(board) >= 3}

    @property
    def why(self) -> ShowdownExplanation | None:
        return explain(hands) if len(hands := list(self.contenders.values())) > 1 else None

    @property
    def has_unknown_cards(self) -> bool:
        """A hand is incomplete, so the equities are sampled."""
        return any(len(self.pocket(seat)) < 2 for seat in range(self.seats))

    @property
    def shares(self) -> list[str]:
        waiting = ["" if len(self.board) in (1, 2) else "…"] * self.seats
        if self.has_unknown_cards:
            return [tr("about {percent}", percent=chance(e)) for e in self.equities] or waiting
        return [percent(equity, 1) for equity in self.equities] or waiting

    @property
    def next_deal(self) -> str:
        """What `deal` would do."""
        if self.has_unknown_cards:
            return tr("Deal the hands")
        stages = {3: tr("Deal the turn"), 4: tr("Deal the river"), 5: tr("Deal again")}
        return stages.get(len(self.board), tr("Deal the flop"))

    def set_seats(self, seats: int) -> None:
        self.seats = min(seats, MOST_SEATS)
        self.cards = {place: card for place, card in self.cards.items() if place in self.places}
        self._model.open(Roster(seated([1] * self.seats), Rules(Structure.LIMIT, 1, 2), ""))
        self._advance(self.places[-1])

    def select(self, place: Target) -> None:
        """Point at a place; if it is pointed at already, empty it."""
        if place == self.cursor and place in self.cards:
            self.remove()
        else:
            self.cursor = place
            self._show()

    def move_cursor(self, steps: int) -> None:
        self.cursor = self.places[(self.places.index(self.cursor) + steps) % len(self.places)]
        self._show()

    def put(self, card: Card) -> None:
        """Lay a card at the cursor, from the deck or from wherever it lies."""
        self.cards = {place: held for place, held in self.cards.items() if held != card}
        self.cards[self.cursor] = card
        self._advance(self.cursor)

    def give(self, pocket: Cards) -> None:
        """To the hand at the cursor, or else the first."""
        self.cards = {place: card for place, card in self.cards.items() if card not in pocket}
        seat = self.cursor.seat or 0
        self.cards |= {Target(seat, number): card for number, card in enumerate(pocket)}
        self._advance(Target(seat, 1))

    def remove(self) -> None:
        """Empty the place at the cursor or, if it is empty, the last full one before it."""
        before = self.places[: self.places.index(self.cursor) + 1]
        self.cursor = next(
            (place for place in reversed(before) if place in self.cards), self.cursor
        )
        self.cards.pop(self.cursor, None)
        self._recount()

    def clear(self) -> None:
        self.cards = {}
        self._advance(self.places[-1])

    def deal(self) -> None:
        """At random: the empty hands, or else the next stage of the board, or else afresh."""
        if len(self.cards) == len(self.places):
            self.cards = {}
        empty = [place for place in self.places if place not in self.cards]
        hands = [place for place in empty if place.seat is not None]
        due = hands or empty[: max(1, 3 - len(self.board))]
        deck = unseen(tuple(self.cards.values()))
        self.cards |= dict(zip(due, self._rng.sample(deck, len(due)), strict=True))
        self._advance(due[-1])

    def _advance(self, last: Target) -> None:
        start = self.places.index(last) + 1
        ring = self.places[start:] + self.places[:start]
        self.cursor = next((place for place in ring if place not in self.cards), last)
        self._recount()

    def _recount(self) -> None:
        self.equities = ()
        self._tasks.cancel(self._counted)
        if len(self.board) not in (1, 2):
            pockets = tuple(self.pocket(seat) for seat in range(self.seats))
            trials = _TRIALS if self.has_unknown_cards else None
            self._tasks.submit(partial(pocket_equities, pockets, self.board, trials), self._counted)
        self._show()

    def _counted(self, equities: tuple[float, ...]) -> None:
        self.equities = equities
        self._show()

    def _show(self) -> None:
        why, seats = self.why, range(self.seats)
        winners = why.winners if why else ()
        labels = {
            seat: Status(
                hand_title(each.hand.strength), Tone.WINNER if each in winners else Tone.PLAIN
            )
            for seat, each in self.contenders.items()
        }
        settled = len(self.cards) == len(self.places)
        self._model.set_overlay(
            Overlay(
                {s: (self.cards.get(Target(s, 0)), self.cards.get(Target(s, 1))) for s in seats},
                tuple(self.cards.get(place) for place in _BOARD),
                labels=labels,
                captions=dict(enumerate(self.shares)),
                winning=tuple(card for each in winners for card in each.hand.five) * settled,
                targets=tuple(self.places),
                cursor=self.cursor,
                real_game=False,
            )
        )
        self.changed.emit()
