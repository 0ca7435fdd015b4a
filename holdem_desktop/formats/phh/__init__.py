"""PHH, the open Poker Hand History standard."""
