"""How one picture turns into the next: the moves that each event calls for."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from math import atan2, cos, hypot, sin, tau

from holdem_desktop.engine.events import (
    Acted,
    AntesPosted,
    BetReturned,
    BetsCollected,
    BlindPosted,
    BoardDealt,
    ButtonMoved,
    Mucked,
    PocketsDealt,
    PotAwarded,
    Shown,
)
from holdem_desktop.engine.rules import Blind
from holdem_desktop.engine.view import Frame
from holdem_desktop.ui.table.scene import layout
from holdem_desktop.ui.table.scene.diagrams.sprites import FaceSprite
from holdem_desktop.ui.table.scene.furniture import PileSprite
from holdem_desktop.ui.table.scene.layout import Point
from holdem_desktop.ui.table.scene.mark_sprites import RingSprite
from holdem_desktop.ui.table.scene.picture import Composer
from holdem_desktop.ui.table.scene.pieces import Key, Part, Picture, Piece
from holdem_desktop.ui.table.scene.sprites import CardSprite, ChipsSprite

# Milliseconds at normal speed.
FADE, FLIP, SLIDE, GLIDE = 150, 240, 300, 400
_ADMIRE = 650  # The winning five stand lifted for this long before the pot moves.
_MARKS = (Part.LIGHT, Part.WAY, Part.RING, Part.ARROW, Part.NOTE)


class Path(Enum):
    STRAIGHT = auto()
    ALONG_THE_RAIL = auto()
    FLIP = auto()


@dataclass(frozen=True, slots=True)
class Move:
    key: Key
    first: Piece
    last: Piece
    start: int
    duration: int
    path: Path = Path.STRAIGHT

    @property
    def end(self) -> int:
        return self.start + self.duration

    def pose(self, progress: float) -> tuple[Piece, float]:
        """The piece on its way, and how much of its width shows as it turns over."""
        first, last = self.first, self.last

        def mix(a: float, b: float) -> float:
            return a + (b - a) * progress

        at = Point(mix(first.at.x, last.at.x), mix(first.at.y, last.at.y))
        if self.path is Path.ALONG_THE_RAIL:
            at = _along_the_rail(first.at, last.at, progress)
        sprite = first.sprite if self.path is Path.FLIP and progress < 0.5 else last.sprite
        width = mix(first.sprite.size.width() * first.scale, last.sprite.size.width() * last.scale)
        scale = width / sprite.size.width() if isinstance(sprite, CardSprite) else 1
        showing = max(0.02, abs(1 - 2 * progress)) if self.path is Path.FLIP else 1
        return Piece(sprite, at, mix(first.opacity, last.opacity), scale), showing


def _along_the_rail(first: Point, last: Point, progress: float) -> Point:
    """Clockwise round the table's centre, on an oval of the table's own shape."""
    centre, stretch = layout.CENTRE, layout.TABLE_SIZE[0] / layout.TABLE_SIZE[1]
    (x1, y1), (x2, y2) = (((p.x - centre.x) / stretch, p.y - centre.y) for p in (first, last))
    angle = atan2(y1, x1) + (atan2(y2, x2) - atan2(y1, x1)) % tau * progress
    reach = hypot(x1, y1) + (hypot(x2, y2) - hypot(x1, y1)) * progress
    return centre.moved(stretch * reach * cos(angle), reach * sin(angle))


def choreograph(
    frame: Frame | None, before: Picture, after: Picture, composer: Composer
) -> list[Move]:
    """Without a frame, the change is the overlay's."""
    return _Script(before, after, composer).write(frame)


@dataclass
class _Script:
    before: Picture
    after: Picture
    composer: Composer
    moves: list[Move] = field(default_factory=list)
    late: set[Key] = field(default_factory=set)
    """Pieces that change only when the event's own moves are done."""

    def write(self, frame: Frame | None) -> list[Move]:
        if frame:
            self._event(frame)
        elif any(key.part is Part.DIAGRAM for key in (*self.before, *self.after)):
            self._rearrange()
        elif not any(key.part in (Part.BOARD, Part.POCKET) for key in self.before):
            for number, key in enumerate(self._arriving(Part.BOARD) + self._arriving(Part.POCKET)):
                self._fly(key, 30 * number)
        self._burn()
        end = max((move.end for move in self.moves), default=0)
        self._draw_marks(end)
        moved = {move.key for move in self.moves}
        for key in sorted({*self.before, *self.after} - moved):
            self._change(key, end if key in self.late else 0)
        return self.moves

    def _event(self, frame: Frame) -> None:
        place, state = self.composer.place, frame.view.state
        match frame.event:
            case ButtonMoved():
                self._clear_up()
            case AntesPosted(amounts):
                for seat, amount in enumerate(amounts):
                    self._pay(amount, place(seat).stack, layout.POT, Key(Part.POT))
            case BlindPosted(seat, Blind.DEAD, amount):
                self._pay(amount, place(seat).stack, layout.POT, Key(Part.POT))
            case BlindPosted(seat, _, amount) | Acted(seat, paid=amount) if amount:
                self._pay(amount, place(seat).stack, place(seat).bet, Key(Part.BET, seat))
            case Acted(seat) | Mucked(seat):
                self._muck([key for key in self._leaving(Part.POCKET) if key.seat == seat])
            case PocketsDealt():
                self._deal(state.setup.dealing_order)
            case BetReturned(seat, amount):
                self._pay(amount, place(seat).bet, place(seat).stack, Key(Part.PLATE, seat))
                self.late.add(Key(Part.STACK, seat))
            case BetsCollected():
                self._gather()
            case BoardDealt():
                burning = SLIDE // 2 * self._burns_a_card
                for number, key in enumerate(self._arriving(Part.BOARD)):
                    self._fly(key, burning + 110 * number)
                self.late |= {key for key in self.after if key.part is Part.TAG}
                self.late |= set(self._leaving(Part.SLOT))
            case Shown(seat):
                self._turn_up(seat)
            case PotAwarded() as award:
                self._award(award)

    def _arriving(self, part: Part) -> list[Key]:
        return sorted(key for key in self.after if key.part is part and key not in self.before)

    def _leaving(self, part: Part) -> list[Key]:
        return sorted(key for key in self.before if key.part is part and key not in self.after)

    def _change(self, key: Key, start: int) -> None:
        """What the event has no move of its own for: fade, shift or swap."""
        old, new = self.before.get(key), self.after.get(key)
        if old and new and old != new:
            lifts = key.part in (Part.BOARD, Part.POCKET) and old.at != new.at
            fades = old.opacity != new.opacity
            self.moves.append(Move(key, old, new, start, FLIP if lifts or fades else 0))
        elif new and not old and new.origin:
            self.moves.append(Move(key, new._replace(at=new.origin), new, start, GLIDE))
        elif new and not old:
            at_once = key in self.late and key.part is not Part.TAG  # It takes over from chips.
            self.moves.append(
                Move(key, new._replace(opacity=0), new, start, 0 if at_once else FADE)
            )
        elif old and not new:
            self.moves.append(Move(key, old, old._replace(opacity=0), start, FADE))

    def _rearrange(self) -> None:
        """Into a diagram, within one, or out of it. A card or a face that was in sight slides."""
        cards = {
            piece.sprite.card: piece
            for piece in self.before.values()
            if isinstance(piece.sprite, CardSprite) and piece.sprite.card is not None
        }
        # What leaves goes at once: to fade a whole table costs more than a frame has.
        for key in self.before.keys() - self.after.keys():
            self.moves.append(
                Move(key, self.before[key], self.before[key]._replace(opacity=0), 0, 0)
            )
        changing = [key for key, piece in self.after.items() if piece != self.before.get(key)]
        gap = min(45, 400 // max(1, len(changing)))
        for number, key in enumerate(changing):
            old, new = self.before.get(key), self.after[key]
            is_card = isinstance(new.sprite, CardSprite)
            if old and isinstance(old.sprite, CardSprite) != is_card:
                old = None
            if isinstance(new.sprite, CardSprite) and not old and new.sprite.card in cards:
                old = cards[new.sprite.card]
                self.moves.append(
                    Move(key, old, old, 0, 0)
                )  # It takes over from the one that leaves.
            if old and (is_card or (isinstance(new.sprite, FaceSprite) and old.at != new.at)):
                self.moves.append(Move(key, old, new, gap * number, GLIDE))
            elif not old:
                first = new._replace(at=new.origin or new.at, opacity=0)
                wait = SLIDE * isinstance(new.sprite, RingSprite)  # For the cards inside it.
                self.moves.append(Move(key, first, new, gap * number + wait, SLIDE))

    def _draw_marks(self, start: int) -> None:
        """One after another, once the event has been shown."""
        moved = {move.key for move in self.moves}
        marks = [key for key in self.after if key.part in _MARKS and key not in self.before]
        for number, key in enumerate(key for key in marks if key not in moved):
            new = self.after[key]
            delay = number * min(FADE, 900 // len(marks))
            self.moves.append(Move(key, new._replace(opacity=0), new, start + delay, FADE))

    @property
    def _burns_a_card(self) -> bool:
        old, new = (picture.get(Key(Part.BURNS)) for picture in (self.before, self.after))
        counts = [
            p.sprite.cards if isinstance(p.sprite, PileSprite) else 0 for p in (old, new) if p
        ]
        return len(counts) == 2 and counts[1] == counts[0] + 1

    def _burn(self) -> None:
        if not self._burns_a_card:
            return
        key, flying, seats = Key(Part.BURNS), Key(Part.FLYING, 1), self.composer.seats
        card = Piece(CardSprite(None, layout.deck_width(seats)), layout.deck(seats))
        burned = card._replace(at=self.after[key].at)
        self.moves += [
            Move(flying, card, burned, 0, SLIDE),
            Move(flying, burned, burned._replace(opacity=0), SLIDE, 0),
            Move(key, self.after[key], self.after[key], SLIDE, 0),
        ]

    def _clear_up(self) -> None:
        key = Key(Part.BUTTON)
        old, new = self.before.get(key), self.after[key]
        if old and old != new:
            self.moves.append(Move(key, old, new, FADE, GLIDE, Path.ALONG_THE_RAIL))
        self._muck(self._leaving(Part.POCKET) + self._leaving(Part.BOARD))
        for key in self._leaving(Part.BET):  # The winnings go home.
            home = self.before[key]._replace(at=self.composer.place(key.seat).stack, opacity=0)
            self.moves.append(Move(key, self.before[key], home, 0, SLIDE))

    def _pay(self, amount: int, source: Point, target: Point, payee: Key, start: int = 0) -> None:
        if amount:
            key = Key(Part.FLYING, 0, len(self.moves))
            first = Piece(self.composer.chips(amount), source)
            last = first._replace(at=target)
            self.moves.append(Move(key, first, last, start, GLIDE if start else SLIDE))
            self.moves.append(Move(key, last, last._replace(opacity=0), self.moves[-1].end, 0))
            self.late.add(payee)

    def _muck(self, keys: list[Key]) -> None:
        for key in keys:
            card = self.before[key]
            small = 0.8 * layout.HIDDEN_CARD / card.sprite.size.width()
            gone = card._replace(at=layout.MUCK, scale=small, opacity=0)
            self.moves.append(Move(key, card, gone, 0, SLIDE))

    def _deal(self, order: tuple[int, ...]) -> None:
        gap = min(85, 900 // (2 * len(order)))
        cards = [Key(Part.POCKET, seat, number) for number in (0, 1) for seat in order]
        for place, key in enumerate(cards):
            self._fly(key, gap * place)
        self.late |= {Key(Part.TAG, seat) for seat in order}

    def _fly(self, key: Key, start: int) -> None:
        """From the deck face down; then over, if it is to be seen."""
        piece = self.after[key]
        if not isinstance(piece.sprite, CardSprite):
            return
        landed = piece._replace(sprite=replace(piece.sprite, card=None, four_colours=False))
        seats = self.composer.seats
        dealt = landed._replace(
            at=layout.deck(seats), scale=layout.deck_width(seats) / piece.sprite.width
        )
        self.moves.append(Move(key, dealt, landed, start, SLIDE))
        if piece.sprite.card is not None:
            self.moves.append(Move(key, landed, piece, start + SLIDE, FLIP, Path.FLIP))

    def _turn_up(self, seat: int) -> None:
        for number in (0, 1):
            key = Key(Part.POCKET, seat, number)
            old, new = self.before.get(key), self.after.get(key)
            if old and new and old != new:
                self.moves.append(Move(key, old, new, 60 * number, SLIDE, Path.FLIP))
        self.late.add(Key(Part.TAG, seat))

    def _gather(self) -> None:
        for key in self._leaving(Part.BET):
            bet = self.before[key]
            if isinstance(bet.sprite, ChipsSprite):
                chips = (
                    bet._replace(sprite=replace(bet.sprite, tag=None)) if bet.sprite.stacks else bet
                )
                gathered = chips._replace(at=layout.POT)
                self.moves.append(Move(key, chips, gathered, 0, SLIDE))
                self.moves.append(Move(key, gathered, gathered._replace(opacity=0), SLIDE, 0))
        for key, pot in self.after.items():
            if key.part is Part.SIDE_POT and pot != self.before.get(key):
                source = self.before.get(key, pot._replace(at=layout.POT, opacity=0))
                self.moves.append(Move(key, source, pot, SLIDE, GLIDE))
        if self.moves:
            self.moves += [
                Move(key, piece, piece, SLIDE, 0)
                for key, piece in self.after.items()
                if key.part is Part.POT
            ]

    def _award(self, award: PotAwarded) -> None:
        side_pot = self.before.get(Key(Part.SIDE_POT, 0, award.index))
        source = side_pot.at if side_pot else layout.POT
        start = _ADMIRE if award.hand else FADE
        for seat, share in award.shares:
            self._pay(share, source, self.composer.place(seat).bet, Key(Part.BET, seat), start)
            self.late |= {Key(Part.PLATE, seat), Key(Part.STACK, seat)}
        banner = self.after[Key(Part.POT)]
        self.moves.append(Move(Key(Part.POT), banner, banner, start, 0))
