import tomllib

import pytest

from holdem_desktop.analysis.ranges import RangeError, parse_range
from holdem_desktop.formats.phh.reader import read_phh
from holdem_desktop.formats.shallow_toml import read_toml
from holdem_desktop.lessons.lesson_file import LessonError, read_chapter

DEEP = "a." * 40 + "a"


@pytest.mark.parametrize(
    "text",
    [
        f"{DEEP} = 1",
        f"[{DEEP}]",
        f"b = {{{DEEP} = 1}}",
        '"," . ' * 40 + "a = 1",
        f'b = """x\\""""\n{DEEP} = 1',
        f"b = '''x''''' # '''\n{DEEP} = 1",
    ],
)
def test_a_deeply_dotted_key_is_refused(text):
    assert tomllib.loads(text)
    with pytest.raises(RecursionError):
        read_toml(text)


@pytest.mark.parametrize(
    "value",
    [
        f'"\\"{DEEP}"',
        f"'{DEEP}'",
        f'"""\n""{DEEP}"""',
        f"'''\n{DEEP}'''",
        f"1 # {DEEP}",
        [0.5] * 40,
    ],
)
def test_dots_in_text_comments_and_numbers_are_no_nesting(value):
    assert read_toml(f"a.b = {value}") == tomllib.loads(f"a.b = {value}")


def test_hands_lessons_and_ranges_say_why(tmp_path):
    assert "nested too deeply" in str(next(read_phh(f"variant = 'NT'\n{DEEP} = 1")).record)
    (tmp_path / "a.toml").write_text(f"{DEEP} = 1")
    with pytest.raises(LessonError, match="nested too deeply"):
        read_chapter(tmp_path / "a.toml")
    with pytest.raises(RangeError, match="at most 20,000"):
        parse_range("AA, " * 6000)
