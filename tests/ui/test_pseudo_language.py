"""Every page in the pseudo-language, whose texts are accented and 35% longer."""

import pytest

from holdem_desktop.text.translation import PSEUDO, tr
from holdem_desktop.ui.common.layouts import label
from holdem_desktop.ui.common.sheet import Sheet
from tests.support.locales import speaking
from tests.ui.sweep import every_page, misfits, plain_english


@pytest.fixture
def pseudo():
    with speaking(PSEUDO):
        yield


def test_no_page_has_plain_english_or_text_that_is_cut_off(pseudo, launch):
    driver = launch(size=(1440, 900))
    faults = [
        (page, f) for page in every_page(driver) for f in misfits(driver) + plain_english(driver)
    ]
    assert faults == []


def test_plain_english_is_noticed(pseudo, launch):
    driver = launch()
    driver.window.open_sheet(Sheet(tr("Settings"), label(tr("Speed")), label("Left out")))
    driver.settle()
    assert plain_english(driver) == ["English: Left out"]
