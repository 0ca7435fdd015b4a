"""The log of a PokerNow game: CSV, with the newest line first."""
