from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from holdem_desktop.analysis.ranges import parse_range
from holdem_desktop.coach.hand_groups import HandGroup
from holdem_desktop.ui.practice import charts_page
from tests.support.drafts import line_of
from tests.ui.practice.practising import click_cell, fill, keys, open_tool

ACES, SEVEN_TWO = 0, 12 * 13 + 7


def test_a_stored_line_is_clicked_through_with_no_waiting(launch, monkeypatch, tmp_path):
    driver = launch()
    page = open_tool(driver, "charts")
    driver.click(page.strip.buttons[3])
    assert (page.title.text(), line_of(page.model.line.draft)) == (
        "Button to act",
        "fold, fold, fold",
    )
    opened = page.model.strategy
    click_cell(driver, page.chart.grid, ACES)
    assert page.chart.values.bars[-1][:2] == ("Raise to 2.5 bb", 1)
    driver.key("Ctrl+C")
    assert 0.35 < parse_range(QApplication.clipboard().text()).mean() < 0.55

    driver.click(page.choices.rows[2])
    keys(driver, "F R")
    facing = page.model.strategy
    assert (page.title.text(), page.busy.isVisible()) == ("Button to act", False)
    raises = [mix.chances[-1] for mix in opened.cells]
    assert [round(mix.weight, 3) for mix in facing.cells] == [round(each, 3) for each in raises]

    for file, said in (
        (tmp_path / "a.png", "Saved as"),
        (tmp_path / "no" / "a.png", "The picture cannot"),
    ):
        monkeypatch.setattr(charts_page, "file_to_save", lambda *_, file=file: file)
        page.keep_button.entries.aboutToShow.emit()
        page.keep_button.entries.actions()[-2].trigger()
        assert page.notice.text().startswith(said)
    assert QImage(str(tmp_path / "a.png")).width() > 1000

    driver.click(page.strip.buttons[1])
    driver.key("R")
    assert line_of(page.model.line.draft) == "fold, raise 5"
    driver.key("Ctrl+Z")
    assert line_of(page.model.line.draft) == "fold, fold, fold, raise 5, fold, raise 22"


def test_a_limp_an_odd_raise_and_a_flop_are_solved_while_the_window_goes_on(launch):
    driver = launch(practice_form={"seats": 2, "rivals": "Bear"})
    page = open_tool(driver, "charts")
    driver.key("C")
    fill(driver, page.choices.size_field, "1.2")
    assert "The least raise is to 2 bb" in page.choices.problem.text()
    fill(driver, page.choices.size_field, "4.35")
    assert (page.model.strategy, page.busy.isVisible()) == (None, True)
    driver.until(lambda: page.model.strategy)
    assert page.model.strategy.cells[SEVEN_TWO].chances[0] == 1
    keys(driver, "C ks8h4h")
    assert line_of(page.model.line.draft) == "call, raise 8.7, call"
    driver.until(lambda: page.model.strategy)
    assert page.model.strategy.cells[SEVEN_TWO].weight < 0.01  # Its own chart did not raise it.
    driver.click(page.chart.group_rows[HandGroup.FLUSH_DRAW])
    assert page.chart.title.text() == "Flush draw"
    assert page.chart.grid.strategy.cells[ACES].weight < 0.001

    fill(driver, page.choice_bar.depth_field, "4")
    assert "4.35 bb is more than the stack of 4 bb" in page.notice.text()
    fill(driver, page.choice_bar.depth_field, "60")
    assert line_of(page.model.line.draft) == "call, raise 8.7, call"
