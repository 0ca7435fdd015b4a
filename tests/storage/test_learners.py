import sqlite3
from contextlib import closing

import pytest

from holdem_desktop.storage import learners as stored
from holdem_desktop.storage.files import AlreadyRunning, StorageError
from holdem_desktop.storage.lock import ProfileLock
from holdem_desktop.storage.settings import Settings, SettingsFile
from tests.support.damaged_profiles import opened, play, released_copy


def titles(profile):
    return [each.title for each in stored.learners(profile)]


def test_a_released_profile_is_the_first_learner_and_nothing_of_it_moves(public_data, tmp_path):
    profile = released_copy(public_data, "cash", tmp_path / "profile")
    before, _ = opened(profile)
    folder = stored.add_learner(profile, Settings("Ana"))
    play(folder, 3)
    assert (stored.learner_folder(profile, None), opened(profile)[0]) == (profile, before)
    assert len(opened(stored.learner_folder(profile, " aNA "))[0].hands) == 3


def test_looking_at_an_empty_folder_writes_nothing(tmp_path):
    assert (titles(tmp_path), stored.is_shared(tmp_path)) == (["Learner 1"], False)
    assert list(tmp_path.iterdir()) == []


def test_any_name_is_only_a_name_and_twins_can_be_told_apart(tmp_path):
    names = ["../x", "CON", "José", "JOSE\N{COMBINING ACUTE ACCENT}"]
    folders = [stored.add_learner(tmp_path, Settings(name)) for name in names]
    assert [folder.name for folder in folders] == ["2", "3", "4", "5"]
    assert stored.learner_folder(tmp_path, "josé (2)") == folders[3]
    with pytest.raises(StorageError, match=r"no learner named “Bo”.*CON, José"):
        stored.learner_folder(tmp_path, "Bo")


@pytest.mark.parametrize("place", [0, 1])
def test_removing_can_be_undone_until_the_learner_is_deleted(tmp_path, place):
    SettingsFile(tmp_path).save(Settings("Ana"))
    (tmp_path / "letter.txt").write_text("not ours")
    folder = [tmp_path, stored.add_learner(tmp_path, Settings("Bo"))][place]
    play(folder, 2)
    before, other = opened(folder), ["Bo", "Ana"][place]
    stored.remove_learner(folder)
    assert (titles(tmp_path), len(stored.removed_learners(tmp_path))) == ([other], 1)
    stored.bring_back(folder)
    assert (titles(tmp_path), opened(folder)) == (["Ana", "Bo"], before)
    stored.remove_learner(folder)
    stored.delete_learner(tmp_path, folder)
    assert (titles(tmp_path), stored.removed_learners(tmp_path)) == ([other], [])
    assert (list(tmp_path.rglob("holdem.db")), (tmp_path / "letter.txt").exists()) == ([], True)


def test_a_learner_whose_window_is_open_cannot_be_changed(tmp_path):
    folder = stored.add_learner(tmp_path, Settings("Bo"))
    lock = ProfileLock(folder)
    for change in (stored.remove_learner, lambda at: stored.change_learner(at, name="Cy")):
        with pytest.raises(AlreadyRunning):
            change(folder)
    lock.release()
    assert titles(tmp_path) == ["Learner 1", "Bo"]


def test_a_learner_moves_whole_to_another_computer(tmp_path):
    home, school, file = tmp_path / "home", tmp_path / "school", tmp_path / "ana.holdembackup"
    SettingsFile(home).save(Settings("Ana", language="es", watched_folder="/mine"))
    play(home, 4)
    assert stored.export_learner(home, file) == 4
    folder = stored.import_learner(school, file)
    settings = SettingsFile(folder).peek()
    assert (opened(folder), settings.language, settings.watched_folder) == (opened(home), "es", "")
    assert settings.identity == SettingsFile(home).peek().identity != ""


def test_a_file_that_is_no_learner_adds_nobody(tmp_path):
    (text := tmp_path / "notes.holdembackup").write_text("hello")
    with closing(sqlite3.connect(foreign := tmp_path / "other.db")) as database:
        database.execute("CREATE TABLE other (a)")
    for file in (text, foreign, tmp_path / "gone"):
        with pytest.raises(StorageError, match=f"{file.name} cannot be read"):
            stored.import_learner(tmp_path / "school", file)
    assert list((tmp_path / "school" / "learners").iterdir()) == []
