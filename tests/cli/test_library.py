import tomllib
from pathlib import Path

from holdem_desktop.storage.lock import ProfileLock
from tests.support.room_samples import NOW_STEAL, PHH_STEAL, STOLEN, outcomes, phh, pokernow
from tests.support.sample_histories import HEADER, STEAL, stars

CASES = Path(__file__).parents[1] / "data"


def test_replay_reads_pokerstars_text(holdem, tmp_path):
    (tmp_path / "a.txt").write_text(stars("Di: folds") + stars())
    run = holdem("replay", tmp_path / "a.txt", "--json")
    assert (run.code, run.lines[1]["hand"], run.lines[1]["net"]) == (1, "7", [-1, -2, 3])
    assert "a.txt, hand 7, line 9: Di takes part" in run.err


def test_import_and_export_beside_a_running_window(holdem, tmp_path):
    files, profile = [CASES / "legal-actions.phhs", CASES / "payouts.phhs"], ("--profile", tmp_path)
    lock = ProfileLock(tmp_path)
    assert holdem("import", *files, *profile) == (0, "Added 40 hands.\n", "")
    assert holdem("import", "--json", *files, *profile).lines == [
        {"files": 2, "added": 0, "duplicates": 40, "skipped": 0}
    ]
    exported = tomllib.loads(holdem("export", *profile).out)
    lock.release()
    payouts = tomllib.loads((CASES / "payouts.phhs").read_text(encoding="utf-8"))
    assert {name: hand["finishing_stacks"] for name, hand in exported.items()} == {
        name: hand["finishing_stacks"] for name, hand in payouts.items()
    }


def test_export_is_oldest_first(holdem, tmp_path):
    older = stars(STEAL, header=HEADER.replace("#7", "#8").replace("2020", "2019"))
    (tmp_path / "a.txt").write_text(stars() + stars("Di: folds") + older)
    run = holdem("import", tmp_path / "a.txt", "--profile", tmp_path)
    assert (run.code, run.out, run.err.count("\n")) == (1, "Added 2 hands; 1 skipped.\n", 1)
    exported = tomllib.loads(holdem("export", "--profile", tmp_path, "--hide-unseen").out)
    assert [hand["hand"] for hand in exported.values()] == [8, 7]


def test_exporting_a_profile_that_does_not_exist_is_an_error(holdem, tmp_path):
    for folder in (tmp_path / "none", tmp_path):
        run = holdem("export", "--profile", folder)
        assert run == (1, "", f"holdem: There is no profile in {folder}.\n")
    assert not (tmp_path / "none").exists()


def test_a_profile_that_cannot_be_used_gets_one_line(holdem, tmp_path):
    (tmp_path / "holdem.db").write_text("rubbish" * 999)
    for profile in (tmp_path, tmp_path / "holdem.db"):
        for command in (["export"], ["import", CASES / "payouts.phhs"]):
            run = holdem(*command, "--profile", profile)
            assert (run.code, run.out, run.err.count("\n")) == (1, "", 1)
            assert "cannot be used" in run.err
    assert (tmp_path / "holdem.db").read_text() == "rubbish" * 999


def test_me_claims_a_log_and_a_name_that_is_not_in_it_is_an_error(holdem, tmp_path):
    log = pokernow(f"Your hand is K♠, K♥; {NOW_STEAL}")
    (file := tmp_path / "log.csv").write_text(log, encoding="utf-8")
    run = holdem("import", file, "--profile", tmp_path, "--me", "Di")
    assert (run.code, "No player is named Di" in run.err) == (1, True)
    run = holdem("import", file, "--profile", tmp_path, "--me", "Cy", "--json")
    assert run.lines == [{"files": 1, "added": 0, "duplicates": 1, "skipped": 0, "updated": 1}]
    text = holdem("export", "--profile", tmp_path, "--format", "pokerstars").out
    assert ("Dealt to Cy [Ks Kh]" in text, outcomes(text)) == (True, [STOLEN])


def test_a_hand_that_pokerstars_text_cannot_hold_is_named(holdem, tmp_path):
    unseen = PHH_STEAL.replace("p2 f", "p2 cc; d db ??????; p2 cbr 2; p3 f")
    (file := tmp_path / "a.phhs").write_text(phh() + phh(unseen, "hand = 44", table="[2]"))
    holdem("import", file, "--profile", tmp_path)
    run = holdem("export", "--profile", tmp_path, "--format", "pokerstars")
    assert (run.code, outcomes(run.out)) == (1, [STOLEN])
    assert "Hand 44 cannot be written as PokerStars text" in run.err
