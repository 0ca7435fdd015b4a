"""Extracts every text that can be translated: `python run.py messages FILE.pot`."""

import sys
from functools import partial
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from holdem_desktop.guide.glossary import glossary_entries
from holdem_desktop.lessons.course import course_files, read_course_file
from holdem_desktop.text.translation import Message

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
    for names, meaning in glossary_entries():
        _add(found, "glossary.toml", names, "A term, then other ways to write it, between commas.")
        _add(found, "glossary.toml", meaning)
    for chapter in course_files():  # Reading a chapter asks for the translation of each text.
        read_course_file(chapter, partial(_add, found, f"lessons/{chapter.name}"))
    return found


def _add(found: Catalog, resource: str, message: Message, *comments: str) -> str:
    if message.text:
        place = (f"resources/{resource}", 0)
        found.add(message.text, locations=[place], auto_comments=comments, context=message.context)
    return message.text


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("name the file to write, such as holdem.pot")
    with Path(sys.argv[1]).open("wb") as template:
        write_po(template, catalogue(), width=100)
