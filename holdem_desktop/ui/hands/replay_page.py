"""The page on which a recorded hand is replayed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from holdem_desktop.game.practice import PracticeConfig
from holdem_desktop.game.record import HandRecord
from holdem_desktop.storage.library import HandRow
from holdem_desktop.ui.common import actions
from holdem_desktop.ui.common.choices import Toggle
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import STRETCH, Button, column, focus_first, row
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.common.sheet import present
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.hands.hand_sheets import CopySheet, NoteSheet
from holdem_desktop.ui.hands.playback_controls import PlaybackControls
from holdem_desktop.ui.hands.replay_review import GradeStrip, ReplayAdvice
from holdem_desktop.ui.hands.replay_review_model import ReplayReviewModel
from holdem_desktop.ui.hands.replayer import Replayer
from holdem_desktop.ui.play.deck_sheets import DeckSheet
from holdem_desktop.ui.play.side_panel import SidePanel
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.overlay import Target
from holdem_desktop.ui.table.scene.view import TableView
from holdem_desktop.ui.table.sounds import Sounds


class ReplayPage(QWidget):
    left = Signal()
    neighbour_wanted = Signal(int)
    practice_wanted = Signal(PracticeConfig)
    marked = Signal(int)

    hand: HandRow

    def __init__(self, profile: Profile, tasks: TaskRunner) -> None:
        super().__init__()
        self._profile, self.model = profile, GameModel(profile, self)
        self._sounds, self.replayer = Sounds(self.model), Replayer(self.model, tasks)
        self.review = ReplayReviewModel(self.replayer, tasks)
        self.advice = ReplayAdvice(self.model, self.review)
        self.grades = GradeStrip(self.model, self.review)
        self.view, self.panel = TableView(self.model), SidePanel(self.model, tasks, self.advice)
        self.playback, self.remark = (
            PlaybackControls(self.replayer, self.grades),
            ElidedLabel("quiet"),
        )
        self.back_button = Button("", "small", self.left.emit)
        self.above_button = Button("Hand above", "flat", lambda: self.neighbour_wanted.emit(-1))
        self.below_button = Button("Hand below", "flat", lambda: self.neighbour_wanted.emit(1))
        self.bookmark_button = Button("Bookmark", "small", self._bookmark)
        self.bookmark_button.setCheckable(True)
        self.note_button, self.copy_button = (
            Button("Note", "small", self._note),
            Button("Copy", "small", self._copy),
        )
        self.deck_button = Button("Check the deal", "small", self._show_deck)
        self.seat_button = Button("Next seat", "small", self._next_seat)
        self.seat_button.setToolTip("View from the next seat (V), or click any player")
        self.all_cards = Toggle("All known cards")
        self.practice_button = Button("Play from here", "primary", self._practise)
        self.practice_button.setToolTip("At any decision: take that seat, and play on (H)")
        self._lay_out()
        self._bind_keys()
        focus_first(self, self.view)
        self.all_cards.toggled.connect(self.replayer.turn_up)
        self.view.picked.connect(self._view_from)
        self.replayer.changed.connect(self._follow)
        self.grades.pressed.connect(self._show_grade)

    def open(self, hand: HandRow, record: HandRecord) -> None:
        self.hand = hand
        self.deck_button.setVisible(record.proof is not None)
        named = record.names.index(hand.player) if hand.player in record.names else 0
        self.replayer.open(record, named if record.hero is None else record.hero)

    def show_decision(self, actions_before: int) -> None:
        self.review.find(actions_before)
        self.panel.coach.open_advice()

    def _lay_out(self) -> None:
        self.view.setLayout(
            column(row(self.above_button, STRETCH, self.below_button), STRETCH, margins=6)
        )
        viewing = row(
            self.remark, self.panel.coach.table_button, self.seat_button, self.all_cards, gap=8
        )
        viewing.setStretch(0, 1)
        tools = row(
            self.back_button, self.bookmark_button, self.note_button, self.copy_button,
            self.deck_button, STRETCH, self.practice_button, gap=6,
        )  # fmt: skip
        table = column(
            self.view, column(viewing, self.playback, tools, gap=6, margins=(20, 0, 20, 14)), gap=0
        )
        table.setStretch(0, 1)
        self.setLayout(row(table, self.panel, gap=0))
        self.panel.follow_settings()

    def _bind_keys(self) -> None:
        replayer = self.replayer
        actions.bind(
            self,
            actions.REPLAYING,
            {
                "Space": replayer.toggle_playing,
                "earlier": replayer.back,
                "later": replayer.forward,
                "street back": lambda: replayer.to_street(replayer.street - 1),
                "street on": lambda: replayer.to_street(replayer.street + 1),
                "start": self.playback.start.click,
                "end": self.playback.end.click,
                "hand above": self.above_button.click,
                "hand below": self.below_button.click,
                "V": self._next_seat,
                "U": self.all_cards.toggle,
                "D": self._next_decision,
                "G": self.panel.coach.open_ranges,
                "H": self.practice_button.click,
                "B": self.bookmark_button.click,
                "N": self._note,
                "C": self._copy,
                "back": self.left.emit,
            },
        )

    def _follow(self) -> None:
        replayer, timeline = self.replayer, self.replayer.timeline
        deciding = timeline.to_decide(replayer.step)
        self.practice_button.setEnabled(deciding is not None)
        self.bookmark_button.setChecked(self.hand.bookmarked)
        remarks = (
            "Nobody is to act"
            if deciding is None
            else f"{self.model.words.does(deciding, 'act')} next",
            " ".join(self.hand.note[:200].split()),
            "The Log has a note on this record" * bool(timeline.notes),
        )
        self.remark.setText("  ·  ".join(filter(None, remarks)))

    def _show_grade(self, number: int) -> None:
        self.review.go_to(number)
        self.panel.coach.open_advice()

    def _next_decision(self) -> None:
        self.review.go_on()
        self.panel.coach.open_advice()

    def _view_from(self, target: Target) -> None:
        self.replayer.view_from(target.seat or 0)

    def _next_seat(self) -> None:
        self.replayer.view_from(self.replayer.seat + 1)

    def _practise(self) -> None:
        self.replayer.seek(self.replayer.step)
        self.practice_wanted.emit(PracticeConfig(self.replayer.timeline.record, self.replayer.step))

    def _bookmark(self) -> None:
        with self._profile.report_errors():
            self._profile.library.bookmark([self.hand.id], not self.hand.bookmarked)
        self._reread()

    def _note(self) -> None:
        present(NoteSheet(self._profile, self.hand, self._reread), self)

    def _reread(self) -> None:
        with self._profile.report_errors():
            self.hand = self._profile.library.row(self.hand.id) or self.hand
        self.marked.emit(self.hand.id)
        self._follow()

    def _copy(self) -> None:
        present(CopySheet(self.replayer.timeline.record), self)

    def _show_deck(self) -> None:
        record = self.replayer.timeline.record
        if record.proof:
            present(DeckSheet(self._profile, record, record.proof), self)
