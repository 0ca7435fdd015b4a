"""What is kept of each answer in the trainer."""

from datetime import datetime
from typing import NamedTuple

from holdem_desktop.coach.mistakes import Grade
from holdem_desktop.coach.topics import Topic


class TrainerAnswer(NamedTuple):
    when: datetime
    topic: Topic
    kinds: tuple[str, ...]
    """What sort of question it was: its line, its hand and its right move. None has a space."""
    grade: Grade
