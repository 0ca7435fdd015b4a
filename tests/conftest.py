import gc
import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from holdem_desktop.fonts import font_folder

os.environ["QT_QPA_PLATFORM"] = os.environ.get("HOLDEM_TEST_PLATFORM", "offscreen")
if sys.platform == "win32":  # The offscreen platform has no fonts there but these.
    os.environ["QT_QPA_FONTDIR"] = str(font_folder())
if sys.platform == "darwin":  # It asks for "Sans Serif", and then warns that macOS has none.
    os.environ["QT_LOGGING_RULES"] = "qt.qpa.fonts.warning=false"

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("HOLDEM_TEST_EXAMPLES", "200")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    """The walks through every page go first. At the end, they would leave the other core idle."""
    items.sort(
        key=lambda item: item.path.name not in ("test_every_page.py", "test_pseudo_language.py")
    )


def pytest_runtest_logstart():
    """As in the game, only the main thread collects garbage, since it may hold Qt objects."""
    gc.disable()
    gc.collect(1)


@pytest.fixture(scope="session")
def public_data():
    if not os.environ.get("HOLDEM_TEST_DATA"):
        pytest.skip("HOLDEM_TEST_DATA does not name the folder of public hand histories")
    return Path(os.environ["HOLDEM_TEST_DATA"])
