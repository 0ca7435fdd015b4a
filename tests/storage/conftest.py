from contextlib import closing

import pytest

from holdem_desktop.storage.database import connect


@pytest.fixture
def profile(tmp_path):
    return tmp_path / "profile"


@pytest.fixture
def database(profile):
    with closing(connect(profile)) as database:
        yield database
