"""The one window: its four sections, the sheet over them, and the banner for trouble.

What the first screen does not need is imported when first opened, so that it appears quickly.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget
from shiboken6 import isValid

from holdem_desktop.ui.common import actions
from holdem_desktop.ui.common.accessibility import announce, introduce
from holdem_desktop.ui.common.layouts import Button, column, frame, give_focus, label, rescale, row
from holdem_desktop.ui.common.profile import Profile
from holdem_desktop.ui.common.section import Section
from holdem_desktop.ui.play.section import PlaySection
from holdem_desktop.ui.shell.background_review import BackgroundReview
from holdem_desktop.ui.shell.top_bar import HANDS, LEARN, PLAY, PROGRESS, TopBar
from holdem_desktop.ui.theme import theme

if TYPE_CHECKING:
    from holdem_desktop.ui.common.sheet import Sheet
    from holdem_desktop.ui.common.task_runner import TaskRunner
    from holdem_desktop.ui.hands.section import HandsSection
    from holdem_desktop.ui.learn.section import LearnSection
    from holdem_desktop.ui.progress.section import ProgressSection


class Window(QWidget):
    def __init__(self, profile: Profile, seed: int | None = None) -> None:
        super().__init__()
        self.profile, self._seed = profile, seed
        self.learn: LearnSection | None = None
        self.hands: HandsSection | None = None
        self.progress: ProgressSection | None = None
        self.sheet: Sheet | None = None
        self._opener: QWidget | None = None
        """What had the keyboard before the sheet did."""
        self._introduced: QWidget | None = None
        self._introducing = QTimer(self, singleShot=True)  # The way to a page may pass others.
        self._introducing.timeout.connect(lambda: introduce(self.sheet or self.page))
        self._tasks: TaskRunner | None = None
        self._sections: dict[str, Section] = {}
        self._current, self._must_close = PLAY, False
        self.setObjectName("window")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setWindowTitle("Hold'em")
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self.setAcceptDrops(True)
        self._place()

        self._reviewing = BackgroundReview(profile, self.tasks, self)
        self.bar, self._stack = TopBar(profile), QStackedWidget()
        self.play = PlaySection(profile, self.tasks, seed)
        self.trouble = label("", wrap=True)
        notice = row(
            self.trouble, Button("Dismiss", "small", self._dismiss), margins=(20, 6, 12, 6)
        )
        notice.setStretch(0, 1)
        self._banner = frame(notice, "banner")
        self._content = frame(column(self.bar, self._banner, self._stack, gap=0))
        self.setLayout(column(self._content))
        self._connect()
        self._add(PLAY, self.play)
        self._rescale()
        self.report(profile.opening_trouble)
        self._show(PLAY)

    @property
    def page(self) -> QWidget:
        section = self._sections[self._current]
        return section.currentWidget() or section

    def report(self, trouble: str) -> None:
        self.trouble.setText(trouble)
        self._banner.setVisible(bool(trouble))
        announce(self, trouble)

    def tasks(self) -> TaskRunner:
        """The worker process starts when it is first needed."""
        if self._tasks is None:
            from holdem_desktop.ui.common.task_runner import TaskRunner

            self._tasks = TaskRunner(self)
            self._tasks.failed.connect(self.report)
        return self._tasks

    def play_now(self, *, ask: bool = True) -> None:
        """The game that is open or saved, or else the default one."""
        self._show(PLAY)
        self.play.play_on(ask=ask)

    def show_learn(self) -> LearnSection:
        if self.learn is None:
            from holdem_desktop.ui.learn.section import LearnSection

            self.learn = LearnSection(self.profile, self.tasks, self._seed)
            self.learn.game_wanted.connect(self.play_now)
            self.learn.full_screen_wanted.connect(self._toggle_full_screen)
            self._add(LEARN, self.learn)
        self._show(LEARN)
        return self.learn

    def show_hands(self) -> HandsSection:
        if self.hands is None:
            from holdem_desktop.ui.hands.section import HandsSection

            self.hands = HandsSection(self.profile, self.tasks, self._seed)
            self.hands.table_wanted.connect(lambda: self._show(PLAY))
            self._add(HANDS, self.hands)
        self.hands.catch_up(withhold_last=self.play.ahead_of_the_screen)
        self._show(HANDS)
        return self.hands

    def show_progress(self) -> ProgressSection:
        if self.progress is None:
            from holdem_desktop.ui.progress.section import ProgressSection

            self.progress = ProgressSection(self.profile, self.tasks)
            self.progress.page.game_wanted.connect(self.play_now)
            self._add(PROGRESS, self.progress)
        self.progress.page.model.catch_up(withhold_last=self.play.ahead_of_the_screen)
        self._show(PROGRESS)
        return self.progress

    def open_lesson(self, chapter: str) -> None:
        self.show_learn().open_lesson(chapter)

    def retry_mistakes(self, of_last: int | None = None) -> None:
        self.show_learn().retry_mistakes(of_last)

    def replay_decision(self, hand: int, decision: int) -> None:
        self.show_hands().open_decision(hand, decision)

    def open_files(self, paths: Sequence[Path]) -> None:
        """A lesson is opened; hand histories are imported, and a single file is then replayed."""
        single = len(paths) == 1 and not paths[0].is_dir()
        if single and paths[0].suffix.lower() == ".toml":
            self.show_learn().open_file(paths[0])
        else:
            self.show_hands().import_files(paths, then_replay=single)

    def open_sheet(self, sheet: Sheet) -> None:
        self.close_sheet()
        self.sheet, self._opener = sheet, self.focusWidget()
        sheet.setParent(self)
        sheet.closed.connect(self.close_sheet)
        rescale(sheet)
        sheet.setGeometry(self.rect())
        sheet.show()
        give_focus(sheet)
        self._follow()

    def close_sheet(self) -> None:
        if sheet := self.sheet:
            self.sheet = None
            self._follow()
            give_focus(self.page)
            if (opener := self._opener) and isValid(opener) and opener.isVisible():
                opener.setFocus()
            sheet.hide()
            sheet.deleteLater()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()
        if self.sheet:
            self.sheet.setGeometry(self.rect())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not self.sheet and any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)  # Never a move: the file stays put.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        urls = event.mimeData().urls()
        self.open_files([Path(url.toLocalFile()) for url in urls if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._must_close and (problem := self.profile.flush()):
            event.ignore()
            self._ask_to_lose(problem)
            return
        self.close_sheet()
        self._content.setEnabled(False)
        for section in self._sections.values():
            section.shut_down()
        self._reviewing.close()
        if self._tasks:
            self._tasks.close()
        self.profile.update(window=bytes(self.saveGeometry().toBase64().data()).decode())

    def _ask_to_lose(self, problem: str) -> None:
        from holdem_desktop.ui.common.sheet import ConfirmSheet

        self._must_close = True  # It is asked once: a second close is an answer too.
        text = f"{problem} If you mend that first, your latest play is saved within seconds."
        self.open_sheet(ConfirmSheet("Quit without saving?", text, "Quit anyway", self.close))

    def _place(self) -> None:
        stored = QByteArray.fromBase64(self.profile.settings.window.encode(errors="replace"))
        if not self.restoreGeometry(stored):
            room = self.screen().availableSize() - QSize(16, 48)  # The frame and the title bar.
            self.resize(theme.USUAL_WINDOW.boundedTo(room))

    def _connect(self) -> None:
        start = self.play.start_page
        self.profile.troubled.connect(self.report)
        self.profile.changed.connect(self._rescale)
        self.profile.mended.connect(self._mended)
        self.play.last_hand_wanted.connect(self._replay_last_hand)
        start.teach_me.connect(self._teach)
        start.edit_profile.connect(lambda: self._open("profile"))
        start.about.connect(lambda: self._open("about"))
        self.bar.keys_button.clicked.connect(lambda: self._open("keys"))
        self.bar.settings_button.clicked.connect(lambda: self._open("settings"))
        for name, tab in self.bar.tabs.items():
            tab.clicked.connect(lambda _=False, section=name: self._press_tab(section))
        actions.bind(
            self,
            actions.ANYWHERE,
            {
                **{name.lower(): tab.click for name, tab in self.bar.tabs.items()},
                "import": self._import,
                "glossary": lambda: self._open("glossary"),
                "panel": self.bar.toggle_panel,
                "mute": self.bar.toggle_sound,
                "settings": lambda: self._open("settings"),
                "full screen": self._toggle_full_screen,
                "keys": lambda: self._open("keys"),
                "quit": self.close,
            },
        )

    def _open(self, name: str) -> None:
        """Never in place of another sheet, which may hold a note or an import."""
        from holdem_desktop.ui.shell.sheets import named_sheet

        if not self.sheet:
            self.open_sheet(named_sheet(name, self.profile))

    def _add(self, name: str, section: Section) -> None:
        self._sections[name] = section
        self._stack.addWidget(section)
        rescale(section)
        section.changed.connect(self._follow)

    def _press_tab(self, name: str) -> None:
        if name == self._current:
            self._sections[name].go_home()
        if name == LEARN:
            self.show_learn()
        elif name == HANDS:
            self.show_hands()
        elif name == PROGRESS:
            self.show_progress()
        else:
            self._show(PLAY)

    def _import(self) -> None:
        if not self.sheet:
            self.show_hands().list.choose_files()

    def _show(self, name: str) -> None:
        self._current = name
        self._stack.setCurrentWidget(self._sections[name])
        self._follow()
        give_focus(self.page)

    def _follow(self) -> None:
        section = self._sections[self._current]
        self.bar.show_section(self._current)
        self.bar.status.setText(section.title)
        self.bar.panel_button.setVisible(section.has_panel)
        self._content.setEnabled(not self.sheet)
        for each in self._sections.values():
            each.hold(bool(self.sheet) or each is not section)
        if (shown := self.sheet or self.page) is not self._introduced:
            self._introduced = shown
            self._introducing.start()

    def _teach(self) -> None:
        self.profile.update(welcomed=True)
        self.show_learn().teach()

    def _replay_last_hand(self) -> None:
        self.profile.flush()
        with self.profile.report_errors():
            last = self.profile.library.last_played
            if hand := last(but=last() if self.play.ahead_of_the_screen else None):
                self.show_hands().open_hand(hand, from_table=True)
            elif self.play.table_page:
                self.play.table_page.model.refused.emit("You have not finished a hand yet")

    def _mended(self, trouble: str) -> None:
        self._must_close = False
        if self.trouble.text() == trouble:
            self.report("")

    def _dismiss(self) -> None:
        give_focus(self.page)
        self.report("")

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _rescale(self) -> None:
        scale = theme.scale_for(self.size(), large=self.profile.settings.large_text)
        if scale != self.property("scale"):
            self.setProperty("scale", scale)
            self.setStyleSheet(theme.style_sheet(scale))
            rescale(self)
