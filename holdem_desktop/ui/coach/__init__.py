"""The coach's advice, grades and ranges."""
