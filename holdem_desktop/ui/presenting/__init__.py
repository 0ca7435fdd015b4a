"""Showing a lesson or a hand to a class: only the table, on the whole screen."""
