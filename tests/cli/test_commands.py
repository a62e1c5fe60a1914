import json
import os
import signal
import subprocess
import sys
import time
from operator import itemgetter

import psutil
import pytest

import pigpile_replay as pp
from pigpile_replay.cli.servers import copy_starter
from tests.helpers import CASES, EXPECTED, ROOT, TEACHING, VALID, contents, run

SHEETS = ROOT / "notebooks" / "sheets"
COMMAND = [sys.executable, "-m", "pigpile_replay"]


@pytest.mark.parametrize("name", VALID)
def test_show_gives_the_expected_json(name):
    shown = json.loads(run("show", CASES / name, "--json").stdout)
    assert {key: value for key, value in shown.items() if key != "seq"} == EXPECTED[name]["show"]


@pytest.mark.parametrize("name", VALID)
def test_stats_gives_the_expected_json(name):
    stats = json.loads(run("stats", CASES / name, "--json").stdout)
    for player in stats["players"]:
        del player["rank"], player["rating"], player["rating_low"], player["rating_high"]
    by_name = itemgetter("player")
    assert stats["games"] == 1
    assert sorted(stats["players"], key=by_name) == sorted(EXPECTED[name]["stats"], key=by_name)


def test_stats_lists_even_one_games_players_by_rank(club):
    game = club.add_totals({"Ada": 9, "Ben": 11, "Cleo": 10})
    players = json.loads(run("stats", game.path, "--json").stdout)["players"]
    assert [player["player"] for player in players] == ["Ben", "Cleo", "Ada"]


def test_show_at_a_moment_through_one_seats_eyes():
    shown = json.loads(run("show", TEACHING, "--at", 9, "--seat", "영희", "--json").stdout)
    assert (shown["pile"], shown["seats"][0]["hand"], shown["seats"][1]["hand"]) == ([3, 3], [None] * 3, [2, 5, 6, 7])
    assert "뽑는 더미: 47" in run("show", TEACHING, "--lang", "ko").stdout


def test_show_gives_the_pigs_and_no_empty_table_for_a_game_of_totals(club):
    game = club.add_totals({"Ada": 9, "Ben": 11, "Cleo": 10})
    sentence, table = run("show", game.path).stdout.split("\n\n")
    assert "no cards to show" in sentence
    assert table.split() == ["Player", "Pigs", "Ada", "9", "Ben", "11", "Cleo", "10"]


def test_check_reports_every_bad_log():
    lines = run("check", CASES, status=1).stderr.splitlines()
    wanted = {f"{CASES / name}:{case['error_line']}" for name, case in EXPECTED.items() if "error_line" in case}
    assert {line.partition(": ")[0] for line in lines} == wanted


def test_simulate_gives_the_same_bytes_whatever_the_jobs(tmp_path):
    for jobs in (1, 2):
        options = ["--games", 60, "--players", 3, "--seed", 1, "--rule", "rounds=1", "--bots", "random,lowest,steady"]
        run("simulate", *options, "--jobs", jobs, "--out", tmp_path / str(jobs))
    assert len(contents(tmp_path / "1")) == 60
    assert contents(tmp_path / "1") == contents(tmp_path / "2")
    assert "\nCleo,60," in run("stats", tmp_path / "1", "--csv").stdout


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["simulate", "--players", 9, "--out", "x"], 2),
        (["export", TEACHING], 2),
        (["show", "missing.jsonl"], 1),
        (["show", TEACHING, "--at", 99], 1),
        (["show", TEACHING, "--seat", "Nobody"], 1),
        (["export", TEACHING, "--html", TEACHING], 1),
        (["review", CASES / "invalid" / "too-low.jsonl"], 1),
        (["import", SHEETS / "scores.csv", "--out", "one.jsonl"], 1),
        (["lessons", TEACHING], 1),
    ],
)
def test_a_refusal_has_its_status_with_no_result(arguments, status):
    result = run(*arguments, status=status)
    assert result.stderr
    assert not result.stdout


def test_import_writes_a_scoresheet_as_one_log(tmp_path):
    run("import", SHEETS / "filled.txt", "--out", tmp_path / "one.jsonl")
    assert pp.load(tmp_path / "one.jsonl").pigs == pp.load(SHEETS / "filled.txt").pigs


def test_a_table_that_is_imported_twice_gives_its_games_once(tmp_path):
    for _ in range(2):
        run("import", SHEETS / "scores.csv", "--out", tmp_path)
    assert len(pp.Library(tmp_path).games) == 2


def test_import_refuses_a_changed_game_by_name(tmp_path):
    club = tmp_path / "club"
    run("import", SHEETS / "scores.csv", "--out", club)
    before = contents(club)
    changed = tmp_path / "changed.csv"
    changed.write_text((SHEETS / "scores.csv").read_text("utf-8").replace(",,3,1,2", ",,1,3,2"), "utf-8")
    assert "2026-03-13 Made-up club night 1" in run("import", changed, "--out", club, status=1).stderr
    assert contents(club) == before


def test_import_writes_nothing_for_a_bad_sheet(tmp_path):
    bad = tmp_path / "bad.txt"
    bad.write_text("Players: A, B, C\nA: 3\n")
    assert run("import", bad, "--out", tmp_path / "bad.jsonl", status=1).stderr.startswith(f"{bad}:2: ")
    assert not (tmp_path / "bad.jsonl").exists()


def test_review_prints_the_fixed_fields():
    moves = json.loads(run("review", TEACHING, "--seed", 1, "--json").stdout)["moves"]
    assert [(move["seq"], move["played"]) for move in moves][2:5] == [(7, "up 7 9 10"), (8, "3 3"), (10, "5")]
    assert list(moves[0])[:7] == ["seq", "seat", "played", "best", "loss", "error", "verdict"]
    assert "Luck" in run("review", TEACHING).stdout


@pytest.fixture
def made_lesson(tmp_path):
    out = tmp_path / "mine.lesson"
    run("make-lesson", TEACHING, "--from", 8, "--to", 15, "--out", out)
    return out


def test_a_lesson_made_from_a_game_loads(made_lesson):
    assert "5 steps" in run("lessons", made_lesson).stdout


def test_make_lesson_never_overwrites_a_lesson(made_lesson):
    before = made_lesson.read_bytes()
    run("make-lesson", TEACHING, "--from", 10, "--to", 15, "--out", made_lesson, status=1)
    assert made_lesson.read_bytes() == before


def test_the_starter_files_are_copied_only_where_missing(tmp_path):
    (tmp_path / "notebooks").mkdir()
    (tmp_path / "notebooks" / "start.ipynb").write_text("mine")
    copy_starter(tmp_path, ("notebooks", "logs"), "en")
    assert (tmp_path / "notebooks" / "start.ipynb").read_text() == "mine"
    assert (tmp_path / "notebooks" / "sheets" / "blank.csv").exists()
    assert len(contents(tmp_path / "logs")) >= 13


@pytest.mark.parametrize("encoding", ["ascii", "cp949", "cp1252"])
def test_korean_survives_a_console_that_is_not_utf8(encoding, tmp_path):
    path = pp.load(TEACHING).save(tmp_path / "금요일 밤" / "첫 게임.jsonl")
    env = os.environ | {"PYTHONIOENCODING": encoding}
    shown = subprocess.run([*COMMAND, "show", path, "--json"], env=env, capture_output=True, check=True).stdout
    assert json.loads(shown.decode(encoding))["seats"][0]["name"] == "철수"
    assert subprocess.run(
        [*COMMAND, "stats", path.parent, "--lang", "ko"], env=env, capture_output=True, check=True
    ).stdout


NOTING_BOT = """
import os

notes = open(f"notes-{os.getpid()}.txt", "w")

def play(view, legal_moves, rng):
    notes.write("x")
    return legal_moves[0]
"""


@pytest.mark.slow
def test_what_a_users_bot_writes_in_a_worker_is_kept(tmp_path):
    def noted(jobs):
        folder = tmp_path / jobs
        folder.mkdir()
        (folder / "noting.py").write_text(NOTING_BOT)
        options = ["--games=51", "--seed=1", "--rule=rounds=1", "--bots=noting:play,lowest,lowest", "--players=3"]
        subprocess.run([*COMMAND, "simulate", *options, "--jobs", jobs, "--out=logs"], cwd=folder, check=True)
        return sum(len(file.read_text()) for file in folder.glob("notes-*.txt"))

    assert noted(jobs="2") == noted(jobs="1") > 0


@pytest.mark.skipif(os.name == "nt", reason="sends Ctrl-C to a process group")
@pytest.mark.slow
def test_ctrl_c_stops_a_simulation_cleanly(tmp_path):
    line = [*COMMAND, "simulate", "--games", "100000", "--jobs", "2", "--out", tmp_path]
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        while not any(tmp_path.glob("*.jsonl")) and process.poll() is None:
            time.sleep(0.05)
        workers = psutil.Process(process.pid).children(recursive=True)
        os.killpg(process.pid, signal.SIGINT)
        said = process.communicate(timeout=60)[1]
    assert process.returncode == 130
    assert "Traceback" not in said
    assert said.split()[-1] == "Stopped."
    assert workers
    _gone, left = psutil.wait_procs(workers, timeout=5)
    assert all(one.status() == psutil.STATUS_ZOMBIE for one in left)
    assert all(path.suffix == ".jsonl" and pp.load(path).finished for path in tmp_path.iterdir())
