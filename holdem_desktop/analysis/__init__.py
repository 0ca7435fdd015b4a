"""Ranges, equity, prize equity, outs, draws and the nuts."""
