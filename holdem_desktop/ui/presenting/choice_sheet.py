"""Asks what to present, where the page on show has no table."""

from holdem_desktop.lessons.course import course
from holdem_desktop.text.translation import pgettext, tr
from holdem_desktop.ui.common.actions import key_text
from holdem_desktop.ui.common.choices import Dropdown
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import headed, label
from holdem_desktop.ui.common.navigation import Navigator
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.learn.own_lessons import OwnLessons
from holdem_desktop.ui.teaching import PresentLesson


class PresentChoiceSheet(Sheet):
    def __init__(self, lessons: OwnLessons, navigator: Navigator) -> None:
        chapters = [*lessons.chapters().values(), *course()]
        choice = Dropdown(tr("Lesson"), {n: each.title[:60] for n, each in enumerate(chapters)})
        text = tr(
            "To present a hand or a game, open it and press {key}.", key=key_text(Command.PRESENT)
        )
        title, note = pgettext("verb", "Present"), label(text, "quiet", wrap=True)
        super().__init__(title, headed(tr("Lesson"), choice), note, cancels=True)
        self.choice = choice

        def start() -> None:
            what = PresentLesson(chapters[choice.value])
            self.closed.emit()
            navigator.go(what)

        self.start_button = self.add_action(tr("Start"), start)
        set_initial_focus(self, self.start_button)
