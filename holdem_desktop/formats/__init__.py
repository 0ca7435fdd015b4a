"""Hand histories, read into `HandRecord`s."""
