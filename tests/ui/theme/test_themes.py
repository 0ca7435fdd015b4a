from collections import Counter

import pytest

from holdem_desktop.ui.table.scene.sprites import TONES
from holdem_desktop.ui.theme import art
from holdem_desktop.ui.theme.colours import DARK, HIGH_CONTRAST, Colour, apply_theme, load_theme
from tests.ui.screen import WINNING, act


@pytest.fixture(params=[DARK, HIGH_CONTRAST])
def each_theme(themed, request):
    apply_theme(load_theme(request.param))
    yield load_theme(request.param)
    apply_theme(load_theme(DARK))


def test_a_theme_gives_every_colour_and_no_other(each_theme):
    assert set(each_theme.colours) == {colour.name.lower() for colour in Colour}


def luminance(colour):
    parts = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in colour.qcolor.getRgbF()[:3]
    ]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def test_text_has_a_contrast_of_at_least_four_and_a_half(each_theme):
    inks = (Colour.TEXT, Colour.QUIET, Colour.ACCENT, Colour.GAIN, Colour.LOSS)
    grounds = (Colour.GROUND, Colour.PANEL, Colour.RAISED, Colour.LINE, Colour.FELT_SHADE)
    pairs = [*TONES.values(), *((a, b) for a in inks for b in grounds)]
    for pair in [*pairs, *((Colour.PAPER, suit) for suit in art.FOUR_COLOURS)]:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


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
