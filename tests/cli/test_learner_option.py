import subprocess
import sys

from holdem_desktop.storage.learners import add_learner
from holdem_desktop.storage.settings import Settings
from holdem_desktop.ui.selftest.scenario import FOLDED_ACES


def test_hands_go_to_the_named_learner_and_by_default_to_the_first(holdem, tmp_path):
    profile = ("--profile", tmp_path)
    add_learner(tmp_path, Settings("Ana"))
    (ana := tmp_path / "ana.phh").write_text(FOLDED_ACES)
    (first := tmp_path / "first.phh").write_text(FOLDED_ACES.replace("AsAh", "KsKh"))
    holdem("import", ana, *profile, "--learner", "ana")
    holdem("import", first, *profile)
    for named, own, other in ((("--learner", "Ana"), "AsAh", "KsKh"), ((), "KsKh", "AsAh")):
        _, exported, _ = holdem("export", *profile, *named)
        assert (own in exported, other in exported) == (True, False)


def test_an_unknown_learner_is_refused_in_one_line_by_both_programs(holdem, tmp_path):
    options = ("--profile", tmp_path, "--learner", "Bo")
    command = [sys.executable, "-m", "holdem_desktop", *options]
    window = subprocess.run(command, capture_output=True, text=True)
    code, _, said = holdem("import", __file__, *options)
    for failed, text in ((code, said), (window.returncode, window.stderr)):
        assert (bool(failed), text.count("\n"), "no learner named “Bo”" in text) == (True, 1, True)
    assert list(tmp_path.iterdir()) == []
