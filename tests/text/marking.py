"""Finds text that users may see and translators cannot: `python -m tests.text.marking PATH...`.

A string that only looks like such text says `# not translated` in a line of its statement.
"""

import ast
import re
import sys
from pathlib import Path
from string import Formatter

PACKAGE = Path(__file__).parents[2] / "holdem_desktop"
ENGLISH_ONLY = (
    "engine",  # Its English is public; text/ words the same things for users.
    "formats/pokerstars/writer.py",  # Trackers read only English.
    "kernel",  # Its checks of arguments speak to programmers.
    "players/search",  # Its few errors are worded where they are caught.
    "text/translation.py",
    "training",
    "ui/selftest",
    "system_libraries.py",  # run.py loads it before any package is installed.
)
EXEMPT = "# not translated"
TRANSLATING = {"tr": 1, "pgettext": 2, "ngettext": 2}
"""How many of each function's first arguments are texts or contexts."""
ENGLISH_HELPERS = {"rank_name", "rank_plural", "money_text", "signed_text", "why_no_raise"}
_SHOWING = {"label", "Button", "Toggle", "headed", "announce", "complain", "setText", "setToolTip"}
_SHOWING |= {"setAccessibleName", "setAccessibleDescription", "setPlaceholderText"}
_NOT_SHOWING = {"Message", "TypeVar", "parse_cards", "execute", "executemany", "setStyleSheet"}
_NOT_SHOWING |= {"RuntimeError", "TypeError", "NotImplementedError", "AssertionError"}
_NOT_SHOWING |= {"compile", "fullmatch", "sub", "findall", "finditer", "search", "match"}
_PROSE = re.compile(r"\b[A-Z][a-z]+\b|[a-z]{2}[,.:]? [a-z{]|[}a-z][,.:]? [a-z]{2}|^[,.:]? [a-z]{2}")
_NAMED_KEYS = "Esc|Up|Down|Left|Right|Space|Enter|Return|Del|Backspace|Home|End|PgUp|PgDown"
_KEYS = re.compile(rf"((Ctrl\+)?(Shift\+)?(\S|{_NAMED_KEYS})( |$))+")
_SQL = re.compile(r"\b(SELECT|INSERT|UPDATE|DELETE|CREATE|ALTER|PRAGMA|WHERE|AND|OR|IS|IN|BY)\b")


def source_files(folder=PACKAGE):
    files = [folder] if folder.is_file() else sorted(folder.rglob("*.py"))
    return [f for f in files if not any(f.is_relative_to(PACKAGE / e) for e in ENGLISH_ONLY)]


def faults(source, *, translates_on_import=False):
    """Each fault as its line and its cause."""
    tree, lines = ast.parse(source), source.split("\n")
    for node in ast.walk(tree):
        for child in ast.iter_child_nodes(node):
            child.parent = node
    for node in ast.walk(tree):
        if cause := _fault(node, translates_on_import):
            statement = next(n for n in (node, *_above(node)) if isinstance(n, ast.stmt))
            last = node.end_lineno if hasattr(statement, "body") else statement.end_lineno
            if not any(EXEMPT in line for line in lines[statement.lineno - 1 : last]):
                yield node.lineno, cause


def marked_texts(source):
    calls = (
        node for node in ast.walk(ast.parse(source)) if _called(node) in (*TRANSLATING, "Message")
    )
    texts = (call.args[_called(call) == "pgettext"] for call in calls)
    return {text.value for text in texts if isinstance(text, ast.Constant)}


def _fault(node, translates_on_import):
    if isinstance(node, ast.ImportFrom) and ENGLISH_HELPERS & {name.name for name in node.names}:
        return "the engine's English helpers are for scripts"
    if _called(node) in TRANSLATING:
        return _misuse(node, translates_on_import)
    if isinstance(node, ast.FormattedValue) and node.format_spec:
        return re.search(r"[,%]|\.\w*f", _text(node.format_spec)) and "a number without its locale"
    if (text := _text(node)) and _may_be_shown(node) and not _is_key(node, text):
        shown = _called(node.parent) in _SHOWING and node in node.parent.args[:1]
        if (shown and re.search("[a-z]{2}", text)) or (
            _PROSE.search(text) and not _SQL.search(text)
        ):
            return f"not marked: {text[:60]!r}"
    return None


def _misuse(call, translates_on_import):
    texts, above = call.args[: TRANSLATING[_called(call)]], _above(call)
    if not (
        translates_on_import or any(isinstance(n, ast.FunctionDef | ast.Lambda) for n in above)
    ):
        return "translated on import: use Message"
    glued = isinstance(call.parent, ast.BinOp | ast.AugAssign)
    if glued or any(isinstance(n, ast.JoinedStr) for n in above):
        return "glued to other text: write the whole sentence"
    if isinstance(call.parent, ast.Attribute):
        return f"a translation is changed by {call.parent.attr}"
    if not all(isinstance(text, ast.Constant) for text in texts):
        built = any(_text(n) for text in texts for n in ast.iter_child_nodes(text))
        chosen = isinstance(texts[0], ast.IfExp | ast.BinOp | ast.JoinedStr | ast.BoolOp)
        return ((built and chosen) or _called(call) != "tr") and "the text is not a literal"
    places = {place for t in texts for _, place, _, _ in Formatter().parse(t.value) if place}
    given = {keyword.arg for keyword in call.keywords}
    if None not in given and places - {"count"} != given - {"count"}:
        return f"its places are {sorted(places)}"
    return None


def _is_key(node, text):
    """A key in Qt's spelling, beside the `Message` that names it or its command."""
    beside = any(_called(other) == "Message" for other in ast.iter_child_nodes(node.parent))
    return text.startswith("Ctrl+{") or (beside and _KEYS.fullmatch(text))


def _may_be_shown(node):
    if isinstance(node.parent, ast.Expr | ast.JoinedStr | ast.FormattedValue | ast.arg):
        return False
    if node in (getattr(node.parent, "returns", None), getattr(node.parent, "annotation", None)):
        return False
    call = next((n for n in _above(node) if isinstance(n, ast.Call)), None)
    return not (
        call
        and (_called(call) in _NOT_SHOWING or (_called(call) in TRANSLATING and node in call.args))
    )


def _text(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(_text(part) or "{}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _called(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", ""))


def _above(node):
    return [node.parent, *_above(node.parent)] if hasattr(node, "parent") else []


def faults_in(file):
    # The commands' help is made on import, once the language is known.
    early = file.is_relative_to(PACKAGE / "cli")
    found = faults(file.read_text(encoding="utf-8"), translates_on_import=early)
    return [f"{file.relative_to(PACKAGE.parent)}:{line}: {cause}" for line, cause in sorted(found)]


if __name__ == "__main__":
    for path in sys.argv[1:]:
        for file in source_files(Path(path).resolve()):
            print(*faults_in(file), sep="\n", end="\n" * bool(faults_in(file)))
