"""A real catalogue, and the template that it is made from."""

import io
import runpy
import tomllib

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from holdem_desktop.guide.glossary import look_up, runs, terms, unmarked
from holdem_desktop.lessons.course import chapter_named, course, course_files
from holdem_desktop.lessons.lesson import NAMES
from holdem_desktop.lessons.lesson_file import read_chapter
from holdem_desktop.text import translation
from holdem_desktop.text.sentences import hand_count
from holdem_desktop.text.translation import Message, languages, pgettext, set_language, tr
from tests.support.locales import speaking
from tests.text.marking import PACKAGE, marked_texts

POLISH = r"""
msgid ""
msgstr ""
"Language: pl\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{count} hand"
msgid_plural "{count} hands"
msgstr[0] "{count} rozdanie"
msgstr[1] "{count} rozdania"
msgstr[2] "{count} rozdań"

msgctxt "betting round"
msgid "Turn"
msgstr "Czwarta karta"

msgid "Turn"
msgstr "Kolej"

msgctxt "character"
msgid "Fox"
msgstr "Lis"

msgid "{name} has the button."
msgstr "Przycisk ma {name}."

msgctxt "lesson"
msgid "Who posts?"
msgstr "Kto wpłaca?"

msgctxt "lesson"
msgid "Who posts the big blind?"
msgstr "A kto wpłaca [dużą ciemną|big blind]?"

msgctxt "lesson"
msgid "Three"
msgstr "Trzy"

msgctxt "glossary"
msgid "Big blind"
msgstr "Duża ciemna, duży blind"

msgctxt "glossary"
msgid "Ante"
msgstr "Pot"
"""  # noqa: E501


@pytest.fixture
def polish(tmp_path, monkeypatch):
    folder = tmp_path / "locales" / "pl" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    with (folder / "holdem.mo").open("wb") as compiled:
        write_mo(compiled, read_po(io.StringIO(POLISH)))
    monkeypatch.setattr(translation, "resource", tmp_path.joinpath)
    with speaking("pl", "pl_PL"):
        yield


@pytest.fixture(scope="module")
def template():
    """As a translator gets it: written to a file, and read back."""
    file = io.BytesIO()
    write_po(file, runpy.run_path(PACKAGE.parent / "packaging" / "messages.py")["catalogue"]())
    return read_po(io.BytesIO(file.getvalue()))


def test_a_compiled_catalogue_is_offered_and_an_unknown_language_is_refused(polish):
    assert languages() == ["en", "pl", "pseudo"]
    with pytest.raises(ValueError, match="no translation for “xx”; the languages are en, pl"):
        set_language("xx")
    assert tr("Turn") == "Kolej"


def test_plurals_follow_the_language_and_counts_the_locale(polish):
    counts = [hand_count(hands) for hands in (1, 3, 12, 20_002)]
    assert counts == ["1 rozdanie", "3 rozdania", "12 rozdań", "20\xa0002 rozdania"]


def test_a_context_picks_the_meaning_and_a_missing_text_stays_english(polish):
    assert pgettext("betting round", "Turn") == "Czwarta karta"
    assert tr("{round}!", round=Message("Turn", "betting round")) == "Czwarta karta!"
    assert (pgettext("other", "Turn"), tr("")) == ("Turn", "")


def test_a_lesson_is_translated_with_its_links_and_keeps_its_ids(polish):
    exercise = chapter_named("button-and-blinds").exercises[1]
    assert (exercise.id, exercise.title) == ("Who posts?", "Kto wpłaca?")
    text = exercise.steps[1].text
    assert unmarked(text) == "A kto wpłaca dużą ciemną?"
    assert [(r.term.id, r.term.name) for r in runs(text) if r.term] == [
        ("big blind", "Duża ciemna")
    ]
    question = chapter_named("deal-and-board").exercises[4].steps[0].question
    assert (question.options, question.solution) == (("Trzy", "Four", "Five"), (0,))


def test_a_term_is_found_by_its_translated_names_but_english_ids_come_first(polish):
    assert look_up("duży blind") is look_up("big blinds") is not None
    assert look_up("pot").id == "pot"


def test_a_teachers_words_stay_while_the_programs_are_translated(polish, tmp_path):
    (tmp_path / "mine.toml").write_text(
        'format = 1\ntitle = "Three"\n[[exercise]]\ntitle = "Who posts?"\ntext = "Turn"\n'
        'game = "limit"\nseats = 3\nbutton = "Fox"\nask = "button"'
    )
    chapter = read_chapter(tmp_path / "mine.toml")
    step = chapter.exercises[0].steps[0]
    assert (chapter.title, step.title, step.text) == ("Three", "Who posts?", "Turn")
    assert step.question.judge((1,)).text == "Przycisk ma Lis."


def test_no_cache_keeps_the_last_language():
    english = course()[0].title, terms()
    with speaking("pseudo"):
        assert course()[0].title != english[0]
        assert terms() != english[1]
    assert (course()[0].title, terms()) == english


def test_the_template_has_every_marked_text_of_the_package(template):
    extracted = {message.id[0] if message.pluralizable else message.id for message in template}
    for file in PACKAGE.rglob("*.py"):
        assert marked_texts(file.read_text(encoding="utf-8")) - extracted == set(), file


def test_the_template_has_every_text_of_the_course_with_its_file(template):
    for file in course_files():
        chapter = tomllib.loads(file.read_text(encoding="utf-8"))
        texts = [chapter["title"], chapter["summary"]]
        for exercise in chapter["exercise"]:
            texts += [exercise["title"], *exercise.get("labels", ())]
            for step in exercise.get("step", [exercise]):
                texts += [step.get(key, "") for key in ("text", "then", "hint", "because")]
                texts += step.get("options", ())
                texts += [entry.partition(": ")[2] for entry in step["show"]]
        for text in filter(None, texts):
            files = [name for name, _ in template.get(" ".join(text.split()), "lesson").locations]
            assert f"resources/lessons/{file.name}" in files
    assert all(template.get(name, "character") for name in NAMES[1:])


def test_the_template_has_the_glossary(template):
    assert template.get("Wheel, bicycle", "glossary").locations[0][0] == "resources/glossary.toml"
    assert all(template.get(term.meaning, "glossary") for term in terms())


def test_babel_takes_no_lesson_text_for_a_format_string(template):
    """It reads the `% o` in "40% of" as a place, and `pybabel compile` then reports an error."""
    texts = [message for message in template if message.context in ("lesson", "glossary")]
    assert [message.id for message in texts if message.python_format] == []
