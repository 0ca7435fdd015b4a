"""What lasts from one run to the next. Every stored format carries its version."""
