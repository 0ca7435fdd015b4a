"""Times as the database holds them: whole microseconds, by the clock of the hand's own room."""

from datetime import datetime, timedelta

_MICROSECOND = timedelta(microseconds=1)


def timestamp_of(when: datetime) -> int:
    return (when - datetime.min) // _MICROSECOND


def time_of(moment: int) -> datetime:
    return datetime.min + moment * _MICROSECOND
