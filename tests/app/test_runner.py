import threading
from functools import partial
from queue import SimpleQueue

import pytest

from pigpile_replay.app.core.runner import ImmediateRunner, ThreadRunner

PATIENCE = 60  # seconds, which only a failing test waits for


def test_one_queue_runs_in_order():
    runner = ThreadRunner()
    done = SimpleQueue()
    for number in range(200):
        runner.start(partial(done.put, number), queue="page")
    assert [done.get(timeout=PATIENCE) for _ in range(200)] == list(range(200))


def test_busy_queues_hold_up_their_own_work_alone():
    runner = ThreadRunner()
    done = SimpleQueue()
    released = threading.Event()
    for number in range(50):
        runner.start(partial(released.wait, PATIENCE), queue=number)
    runner.start(partial(done.put, "behind slow work"), queue=0)
    runner.start(partial(done.put, "a move"), queue="table")
    assert done.get(timeout=PATIENCE) == "a move"
    released.set()
    assert done.get(timeout=PATIENCE) == "behind slow work"


def test_a_timer_adds_its_work_to_the_queue():
    done = SimpleQueue()
    ThreadRunner().start_after(0.001, partial(done.put, "later"), queue="bots")
    assert done.get(timeout=PATIENCE) == "later"


def test_work_that_adds_to_its_own_queue_ends_first():
    runner = ImmediateRunner()
    done = []

    def first():
        runner.start(partial(done.append, "second"), queue="page")
        done.append("first")

    runner.start(first, queue="page")
    assert done == ["first", "second"]


@pytest.mark.parametrize("failure", [ValueError, BaseException])
def test_a_queue_goes_on_after_a_logged_failure(caplog, failure):
    runner = ThreadRunner()
    done = SimpleQueue()

    def failing():
        runner.start(partial(done.put, "next"), queue="page")
        raise failure("the cause")

    runner.start(failing, queue="page")
    assert done.get(timeout=PATIENCE) == "next"
    assert "the cause" in caplog.text


def test_a_queue_works_again_after_an_interrupt():
    runner = ImmediateRunner()
    done = []

    def interrupted():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        runner.start(interrupted, queue="page")
    runner.start(partial(done.append, "next"), queue="page")
    assert done == ["next"]


def test_submitted_work_gives_its_result():
    assert ThreadRunner().submit(lambda: 7, queue="page").result(PATIENCE) == 7


def test_submitted_work_gives_its_failure():
    with pytest.raises(ZeroDivisionError):
        ThreadRunner().submit(lambda: 1 / 0, queue="page").result(PATIENCE)
