"""How the opponents of each level play, in a sentence."""

from holdem_desktop.players.characters import Level
from holdem_desktop.text.translation import Message

LEVEL_DESCRIPTIONS = {
    Level.BEGINNER: Message(
        "Beginners play too many hands, call too much, and make little of a bet."
    ),
    Level.CLUB: Message(
        "Club players mind position and the price of a call, and read what bets mean."
    ),
    Level.EXPERT: Message("Experts work out each decision, and learn how you play."),
    Level.HOME: Message(
        "Home-game players call to see most flops, seldom raise or bluff, and do not like to fold."
    ),
}
