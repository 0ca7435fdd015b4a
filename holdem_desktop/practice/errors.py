"""What the trainer's worker can raise. The window reads this at start-up."""


class NoQuestion(ValueError):
    """Its text is the reason, fit to show."""
