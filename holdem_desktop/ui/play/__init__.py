"""The Play section: the start screen, set-up, the live table and the results."""
