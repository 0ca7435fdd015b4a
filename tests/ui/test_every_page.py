"""The walks through every page. Each takes a minute, so add a check to one of them."""

import pytest

from holdem_desktop.ui.common.languages import translate_qt, use_language
from holdem_desktop.ui.shell.sections import ALL_COMMANDS
from holdem_desktop.ui.theme import theme
from holdem_desktop.ui.theme.colours import DARK, HIGH_CONTRAST, LIGHT
from tests.support.locales import speaking
from tests.ui.contrast import faint_words
from tests.ui.page_checks import bound_commands, out_of_reach, shared_keys
from tests.ui.sweep import every_page, misfits

FONTS_ROUNDED_UP_THE_MOST = (1296, 810)
LAYOUT_OF_LARGE_TEXT = (1024, 640)


def test_every_page_fits_and_works_by_keyboard_and_every_command_works_on_one(launch):
    driver, faults, used = launch(size=FONTS_ROUNDED_UP_THE_MOST), [], set()
    for page in every_page(driver):
        faults += [(page, f) for f in misfits(driver) + out_of_reach(driver) + shared_keys(driver)]
        used.update(bound_commands(driver))
    faults += [("no page", command) for command in ALL_COMMANDS if command not in used]
    assert faults == []


def test_no_text_is_cut_off_or_covered_in_the_smallest_window(launch):
    driver = launch(size=theme.SMALLEST_WINDOW.toTuple())
    assert [(page, fault) for page in every_page(driver) for fault in misfits(driver)] == []


def test_no_text_is_cut_off_or_faint_in_the_layout_of_large_text_and_the_light_theme(launch):
    """A role that is wrong for its ground often has the right colour in the dark themes."""
    driver = launch(theme=LIGHT, size=LAYOUT_OF_LARGE_TEXT)
    faults = ((page, misfits(driver) + faint_words(driver)) for page in every_page(driver))
    assert [(page, found) for page, found in faults if found] == []


@pytest.mark.parametrize(("code", "look"), [("es", DARK), ("pt-BR", LIGHT), ("de", HIGH_CONTRAST)])
def test_the_self_test_passes_and_no_text_is_cut_off_in_a_translation(launch, code, look):
    """`python run.py benchmark languages` has every language in every theme, at two sizes."""
    with speaking():
        use_language(code)
        driver = launch(theme=look, size=(1024, 600))
        faults = [(page, fault) for page in every_page(driver) for fault in misfits(driver)]
    translate_qt()
    assert faults == []
