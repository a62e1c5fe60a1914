"""Slow work holds up nothing but its own kind, and no screen starts a thread of its own."""

import ast
import json
import threading
from functools import partial
from queue import SimpleQueue
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from pigpile_replay.app.app import App
from pigpile_replay.app.client import read_message
from pigpile_replay.app.core.messages import Answer
from pigpile_replay.app.core.runner import ThreadRunner
from pigpile_replay.app.puzzle.screen import SearchMore
from pigpile_replay.app.season.library_season import LibrarySeason
from pigpile_replay.files.workers import on_threads
from pigpile_replay.language import Phrase, PigPileError
from tests.helpers import ROOT
from tests.page import Page, enter, recorder

PATIENCE = 60  # seconds, which only a failing test waits for
PACKAGE = ROOT / "pigpile_replay"


class ServedPage(Page):
    """It works on threads, as on the server, so `send` does not wait. `answers` gets each answer as it comes."""

    def __init__(self, app, address):
        self.answers = SimpleQueue()
        super().__init__(app, address)
        self.settle()

    def woken(self):
        self.client.refresh_in_turn()

    def take(self, message):
        super().take(message)
        if isinstance(message, Answer):
            self.answers.put(message)

    def send(self, **message):
        self.client.receive(read_message(json.dumps(message)))

    def settle(self):
        """Wait for all that was sent, but for slow requests."""
        self.app.runner.submit(lambda: None, queue=self.client).result(PATIENCE)

    def ask_for(self, what, id):
        self.send(kind="ask", id=id, path=self.path, request={"do": what})

    def next_answer(self):
        return self.answers.get(timeout=PATIENCE)


@pytest.fixture
def stuck_season(monkeypatch):
    """Reading the season waits until the test ends or calls `go_on`, and is then refused."""
    begun = SimpleQueue()
    released = threading.Event()

    def current(_):
        begun.put("reading")
        released.wait(PATIENCE)
        raise PigPileError(Phrase("ui.no_such_page"))

    monkeypatch.setattr(LibrarySeason, "current", current)
    yield SimpleNamespace(begun=begun, go_on=released.set)
    released.set()


@pytest.fixture
def app(tmp_path):
    return App(tmp_path, runner=ThreadRunner())


def test_a_move_waits_for_no_slow_work_of_any_tab(app, stuck_season, tmp_path):
    tabs = [ServedPage(app, "/season") for _ in range(12)]
    for tab in tabs:
        tab.ask_for("charts", id=1)
        stuck_season.begun.get(timeout=PATIENCE)
    table = tabs[0].go(recorder(tmp_path).path)
    table.settle()
    table.send(**table.input("enter", cards=[5]))
    assert table.next_answer().outcome == "done"
    assert table.view["pile"] == "5"
    assert all(tab.answers.empty() for tab in tabs)


def test_slow_requests_of_one_kind_take_turns(app, stuck_season):
    page = ServedPage(app, "/season/review")
    for id in range(3):
        page.ask_for("review", id)
    page.settle()
    stuck_season.begun.get(timeout=PATIENCE)
    assert stuck_season.begun.empty()
    stuck_season.go_on()
    assert [page.next_answer().id for _ in range(3)] == [0, 1, 2]


def test_pages_take_turns_at_the_search_for_puzzles(tmp_path):
    one = Page(tmp_path, "/learn/puzzles/found")
    other = Page(one.app, one.path)
    one.app.runner.hold(SearchMore)
    for page in (one, other):
        assert page.send(kind="ask", id=1, path=page.path, request={"do": "find_puzzles"})["kind"] != "answer"
    one.app.runner.release(SearchMore)
    assert [page.received[-1]["kind"] for page in (one, other)] == ["answer", "answer"]


def test_the_slow_requests_of_a_page_that_has_gone_are_dropped(tmp_path):
    page = Page(tmp_path, "/learn/puzzles/found")
    page.app.runner.hold(SearchMore)
    page.send(kind="ask", id=1, path=page.path, request={"do": "find_puzzles"})
    page.client.close()
    page.app.runner.release(SearchMore)
    assert page.received[-1]["kind"] != "answer"


def test_a_busy_page_is_drawn_once_for_all_that_others_change_meanwhile(tmp_path, monkeypatch):
    table = recorder(tmp_path)
    busy = ServedPage(table.app, table.path)
    refresh = Mock(wraps=busy.client.refresh)
    monkeypatch.setattr(busy.client, "refresh", refresh)
    table.app.runner.hold(busy.client)
    enter(table, [2], [3], [5])
    table.app.runner.release(busy.client)
    assert (refresh.call_count, busy.view["pile"]) == (1, "2 3 5")
    enter(table, [6])
    assert busy.view["pile"] == "2 3 5 6"


def test_with_time_enough_threads_take_each_step_once():
    taken = []
    on_threads([partial(taken.append, number) for number in range(500)], seconds=PATIENCE)
    assert sorted(taken) == list(range(500))


def test_with_no_time_threads_take_only_the_first_steps(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 3)
    taken = []
    on_threads([partial(taken.append, number) for number in range(500)], seconds=-1)
    assert sorted(taken) == [0, 1, 2]


def test_an_error_on_a_thread_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        on_threads([lambda: 1 / 0], seconds=PATIENCE)


STARTERS = {
    "Thread", "Timer", "ThreadPoolExecutor", "ThreadPool", "start_new_thread",
    "to_thread", "run_in_executor", "call_later", "call_at", "PeriodicCallback",
}  # fmt: skip


def called_names(path):
    calls = [node.func for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    return {ast.unparse(call).rpartition(".")[-1] for call in calls}


def test_only_the_runner_and_the_workers_start_threads():
    starting = {path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py") if called_names(path) & STARTERS}
    # `on_threads` spreads one call over the cores, and leaves no thread behind when that returns.
    assert starting == {"app/core/runner.py", "files/workers.py"}
