import os

import pytest
from PySide6.QtWidgets import QFileDialog

from holdem_desktop.practice.draft_records import record_at
from holdem_desktop.storage.hand_index import index_hand
from tests.ui.monkey import enter_wildly
from tests.ui.practice.practising import open_tool


@pytest.mark.qt_log_ignore("This plugin does not support")  # Offscreen, of any pop-up menu.
@pytest.mark.parametrize(
    "seed", range(max(1, int(os.environ.get("HOLDEM_TEST_MONKEYS", "3")) // 3))
)
@pytest.mark.parametrize("tool", ["charts", "free_table"])
def test_whatever_is_entered_is_a_legal_hand_that_can_be_stored(launch, monkeypatch, tool, seed):
    monkeypatch.setattr(QFileDialog, "exec", lambda _: False)
    driver = launch(reduced_motion=bool(seed % 2))
    page = open_tool(driver, tool)
    line = page.line if tool == "free_table" else page.model.line
    for _ in enter_wildly(driver, page, line, seed, 120):
        record = record_at(line.run, line.run.last)
        assert index_hand(record, "entered").row["finished"] >= line.run.hand(line.run.last).over
