"""Explanations, lessons and drills. No Qt, and no NumPy: the window calls this directly."""
