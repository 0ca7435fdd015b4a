from functools import partial

import pytest

from holdem_desktop.formats import histories, registry
from holdem_desktop.formats.entry import Entry
from holdem_desktop.game.record import RecordError


def cut_tallies(lines):
    return (partial(Entry, line, number, RecordError("")) for number, line in lines)


def test_one_row_adds_a_format(tmp_path, monkeypatch):
    row = registry.HistoryFormat(("Tally",), (".tly",), cut_tallies, r"\d+$")
    monkeypatch.setattr(registry, "FORMATS", (*registry.FORMATS, row))
    (file := tmp_path / "a").write_text("title\n12\n13")
    assert [(entry.name, entry.line) for entry in histories.read_hands(file)] == [
        ("12", 2),
        ("13", 3),
    ]
    file.write_text("prose")
    with pytest.raises(RecordError, match="Open Hand History, Tally"):
        list(histories.read_hands(file))
    assert registry.history_suffixes()[-2:] == [".tly", ".zip"]
