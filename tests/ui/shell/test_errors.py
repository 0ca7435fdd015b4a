"""Each test breaks the real program, in a process of its own."""

import os
import subprocess
import sys
import textwrap

import pytest

WATCHED = """
import sys, threading
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox
from holdem_desktop.__main__ import main
from holdem_desktop.ui.shell import window

QApplication.platformName = lambda: "a screen"
QMessageBox.exec = lambda box: print("dialog:", box.text())

def dialogs():
    shown = (each for each in QApplication.topLevelWidgets() if each.isVisible())
    return [each for each in shown if isinstance(each, QMessageBox)]

def once_open(act, until=dialogs):
    def look():
        if until():
            timer.stop()
            for box in dialogs():
                print("dialog:", box.text())
                box.buttons()[[b.text() for b in box.buttons()].index("Quit")].click()
                return
            QApplication.quit()
    def show(self):
        global timer
        usual(self)
        QTimer.singleShot(0, self, act)
        timer = QTimer(self, interval=20, timeout=look)
        timer.start()
    usual, window.Window.show = window.Window.show, show

def fail(*_):
    raise RuntimeError("a made-up fault")
"""


@pytest.fixture
def log(tmp_path):
    return tmp_path / "Zoë's profile" / "logs" / "errors.log"


@pytest.fixture
def broken(log):
    def run(sabotage, *arguments):
        code = f"{WATCHED}\n{textwrap.dedent(sabotage)}\nmain()"
        command = [sys.executable, "-c", code, "--profile", log.parents[1], *arguments]
        environment = os.environ | {"PYTHONUTF8": "1"}
        return subprocess.run(
            command, capture_output=True, encoding="utf-8", env=environment, timeout=60
        )

    return run


@pytest.mark.parametrize(
    "sabotage",
    [
        "once_open(fail)",
        "once_open(lambda: threading.Thread(target=fail).start())",
        "window.Window.paintEvent = fail; once_open(lambda: [w.repaint() for w in "
        "QApplication.topLevelWidgets() * 3])",
    ],
    ids=["slot", "thread", "painting"],
)
def test_an_error_is_logged_once_and_a_dialog_says_where(broken, log, sabotage):
    result = broken(sabotage)
    assert result.returncode == 0
    assert result.stdout.count("dialog: Something went wrong") == 1
    assert str(log) in result.stdout
    assert log.read_text(encoding="utf-8").count("RuntimeError: a made-up fault") == 1


@pytest.mark.parametrize(
    "sabotage",
    ["window.Window.__init__ = fail", "sys.modules['holdem_desktop.ui.shell.window'] = None"],
    ids=["making", "importing"],
)
def test_the_dialog_needs_no_window(broken, log, sabotage):
    result = broken(sabotage)
    assert result.returncode == 1
    assert "dialog: The program could not start" in result.stdout
    assert str(log) in result.stdout
    assert "Traceback" in log.read_text(encoding="utf-8")


def test_without_qt_the_error_goes_to_standard_error_and_the_log(broken, log):
    result = broken("sys.modules['holdem_desktop.ui.shell.app'] = None")
    assert (result.returncode, str(log) in result.stderr) == (1, True)
    assert "holdem_desktop.ui.shell.app" in log.read_text(encoding="utf-8")


def test_without_qt_or_a_terminal_the_log_has_the_error(broken, log):
    assert broken("sys.modules['holdem_desktop.ui.shell.app'] = sys.stderr = None").returncode == 1
    assert "holdem_desktop.ui.shell.app" in log.read_text(encoding="utf-8")


@pytest.mark.parametrize(("arguments", "delay"), [((), 300), (("--play",), 0)])
def test_the_errors_of_a_child_process_reach_the_log(broken, log, arguments, delay):
    sabotage = f"""
        from functools import partial
        from holdem_desktop.players.tasks import choose_action
        from holdem_desktop.tasks.pool import TaskPool
        from holdem_desktop.tasks.priorities import OPPONENT
        answers = []
        def ask():
            task = TaskPool().submit(partial(choose_action, None, None, 1, None, None), OPPONENT)
            task.add_done_callback(answers.append)
        once_open(lambda: QTimer.singleShot({delay}, ask), lambda: answers)
    """
    assert broken(sabotage, *arguments).returncode == 0
    assert "in choose" in log.read_text("utf-8").partition(", worker, ")[2]


@pytest.mark.parametrize(
    ("crash", "last_words"),
    [("os.abort()", "Aborted"), ("qFatal('a made-up end')", "Qt: a made-up end")],
)
def test_a_crash_is_told_of_at_the_next_start_and_only_then(broken, log, crash, last_words):
    imports = "import os; from PySide6.QtCore import qFatal"
    assert broken(f"{imports}; once_open(lambda: {crash})").returncode
    briefly = "once_open(lambda: None, lambda: True)"
    assert str(log) in broken(briefly).stdout.partition("crashed the last time")[2]
    assert last_words in log.read_text(encoding="utf-8")
    assert broken(briefly).stdout == ""


def windows_fault(code):
    """What `faulthandler` writes there, whether or not the fault is then caught."""
    text = f"Windows fatal exception: {code}\n\nCurrent thread 0x1a2b (most recent call first):\n"
    path = "os.path.join(sys.argv[2], 'logs', 'crash.txt')"
    return f"import os; fault = lambda: print({text!r}, file=open({path}, 'a'), flush=True)"


@pytest.mark.parametrize(
    ("code", "then", "crashed"),
    [
        ("access violation", "None", True),
        ("code 0x80000003", "None", True),
        ("code 0x8001010d", "None", False),
        ("access violation", "QApplication.instance().aboutToQuit.emit()", False),
    ],
    ids=["crash", "breakpoint", "COM", "shutdown"],
)
def test_a_fault_that_windows_caught_is_no_crash(broken, code, then, crashed):
    killed = broken(f"{windows_fault(code)}; once_open(lambda: (fault(), {then}, os._exit(7)))")
    assert killed.returncode == 7
    assert ("crashed the last" in broken("once_open(lambda: None, lambda: True)").stdout) == crashed


def test_a_fault_is_forgotten_once_the_program_has_outlived_it(broken, log):
    sabotage = f"""
        {windows_fault("access violation")}
        noted, record = [], {str(log.with_name("crash.txt"))!r}
        forgotten = lambda: noted and not os.path.getsize(record) and os._exit(7)
        once_open(lambda: noted.append(fault()), forgotten)
    """
    assert broken(sabotage).returncode == 7
