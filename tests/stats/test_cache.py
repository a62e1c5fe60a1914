"""The frames' cache: what it saves, how it merges, and that no result depends on its history."""

import os
import shutil
from functools import cache as computed_once
from unittest.mock import patch

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from polars.testing import assert_frame_equal

import pigpile_replay as pp
from pigpile_replay.files import cache
from pigpile_replay.stats import batch, batch_cache, ordered_scan, position_store, store
from pigpile_replay.stats.schemas import FRAMES
from tests.helpers import save_as

MOST_SMALL_BATCHES = 1  # fewer than usual, since every batch takes time to make
ENOUGH_TO_MERGE = MOST_SMALL_BATCHES + 1


@computed_once
def short_game(seed):
    return pp.simulate(3, seed, rules={"rounds": 1})


class Folder:
    """A folder of logs with a cache of its own."""

    def __init__(self, root):
        self.logs = root / "logs"
        self.cache = root / "cache"
        self.opened = []

    def save(self, name, day=1, seed=None):
        game = short_game(name if seed is None else seed)
        save_as(game, self.logs / f"{name}.jsonl", game_id=f"game-{name}", started_at=f"2026-03-{day:02}T18:00:00Z")

    def load(self, **options):
        self.opened.clear()
        return pp.load_all(self.logs, **options)

    def add_one_at_a_time(self, names):
        for name in names:
            self.save(name)
            self.load()

    def names_read(self):
        self.load()
        return list(self.opened)

    def batch_files(self):
        return [path for path in self.cache.glob("frames/*/*") if path.is_file()]

    def assert_as_without_cache(self, season=None, frames=FRAMES):
        season = self.load() if season is None else season
        fresh = self.load(cache=False)
        assert len(fresh) > 0
        for frame in frames:
            assert_frame_equal(season.scan(frame).collect(), fresh.scan(frame).collect(), check_exact=True)
        assert_frame_equal(season.standings(), fresh.standings(), check_exact=True)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = Folder(tmp_path)
    read = batch.read

    def read_and_note(path, watch):
        folder.opened.append(path.stem)
        return read(path, watch)

    monkeypatch.setenv("PIGPILE_CACHE", str(folder.cache))
    monkeypatch.setattr(batch, "read", read_and_note)
    monkeypatch.setattr(batch_cache, "MOST_SMALL_BATCHES", MOST_SMALL_BATCHES)
    return folder


@pytest.fixture
def loaded(folder):
    """Three games in one batch."""
    for name in range(3):
        folder.save(name)
    assert folder.names_read() == ["0", "1", "2"]
    return folder


@pytest.fixture
def about_to_merge(folder):
    folder.add_one_at_a_time(range(ENOUGH_TO_MERGE))
    assert len(folder.batch_files()) == ENOUGH_TO_MERGE
    return folder


def test_only_a_log_that_has_changed_is_read_again(loaded):
    assert loaded.names_read() == []
    loaded.save(1, seed=9)
    assert loaded.names_read() == ["1"]
    loaded.assert_as_without_cache(frames=["events"])


def test_a_damaged_batch_counts_as_missing(loaded):
    for file in loaded.batch_files():
        file.write_bytes(file.read_bytes()[:-20] + b"x" * 20)
    assert loaded.names_read() == ["0", "1", "2"]
    assert loaded.names_read() == []


def test_games_load_where_the_cache_cannot_be_written(loaded, monkeypatch):
    monkeypatch.setenv("PIGPILE_CACHE", str(loaded.logs / "0.jsonl" / "cannot be made"))
    assert len(loaded.load()) == 3
    assert loaded.names_read() == ["0", "1", "2"]


def test_games_that_come_one_at_a_time_end_up_in_few_batches(folder, monkeypatch):
    monkeypatch.setattr(store, "BATCH", 4)
    for name in range(7):
        folder.save(name)
        assert folder.names_read() == [str(name)]
    assert len(folder.batch_files()) == 3  # two of three games each, and the latest game's


def test_no_merged_batch_is_larger_than_a_batch_may_be(folder, monkeypatch):
    monkeypatch.setattr(store, "BATCH", 4)
    monkeypatch.setattr(batch_cache, "MOST_SMALL_BATCHES", 2)
    for pair in range(3):
        folder.save(2 * pair)
        folder.save(2 * pair + 1)
        folder.load()
    season = folder.load()
    assert [len(logs) for logs in season.roster.store.logs_by_batch().values()] == [4, 2]


def test_a_merge_leaves_out_logs_that_have_changed_or_gone(loaded):
    loaded.add_one_at_a_time(range(3, 3 + MOST_SMALL_BATCHES))
    (loaded.logs / "0.jsonl").unlink()
    loaded.save(1, seed=9)
    season = loaded.load()
    assert loaded.opened == ["1"]
    assert season.roster.store.size == len(season)
    loaded.assert_as_without_cache(season)


def test_a_merge_keeps_the_games_that_were_not_asked_for(about_to_merge):
    pp.load_all(about_to_merge.logs / "1.jsonl")
    assert len(about_to_merge.batch_files()) == 1
    assert about_to_merge.names_read() == []


def test_positions_are_built_once_for_each_game_across_merges(folder, monkeypatch):
    built = []
    build = position_store.position_rows
    monkeypatch.setattr(position_store, "position_rows", lambda games: built.append(len(games)) or build(games))
    for name in range(ENOUGH_TO_MERGE + 1):
        folder.save(name)
        season = folder.load()
        if name != ENOUGH_TO_MERGE - 1:  # so that the merged batch has positions for only some of its games
            season.scan("positions")
    assert sum(built) == ENOUGH_TO_MERGE + 1
    folder.assert_as_without_cache(frames=["positions"])


def test_rows_are_in_order_of_date_whatever_the_order_of_arrival(folder, monkeypatch):
    monkeypatch.setattr(ordered_scan, "SHORTEST_STRETCH", 2)
    days = {3: 20, 0: 12, 1: 5, 2: 25}
    for name, day in days.items():
        folder.save(name, day)
        season = folder.load()
    for frame in FRAMES:
        rows = season.scan(frame).collect()
        assert rows["game_id"].unique(maintain_order=True).to_list() == ["game-1", "game-0", "game-3", "game-2"], frame
        assert rows.equals(rows.sort("date", "seq", "seat", maintain_order=True)), frame


@given(st.permutations(range(12)), st.integers(0, 12), st.sampled_from([1, 3, 12]))
def test_a_scan_gives_any_logs_in_any_order(order, count, shortest_stretch):
    batch_rows = batch.as_arrow(pl.DataFrame({"row": range(5), "log": [0, 0, 1, 2, 2]}).cast(pl.Int32))
    rows_of = {0: [0, 1], 1: [2], 2: [3, 4]}
    logs = order[:count]
    with patch.object(ordered_scan, "SHORTEST_STRETCH", shortest_stretch):
        rows = ordered_scan.scan_in_order(dict.fromkeys([0, 3, 6, 9], batch_rows), logs).collect()
    assert rows.rows() == [(log, row) for log in logs for row in rows_of[log % 3]]


def test_torn_logs_are_reported_in_order_of_name_whatever_the_order_of_arrival(folder):
    for names in ([1, 2], [0]):
        for name in names:
            folder.save(name)
            with (folder.logs / f"{name}.jsonl").open("ab") as log:
                log.write(b'{"seq": ')
        with pytest.warns(pp.LogWarning):
            season = folder.load()
    assert [problem.path.stem for problem in season.problems] == ["0", "1", "2"]


def test_a_season_outlives_the_batches_that_it_was_loaded_from(folder):
    folder.add_one_at_a_time(range(MOST_SMALL_BATCHES))
    folder.save(MOST_SMALL_BATCHES)
    season = folder.load()
    held = season.scan("events")
    parts = folder.batch_files()
    merged = folder.load()
    assert not any(part.exists() for part in parts)
    assert_frame_equal(held.collect(), merged.events)
    assert_frame_equal(season.positions, merged.positions)


def test_positions_that_were_written_for_a_batch_that_has_gone_are_deleted(loaded):
    season = loaded.load()
    shutil.rmtree(loaded.cache)
    season.scan("positions")
    (positions,) = loaded.cache.glob("frames/*/positions/*")
    loaded.load()
    assert not positions.exists()


class Killed(BaseException):
    pass


@pytest.mark.parametrize("steps_done", [0, 1, 3])
def test_a_kill_in_the_middle_of_a_merge_loses_nothing(about_to_merge, monkeypatch, steps_done):
    steps = []

    def until_killed(change):
        def step(*arguments):
            if len(steps) == steps_done:
                raise Killed
            steps.append(change)
            return change(*arguments)

        return step

    with monkeypatch.context() as patched:
        patched.setattr(cache, "put", until_killed(cache.put))
        patched.setattr(cache, "remove", until_killed(cache.remove))
        with pytest.raises(Killed):
            about_to_merge.load()
    assert about_to_merge.names_read() == []
    assert len(about_to_merge.batch_files()) == 1
    assert about_to_merge.load().games["pigs"].to_list() == short_game(0).pigs + short_game(1).pigs


def test_the_parts_stay_when_their_merged_batch_cannot_be_written(about_to_merge, monkeypatch):
    monkeypatch.setattr(cache, "put", lambda path, data: False)
    assert len(about_to_merge.load()) == ENOUGH_TO_MERGE
    assert about_to_merge.names_read() == []


@pytest.mark.parametrize("interrupted", ["get", "put", "remove"])
def test_another_load_may_merge_at_the_same_time(about_to_merge, monkeypatch, interrupted):
    """The other one runs whole, just before this one first reads, writes or deletes. They share only the files."""
    step = getattr(cache, interrupted)
    others = []

    def after_another_load(*arguments):
        monkeypatch.setattr(cache, interrupted, step)
        others.append(pp.load_all(about_to_merge.logs))
        return step(*arguments)

    monkeypatch.setattr(cache, interrupted, after_another_load)
    ours = about_to_merge.load()
    (theirs,) = others
    assert ours.games["pigs"].to_list() == short_game(0).pigs + short_game(1).pigs
    assert_frame_equal(theirs.events, ours.events)
    assert about_to_merge.names_read() == []
    assert len(about_to_merge.batch_files()) == 1


def test_a_draft_is_deleted_only_once_its_writer_must_be_gone(loaded):
    (batch_file,) = loaded.batch_files()
    draft = batch_file.with_name(".half.draft")
    draft.write_bytes(b"half")
    loaded.load()
    assert draft.exists()
    long_ago = draft.stat().st_mtime - 2 * batch_cache.ABANDONED_AFTER
    os.utime(draft, (long_ago, long_ago))
    loaded.load()
    assert not draft.exists()


def test_the_version_follows_the_code_in_subfolders_too(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "__file__", str(tmp_path / "files" / "cache.py"))
    reader = tmp_path / "sheets" / "tables" / "table.py"
    reader.parent.mkdir(parents=True)
    versions = set()
    for code in ("old", "new"):
        reader.write_text(code)
        versions.add(cache.code_version.__wrapped__("sheets"))
    assert len(versions) == 2
