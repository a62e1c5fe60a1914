"""Sample games are given once."""

import shutil

import pytest
from click.testing import CliRunner

import pigpile_replay as pp
from pigpile_replay.cli import pigpile
from pigpile_replay.cli.starter import STARTED
from pigpile_replay.library.naming import destination
from pigpile_replay.library.trash import move_to_trash
from tests.helpers import ROOT

SAMPLES = sorted(path.name for path in (ROOT / "logs").glob("*.jsonl"))
COMMANDS = ["lab", "app"]


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Runs a command up to its server, and gives what it said."""
    monkeypatch.setattr("pigpile_replay.cli.servers.exec_server", lambda *_: None)
    monkeypatch.setattr("pigpile_replay.hosts.server.serve", lambda *_, **__: None)
    monkeypatch.setattr("os._exit", lambda _: None)
    return lambda command: CliRunner().invoke(pigpile, [command, str(tmp_path)], catch_exceptions=False).stderr


def games_in(folder):
    return sorted(path.name for path in (folder / "logs").glob("*.jsonl"))


@pytest.mark.parametrize("first", COMMANDS)
@pytest.mark.parametrize("second", COMMANDS)
def test_a_sample_that_was_removed_deleted_or_renamed_stays_away(first, second, start, tmp_path):
    start(first)
    assert games_in(tmp_path) == SAMPLES
    logs = tmp_path / "logs"
    move_to_trash(logs / SAMPLES[0])
    (logs / SAMPLES[1]).unlink()
    (logs / SAMPLES[2]).rename(logs / "z.jsonl")
    start(second)
    assert games_in(tmp_path) == [*SAMPLES[3:], "z.jsonl"]


def test_emptying_the_trash_of_every_sample_brings_none_back(start, tmp_path):
    start("app")
    for name in SAMPLES:
        move_to_trash(tmp_path / "logs" / name)
    shutil.rmtree(tmp_path / "logs" / ".trash")
    assert "start in a new one" in start("lab")
    assert games_in(tmp_path) == []
    assert (tmp_path / "notebooks" / "en" / "start.ipynb").exists()


@pytest.mark.parametrize("command", COMMANDS)
def test_a_logs_folder_that_was_moved_away_is_not_made_anew(command, start, tmp_path):
    pp.simulate(3, 0, rules={"rounds": 1}).save(tmp_path / "logs" / "ours.jsonl")
    start("app")
    assert games_in(tmp_path) == ["ours.jsonl"]
    (tmp_path / "logs").rename(tmp_path / "2026")
    assert f"no longer at {tmp_path / 'logs'}" in start(command)
    assert not (tmp_path / "logs").exists()


@pytest.mark.parametrize(("first", "remove"), [("app", move_to_trash), ("lab", lambda path: path.unlink())])
def test_a_folder_that_the_first_release_started_gets_none_again(first, remove, start, tmp_path):
    start(first)
    (tmp_path / STARTED).unlink()
    for name in SAMPLES:
        remove(tmp_path / "logs" / name)
    start("lab")
    assert games_in(tmp_path) == []


def test_the_first_lab_in_a_folder_of_own_games_adds_the_samples_that_its_notebooks_read(start, tmp_path):
    pp.simulate(3, 0, rules={"rounds": 1}).save(tmp_path / "logs" / "ours.jsonl")
    assert "start in a new one" not in start("lab")
    assert games_in(tmp_path) == ["ours.jsonl", *SAMPLES]


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_lab_opens_the_start_notebook_of_the_readers_language(lang, tmp_path, monkeypatch):
    options = []
    monkeypatch.setattr("pigpile_replay.cli.servers.exec_server", lambda given, *_: options.extend(given))
    CliRunner().invoke(pigpile, ["lab", str(tmp_path), "--lang", lang], catch_exceptions=False)
    assert f"--LabApp.default_url=/lab/tree/notebooks/{lang}/start.ipynb" in options
    assert (tmp_path / "notebooks" / lang / "start.ipynb").is_file()


def test_no_edited_notebook_is_overwritten_and_a_missing_one_comes_back(start, tmp_path):
    start("lab")
    notebooks = tmp_path / "notebooks"
    edited = [notebooks / "start.ipynb", notebooks / "en" / "start.ipynb", notebooks / "ko" / "2-season.ipynb"]
    for path in edited:
        path.write_text("mine")
    (notebooks / "ko" / "start.ipynb").unlink()
    start("lab")
    assert [path.read_text() for path in edited] == ["mine"] * 3
    assert (notebooks / "ko" / "start.ipynb").is_file()


def test_the_first_releases_start_notebook_shows_that_the_samples_were_given(start, tmp_path):
    (tmp_path / "logs").mkdir()
    (tmp_path / "notebooks").mkdir()
    (tmp_path / "notebooks" / "start.ipynb").write_text("mine")
    start("lab")
    assert games_in(tmp_path) == []


@pytest.mark.parametrize(
    ("here", "logs"),
    [("notebooks", "logs"), ("notebooks/en", "logs"), ("notebooks/ko", "logs"), ("ko", "ko/logs")],
)
def test_a_notebooks_games_go_to_the_logs_folder_beside_the_notebooks(here, logs, tmp_path, monkeypatch):
    (tmp_path / here).mkdir(parents=True)
    monkeypatch.chdir(tmp_path / here)
    assert destination(None) == tmp_path / logs
