"""Who sits in a seat: what the search expects of the player, and who plays when a hand goes on."""

from holdem_desktop.players.character_tendencies import tendencies_of
from holdem_desktop.players.characters import CHARACTERS, CHARACTERS_BY_NAME, Level, Opponent
from holdem_desktop.players.tendencies import BALANCED, STRANGER, Tendencies
from holdem_desktop.text.sentences import dotted
from holdem_desktop.text.translation import tr

BALANCED_PLAY, HOME_GAME, A_STRANGER = "balanced", "home", "stranger"
"""Any other style is a character's name. They are stored in the settings."""
STYLES = (BALANCED_PLAY, HOME_GAME, A_STRANGER, *CHARACTERS_BY_NAME)

_PLAIN = CHARACTERS[0]
_STRANGERS = ("cowboy", "flower", "shades", "headphones", "top-hat")
_AT_HOME = (
    "Bear",
    "Panda",
    "Fox",
    "Cat",
    "Tiger",
    "Hare",
    "Owl",
    "Boar",
    "Wolf",
    "Tortoise",
)  # not translated


def style_title(style: str) -> str:
    if character := CHARACTERS_BY_NAME.get(style):
        return dotted(character.title, character.label)
    return {
        BALANCED_PLAY: tr("Balanced play"),
        HOME_GAME: tr("Home game"),
        A_STRANGER: tr("Ordinary player"),
    }[style]


def opponent_of(style: str, seat: int) -> Opponent:
    if character := CHARACTERS_BY_NAME.get(style):
        return Opponent(character, Level.CLUB)
    if style == HOME_GAME:
        return Opponent(CHARACTERS_BY_NAME[_AT_HOME[seat]], Level.HOME)
    return Opponent(_PLAIN, Level.EXPERT if style == BALANCED_PLAY else Level.HOME)


def tendencies_for(style: str, seat: int) -> Tendencies:
    known = {BALANCED_PLAY: BALANCED, A_STRANGER: STRANGER}
    return known.get(style) or tendencies_of(opponent_of(style, seat))


def portrait_of(style: str, seat: int) -> str:
    if style == A_STRANGER:
        return f"player-{_STRANGERS[seat % len(_STRANGERS)]}"
    return opponent_of(style, seat).character.portrait
