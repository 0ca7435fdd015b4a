"""Running text whose poker terms link to the glossary, and the glossary itself."""

from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCursor, QFont, QFontMetrics
from PySide6.QtWidgets import QLabel, QLineEdit, QToolTip

from holdem_desktop.guide.glossary import Run, Term, look_up, runs, terms, unmarked
from holdem_desktop.text.sentences import paragraph
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.keyboard import set_initial_focus
from holdem_desktop.ui.common.layouts import STRETCH, column, frame, label
from holdem_desktop.ui.common.sheet import Sheet, present
from holdem_desktop.ui.theme.colours import Colour

_FIRST_TERM = "hand"
"""The id of the term at which the glossary opens."""
_LINK = '<a href="{}" style="color: {}">{}</a>'  # not translated
_LEAD = '<b style="color: {}">{}</b> '  # not translated
_PARAGRAPH = '<p style="margin: {}px 0 0 0">'  # not translated


def _html(run: Run, *, linked: bool, gap: int, ink: Colour | None) -> str:
    text = escape(run.text).replace("\n", f"</p>{_PARAGRAPH.format(gap)}")
    if run.term and linked:
        colour = Colour.ACCENT if run.stressed else Colour.TEXT
        text = _LINK.format(escape(run.term.id), (ink or colour).hex, text)
    return f"<b>{text}</b>" if run.stressed else text


class LinkedText(QLabel):
    """A label that links glossary marks. Any other markup is shown as plain text."""

    _source: tuple[str, bool] | None = None

    def __init__(self, role: str = "", *, on_paper: bool = False) -> None:
        super().__init__(wordWrap=True)
        self._ink = Colour.INK if on_paper else None
        self.lead: tuple[str, Colour] | None = None
        """Bold words that the next text starts with, and their colour."""
        self.setProperty("role", role)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse
            | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.linkActivated.connect(self._open_term)
        self.linkHovered.connect(self._show_meaning)
        self.plain = ""

    def say(self, text: str, *, linked: bool = True) -> None:
        self.plain, self._source = unmarked(text), (text, linked)
        gap = round(0.6 * self.fontInfo().pixelSize())
        body = "".join(_html(run, linked=linked, gap=gap, ink=self._ink) for run in runs(text))
        if self.lead:
            body = _LEAD.format(self.lead[1].hex, escape(self.lead[0])) + body
        self.setText(f"{_PARAGRAPH.format(0)}{body}</p>")

    def width_on_one_line(self) -> int:
        """Never too little: it is measured as if all were bold."""
        self.ensurePolished()
        bold = QFont(self.font())
        bold.setBold(True)
        words = paragraph(self.lead[0] if self.lead else "", self.plain)
        return QFontMetrics(bold).horizontalAdvance(words)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange) and self._source:
            self.say(self._source[0], linked=self._source[1])

    def _open_term(self, term_id: str) -> None:
        present(GlossarySheet(look_up(term_id)), self)

    def _show_meaning(self, term_id: str) -> None:
        term = look_up(term_id)
        QToolTip.showText(QCursor.pos(), f"<qt>{escape(term.meaning)}</qt>" if term else "", self)


class _TermIndex(LinkedText):
    def _open_term(self, term_id: str) -> None:
        """Opens nothing: the glossary is open already, and shows the term itself."""


class GlossarySheet(Sheet):
    def __init__(self, term: Term | None = None) -> None:
        name, meaning, index = label("", "figure"), label("", "lesson", wrap=True), _TermIndex()
        search = QLineEdit(placeholderText=tr("Find a term"), maxLength=40)
        search.setAccessibleName(tr("Find a term"))
        meaning.setStyleSheet("min-height: 3.2em")
        meaning.setAlignment(Qt.AlignmentFlag.AlignTop)
        entry = frame(column(name, meaning, STRETCH, gap=6, margins=18), "hint")
        super().__init__(tr("Glossary"), entry, search, index, width=860)
        self.name, self.meaning, self.search = name, meaning, search
        links = "&nbsp;&nbsp;&nbsp; ".join(
            _LINK.format(escape(t.id), Colour.TEXT.hex, _non_breaking(t.name)) for t in terms()
        )
        index.setText(f'<p style="line-height: 135%">{links}</p>')  # not translated
        index.linkActivated.connect(self._find)
        search.textEdited.connect(self._find)
        search.returnPressed.connect(self.closed)
        set_initial_focus(self, search)
        self._find(term.id if term else _FIRST_TERM)

    def _find(self, text: str) -> None:
        wanted = text.strip().lower()
        starting = (t for t in terms() if any(form.startswith(wanted) for form in t.forms))
        mentioning = (t for t in terms() if wanted in f"{t.forms} {t.meaning}".lower())
        term = look_up(wanted) or next(starting, None) or next(mentioning, None)
        self.name.setText(term.name if term else text)
        self.meaning.setText(term.meaning if term else tr("The glossary has no such term."))


def _non_breaking(name: str) -> str:
    return escape(name).replace(" ", "&nbsp;").replace("-", "&#8209;")
