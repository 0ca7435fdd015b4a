"""`--self-test`: plays through the real window, controls and worker, and opens every page."""

import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QtMsgType

from holdem_desktop.text.translation import language
from holdem_desktop.ui.common.languages import use_language
from holdem_desktop.ui.common.qt_messages import qt_messages
from holdem_desktop.ui.selftest.driver import Driver, Stuck
from holdem_desktop.ui.selftest.scenario import scenario
from holdem_desktop.ui.shell.app import application
from holdem_desktop.ui.shell.services import Services
from holdem_desktop.ui.shell.window import Window


def self_test(screenshots: Path | None, seed: int | None) -> int:
    application()
    use_language(language())
    faults: list[str] = []
    began, usual_hook = time.monotonic(), sys.excepthook

    def listen(kind: QtMsgType, text: str) -> None:
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg):
            faults.append(f"Qt warned: {text}")

    # An exception in a slot goes to this hook, and not up through the code below.
    sys.excepthook = lambda _kind, error, _trace: faults.append(repr(error))
    with tempfile.TemporaryDirectory() as folder, qt_messages(listen):
        services = Services(Path(folder), 1 if seed is None else seed)
        services.errors.reported.connect(faults.append)
        services.settings.update(auto_deal=False)
        window = Window(services)
        try:
            driver = Driver(window, patience=12)
            for number, step in enumerate(scenario(driver), start=1):
                driver.settle()
                if faults:
                    break
                print(f"ok  {step}", flush=True)
                if screenshots and not window.grab().save(
                    str(screenshots / f"{number:02}-{step}.png")
                ):
                    faults.append(f"cannot write a screenshot in {screenshots}")
        except (Stuck, OSError) as error:
            faults.append(str(error))
        finally:
            window.close()
            services.close()
            sys.excepthook = usual_hook
    if faults:
        print(f"holdem-desktop: the self-test failed: {faults[0]}", file=sys.stderr)
        return 1
    print(f"The self-test passed in {time.monotonic() - began:.1f} s.")
    return 0
