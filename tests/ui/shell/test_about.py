from holdem_desktop.ui.shell.about_sheet import AboutSheet


def test_it_shows_the_licence_of_each_part(launch):
    driver = launch()
    driver.window.open_sheet(sheet := AboutSheet())
    sheet.parts.setFocus()
    shown = {}
    for _ in range(sheet.parts.count()):
        shown[sheet.parts.currentItem().text().split()[0]] = sheet.text.toPlainText()
        driver.key("Down")
    assert "MIT License" in shown["Hold'em"]
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in shown["Qt"]
    assert "GNU GENERAL PUBLIC LICENSE" in shown["Qt"]
    for holder in ("Matthew Conte", "Information Sciences Institute", "Kristian Høgsberg"):
        assert holder in shown["Qt"]  # In Multimedia, SVG and Wayland.
    assert "NumPy Developers" in shown["numpy"]
    assert "PYTHON SOFTWARE FOUNDATION" in shown["Python"]
    driver.key("Esc")
    assert driver.window.sheet is None
