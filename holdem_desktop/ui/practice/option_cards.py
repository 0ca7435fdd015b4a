"""The trainer's answers. Once one is chosen, each shows its value and how often it is played."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.coach.wording import action_title
from holdem_desktop.engine.actions import Action
from holdem_desktop.players.assumptions import MoveKind
from holdem_desktop.practice.questions import TrainerQuestion
from holdem_desktop.text.numbers import chance
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.coach.grade_signs import GRADE_COLOURS, draw_grade
from holdem_desktop.ui.coach.strategy_painting import fills_of, paint_fill
from holdem_desktop.ui.common.actions import Conditional, bind, key_text, recheck_actions
from holdem_desktop.ui.common.buttons import CautiousButton
from holdem_desktop.ui.common.commands import Command
from holdem_desktop.ui.common.layouts import row
from holdem_desktop.ui.table.table_text import TableText
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import Colour

_SIZE_KEYS = (Command.ANSWER_1, Command.ANSWER_2, Command.ANSWER_3)
_KEYS = (Command.FOLD, Command.CHECK_OR_CALL, Command.BET_OR_RAISE, Command.ALL_IN, *_SIZE_KEYS)


class _Face(NamedTuple):
    action: Action
    among: tuple[Action, ...]
    keys: tuple[Command, ...]
    value: str = ""
    """Empty until the question is answered."""
    often: float = 0
    grade: Grade | None = None
    """Of the one that was chosen."""
    advised: bool = False


class OptionCard(CautiousButton):
    face: _Face | None = None

    def __init__(self) -> None:
        super().__init__("", "row")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_face(self, title: str, face: _Face) -> None:
        self.face = face
        self.setText(title)
        self.setEnabled(not face.value)
        key = tr("Key: {key}", key=key_text(face.keys[0])) if face.keys else ""
        chosen = "" if face.grade is None else dotted(tr("You chose this"), face.grade.word)
        self.setAccessibleDescription(
            dotted(face.value, self._often, chosen) if face.value else key
        )
        self.update()

    @property
    def _often(self) -> str:
        return tr("{often} of the time", often=chance(self.face.often if self.face else 0))

    def sizeHint(self) -> QSize:
        return QSize(100, 104) * theme.scale_of(self)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.face:
            box = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
            with art.smooth(QPainter(self)) as painter:
                paint = self._paint_result if self.face.value else self._paint_offer
                paint(painter, box, self.face, theme.scale_of(self))

    def _paint_offer(self, painter: QPainter, box: QRectF, face: _Face, scale: float) -> None:
        fill = fills_of(face.among)[face.among.index(face.action)].colour
        light = 88 if self.isDown() else 112 if self.underMouse() else 100
        edge = Colour.TEXT if self.hasFocus() else None
        art.rounded(painter, box, 12 * scale, fill.lighter(light), edge, 2)
        words = box.adjusted(8 * scale, 0, -8 * scale, 0)
        art.write(
            painter, words, self.text(), theme.font(19 * scale, 600), Colour.TEXT, shrink=0.55
        )
        corner = QRectF(words.left(), box.top() + 5 * scale, words.width(), 16 * scale)
        key = key_text(face.keys[0]) if face.keys else ""
        art.write(painter, corner, key, theme.font(12 * scale, 600), Colour.TEXT, art.RIGHT)

    def _paint_result(self, painter: QPainter, box: QRectF, face: _Face, scale: float) -> None:
        edge = Colour.LINE if face.grade is None else GRADE_COLOURS[face.grade]
        art.rounded(painter, box, 12 * scale, Colour.PANEL, edge, 1 if face.grade is None else 2.5)
        line = QRectF(10 * scale, box.top() + 7 * scale, self.width() - 20 * scale, 22 * scale)
        title = theme.font(16 * scale, 700)
        art.write(painter, line, self.text(), title, Colour.TEXT, art.LEFT, shrink=0.6)
        line.translate(0, 23 * scale)
        art.write(painter, line, face.value, theme.font(16 * scale, 600), Colour.QUIET, art.LEFT)
        if face.grade is not None or face.advised:
            sign = QRectF(line.right() - line.height(), line.top(), line.height(), line.height())
            draw_grade(painter, face.grade or Grade.GOOD, sign)
        track = QRectF(line.left(), line.bottom() + 5 * scale, line.width(), 11 * scale)
        painter.fillRect(track, Colour.GROUND.qcolor)
        track.setWidth(track.width() * face.often)
        paint_fill(painter, track, fills_of(face.among)[face.among.index(face.action)], 8 * scale)
        line.translate(0, 42 * scale)
        art.write(painter, line, self._often, theme.font(14 * scale), Colour.QUIET, art.LEFT)


class OptionCards(QWidget):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.cards, self._row = [OptionCard()], row(gap=8)
        self._by_key: dict[Command, Action] = {}
        self.setLayout(self._row)
        self._add(self.cards[0])
        policy = self.cards[0].sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # The table keeps its size between questions.
        self.cards[0].setSizePolicy(policy)
        bind(
            self,
            {
                key: Conditional(partial(self._press, key), partial(self._by_key.get, key))
                for key in _KEYS
            },
        )

    def show_question(
        self, question: TrainerQuestion | None, answer: Action | None, table_text: TableText
    ) -> None:
        actions = question.strategy.actions if question else ()
        while len(self.cards) < len(actions):
            self.cards.append(OptionCard())
            self._add(self.cards[-1])
        for number, card in enumerate(self.cards):
            card.setVisible(number < len(actions))
        self._by_key.clear()
        for card, action in zip(self.cards, actions, strict=False):
            assert question is not None
            view, option = question.advice.view, question.advice.appraisal.of(action)
            face = _Face(
                action, actions, _keys_of(action, actions, view.player.bet + view.player.stack)
            )
            if answer:
                face = face._replace(
                    value=table_text.estimate(option.value, signed=True),
                    often=option.probability,
                    advised=option is question.advice.appraisal.advised,
                    grade=question.grade(action) if action == answer else None,
                )
            else:
                self._by_key |= dict.fromkeys(face.keys, action)
            card.show_face(action_title(view.state, view.seat, action, table_text.amount), face)
        recheck_actions(self)

    def _add(self, card: OptionCard) -> None:
        card.clicked.connect(lambda: self.chosen.emit(card.face and card.face.action))
        self._row.addWidget(card, 1)

    def _press(self, key: Command) -> None:
        self.chosen.emit(self._by_key[key])


def _keys_of(action: Action, among: tuple[Action, ...], everything: int) -> tuple[Command, ...]:
    """The one to show comes first. R takes the smallest size, and digits take the others."""
    if not action.aggressive:
        return (_KEYS[MoveKind.of(action)],)
    place = [each for each in among if each.aggressive].index(action)
    keys = [Command.BET_OR_RAISE] * (place == 0) + [Command.ALL_IN] * (action.to == everything)
    return (*keys, *_SIZE_KEYS[place : place + 1])
