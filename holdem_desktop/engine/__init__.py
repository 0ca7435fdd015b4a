"""One hand of Hold'em. Standard library only: no clock, no I/O, no global random state."""
