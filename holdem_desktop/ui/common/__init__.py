"""Widgets and models that several features use."""
