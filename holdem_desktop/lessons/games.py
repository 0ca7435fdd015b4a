"""The two games on the path of the course."""

from holdem_desktop.engine.money import Money
from holdem_desktop.engine.rules import Rules, Structure
from holdem_desktop.game.roster import SeatChoice
from holdem_desktop.game.short_game import ShortGame
from holdem_desktop.lessons.path import FIRST_GAME, LAST_GAME
from holdem_desktop.players.characters import CHARACTERS_BY_NAME, Level
from holdem_desktop.text.translation import Message

_DOLLARS = Money(symbol="$")
_GENTLE = ("Hare", "Panda", "Bear")  # not translated: those who raise and bluff the least

GAMES = {
    FIRST_GAME: ShortGame(
        FIRST_GAME,
        Message("Your first game"),
        Message("Five hands against three beginners"),
        Rules(Structure.LIMIT, 2, 5, money=_DOLLARS),
        stack=200,
        opponents=tuple(SeatChoice(Level.BEGINNER, CHARACTERS_BY_NAME[name]) for name in _GENTLE),
        hands=5,
        seconds=250,
    ),
    LAST_GAME: ShortGame(
        LAST_GAME,
        Message("Beat Bear"),
        Message("Twenty hands against a player who calls too much"),
        Rules(Structure.NO_LIMIT, 1, 2, money=_DOLLARS),
        stack=200,
        opponents=(SeatChoice(Level.CLUB, CHARACTERS_BY_NAME["Bear"]),),  # not translated
        hands=20,
        seconds=600,
        goals=(1, 40),
    ),
}
