from functools import partial

import pytest

from holdem_desktop.formats import histories, registry
from holdem_desktop.formats.lines import Entry
from holdem_desktop.game.record import RecordError
from holdem_desktop.text.translation import Message


def cut_tallies(lines):
    return (partial(Entry, line, number, RecordError("")) for number, line in enumerate(lines, 1))


def test_one_row_adds_a_format(tmp_path, monkeypatch):
    row = registry.HistoryFormat((".tly",), str.isdigit, cut_tallies, Message("no tally"))
    for module in (histories, registry):
        monkeypatch.setattr(module, "FORMATS", (*module.FORMATS, row))
    (file := tmp_path / "a").write_text("title\n12")
    assert [entry.name for entry in histories.read_hands(file)] == ["title", "12"]
    file.write_text("prose")
    with pytest.raises(RecordError, match="in English and no tally"):
        list(histories.read_hands(file))
    assert registry.history_suffixes() == [".phh", ".phhs", ".txt", ".tly"]
