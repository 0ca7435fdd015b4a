"""Running text whose poker terms link to the glossary, and the glossary itself."""

from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QLabel, QLineEdit, QToolTip

from holdem_desktop.guide.glossary import Run, Term, look_up, runs, terms, unmarked
from holdem_desktop.ui.common.layouts import STRETCH, column, focus_first, frame, label
from holdem_desktop.ui.common.sheet import Sheet, present
from holdem_desktop.ui.theme import theme

_FIRST = "Hand"
"""Where the glossary opens: the first term of the alphabet is no place to begin."""


def _html(run: Run, *, linked: bool, gap: int) -> str:
    text = escape(run.text).replace("\n", f'</p><p style="margin: {gap}px 0 0 0">')
    if run.term and linked:
        colour = theme.ACCENT if run.stressed else theme.TEXT
        text = f'<a href="{escape(run.term.name)}" style="color: {colour}">{text}</a>'
    return f"<b>{text}</b>" if run.stressed else text


class LinkedText(QLabel):
    """Only the glossary's marks are obeyed; all else is shown as it is written."""

    _said: tuple[str, bool] | None = None

    def __init__(self, role: str = "") -> None:
        super().__init__(wordWrap=True)
        self.setProperty("role", role)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse
            | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.linkActivated.connect(self._look_up)
        self.linkHovered.connect(self._gloss)
        self.plain = ""

    def say(self, text: str, *, linked: bool = True) -> None:
        self.plain, self._said = unmarked(text), (text, linked)
        gap = round(0.6 * self.fontInfo().pixelSize())
        body = "".join(_html(run, linked=linked, gap=gap) for run in runs(text))
        self.setText(f'<p style="margin: 0">{body}</p>')

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange and self._said:
            self.say(self._said[0], linked=self._said[1])

    def _look_up(self, name: str) -> None:
        present(GlossarySheet(look_up(name)), self)

    def _gloss(self, name: str) -> None:
        term = look_up(name)
        QToolTip.showText(QCursor.pos(), f"<qt>{escape(term.meaning)}</qt>" if term else "", self)


class _Index(LinkedText):
    def _look_up(self, name: str) -> None:
        """The sheet shows the term in place."""


class GlossarySheet(Sheet):
    def __init__(self, term: Term | None = None) -> None:
        name, meaning, index = label("", "figure"), label("", "lesson", wrap=True), _Index()
        search = QLineEdit(placeholderText="Find a term", maxLength=40)
        search.setAccessibleName("Find a term")
        meaning.setStyleSheet("min-height: 3.2em")
        meaning.setAlignment(Qt.AlignmentFlag.AlignTop)
        entry = frame(column(name, meaning, STRETCH, gap=6, margins=18), "hint")
        super().__init__("Glossary", entry, search, index, width=860)
        self.name, self.meaning, self.search = name, meaning, search
        links = (
            f'<a href="{escape(t.name)}" style="color: {theme.TEXT}">{_unbroken(t.name)}</a>'
            for t in terms()
        )
        index.setText(f'<p style="line-height: 135%">{"&nbsp;&nbsp;&nbsp; ".join(links)}</p>')
        index.linkActivated.connect(self._find)
        search.textEdited.connect(self._find)
        search.returnPressed.connect(self.closed)
        focus_first(self, search)
        self._find(term.name if term else _FIRST)

    def _find(self, text: str) -> None:
        wanted = text.strip().lower()
        starting = (t for t in terms() if any(form.startswith(wanted) for form in t.forms))
        mentioning = (t for t in terms() if wanted in f"{t.forms} {t.meaning}".lower())
        term = look_up(wanted) or next(starting, None) or next(mentioning, None)
        self.name.setText(term.name if term else text)
        self.meaning.setText(term.meaning if term else "The glossary has no such term.")


def _unbroken(name: str) -> str:
    return escape(name).replace(" ", "&nbsp;").replace("-", "&#8209;")
