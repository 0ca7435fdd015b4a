import ctypes
import multiprocessing
import os
import queue
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import partial
from unittest.mock import Mock

import psutil
import pytest

from holdem_desktop.tasks.pool import TaskPool, WorkerError, parallel_map
from holdem_desktop.tasks.priorities import COACH, OPPONENT, REVIEW, TRANSFER, Lane, Priority
from holdem_desktop.tasks.worker import lower_priority, report_progress, stop_requested
from holdem_desktop.text import numbers, translation


@pytest.fixture
def pool():
    with closing(TaskPool()) as pool:
        yield pool
    assert not multiprocessing.active_children()


def run_until_stopped():
    report_progress(os.getpid())
    while not stop_requested():
        time.sleep(0.01)
    return "stopped"


def hang():
    report_progress(os.getpid())
    time.sleep(600)


def fail_once(marker, failure):
    if not marker.exists():
        marker.touch()
        failure()
    return "done"


def sentence():
    return translation.tr("{count} hands", count=12_345)


def double_but_die_at_one(parent, number):
    return 2 * number if number != 1 or os.getpid() == parent else os._exit(1)


def wait_for_end(pid):
    deadline = time.monotonic() + 20
    with suppress(psutil.NoSuchProcess):
        while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.02)


def test_opponents_go_first_and_a_cancelled_task_is_not_run(tmp_path):
    with closing(TaskPool(paused=True)) as pool:
        pool.submit((tmp_path / "stale").touch, OPPONENT).cancel()
        coach, opponent = (pool.submit(os.getpid, each) for each in (COACH, OPPONENT))
        finished = []
        for task in (coach, opponent):
            task.add_done_callback(finished.append)
        pool.resume()
        coach.result(60)
    assert finished == [opponent, coach]
    assert not (tmp_path / "stale").exists()


def test_an_opponent_does_not_wait_for_other_lanes_and_a_stopped_task_gives_its_result(pool):
    pids = queue.SimpleQueue()
    slow = [pool.submit(run_until_stopped, each, pids.put) for each in (TRANSFER, REVIEW)]
    others = {pids.get(timeout=60), pids.get(timeout=60), os.getpid()}
    assert pool.submit(os.getpid, OPPONENT).result(60) not in others
    for task in slow:
        task.request_stop()
        assert task.result(60) == "stopped"
    assert pool.submit(stop_requested, REVIEW).result(60) is False


def test_a_tasks_error_is_raised_and_its_process_is_kept(pool):
    pid = pool.submit(os.getpid, COACH).result(60)
    with pytest.raises(FileNotFoundError):
        pool.submit(partial(os.stat, "no such file"), COACH).result(60)
    assert pool.submit(os.getpid, COACH).result(60) == pid


def test_a_process_that_is_killed_while_idle_is_replaced(pool):
    pid = pool.submit(os.getpid, COACH).result(60)
    psutil.Process(pid).kill()
    assert pool.submit(os.getpid, COACH).result(60) != pid


@pytest.mark.parametrize("failure", [partial(os._exit, 1), hang], ids=["dies", "hangs"])
def test_a_task_is_tried_again(pool, tmp_path, failure):
    task = pool.submit(partial(fail_once, tmp_path / "tried", failure), Priority(Lane(timeout=5)))
    assert task.result(60) == "done"


def test_a_task_that_always_dies_fails_and_the_next_one_runs(pool):
    with pytest.raises(WorkerError, match="keeps stopping"):
        pool.submit(partial(os._exit, 1), COACH).result(60)
    assert pool.submit(partial(abs, -1), COACH).result(60) == 1


def test_an_idle_background_process_ends(pool):
    wait_for_end(pool.submit(os.getpid, TRANSFER).result(60))


def test_background_work_has_a_low_priority(pool):
    worker = psutil.Process(pool.submit(os.getpid, REVIEW).result(60))
    windows = sys.platform == "win32"
    low = psutil.BELOW_NORMAL_PRIORITY_CLASS if windows else min(19, os.nice(0) + 10)
    assert worker.nice() == low


@pytest.mark.parametrize(("priority", "classes"), [(REVIEW, [0x4000]), (OPPONENT, [])])
def test_windows_is_asked_for_a_lower_class_only_for_the_background(monkeypatch, priority, classes):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(ctypes, "windll", windll := Mock(), raising=False)
        lower_priority(priority.lane.niceness)
    assert [call.args[1] for call in windll.kernel32.SetPriorityClass.mock_calls] == classes


@pytest.fixture
def start_child_with(monkeypatch, tmp_path):
    """As on Windows, this process holds a child's end of each pipe until the child has started."""
    held = []
    if sys.platform != "win32":
        from multiprocessing.popen_spawn_posix import Popen

        def hold(popen, end, usual=Popen.duplicate_for_child):
            held.append(os.dup(end))
            return usual(popen, end)

        monkeypatch.setattr(Popen, "duplicate_for_child", hold)

    def start_child_with(code):
        prelude = f"import os, sys, time\nif '--multiprocessing-fork' in sys.orig_argv: {code}"
        (tmp_path / "sitecustomize.py").write_text(prelude)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    yield start_child_with
    for end in held:
        os.close(end)


MORE_THAN_A_PIPE_HOLDS = partial(len, bytes(1_000_000))


def test_closing_does_not_wait_for_a_child_that_has_yet_to_start(start_child_with):
    start_child_with("time.sleep(600)")
    with closing(TaskPool()) as pool:
        task = pool.submit(MORE_THAN_A_PIPE_HOLDS, Priority(Lane()))
        while not multiprocessing.active_children():
            time.sleep(0.01)
    assert (task.cancelled(), multiprocessing.active_children()) == (True, [])


def test_a_child_that_dies_before_it_starts_fails_its_task(start_child_with, pool):
    start_child_with("os._exit(1)")
    with pytest.raises(WorkerError):
        pool.submit(MORE_THAN_A_PIPE_HOLDS, Priority(Lane())).result(60)


def test_an_abandoned_task_that_does_not_stop_is_ended(pool):
    pids = queue.SimpleQueue()
    task = pool.submit(hang, Priority(Lane(tidy_seconds=0.1)), pids.put)
    pid = pids.get(timeout=60)
    task.request_stop()
    task.cancel()
    wait_for_end(pid)


def test_a_task_runs_in_the_language_and_locale_of_its_submitter(pool):
    translation.set_language(translation.PSEUDO)
    numbers.set_locale("de_DE")
    try:
        foreign, task = sentence(), pool.submit(sentence, COACH)
    finally:
        translation.set_language(translation.ENGLISH)
        numbers.set_locale(numbers.DEFAULT_LOCALE)
    assert (task.result(60), "12.345" in foreign, "hands" in foreign) == (foreign, True, False)
    assert pool.submit(sentence, COACH).result(60) == "12,345 hands"


def test_no_process_outlives_a_killed_parent():
    script = """if True:
        from tests.tasks.test_pool import *
        pool = TaskPool()
        print(pool.submit(os.getpid, COACH).result(), flush=True)
        pool.submit(hang, REVIEW, partial(print, flush=True)).result()
    """
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        idle, busy = int(parent.stdout.readline()), int(parent.stdout.readline())
        parent.kill()
    wait_for_end(idle)
    wait_for_end(busy)


def test_a_parallel_map_keeps_its_order_reads_little_ahead_and_drops_nothing():
    items = iter(range(50))
    results = parallel_map(partial(double_but_die_at_one, os.getpid()), items, 2)
    assert (next(results), next(items)) == (0, 5)
    assert list(results) == [2 * number for number in range(1, 50) if number != 5]
    assert not multiprocessing.active_children()


def test_a_paused_pool_loads_no_pebble_and_a_worker_loads_no_qt():
    script = """if True:
        import sys, time
        from functools import partial
        import holdem_desktop.ui.common.task_runner
        from holdem_desktop.tasks import pool, priorities
        tasks = pool.TaskPool(paused=True)
        has_qt = partial(eval, "'PySide6' in __import__('sys').modules")
        task = tasks.submit(has_qt, priorities.COACH)
        time.sleep(0.3)
        assert "pebble" not in sys.modules
        tasks.resume()
        assert task.result() is False
    """
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)
