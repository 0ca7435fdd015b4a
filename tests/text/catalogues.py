"""What is missing or wrong in a translation: `python -m tests.text.catalogues es`."""

import re
import sys
from collections import Counter
from string import Formatter

from babel.messages.pofile import read_po

from holdem_desktop.guide.glossary import runs
from holdem_desktop.paths import resource


def read_catalogue(code):
    with resource("locales", code.replace("-", "_"), "LC_MESSAGES", "holdem.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def places(text):
    return {(name, spec, how) for _, name, spec, how in Formatter().parse(text) if name is not None}


def links(text):
    """The glossary's terms that it links to, read as English so that only a term's id counts."""
    return Counter(
        (run.term and run.term.id, run.stressed) for run in runs(text) if run[1:] != (None, False)
    )


def fault(english, translation, optional=()):
    """`optional` are the places that this form of a plural may have or leave out."""
    if not translation.strip():
        return "it is not translated"
    try:
        wrong = {name for name, *_ in places(english) ^ places(translation)} - set(optional)
    except ValueError as error:
        return f"its braces are wrong: {error}"
    if wrong:
        return f"its places differ: {', '.join(sorted(wrong))}"
    if links(english) != links(translation):
        return f"its glossary marks should lead to {sorted(links(english), key=str)}"
    if english.count("&") != translation.count("&") and re.search(r"&\w", english):
        return "it needs one & before a menu's letter"
    if english.endswith(":") != translation.endswith(":"):
        return "it ends with a colon only if the English does"
    return None


def faults(catalogue):
    for message in filter(lambda each: each.id, catalogue):
        if message.fuzzy:
            yield message, "it is marked fuzzy"
        if message.pluralizable:
            one, many = message.id
            causes = [fault(one, message.string[0], ["count"])]
            causes += [fault(many, form) for form in message.string[1:]]
        else:
            causes = [fault(message.id, message.string)]
        if cause := next(filter(None, causes), None):
            yield message, cause


if __name__ == "__main__":
    for message, cause in faults(read_catalogue(sys.argv[1])):
        print(f"{message.id!r}: {cause}")
