"""The catalogues for translators: `python run.py messages --help`."""

import argparse
from functools import partial
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po
from catalogues import sources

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
    for folder in ("holdem_desktop", "packaging"):
        texts = extract_from_dir(ROOT / folder, keywords=_KEYWORDS, comment_tags=["Translators:"])  # type: ignore[arg-type]
        for file, line, text, comments, context in texts:
            place = (f"{folder}/{file}", line)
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


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(path: Path, texts: Catalog) -> None:
    """Without line numbers, which would change with every edit of the source."""
    with path.open("wb") as file:
        write_po(file, texts, width=100, include_lineno=False, ignore_obsolete=True)


def update_translations() -> None:
    template = catalogue()
    for path in sources():
        texts = read(path)
        texts.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(path, texts)
        missing = sum(not (each.string and all(each.string)) for each in texts)
        print(f"{path.relative_to(ROOT)}: {missing} to translate")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="run.py messages")
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("file", nargs="?", type=Path, help="write the template, such as holdem.pot")
    job.add_argument("--update", action="store_true", help="add new texts to every translation")
    arguments = parser.parse_args()
    if arguments.update:
        update_translations()
    else:
        write(arguments.file, catalogue())
