import os
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

from holdem_desktop.storage.importing import import_hands
from tests.ui.monkey import run_wild

SEEDS = range(int(os.environ.get("HOLDEM_TEST_MONKEYS", "3")))


@pytest.mark.qt_log_ignore("This plugin does not support")  # Offscreen, of any pop-up menu.
@pytest.mark.parametrize("seed", SEEDS)
def test_random_input_breaks_nothing(launch, tmp_path, monkeypatch, seed):
    for dialog in ("getOpenFileName", "getOpenFileNames"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: ("", ""))
    monkeypatch.setattr(QFileDialog, "exec", lambda _: False)
    import_hands(tmp_path, sorted((Path(__file__).parents[1] / "data").glob("*.phhs")))
    driver = launch(seed=seed, auto_deal=True, speed="fast")
    driver.key(f"Ctrl+{seed % 5 + 1}")
    run_wild(driver, seed, 500)
