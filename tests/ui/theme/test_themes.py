from collections import Counter
from itertools import product

import pytest

from holdem_desktop.ui.coach.grade_signs import GRADE_COLOURS
from holdem_desktop.ui.common.hand_grid import TIERS
from holdem_desktop.ui.common.labels import Drawing
from holdem_desktop.ui.common.sheet import Sheet
from holdem_desktop.ui.shell.settings_sheet import LOOK_TAB
from holdem_desktop.ui.table.scene.sprites import TONES
from holdem_desktop.ui.theme import art, theme
from holdem_desktop.ui.theme.colours import (
    DARK,
    HIGH_CONTRAST,
    LIGHT,
    Colour,
    apply_theme,
    felt_names,
    load_theme,
    theme_names,
)
from tests.ui.contrast import READABLE, contrast, faint_words
from tests.ui.screen import WINNING, act

FELT = (Colour.FELT, Colour.FELT_EDGE, Colour.FELT_SHADE)
MARKS = (Colour.MARK, Colour.MARK_PICK, Colour.MARK_WRONG)


@pytest.fixture(params=list(product(theme_names(), felt_names())), ids="-".join)
def each_theme(themed, request):
    apply_theme(load_theme(*request.param))
    yield load_theme(*request.param)
    apply_theme(load_theme(DARK))


def test_a_theme_gives_every_colour_and_no_other(each_theme):
    assert set(each_theme.colours) == {colour.name.lower() for colour in Colour}


def test_text_has_a_contrast_of_at_least_four_and_a_half(each_theme):
    inks = (Colour.TEXT, Colour.QUIET, Colour.ACCENT, Colour.GAIN, Colour.LOSS)
    pages = (Colour.GROUND, Colour.PANEL, Colour.RAISED)
    pairs = [
        *TONES.values(),
        *(tier[1:] for tier in TIERS),
        *product(inks, (*pages, Colour.LINE)),
        *product([Colour.PICK], pages),
        *product([Colour.ON_ACCENT], (*GRADE_COLOURS, Colour.LOSS)),
        *product([Colour.INK], (Colour.GOLD, *MARKS)),
        *product([Colour.ON_FELT], FELT),
        *product([Colour.FELT_SHADE], MARKS),
        *product([Colour.PAPER], art.FOUR_COLOURS),
    ]
    assert [pair for pair in pairs if contrast(*pair) < READABLE] == []


def test_marks_stand_out_on_the_felt(each_theme):
    assert [pair for pair in product(MARKS, FELT) if contrast(*pair) < 3] == []


def test_a_card_has_an_outline_on_the_page(each_theme):
    for page in (Colour.GROUND, Colour.PANEL, Colour.RAISED):
        assert contrast(Colour.CARD_EDGE, page) >= 2


def test_faint_words_are_noticed(launch):
    def paint(painter, box):
        art.rounded(painter, box, 0, Colour.FELT_SHADE)
        art.write(painter, box, "Lost", theme.font(15), Colour.TEXT, art.LEFT)
        art.write(painter, box, "Clear", theme.font(15), Colour.ON_FELT, art.RIGHT)

    driver = launch(theme=LIGHT)
    driver.window.open_sheet(Sheet("Words", Drawing(200, 40, paint)))
    driver.settle()
    assert [fault.split()[1] for fault in faint_words(driver)] == ["Lost"]


def colours_on(driver):
    driver.settle()
    image = driver.window.grab().toImage()
    points = ((x, y) for x in range(0, image.width(), 3) for y in range(0, image.height(), 3))
    return Counter(image.pixelColor(x, y).name() for x, y in points)


@pytest.mark.parametrize("section", ["play", "hands", "progress"])
def test_a_page_that_is_open_keeps_no_colour_of_the_old_theme(sit, section):
    driver = sit(WINNING)
    act(driver, "C", "C", "C", "C")
    page = driver.open_section(section).currentWidget()
    if section == "progress":
        driver.until(lambda: page.results.winnings.plot)
    old = [load_theme(DARK).colours[name] for name in ("ground", "panel", "accent", "felt_shade")]
    before = colours_on(driver)
    assert sum(before[colour] for colour in old) > 10_000
    driver.key("Ctrl+,")
    driver.click(driver.window.sheet.tabs.buttons[LOOK_TAB])
    driver.click(driver.window.sheet.theme.buttons[HIGH_CONTRAST])
    driver.key("Esc")
    after = colours_on(driver)
    assert (
        sum(after[colour] for colour in old) < 20
    )  # The art and soft edges may hit one by chance.
    assert after["#ffd54f"]


def test_the_theme_is_remembered(launch):
    launch(theme=HIGH_CONTRAST)
    assert colours_on(launch()).most_common(1)[0][0] == "#000000"
    assert colours_on(launch(theme=DARK)).most_common(1)[0][0] == "#0f1419"
