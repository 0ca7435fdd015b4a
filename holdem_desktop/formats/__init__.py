"""Hand histories, to and from `HandRecord`s."""
