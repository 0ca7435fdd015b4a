"""The text format of PokerStars, which GGPoker, converters and trackers share."""
