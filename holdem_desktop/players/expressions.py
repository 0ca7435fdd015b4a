"""What a character's face can show."""

from enum import Enum


class Expression(Enum):
    CALM = "calm"
    PLEASED = "pleased"
    SAD = "sad"
    ANGRY = "angry"
    """On tilt."""
    WORRIED = "worried"
    """All in, or on the bubble."""
    SURPRISED = "surprised"
