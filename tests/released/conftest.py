import json
import sys
from typing import NamedTuple

import pytest

from holdem_desktop.cli.app import main
from tests.ui.conftest import launch, themed  # noqa: F401 (fixtures)


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def holdem(monkeypatch, capsys):
    """Runs the `holdem` command in this process."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["holdem", *map(str, arguments)])
        with pytest.raises(SystemExit) as leaving:
            main()
        return Run(leaving.value.code or 0, *capsys.readouterr())

    return run
