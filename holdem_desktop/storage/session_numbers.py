"""Splitting the hands of one ledger into sessions."""

from datetime import timedelta
from typing import Any

import numpy as np
from numpy.typing import NDArray

LONGEST_BREAK = timedelta(hours=1)


def session_numbers(stats: NDArray[Any]) -> NDArray[np.intp]:
    """For hands in the order of time: each one's session, numbered from 0 as they began."""
    if not len(stats):
        return np.zeros(0, np.intp)
    # A player may sit in several tournaments at once, so each event's hands are brought together.
    order = np.argsort(stats["event"], kind="stable")
    event, moment, number, dated = (
        stats[name][order].astype(np.int64) for name in ("event", "moment", "number", "dated")
    )
    begins = (np.diff(event) != 0) | (np.diff(dated) != 0)
    if not stats["tournament"][0]:
        begins |= np.diff(moment) > LONGEST_BREAK // timedelta(microseconds=1)
    begins |= (np.diff(number) <= 0) & (number[1:] > 0)  # Our games number their hands from 1.
    begins = np.r_[True, begins]
    by_start = np.argsort(np.argsort(order[begins]))
    numbers = np.empty(len(stats), np.intp)
    numbers[order] = by_start[begins.cumsum() - 1]
    return numbers
