"""Who runs a subcommand. It is the `obj` of Typer's context."""

from enum import Enum, auto


class Caller(Enum):
    COMMAND_LINE = auto()
    SCRIPT = auto()
    """A new process would run the script again, unless the script guards against that."""
