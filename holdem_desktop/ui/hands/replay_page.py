"""The page on which a recorded hand is replayed."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from holdem_desktop.game.practice import PracticeConfig
from holdem_desktop.game.record import HandRecord
from holdem_desktop.storage.library import HandRow
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.actions import bind, key_text
from holdem_desktop.ui.common.buttons import Button
from holdem_desktop.ui.common.choices import Toggle
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.labels import ElidedLabel
from holdem_desktop.ui.common.layouts import STRETCH, column, row
from holdem_desktop.ui.common.menu_button import MenuButton
from holdem_desktop.ui.common.navigation import HandOnFreeTable, Navigator
from holdem_desktop.ui.common.settings_model import SettingsModel
from holdem_desktop.ui.common.sheet import present
from holdem_desktop.ui.common.task_runner import TaskRunner
from holdem_desktop.ui.hand_library import HandLibrary
from holdem_desktop.ui.hands.hand_sheets import CopySheet
from holdem_desktop.ui.hands.note_sheet import NoteSheet
from holdem_desktop.ui.hands.playback_controls import PlaybackControls
from holdem_desktop.ui.hands.replay_review import GradeStrip, ReplayAdvice
from holdem_desktop.ui.hands.replay_review_model import ReplayReviewModel
from holdem_desktop.ui.hands.replayer import Replayer
from holdem_desktop.ui.play.deck_sheets import DeckSheet
from holdem_desktop.ui.play.side_panel import SidePanel
from holdem_desktop.ui.printing.hand_strip import hand_strip
from holdem_desktop.ui.printing.paper import Printout
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.overlay import Target
from holdem_desktop.ui.table.scene.view import TableView
from holdem_desktop.ui.table.sounds import Sounds
from holdem_desktop.ui.table.why import WhyButton
from holdem_desktop.ui.teaching import PositionForLesson, PresentHand
from holdem_desktop.ui.theme.colours import Colour


class ReplayPage(QWidget):
    left = Signal()
    neighbour_wanted = Signal(bool)
    """True for the newer one."""
    practice_wanted = Signal(PracticeConfig)
    marked = Signal(int)

    hand: HandRow

    def __init__(
        self, settings: SettingsModel, library: HandLibrary, tasks: TaskRunner, navigator: Navigator
    ) -> None:
        super().__init__()
        self._library, self.model = library, GameModel(settings, self)
        self._navigator = navigator
        self._sounds, self.replayer = Sounds(self.model), Replayer(self.model, tasks)
        self.review = ReplayReviewModel(self.replayer, tasks)
        self.advice = ReplayAdvice(self.model, self.review)
        self.grades = GradeStrip(self.model, self.review)
        self.view, self.panel = (
            TableView(self.model),
            SidePanel(self.model, tasks, self.advice, navigator),
        )
        self.playback, self.remark = (
            PlaybackControls(self.replayer, self.grades),
            ElidedLabel("quiet"),
        )
        self.back_button = Button("", "small", self.left.emit)
        self.newer_button, self.older_button = (
            Button(tr(command.text), "flat", partial(self.neighbour_wanted.emit, newer))
            for command, newer in ((Command.NEWER_HAND, True), (Command.OLDER_HAND, False))
        )
        self.bookmark_button = Button(tr(Command.BOOKMARK.text), "small", self._bookmark)
        self.bookmark_button.setCheckable(True)
        self.note_button = Button(tr("Note"), "small", self._note)
        self.copy_button = Button(tr("Copy"), "small", self._copy)
        self.deck_button = Button(tr("Check the deal"), "small", self._show_deck)
        self.seat_button = Button(tr("Next seat"), "small", self._next_seat)
        self.seat_button.setToolTip(
            tr(
                "View from the next seat ({key}), or click any player",
                key=key_text(Command.NEXT_SEAT),
            )
        )
        self.why_button = WhyButton(self.model)
        self.all_cards = Toggle(tr("All known cards"))
        self.practice_button = MenuButton(tr("From here"), "primary", upward=True)
        self.practice_button.show_icon("icons/down", Colour.INK)
        self.play_action = self.practice_button.add(
            tr(Command.PLAY_FROM_HERE.text), self._practise, Command.PLAY_FROM_HERE
        )
        self.free_table_action = self.practice_button.add(
            tr(Command.TO_FREE_TABLE.text), self._to_free_table, Command.TO_FREE_TABLE
        )
        self.practice_button.entries.addSeparator()
        self.lesson_action = self.practice_button.add(tr("Use in a lesson"), self._use_in_lesson)
        for each in (Command.PRESENT, Command.PRINT):
            self.practice_button.add_command(each)
        self._lay_out()
        self._bind_keys()
        set_initial_focus(self, self.view)
        self.all_cards.toggled.connect(self.replayer.turn_up)
        self.view.picked.connect(self._view_from)
        self.replayer.changed.connect(self._refresh)
        self.grades.pressed.connect(self._show_grade)
        self.advice.card.lesson_wanted.connect(navigator.go)

    def open(self, hand: HandRow, record: HandRecord) -> None:
        self.hand = hand
        self.deck_button.setVisible(record.proof is not None)
        named = record.names.index(hand.player) if hand.player in record.names else 0
        self.replayer.open(record, named if record.hero is None else record.hero)

    def show_decision(self, actions_before: int) -> None:
        self.review.find(actions_before)
        self.panel.coach.open_advice()

    def to_present(self) -> PresentHand:
        replayer = self.replayer
        replayer.seek(replayer.step)
        return PresentHand(replayer.timeline.record, replayer.seat, replayer.step)

    def to_print(self) -> Printout:
        replayer = self.replayer
        return hand_strip(replayer.timeline, replayer.seat, all_cards=replayer.all_cards)

    def _use_in_lesson(self) -> None:
        replayer, timeline = self.replayer, self.replayer.timeline
        replayer.seek(replayer.step)
        actions = len(timeline.steps[replayer.step].state.history)
        self._navigator.go(PositionForLesson(timeline.record, replayer.seat, actions))

    def _lay_out(self) -> None:
        self.view.setLayout(
            column(row(self.older_button, STRETCH, self.newer_button), STRETCH, margins=6)
        )
        viewing = row(self.remark, self.why_button, self.seat_button, self.all_cards, gap=8)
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
        self.panel.apply_settings()

    def _bind_keys(self) -> None:
        replayer = self.replayer
        bind(
            self,
            {
                Command.PLAY_OR_PAUSE: replayer.toggle_playing,
                Command.STEP_BACK: replayer.back,
                Command.STEP_ON: replayer.forward,
                Command.STREET_BACK: lambda: replayer.to_street(replayer.street - 1),
                Command.STREET_ON: lambda: replayer.to_street(replayer.street + 1),
                Command.TO_START: self.playback.start.click,
                Command.TO_END: self.playback.end.click,
                Command.NEWER_HAND: self.newer_button.click,
                Command.OLDER_HAND: self.older_button.click,
                Command.NEXT_SEAT: self._next_seat,
                Command.ALL_CARDS: self.all_cards.toggle,
                Command.NEXT_DECISION: self._next_decision,
                Command.WHY: self.why_button.explain,
                Command.RANGES: self.panel.coach.open_ranges,
                Command.PLAY_FROM_HERE: self._practise,
                Command.TO_FREE_TABLE: self._to_free_table,
                Command.BOOKMARK: self.bookmark_button.click,
                Command.NOTE: self._note,
                Command.COPY: self._copy,
                Command.BACK: self.left.emit,
                Command.CLOSE_REPLAY: self.left.emit,
            },
        )

    def _refresh(self) -> None:
        replayer, timeline = self.replayer, self.replayer.timeline
        deciding = timeline.to_decide(replayer.step)
        self.play_action.setEnabled(deciding is not None)
        self.bookmark_button.setChecked(self.hand.bookmarked)
        if deciding is None:
            turn = tr("Nobody is to act")
        elif deciding == timeline.roster.you:
            turn = tr("You act next")
        else:
            turn = tr("{name} acts next", name=self.model.table_text.name(deciding))
        oddity = tr("The Log has a note on this record") if timeline.notes else ""
        self.remark.setText(dotted(turn, " ".join(self.hand.note[:200].split()), oddity))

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

    def _to_free_table(self) -> None:
        self.replayer.seek(self.replayer.step)
        state = self.replayer.timeline.steps[self.replayer.step].state
        self._navigator.go(HandOnFreeTable(self.hand.id, len(state.history)))

    def _practise(self) -> None:
        if not self.play_action.isEnabled():
            return
        self.replayer.seek(self.replayer.step)
        self.practice_wanted.emit(PracticeConfig(self.replayer.timeline.record, self.replayer.step))

    def _bookmark(self) -> None:
        with self._library.report_errors():
            self._library.hands.bookmark([self.hand.id], not self.hand.bookmarked)
        self._reread()

    def _note(self) -> None:
        present(NoteSheet(self._library, self.hand, self._reread), self)

    def _reread(self) -> None:
        with self._library.report_errors():
            self.hand = self._library.hands.row(self.hand.id) or self.hand
        self.marked.emit(self.hand.id)
        self._refresh()

    def _copy(self) -> None:
        present(CopySheet(self.replayer.timeline.record), self)

    def _show_deck(self) -> None:
        record = self.replayer.timeline.record
        if record.proof:
            present(DeckSheet(self.model.settings, record, record.proof), self)
