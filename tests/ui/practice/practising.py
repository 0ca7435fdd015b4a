"""Getting to a place on the Practise page, by clicks."""


def open_practise(driver):
    driver.click(driver.window.bar.tabs["practise"])
    return driver.window.sections["practise"]
