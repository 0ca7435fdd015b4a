"""Getting to a place on the Practise page, by clicks."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest


def open_practise(driver):
    driver.click(driver.window.bar.tabs["practise"])
    return driver.window.sections["practise"]


def open_tool(driver, name):
    """`charts` or `free_table`."""
    driver.click(getattr(open_practise(driver).home, f"{name}_button"))
    driver.settle()
    return driver.window.page


def keys(driver, text):
    """A word with a capital is one key. Any other is typed."""
    for word in text.split():
        driver.key(word) if word[0].isupper() else driver.type(word)


def fill(driver, field, text):
    driver.click(field)
    field.selectAll()
    driver.type(text)
    driver.key("Return")


def click_cell(driver, grid, cell):
    driver.settle()
    QTest.mouseClick(grid, Qt.MouseButton.LeftButton, pos=grid.box(cell).center().toPoint())
