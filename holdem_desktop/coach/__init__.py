"""Advice on a decision, its reasons and its grade. No Qt."""
