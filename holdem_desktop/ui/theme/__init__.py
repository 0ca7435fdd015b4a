"""Colours, type, the style sheet and the vector art."""
