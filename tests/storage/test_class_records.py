import csv
import io
from contextlib import closing

import pytest

from holdem_desktop.lessons.class_overview import ClassOverview, LearnerRecord
from holdem_desktop.lessons.course import course
from holdem_desktop.storage.class_records import add_guests, class_records, remove_guest
from holdem_desktop.storage.database import connect
from holdem_desktop.storage.learners import export_learner, import_learner
from holdem_desktop.storage.lesson_progress import LessonProgress
from holdem_desktop.storage.schema import migrate, template
from tests.support.classes import enrol
from tests.support.locales import speaking


def stars(profile):
    records, problems = class_records(profile)
    return [(each.name, len(each.stars)) for each in records], problems


def cells(content, separator=","):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))


def test_the_rule_that_most_have_missed_comes_first(tmp_path):
    folders = enrol(tmp_path, ["Zoe", "Ádám", "Bo"])
    chapter = course()[2]
    with closing(connect(folders[0])) as database:
        LessonProgress(database).slip(chapter.id, chapter.exercises[-1].id)
    assert stars(tmp_path) == ([("Ádám", 1), ("Bo", 2), ("Learner 1", 0), ("Zoe", 0)], [])
    first, *others = ClassOverview(class_records(tmp_path)[0]).missed_rules()
    assert (first.exercise, first.missed_by) == (chapter.exercises[-1], ("Bo", "Zoe"))
    assert [(len(each.missed_by), each.tried) for each in others] == [(1, 2), (1, 3)]


def test_wrong_answers_from_before_they_were_recorded_count_too():
    with closing(template(15)) as database:
        database.execute("INSERT INTO exercises VALUES ('a', 'clean', 0), ('a', 'missed', 2)")
        migrate(database)
        assert LessonProgress(database).slips == {("a", "missed")}


def test_files_count_once_for_each_learner_whatever_their_names(tmp_path):
    school, files = tmp_path / "school", [tmp_path / f"{n}.holdembackup" for n in range(4)]
    folders = enrol(tmp_path / "homes", ["Ana", "Ana"])
    export_learner(folders[0], files[0])
    export_learner(folders[1], files[1])
    with closing(connect(folders[1])) as database:
        LessonProgress(database).finish("limit", 2)
    export_learner(folders[1], files[2])
    files[3].write_bytes(files[0].read_bytes()[:900])
    read, (problem,) = add_guests(school, [files[2], *files])
    assert (read, "3.holdembackup cannot be read" in problem) == (4, True)
    assert sorted(stars(school)[0]) == [("Ana", 0), ("Ana", 2), ("Learner 1", 0)]
    import_learner(school, files[1])
    assert sorted(stars(school)[0]) == [("Ana", 0), ("Ana", 2), ("Learner 1", 0)]
    remove_guest(school, next(each.identity for each in class_records(school)[0] if each.exported))
    assert stars(school)[0] == [("Ana", 2), ("Learner 1", 0)]


@pytest.mark.parametrize("stored", ["{", "[]", '{"version": 1, "guests": [{}]}', '{"version": 2}'])
def test_a_list_of_files_that_cannot_be_read_is_reported_and_left_alone(tmp_path, stored):
    (file := tmp_path / "class" / "guests.json").parent.mkdir()
    file.write_text(stored)
    listed, (problem,) = stars(tmp_path)
    assert (listed, "guests.json" in problem, file.read_text()) == (
        [("Learner 1", 0)],
        True,
        stored,
    )


def test_one_damaged_learner_does_not_hide_the_others(tmp_path):
    (enrol(tmp_path, ["Ana", "Bo"])[0] / "holdem.db").write_bytes(b"ruined" * 900)
    listed, (problem,) = stars(tmp_path)
    assert (listed, problem[:5]) == ([("Bo", 1), ("Learner 1", 0)], "Ana: ")


@pytest.mark.parametrize(("locale", "separator"), [("en_US", ","), ("de_DE", ";"), ("es_MX", ",")])
def test_the_csv_has_the_locales_columns_and_every_name_stays_text(locale, separator):
    names = ["=1+1", "+49", "-2", "@x", "\t=1", "007", "1/2", "\uff1d1", 'Zoë "Z", 李', "a;=1+1"]
    overview = ClassOverview([LearnerRecord(n, n, "", {"first-hand": 3}) for n in names])
    with speaking(locale=locale):
        heading, *rows = cells(overview.chapters_csv(), separator)
    assert [row[0] for row in rows] == [*(f"'{n}" for n in names[:-2]), names[-2], "a; '=1+1"]
    assert (heading[2], rows[0][1:4]) == ("A whole hand", ["1", "3", ""])
    assert {len(row) for row in rows} == {len(heading)}
