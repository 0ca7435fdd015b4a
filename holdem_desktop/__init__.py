"""Texas Hold'em against the computer, offline and for play money."""

__version__ = "1.0.0"
