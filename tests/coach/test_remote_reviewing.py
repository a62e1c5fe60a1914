"""A season is reviewed on any executor, with the same verdicts and the same resuming."""

import os
import sys
import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from types import SimpleNamespace

import pytest
from dask.distributed import Client, Event, WorkerPlugin
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.coach import remote_reviewing, reviewing, stored_reviews
from pigpile_replay.coach.reviewed_games import stored_summaries
from pigpile_replay.files.cache import cache_folder
from tests.helpers import game_of

PATIENCE = 300  # seconds, which only a failing test waits for
BEGINNING = 12  # events, which hold a few moves


def save_games(folder, games=3, events=BEGINNING):
    """The beginnings of one-round games, called game-0 and so on."""
    for seed in range(games):
        game = pp.simulate(3, seed, "random", {"rounds": 1, "quick_start": "always"})
        path = folder / f"{seed:02}.jsonl"
        path.unlink(missing_ok=True)
        game_of([replace(game.header, game_id=f"game-{seed}"), *game.events[1:events]]).save(path)
    return pp.load_all(folder)


def reviewed(season):
    return sorted(log.entry.game_id for log, _ in stored_summaries(season))


class OneByOne(Executor):
    """It works at once. For the nth game it first calls `upsets[n]`, which may raise or give a future of its own."""

    def __init__(self, upsets=None):
        self.upsets = upsets or {}
        self.sent = 0

    def submit(self, work, *arguments):
        upset = self.upsets.get(self.sent)
        self.sent += 1
        if upset:
            return upset()
        future = Future()
        future.set_result(work(*arguments))
        return future


def failing():
    future = Future()
    future.set_exception(MemoryError("no room"))
    return future


def ctrl_c():
    raise KeyboardInterrupt


@pytest.fixture(scope="module")
def verdicts(tmp_path_factory):
    """Of a review without an executor. It also leaves the compiled code in the cache, for the workers."""
    moves = save_games(tmp_path_factory.mktemp("alone")).review()
    assert moves["game_id"].n_unique() == 3
    return moves


@pytest.fixture
def season(tmp_path):
    return save_games(tmp_path)


@pytest.fixture
def judged(monkeypatch):
    """The seq and the thread of each decision that is worked out afresh in this process."""
    found = []
    judge = reviewing.judge

    def noting(start, move, seq, seed):
        found.append(SimpleNamespace(seq=seq, thread=threading.get_ident()))
        return judge(start, move, seq, seed)

    monkeypatch.setattr(reviewing, "judge", noting)
    return found


def test_threads_give_the_same_verdicts(season, verdicts):
    with ThreadPoolExecutor(2) as executor:
        assert season.review(executor=executor).equals(verdicts)


def test_the_seed_reaches_the_workers(season):
    season.review(seed=5, executor=OneByOne())
    assert [summary.seed for _, summary in stored_summaries(season)] == [5] * 3


def test_a_worker_starts_no_threads_of_its_own(season, judged):
    season.review(executor=OneByOne())
    assert {one.thread for one in judged} == {threading.get_ident()}


def test_a_game_that_is_reviewed_already_is_not_sent(season, tmp_path):
    pp.load_all(tmp_path / "01.jsonl").review()
    executor = OneByOne()
    season.review(executor=executor)
    assert executor.sent == 2


def test_only_the_new_moves_of_a_log_that_has_grown_are_judged(tmp_path, judged):
    save_games(tmp_path, games=1).review(executor=OneByOne())
    judged.clear()
    save_games(tmp_path, games=1, events=BEGINNING + 8).review(executor=OneByOne())
    assert min(one.seq for one in judged) >= BEGINNING


def test_games_in_memory_are_reviewed_too(verdicts, season, tmp_path, monkeypatch):
    monkeypatch.setenv("PIGPILE_CACHE", str(tmp_path / "cache"))  # where their reviews go, out of other tests' way
    in_memory = pp.load_all([game_of(game.events) for game in season])
    assert in_memory.review(executor=OneByOne()).sort("game_id", "seq").equals(verdicts)


def test_stopping_keeps_the_reviews_that_came_in(season):
    with pytest.raises(KeyboardInterrupt):
        season.review(executor=OneByOne({2: ctrl_c}))
    assert reviewed(season) == ["game-0", "game-1"]


def test_stopping_calls_off_the_games_that_wait(season):
    waiting = Future()
    with pytest.raises(KeyboardInterrupt):
        season.review(executor=OneByOne({0: lambda: waiting, 1: ctrl_c}))
    assert waiting.cancelled()


def test_a_game_that_ends_after_the_stop_is_kept(season, monkeypatch):
    begun = threading.Event()
    stopped = threading.Event()
    judge = reviewing.judge

    def held_up(*about):
        begun.set()
        stopped.wait(PATIENCE)
        return judge(*about)

    monkeypatch.setattr(reviewing, "judge", held_up)
    monkeypatch.setattr(remote_reviewing, "wait", lambda *_, **__: begun.wait(PATIENCE) and ctrl_c())
    with ThreadPoolExecutor(1) as executor:
        with pytest.raises(KeyboardInterrupt):
            season.review(executor=executor)
        stopped.set()
    assert reviewed(season) == ["game-0"]


def test_only_so_many_games_are_out_at_a_time(season, monkeypatch):
    def stop_at_a_real_wait(_, seconds, **__):
        if seconds:
            ctrl_c()

    monkeypatch.setattr(remote_reviewing, "AHEAD_ON_A_CLUSTER", 2)
    monkeypatch.setattr(remote_reviewing, "wait", stop_at_a_real_wait)
    never_answers = OneByOne(dict.fromkeys(range(3), Future))
    with pytest.raises(KeyboardInterrupt):
        season.review(executor=never_answers)
    assert never_answers.sent == 2


def test_a_game_that_fails_holds_up_no_other(season):
    with pytest.raises(pp.PigPileError, match=r"^1 game could not be reviewed.*game-0: MemoryError: no room$"):
        season.review(executor=OneByOne({0: failing}))
    assert reviewed(season) == ["game-1", "game-2"]


def test_the_error_is_in_the_language_of_the_call(season):
    with pytest.raises(pp.PigPileError, match="게임 1개를 복기하지 못했어요"):
        season.review(executor=OneByOne({0: failing}), lang="ko")


def test_workers_that_always_fail_are_not_sent_every_game(tmp_path):
    executor = OneByOne(dict.fromkeys(range(12), failing))
    with pytest.raises(pp.PigPileError, match="executor cannot go on"):
        save_games(tmp_path, games=12).review(executor=executor)
    assert executor.sent == 10


def test_a_closed_executor_is_refused(season):
    executor = ThreadPoolExecutor(1)
    executor.shutdown()
    with pytest.raises(pp.PigPileError, match=r"executor cannot go on.*after shutdown"):
        season.review(executor=executor)


def test_what_is_no_executor_is_refused(season):
    with pytest.raises(pp.PigPileError, match="`executor` cannot be 4"):
        season.review(executor=4)


def die_at_the_second_game():
    parse = remote_reviewing.parse

    def dying(*about):
        game = parse(*about)
        if game.game_id == "game-1":
            os._exit(1)
        return game

    remote_reviewing.parse = dying


@pytest.mark.slow
@pytest.mark.usefixtures("verdicts")
def test_a_pool_that_breaks_keeps_what_was_done(season):
    with (
        ProcessPoolExecutor(1, get_context("spawn"), initializer=die_at_the_second_game) as executor,
        pytest.raises(pp.PigPileError, match=r"executor cannot go on.*BrokenProcessPool"),
    ):
        season.review(executor=executor)
    assert reviewed(season) == ["game-0"]


class Blindfold(WorkerPlugin):
    """Python in a worker, or in one that takes its place, can open, list and make nothing in these folders."""

    def __init__(self, *folders):
        self.folders = tuple(map(str, folders))

    def setup(self, worker):
        sys.addaudithook(self.refuse)

    def refuse(self, event, arguments):
        if event in ("open", "os.listdir", "os.scandir", "os.mkdir") and str(arguments[0]).startswith(self.folders):
            raise RuntimeError("out of sight")  # an OSError would pass for a review that is not stored


@pytest.fixture(scope="module")
def cluster(verdicts, tmp_path_factory):
    hidden = tmp_path_factory.mktemp("hidden")
    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with Client(n_workers=2, threads_per_worker=1, **local) as client:
        client.register_plugin(Blindfold(hidden, cache_folder() / "reviews"))
        yield SimpleNamespace(client=client, hidden=hidden)
        client.wait_for_workers(2, PATIENCE)  # Dask is slow to close a worker that is still starting


@pytest.fixture
def hidden_season(cluster, tmp_path):
    folder = cluster.hidden / tmp_path.name
    season = save_games(folder)
    with pytest.raises(RuntimeError, match="out of sight"):
        cluster.client.submit(Path.read_bytes, folder / "00.jsonl").result()
    return season


@pytest.mark.slow
def test_dask_workers_that_cannot_see_the_folder_give_the_same_verdicts(cluster, hidden_season, verdicts, judged):
    assert hidden_season.review(executor=cluster.client.get_executor()).equals(verdicts)
    assert reviewed(hidden_season) == ["game-0", "game-1", "game-2"]
    assert judged == []


def add_to_the_version(step):
    stored_reviews.VERSION += step


@pytest.mark.slow
def test_workers_with_another_coach_are_refused_until_they_are_updated(cluster, hidden_season, verdicts):
    cluster.client.run(add_to_the_version, -1)
    with pytest.raises(pp.PigPileError) as refusal:  # which is kept, as a notebook keeps its last error
        hidden_season.review(executor=cluster.client.get_executor())
    cluster.client.run(add_to_the_version, 1)
    assert hidden_season.review(executor=cluster.client.get_executor()).equals(verdicts)
    assert "another version of the coach" in str(refusal.value)


def die_in_the_middle_of_a_game():
    def dying(*_):
        Event("died").set()
        os._exit(1)

    reviewing.judge = dying


@pytest.mark.slow
def test_a_dask_worker_that_is_killed_changes_no_verdict(cluster, hidden_season, verdicts, judged):
    client = cluster.client
    client.run(die_in_the_middle_of_a_game, workers=[min(client.nthreads())])
    assert hidden_season.review(executor=client.get_executor()).equals(verdicts)
    assert Event("died").is_set()
    assert judged == []
