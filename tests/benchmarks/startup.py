"""From the process's start to its first painted window, beside an empty PySide6 window."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 25
UNTIL_PAINTED = """
import os
from PySide6.QtWidgets import QApplication
def until_painted(app=None):
    while not any(window.isExposed() for window in QApplication.topLevelWindows()):
        QApplication.processEvents()
    QApplication.processEvents()
    print(flush=True)
    os._exit(0)
QApplication.exec = until_painted
"""
EMPTY = """
from PySide6.QtWidgets import QMainWindow
app, window = QApplication([]), QMainWindow()
window.resize(1440, 900)
window.show()
app.exec()
"""
OURS = "from holdem_desktop.__main__ import main; main()"


def seconds(code, profile, *options):
    command = [sys.executable, "-c", UNTIL_PAINTED + code, "--profile", profile, *options]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        return time.perf_counter() - start


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program has its bytecode.
    with tempfile.TemporaryDirectory() as profile:
        runs = [(seconds(EMPTY, profile), seconds(OURS, profile)) for _ in range(RUNS)]
    empty, ours = map(statistics.median, zip(*runs, strict=True))
    print(
        f"empty window {empty * 1000:.0f} ms, ours {ours * 1000:.0f} ms: {ours / empty:.2f} times"
    )
