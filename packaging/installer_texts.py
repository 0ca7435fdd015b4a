"""The installers' own words, in each language of the catalogues."""

from xml.sax.saxutils import escape

from catalogues import compile_stale
from product import TITLE

from holdem_desktop.text.translation import ENGLISH, Message, language, set_language, tr

NSIS_LANGUAGES = {
    ENGLISH: "English",
    "es": "SpanishInternational",
    "pt-BR": "PortugueseBR",
    "de": "German",
}
"""English is first, so that it stands in for any other language."""
_WINDOWS = {
    "REMOVED": Message("{program} will be removed. Your hands and progress are kept."),
    "RUNNING": Message("{program} is running. Close it first."),
    "TOO_OLD": Message("{program} needs 64-bit Windows 10 or newer."),
    "NOT_WRITABLE": Message("You may not write in this folder. Choose another."),
}
_KIND = Message("Poker")
_SUMMARY = Message("Learn Texas Hold'em, and play it against the computer")
_DESCRIPTION = Message(
    "A course that shows the rules, a coach, cash games and tournaments. "
    "The money is play money. The game needs no account and never uses the network."
)


def in_each_language(message: Message) -> dict[str, str]:
    compile_stale()
    before, texts = language(), {}
    for code in NSIS_LANGUAGES:
        set_language(code)
        texts[code] = tr(message, program=TITLE)
    set_language(before)
    return texts


def nsis_languages() -> str:
    lines = [f"!insertmacro MUI_LANGUAGE {name}" for name in NSIS_LANGUAGES.values()]
    for key, message in _WINDOWS.items():
        for code, text in in_each_language(message).items():
            quoted = text.replace("$", "$$").replace('"', '$\\"')
            lines.append(f'LangString {key} ${{LANG_{NSIS_LANGUAGES[code].upper()}}} "{quoted}"')
    return "\n".join(lines) + "\n"


def linux_texts() -> dict[str, str]:
    """For the places in the menu entry and in the page of a software centre."""
    return {
        "DESKTOP_TEXTS": "\n".join(
            [*_entries("GenericName", _KIND), *_entries("Comment", _SUMMARY)]
        ),
        "SUMMARIES": "\n  ".join(_elements("summary", _SUMMARY)),
        "PARAGRAPHS": "\n    ".join(_elements("p", _DESCRIPTION)),
    }


def _entries(key: str, message: Message) -> list[str]:
    return [
        f"{key}={text}" if code == ENGLISH else f"{key}[{code.replace('-', '_')}]={text}"
        for code, text in in_each_language(message).items()
    ]


def _elements(tag: str, message: Message) -> list[str]:
    marks = {code: f' xml:lang="{code}"' * (code != ENGLISH) for code in NSIS_LANGUAGES}
    texts = in_each_language(message).items()
    return [f"<{tag}{marks[code]}>{escape(text)}</{tag}>" for code, text in texts]
