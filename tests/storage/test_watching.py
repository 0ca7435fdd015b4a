import pytest

from holdem_desktop.storage.files import StorageError
from holdem_desktop.storage.importing import import_hands
from holdem_desktop.storage.library import Library
from holdem_desktop.storage.watching import WatchedFolder, watch_reports
from tests.support.room_samples import NOW_STEAL, ggpoker, pokernow
from tests.support.sample_histories import stars


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "room").mkdir()
    return folder


def test_a_hand_that_the_room_is_still_writing_arrives_when_it_is_whole(profile, database, folder):
    watched, file = WatchedFolder(profile, folder), folder / "table.txt"
    file.write_text(stars() + ggpoker()[:250])
    before = watched.digest()
    assert (watched.import_changes(), len(watch_reports(database))) == (1, 1)
    assert watched.digest() == before
    file.write_text(stars() + ggpoker())
    assert watched.digest() != before
    assert (watched.import_changes(), watch_reports(database)) == (1, [])


def test_a_deleted_hand_does_not_come_back_from_a_file_that_is_unchanged(profile, database, folder):
    (folder / "a.txt").write_text(stars())
    assert WatchedFolder(profile, folder).import_changes() == 1
    Library(database).delete([1])
    assert WatchedFolder(profile, folder).import_changes(retry=True) == 0


def test_a_log_is_claimed_once_the_name_is_known(profile, database, folder):
    log = pokernow(f"Your hand is K♠, K♥; {NOW_STEAL}")
    (folder / "log.csv").write_text(log, encoding="utf-8")
    assert WatchedFolder(profile, folder).import_changes() == 1
    assert "which player you are is not known" in watch_reports(database)[0]
    assert WatchedFolder(profile, folder, ("Cy",)).import_changes(retry=True) == 1
    assert (watch_reports(database), Library(database).row(1).own) == ([], True)


def test_a_folder_that_holds_the_profile_is_not_changed_by_its_own_import(profile, tmp_path):
    (tmp_path / "a.txt").write_text(stars())
    before = (watched := WatchedFolder(profile, tmp_path)).digest()
    assert (watched.import_changes(), watched.digest()) == (1, before)


def test_a_folder_that_is_gone_is_named(profile, tmp_path):
    with pytest.raises(StorageError, match="gone cannot be read"):
        WatchedFolder(profile, tmp_path / "gone").digest()


def test_linked_folders_are_entered_once_and_a_broken_link_is_reported(profile, folder, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (elsewhere / "a.txt").write_text(stars())
    try:
        for name, target in {"link": elsewhere, "loop": folder, "broken": folder / "no"}.items():
            (folder / name).symlink_to(target, target_is_directory=True)
    except OSError:
        pytest.skip("this account may not make links")
    summary = import_hands(profile, [folder])
    assert (summary.added, summary.duplicates) == (1, 0)
    assert [skipped.file for skipped in summary.reasons] == [str(folder / "broken")]
