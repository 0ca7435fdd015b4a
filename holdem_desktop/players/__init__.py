"""Opponents: a `SeatView` in, probabilities over actions out."""
