"""Ways to stand between the window and its worker processes."""

import os

import psutil

from holdem_desktop.players.tasks import choose_action
from holdem_desktop.tasks.priorities import OPPONENT


def script_opponents(tasks, choose):
    """Opponents play `choose(view)` at once. Other tasks run as usual."""
    submit = tasks.submit

    def scripted(call, on_result, *callbacks, **options):
        if options.get("priority") is OPPONENT and call.func is choose_action:
            return on_result(choose(call.args[0]))
        return submit(call, on_result, *callbacks, **options)

    tasks.submit = scripted


def worker_process(driver):
    """The process in which the opponents and the coach think."""
    found = []
    driver.services.tasks().submit(os.getpid, found.append)
    driver.until(lambda: found)
    return psutil.Process(found[0])
