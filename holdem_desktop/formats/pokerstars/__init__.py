"""The text format of PokerStars, which other rooms and trackers share."""
