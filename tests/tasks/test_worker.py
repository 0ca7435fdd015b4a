import multiprocessing
import os
import queue
import signal

import pytest

from holdem_desktop.players.characters import Style
from holdem_desktop.players.policy import choose
from holdem_desktop.tasks.worker import Answer, Question, Worker
from tests.support.hands import play

VIEW = play("call, call, check").view(0)


@pytest.fixture
def answers():
    return queue.SimpleQueue()


@pytest.fixture
def worker(answers):
    worker = Worker(answers.put)
    yield worker
    worker.close()
    assert not multiprocessing.active_children()


def test_it_answers_in_another_process_and_is_replaced_if_it_dies(worker, answers):
    pids = {os.getpid()}
    for turn in (1, 2):
        worker.ask(Question(turn, VIEW, Style(), turn))
        assert answers.get(timeout=60) == Answer(turn, choose(VIEW, Style(), turn))
        pids.add(worker.pid)
        os.kill(worker.pid, signal.SIGTERM)
    assert len(pids) == 3


def test_closing_drops_a_question_in_progress(worker, answers):
    worker.ask(Question(1, VIEW, Style(), 1))
    worker.close()
    assert answers.empty()
