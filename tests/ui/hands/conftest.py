import pytest

from holdem_desktop.storage.importing import import_hands
from tests.ui.hands.listing import (
    write_hands,
)


@pytest.fixture
def library(launch, tmp_path):
    def library(count=3, **how):
        import_hands(tmp_path, [write_hands(tmp_path, count)])
        driver = launch(**how)
        driver.click(driver.window.bar.tabs["hands"])
        return driver, driver.window.page

    return library
