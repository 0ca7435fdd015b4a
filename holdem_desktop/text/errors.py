"""The engine's errors, in the user's language and locale."""

from holdem_desktop.engine.actions import NoRaise
from holdem_desktop.engine.betting import no_raise_error
from holdem_desktop.engine.errors import EngineError, Refusal
from holdem_desktop.engine.money import Amount
from holdem_desktop.engine.rules import Rules
from holdem_desktop.text.amounts import format_chips
from holdem_desktop.text.translation import Message, ngettext, tr

_RAISE_COUNTS = (
    Message("no", "number of raises"),
    Message("one", "number of raises"),
    Message("two", "number of raises"),
    Message("three", "number of raises"),
    Message("four", "number of raises"),
    Message("five", "number of raises"),
    Message("six", "number of raises"),
)


def error_text(error: BaseException) -> str:
    """Any error that is not the engine's gives its own text."""
    if not isinstance(error, EngineError) or error.refusal is None:
        return str(error)
    if error.refusal is Refusal.CAPPED and isinstance(cap := error.values["cap"], int):
        return ngettext(
            "Capped: one bet and {number} raise",
            "Capped: one bet and {number} raises",
            cap,
            number=_RAISE_COUNTS[cap] if cap < len(_RAISE_COUNTS) else cap,
        )
    places = {
        name: format_chips(*value) if isinstance(value, Amount) else value
        for name, value in error.values.items()
    }
    return tr(error.refusal.value, **places)


def no_raise_text(reason: NoRaise, rules: Rules) -> str:
    return error_text(no_raise_error(reason, rules))
