"""Settings of version 1, which held English labels and amounts as they were typed."""

import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from typing import Any

from holdem_desktop.game.roster import DEFAULT_NAME

_AMOUNT_IDS = {  # not translated
    "Big blind": "big_blind",  # First, since the others may be typed in big blinds.
    "Small blind": "small_blind",
    "Ante": "ante",
    "Buy-in": "buy_in",
    "Entry fee": "entry_fee",
}
_CHOICE_IDS = {  # not translated
    "Betting": "structure",
    "Cap": "cap",
    "Table": "running",
    "Pace": "pace",
    "Antes": "antes",
    "Seats": "seats",
    "Level": "level",
    "Opponents": "invited",
    "Chairs": "seat_choices",
}


def from_version_1(stored: dict[str, Any]) -> dict[str, Any]:
    forms = (key for key in ("cash_form", "tournament_form") if isinstance(stored.get(key), dict))
    name = {"name": ""} if stored.get("name") == DEFAULT_NAME else {}
    return stored | name | {key: _form(stored[key]) for key in forms}


def _form(old: dict[str, Any]) -> dict[str, Any]:
    form = {key: old[label] for label, key in _CHOICE_IDS.items() if label in old}
    if form.get("level") == "each seat":  # not translated
        form["level"] = "each-seat"
    for label, key in _AMOUNT_IDS.items():
        with suppress(LookupError, TypeError, ArithmeticError):
            form[key] = str(_amount(old[label], form))
    return form


def _amount(typed: str, form: dict[str, Any]) -> Decimal:
    """As version 1 read it, which was the same in every locale."""
    text = unicodedata.normalize("NFKC", typed).strip().lower() or "0"
    number = text.removesuffix("bb").removesuffix("k").strip("$€£ ")
    if re.search(r",\d{0,2}$|[. '].*,|\..*\.", number):  # Dots, if any, mark the thousands.
        number = number.replace(".", "").replace(",", ".")
    value = Decimal(re.sub("[, ']", "", number))
    if text.removesuffix("bb").endswith("k"):
        value *= 1000
    return value * Decimal(form["big_blind"]) if text.endswith("bb") else value
