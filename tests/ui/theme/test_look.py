import shutil

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QScrollArea

from holdem_desktop.engine.cards import JACK, KING, QUEEN, Card
from holdem_desktop.paths import resource
from holdem_desktop.storage.settings import Settings
from holdem_desktop.ui.shell import look_tab
from holdem_desktop.ui.shell.settings_sheet import LOOK_TAB
from holdem_desktop.ui.theme import art, colours, theme
from holdem_desktop.ui.theme.colours import DARK, LIGHT, current_theme, load_theme
from tests.ui.screen import WINNING
from tests.ui.sweep import misfits

CLASSIC_RED, STARS_BLUE = "#962a3c", "#1d3466"


def open_look(driver):
    driver.key("Ctrl+,")
    driver.click(driver.window.sheet.tabs.buttons[LOOK_TAB])
    return driver.window.sheet.look


def colours_in(image):
    return {
        image.pixelColor(x, y).name()
        for x in range(image.width())
        for y in range(0, image.height(), 2)
    }


def shown(driver, widget):
    driver.settle()
    return colours_in(widget.grab().toImage())


def shade(felt):
    return load_theme(DARK, felt).colours["felt_shade"]


def chosen():
    return current_theme().name, current_theme().felt, current_theme().back


@pytest.mark.parametrize(
    ("choice", "name", "old", "new"),
    [("felt", "blue", shade("green"), shade("blue")), ("back", "stars", CLASSIC_RED, STARS_BLUE)],
)
def test_a_choice_shows_at_once_in_the_preview_and_at_the_table(sit, choice, name, old, new):
    driver = sit(WINNING)
    look = open_look(driver)
    places = (look.preview, driver.table.view)
    assert [shown(driver, place) & {old, new} for place in places] == [{old}, {old}]
    driver.click(getattr(look, choice).buttons[name])
    assert [shown(driver, place) & {old, new} for place in places] == [{new}, {new}]


def test_the_preview_shows_the_four_colour_deck(launch):
    driver = launch()
    look = open_look(driver)
    blue = colours.Colour.BLUE_SUIT.hex
    assert blue not in shown(driver, look.preview)
    driver.click(driver.window.sheet.switches["four_colours"])
    assert blue in shown(driver, look.preview)


def test_the_look_is_chosen_by_keyboard_and_remembered(launch):
    driver = launch()
    driver.key("Ctrl+,")
    for name in ("Settings: Look", "Theme: Light", "Felt: Red", "Card back: Waves"):
        for _ in range(30):
            driver.key("Tab")
            if driver.window.focusWidget().accessibleName() == name:
                break
        driver.key("Space")
    assert chosen() == (LIGHT, "red", "waves")
    colours.apply_theme(load_theme(DARK))
    look = open_look(launch())
    assert (
        chosen() == (look.theme.value, look.felt.value, look.back.value) == (LIGHT, "red", "waves")
    )


def test_unknown_names_fall_back_to_the_defaults(launch, tmp_path):
    stored = '{"version": 2, "theme": "widgets", "felt": "../themes/dark", "card_back": "gone"}'
    (tmp_path / "settings.json").write_text(stored, encoding="utf-8")
    launch()
    assert chosen() == (Settings().theme, Settings().felt, Settings().card_back)
    assert current_theme() == load_theme(DARK)


def test_a_new_file_is_offered_by_its_name(launch, tmp_path, monkeypatch):
    copy = tmp_path / "resources"
    for folder in ("themes", "felts", "art"):
        shutil.copytree(resource(folder), copy / folder)
    for name in ("navy.json", "._navy.json"):
        shutil.copy(copy / "felts" / "blue.json", copy / "felts" / name)
    monkeypatch.setattr(colours, "resource", copy.joinpath)
    driver = launch()
    felts = open_look(driver).felt.buttons
    assert [each.text() for each in felts.values()] == ["Green", "Blue", "Grey", "navy", "Red"]
    driver.click(felts["navy"])
    assert colours.Colour.FELT_SHADE.hex == shade("blue")


def test_every_file_that_is_shipped_has_a_title():
    assert set(look_tab.THEMES) == set(colours.theme_names())
    assert set(look_tab.FELTS) == set(colours.felt_names())
    assert set(look_tab.BACKS) == set(colours.back_names())


def test_the_tab_fits_the_smallest_window_without_scrolling(launch):
    driver = launch(size=theme.SMALLEST_WINDOW.toTuple())
    open_look(driver)
    assert misfits(driver) == []
    assert driver.window.sheet.findChild(QScrollArea).verticalScrollBar().maximum() == 0


@pytest.mark.parametrize("name", colours.back_names())
def test_a_back_has_the_shape_of_a_card(themed, name):
    assert QSvgRenderer(str(resource("art", "backs", f"{name}.svg"))).viewBoxF() == QRectF(
        0, 0, 100, 140
    )


def painted(paint):
    image = QImage(100, 140, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with art.smooth(QPainter(image)) as painter:
        paint(painter, QRectF(image.rect()))
    return image


@pytest.mark.parametrize("name", ["jack", "queen", "king"])
def test_a_figure_keeps_clear_of_the_rank_and_suit(themed, name):
    figure = painted(lambda painter, box: art.draw(painter, f"cards/{name}", box))
    corner = [(x, y) for y in range(81) for x in range(47 if y < 50 else 40)]
    assert not any(figure.pixelColor(*point).alpha() for point in corner)


@pytest.mark.parametrize("rank", [JACK, QUEEN, KING])
@pytest.mark.parametrize("suit", range(4))
def test_a_figure_wears_its_suits_colour(themed, rank, suit):
    card = Card.of(rank, suit)
    face = painted(lambda painter, box: art.draw_card(painter, card, box, four_colours=True))
    assert face.pixelColor(90, 115).name() == art.FOUR_COLOURS[suit].hex
