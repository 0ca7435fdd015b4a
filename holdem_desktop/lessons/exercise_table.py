"""The table of an exercise at one moment, and the reader of a step's `actions`."""

import re
from dataclasses import dataclass, replace

from holdem_desktop.analysis.outs import unseen, winning_outs
from holdem_desktop.engine.actions import SHOW, Action, BettingOptions, IllegalAction, Kind
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.events import Event
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.rules import Rules, Street
from holdem_desktop.engine.state import Phase, State
from holdem_desktop.engine.view import Frame
from holdem_desktop.game.roster import HERO
from holdem_desktop.guide.showdown_explanation import Contender
from holdem_desktop.lessons.fields import FieldError
from holdem_desktop.lessons.lesson import NAMES, player_name
from holdem_desktop.lessons.tournament_keys import NO_FIELD, LessonField
from holdem_desktop.text.amounts import format_chips
from holdem_desktop.text.errors import error_text
from holdem_desktop.text.events import EventText
from holdem_desktop.text.translation import Message, tr

_VERBS = "fold, check, call, bet 10, raise to 30, all in, show or muck"  # not translated
_ACTION = re.compile(
    r"(?:(?P<who>.+?) )??(?:(?:go|goes|is|are) )?"
    r"(?P<verb>fold|check|call|bet|raise|show|muck|all[ -]in)s?"
    r"(?: to)?(?: (?:the )?\$?(?P<size>\d{1,12}|least|most))?"
)


def text_for_seat(seat: int, you: Message, named: Message, **places: object) -> str:
    """The first text if the seat is the learner's, or else the second."""
    return tr(you if seat == HERO else named, name=player_name(seat), **places)


def contender(seat: int, pocket: Cards, board: Cards) -> Contender:
    return Contender.of(player_name(seat), pocket, board, you=seat == HERO)


@dataclass(frozen=True, slots=True)
class ExerciseTable:
    stacks: tuple[int, ...]
    written_pockets: tuple[Cards, ...]
    written_board: Cards
    rules: Rules
    hand: Hand | None = None
    """None where there are only cards to look at, and no betting."""
    frames: tuple[Frame, ...] = ()
    seen: int = 0
    """How many of the frames the learner has seen already."""
    open_hands: bool = True
    """Everyone's pocket cards lie face up."""
    field: LessonField = NO_FIELD

    @property
    def board(self) -> Cards:
        return self.hand.state.board if self.hand else self.written_board

    @property
    def pocket(self) -> Cards:
        if not (pocket := self.face_up.get(HERO)):
            raise FieldError("ask", tr("this needs the learner's cards, the first entry of hands"))
        return pocket

    @property
    def face_up(self) -> dict[int, Cards]:
        """By seat, the live hands that the learner can see."""
        if self.hand is None:
            return {seat: cards for seat, cards in enumerate(self.written_pockets) if cards}
        state = self.hand.state
        return {
            seat: self.hand.deal.pockets[seat]
            for seat in sorted(state.live_seats)
            if seat == HERO or self.open_hands or state.players[seat].shown
        }

    @property
    def contenders(self) -> dict[int, Contender]:
        if len(self.face_up) < 2:
            raise FieldError("ask", tr("this needs two or more hands face up"))
        board = self.board_of(3, 5)
        return {seat: contender(seat, cards, board) for seat, cards in self.face_up.items()}

    @property
    def game(self) -> Hand:
        if self.hand is None:
            raise FieldError(
                "ask", tr('this needs a hand in play: give the exercise a game = "limit"')
            )
        return self.hand

    @property
    def state(self) -> State:
        return self.game.state

    def board_of(self, least: int, most: int) -> Cards:
        if not least <= len(self.board) <= most:
            text = Message("this needs {least} to {most} board cards out, not {cards}")
            if least == most:
                text = Message("this needs {least} board cards out, not {cards}")
            raise FieldError("ask", tr(text, least=least, most=most, cards=len(self.board)))
        return self.board

    def amount(self, chips: int) -> str:
        return format_chips(chips, self.rules.money)

    @property
    def text(self) -> EventText:
        return EventText(list(map(player_name, range(len(self.stacks)))), HERO, self.amount)

    def knows_the_chance(self, shown: State | None) -> bool:
        """The turn is on show, and the learner's hand lies face up against others."""
        on_the_turn = shown and len(shown.board) == len(self.board) == Street.TURN.board_size
        return bool(on_the_turn and self.open_hands and {HERO} < self.face_up.keys())

    @property
    def chance_on_the_river(self) -> float:
        """With one card to come, against the hands that are face up."""
        rivals = [cards for seat, cards in self.face_up.items() if seat != HERO]
        outs = winning_outs(self.pocket, rivals, self.board)
        return len(outs) / len(unseen(self.board, self.pocket, *rivals))

    def stacks_after(self, state: State) -> list[int]:
        """For the next hand. A hand that is not over changes nothing."""
        net = state.net if state.phase is Phase.OVER else [0] * len(self.stacks)
        return [chips + gain for chips, gain in zip(self.stacks, net, strict=True)]

    def next_frame(self, kind: type[Event], too_late: str, **fields: object) -> int:
        """The first that the learner has not seen, of this kind and with these fields."""
        for index in range(self.seen, len(self.frames)):
            event = self.frames[index].event
            if isinstance(event, kind) and all(getattr(event, k) == v for k, v in fields.items()):
                return index
        raise FieldError("ask", too_late)

    def after(self, action: Action) -> "ExerciseTable":
        hand = self.game.apply(action).hand
        return replace(self, hand=hand, frames=(*self.frames, *hand.frames(HERO)))

    def after_script(self, script: str) -> "ExerciseTable":
        """Actions stand between commas or slashes. `showdown` turns up every hand that is due."""
        table = self
        texts = [text.strip() for text in re.split(r"[,/\n]", script) if text.strip()]
        if texts and self.hand is None:
            raise FieldError(
                "actions", tr('these need a hand in play: give the exercise a game = "limit"')
            )
        for number, text in enumerate(texts, start=1):
            try:
                if text.lower() != "showdown":
                    table = table.after(table.action(text))
                    continue
                table = table.after(SHOW)
                while not table.game.over:
                    table = table.after(SHOW)
            except IllegalAction as reason:
                place = tr("action {number}, {text}", number=number, text=repr(text[:40]))
                raise FieldError("actions", f"{place}: {error_text(reason)}") from None
        return table

    def action(self, text: str) -> Action:
        """Read `call`, `Fox raises to 30`, `bet the most` or `all in`, for the seat to act."""
        hand, names = self.game, [name.lower() for name in NAMES[: len(self.stacks)]]
        found = _ACTION.fullmatch(" ".join(text.lower().split()))
        if not found or (found["who"] and found["who"] not in names):
            advice = Message("Write a player's name if you like, then {actions}, then a comma")
            raise IllegalAction(tr(advice, actions=_VERBS))
        if (seat := hand.to_act) is None:
            raise IllegalAction(tr("The hand is over"))
        if found["who"] and found["who"] != names[seat]:
            raise IllegalAction(
                text_for_seat(seat, Message("You are to act"), Message("{name} is to act"))
            )
        options, player = hand.options(seat), hand.state.players[seat]
        if found["verb"].startswith("all"):
            if isinstance(options, BettingOptions) and options.call < player.stack:
                return options.bet_or_raise(player.bet + player.stack)
            return Action(Kind.CALL)
        kind, size = Kind(found["verb"]), found["size"] or "least"
        if kind not in (Kind.BET, Kind.RAISE):
            return Action(kind)
        if size.isdigit():
            return Action(kind, int(size))
        sizes = options.raise_to if isinstance(options, BettingOptions) else None
        return Action(kind, sizes[size == "most"] if sizes else 0)
