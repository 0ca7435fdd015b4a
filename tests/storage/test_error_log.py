import logging

import pytest

from holdem_desktop.storage.error_log import MAX_BYTES, ErrorLog


@pytest.fixture
def log(tmp_path):
    before = set(logging.root.handlers)
    yield ErrorLog(tmp_path)
    for handler in set(logging.root.handlers) - before:
        if type(handler).__module__.startswith("logging"):  # Not pytest's own.
            logging.root.removeHandler(handler)
            handler.close()


def test_any_loggers_warning_is_written_once(log, capsys):
    log.start()
    log.start()
    logging.getLogger("a.library").warning("unheard of")
    assert log.path.read_text().count("unheard of") == 1
    assert capsys.readouterr().err == "holdem-desktop: unheard of\n"


def test_the_log_goes_elsewhere_if_the_profile_cannot_hold_it(log, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / "logs").touch()
    log.start().error("unheard of")
    assert str(tmp_path / "holdem-desktop-") in log.location_text
    assert "unheard of" in log.path.read_text()


def test_the_log_does_not_grow_without_end(log):
    for letter in "abc":
        log.start().info(letter * MAX_BYTES)
    assert sum(file.stat().st_size for file in log.path.parent.iterdir()) < 2.1 * MAX_BYTES
    assert log.path.read_text().endswith("ccc\n")
