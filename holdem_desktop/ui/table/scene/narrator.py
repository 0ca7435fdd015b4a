"""The table for a screen reader, which cannot see the scene: each event, and the whole picture."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from holdem_desktop.engine.view import Frame
from holdem_desktop.marks.words import in_words
from holdem_desktop.text.cards import card_name
from holdem_desktop.text.sentences import listed, paragraph
from holdem_desktop.text.translation import tr
from holdem_desktop.ui.common.accessibility import announce, listening
from holdem_desktop.ui.table.game_model import GameModel
from holdem_desktop.ui.table.scene.pieces import Key, Part, Picture, Piece
from holdem_desktop.ui.table.scene.sprites import CardSprite, ChipsSprite, PlateSprite, TagSprite


class Narrator(QObject):
    def __init__(self, model: GameModel, picture: Callable[[], Picture], table: QWidget) -> None:
        super().__init__(table)
        self._model, self._picture, self._table = model, picture, table
        self._lines: list[str] = []
        self._introduced = False
        model.opened.connect(self._on_opened)
        model.published.connect(self._collect_line)
        model.changed.connect(self._announce_events)
        model.noticed.connect(self._say)
        model.prompted.connect(self._introduce)
        model.explained.connect(self._tell_explanation)
        model.overlaid.connect(self._tell_how_to_pick)
        self._told, self._told_how = "", False

    def read_out(self) -> None:
        self._say(paragraph(describe(self._picture()), self._explanation))

    @property
    def _explanation(self) -> str:
        """The coach's words, and then all that the marks and the diagram show."""
        model = self._model
        said = paragraph(*(remark.spoken for remark in model.speech))
        return (
            paragraph(said, in_words(model.explanation, model.table_text.events, said))
            if said
            else ""
        )

    def _tell_explanation(self) -> None:
        if listening() and (words := self._explanation) != self._told:
            self._told = words
            self._say(words)

    def _on_opened(self) -> None:
        self._introduced = self._told_how = False

    def _collect_line(self, frame: Frame) -> None:
        if listening() and (line := self._model.table_text.line(frame)):
            self._lines.append(line.spoken)

    def _announce_events(self) -> None:
        """A skip still tells all that it passes. A seek tells only where it ends."""
        lines, self._lines = self._lines, []
        self._say(". ".join(lines if self._model.skipping else lines[-1:]))

    def _introduce(self) -> None:
        """A lesson, or a game that is continued, begins with cards that no event has told of."""
        if self._model.waiting_for_user and not self._introduced and listening():
            self._introduced = True
            self._say(describe(self._picture()))

    def _tell_how_to_pick(self) -> None:
        if (
            listening()
            and self._model.overlay.targets
            and not self._model.overlay.real_game
            and not self._told_how
        ):
            self._told_how = True
            self._say(tr("Point with the left and right arrows, and pick with Space."))

    def _say(self, text: str) -> None:
        announce(self._table, text)


def describe(picture: Picture) -> str:
    """Read off the picture, so that it tells all that the eye is told, and no more."""
    board = _cards(picture, Part.BOARD)
    pots = [_tag(picture.get(Key(Part.POT)))]
    pots += [piece.tip.rstrip(".") for key, piece in picture.items() if key.part is Part.SIDE_POT]
    seats = [
        ", ".join(filter(None, _seat(picture, k.seat))) for k in picture if k.part is Part.PLATE
    ]
    board = board and tr("Board: {cards}", cards=board)
    return " ".join(f"{each}." for each in (board, *pots, *seats) if each)


def _seat(picture: Picture, seat: int) -> Iterator[str]:
    if isinstance(plate := picture[Key(Part.PLATE, seat)].sprite, PlateSprite):
        yield from (plate.name, plate.stack)
        yield plate.equity and tr("equity {percent}", percent=plate.equity)
    if (button := picture.get(Key(Part.BUTTON))) and button.target and button.target.seat == seat:
        yield tr("on the button")
    if cards := _cards(picture, Part.POCKET, seat):
        yield tr("with the {cards}", cards=cards)
    yield _tag(picture.get(Key(Part.TAG, seat)))
    if bet := _tag(picture.get(Key(Part.BET, seat))):
        yield tr("{amount} in front", amount=bet)


def _cards(picture: Picture, part: Part, seat: int = 0) -> str:
    sprites = (piece.sprite for key, piece in picture.items() if key[:2] == (part, seat))
    names = [
        card_name(sprite.card)
        for sprite in sprites
        if isinstance(sprite, CardSprite) and sprite.card is not None
    ]
    return listed(names) if names else ""


def _tag(piece: Piece | None) -> str:
    sprite = piece.sprite if piece else None
    tag = sprite.tag if isinstance(sprite, ChipsSprite) else sprite
    return tag.text if isinstance(tag, TagSprite) else ""
