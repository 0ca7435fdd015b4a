"""What each level means to someone who sits down against it."""

from holdem_desktop.players.characters import Level

LEVELS = {
    Level.BEGINNER: "Beginners play too many hands, call too much, and make little of a bet.",
    Level.CLUB: "Club players mind position and the price of a call, and read what bets mean.",
    Level.EXPERT: "Experts mix value bets with bluffs, and give the least away.",
}
