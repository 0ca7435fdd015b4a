"""The formats in which hands are exported."""

from enum import Enum


class ExportFormat(Enum):
    PHH = "phh"
    POKERSTARS = "pokerstars"
