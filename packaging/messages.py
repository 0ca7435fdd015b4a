"""Extracts every text that can be translated: `python run.py messages FILE.pot`."""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

ROOT = Path(__file__).resolve().parent.parent
_KEYWORDS = {
    "tr": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "Message": {1: (1,), 2: (1, (2, "c"))},
}


def catalogue() -> Catalog:
    found = Catalog(project="Hold'em Desktop", copyright_holder="Hold'em Desktop")
    package = ROOT / "holdem_desktop"
    texts = extract_from_dir(package, keywords=_KEYWORDS, comment_tags=["Translators:"])  # type: ignore[arg-type]
    for file, line, text, comments, context in texts:
        place = (f"{package.name}/{file}", line)
        found.add(text, locations=[place], auto_comments=comments, context=context)
    return found


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("name the file to write, such as holdem.pot")
    with Path(sys.argv[1]).open("wb") as template:
        write_po(template, catalogue(), width=100)
