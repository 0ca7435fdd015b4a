"""The table of an exercise as it stands, and moving its hand on by a written script."""

import re
from dataclasses import dataclass, replace

from holdem_desktop.engine.actions import (
    SHOW,
    Action,
    BettingOptions,
    IllegalAction,
    Kind,
    ShowOptions,
)
from holdem_desktop.engine.cards import Cards
from holdem_desktop.engine.hand import Hand
from holdem_desktop.engine.state import State
from holdem_desktop.engine.view import Frame
from holdem_desktop.game.roster import HERO
from holdem_desktop.guide.showdown_explanation import Contender
from holdem_desktop.lessons.fields import FieldError

_VERBS = "fold, check, call, bet 10, raise to 30, all in, show or muck"
_ACTION = re.compile(
    r"(?:(?P<who>.+?) )??(?:(?:go|goes|is|are) )?"
    r"(?P<verb>fold|check|call|bet|raise|show|muck|all[ -]in)s?"
    r"(?: to)?(?: (?:the )?\$?(?P<size>\d{1,12}|least|most))?"
)


@dataclass(frozen=True, slots=True)
class ExerciseTable:
    names: tuple[str, ...]
    stacks: tuple[int, ...]
    written_pockets: tuple[Cards, ...]
    written_board: Cards
    hand: Hand | None = None
    """None where there are only cards to look at, and no betting."""
    frames: tuple[Frame, ...] = ()
    seen: int = 0
    """How many of the frames the learner has seen already."""
    open_hands: bool = True
    """Everyone's pocket cards lie face up."""

    @property
    def board(self) -> Cards:
        return self.hand.state.board if self.hand else self.written_board

    @property
    def pocket(self) -> Cards:
        if not (pocket := self.face_up.get(HERO)):
            raise FieldError("ask", "this needs the learner's cards, the first entry of hands")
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
            raise FieldError("ask", "this needs two or more hands face up")
        board = self.board_of(3, 5)
        return {s: Contender.of(self.names[s], cards, board) for s, cards in self.face_up.items()}

    @property
    def game(self) -> Hand:
        if self.hand is None:
            raise FieldError("ask", 'this needs a hand in play: give the exercise a game = "limit"')
        return self.hand

    @property
    def state(self) -> State:
        return self.game.state

    def board_of(self, least: int, most: int) -> Cards:
        if not least <= len(self.board) <= most:
            wanted = f"{least}" if least == most else f"{least} to {most}"
            raise FieldError("ask", f"this needs {wanted} board cards out, not {len(self.board)}")
        return self.board

    def amount(self, chips: int) -> str:
        return self.state.rules.money.text(chips)

    def does(self, seat: int, verb: str) -> str:
        """`Fox posts`, but `You post`."""
        if seat == HERO:
            return f"You {verb}"
        return f"{self.names[seat]} {({'are': 'is', 'have': 'has'}).get(verb, verb + 's')}"

    def after(self, action: Action) -> "ExerciseTable":
        hand = self.game.apply(action).hand
        return replace(self, hand=hand, frames=(*self.frames, *hand.frames(HERO)))

    def after_script(self, script: str) -> "ExerciseTable":
        """Actions stand between commas or slashes. `showdown` turns up every hand that is due."""
        situation = self
        texts = [text.strip() for text in re.split(r"[,/\n]", script) if text.strip()]
        if texts and self.hand is None:
            raise FieldError(
                "actions", 'these need a hand in play: give the exercise a game = "limit"'
            )
        for number, text in enumerate(texts, start=1):
            try:
                if text.lower() != "showdown":
                    situation = situation.after(situation.action(text))
                    continue
                situation = situation.after(SHOW)
                while not situation.game.over:
                    situation = situation.after(SHOW)
            except IllegalAction as reason:
                raise FieldError("actions", f"action {number}, {text[:40]!r}: {reason}") from None
        return situation

    def action(self, text: str) -> Action:
        """Read `call`, `Fox raises to 30`, `bet the most` or `all in`, for the seat to act."""
        hand = self.game
        found = _ACTION.fullmatch(" ".join(text.lower().split()))
        if not found or (found["who"] and found["who"] not in map(str.lower, self.names)):
            raise IllegalAction(f"Write a player's name if you like, then {_VERBS}, then a comma")
        if (seat := hand.to_act) is None:
            raise IllegalAction("The hand is over")
        if found["who"] and found["who"] != self.names[seat].lower():
            raise IllegalAction(f"{self.does(seat, 'are')} to act")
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
        sizes = None if isinstance(options, ShowOptions | None) else options.raise_to
        return Action(kind, sizes[size == "most"] if sizes else 0)
