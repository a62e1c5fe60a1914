"""Playing and recording end in a debrief, whose review begins by itself."""

import subprocess
import sys

import msgspec
import pytest

import pigpile_replay as pp
from pigpile_replay.app.app import App
from pigpile_replay.app.debrief import endings
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.log.reader import parse
from scripts.night_driver import play_to_the_end
from tests.page import Page, enter, recorder, seeded, start
from tests.runner import ManualRunner

FORM = {
    "players": ["A", "B", "C"],
    "bots": ["steady", None, "lowest"],
    "rules": {"rounds": 1},
    "title": "",
    "scores_only": False,
}


class ServersRunner(ManualRunner):
    HAS_THREADS = True


@pytest.fixture
def reviewed(monkeypatch):
    """Stands in for the processes, and lists the games that they were given."""
    games = []

    def run(part, log, data, niceness):
        assert part == "review"
        games.append(parse(data, log, on_disk=True))
        yield msgspec.json.encode(review_game(games[-1]))

    monkeypatch.setattr(endings, "_run_process", run)
    return games


@pytest.fixture
def server(tmp_path):
    app = App(tmp_path, runner=ServersRunner())
    app.runner.hold(app.endings)
    return app


def played(app):
    page = seeded(Page(app, "/play"), 4)  # not every deal gives the person a best move
    assert page.do("start", **FORM) == ""
    play_to_the_end(page.game.path)
    page.poll()
    return page


def recorded(app):
    page = start(app, rounds=1)
    enter(page, [10, 11, 12], [9, 13, 12], [7, 9, 10], [5])
    assert page.do("result", first=0, second=1, most=[2]) == ""
    return page


def test_a_game_that_goes_on_has_no_debrief_and_no_lines(tmp_path):
    page = recorder(tmp_path)
    assert page.view["debrief"] is None
    assert "no graded move" in page.ask("lines", seq=5)


def test_the_person_comes_before_the_bots(tmp_path):
    players = played(tmp_path).view["debrief"]["players"]
    assert [(one["seat"], one["has_page"]) for one in players] == [(1, True), (0, False), (2, False)]


def test_a_kernel_reviews_while_the_page_asks(tmp_path):
    page = played(tmp_path)
    while page.view["debrief"]["coaching"] == "asked":
        page.ask("review")
    moment = page.view["debrief"]["players"][0]["best"]
    assert page.ask("lines", seq=moment["seq"])["lines"][0]["move"] == moment["moves"][0]


def test_the_server_shows_the_result_at_once_and_fills_in_every_tab_unasked(server, reviewed):
    page = played(server)
    other = Page(server, page.path)
    assert (page.view["debrief"]["coaching"], len(page.view["debrief"]["places"])) == ("awaited", 3)
    server.runner.release(server.endings)
    assert [tab.view["debrief"]["coaching"] for tab in (page, other)] == ["done", "done"]
    assert len(reviewed) == 1


def test_a_game_of_scores_starts_no_process(server, reviewed):
    page = start(server, rounds=1)
    page.do("result", first=0, second=1, most=[2])
    server.runner.release(server.endings)
    assert (page.view["debrief"]["coaching"], reviewed) == ("done", [])


def test_taking_the_end_back_takes_the_debrief_away(server):
    page = recorded(server)
    assert page.view["debrief"]["headline"][0] == "A wins with 3 pigs."
    page.do("undo")
    assert page.view["debrief"] is None


def test_only_the_end_that_stands_is_reviewed(server, reviewed):
    page = recorded(server)
    page.do("undo")
    page.do("result", first=2, second=1, most=[0])
    server.runner.release(server.endings)
    assert page.view["debrief"]["why"]["detail"][0] == "C was 1 pig ahead of B."
    assert [game.winners for game in reviewed] == [[2]]


def test_a_corrected_name_reaches_the_debrief(server, reviewed, tmp_path):
    page = recorded(server)
    pp.Library(tmp_path).edit(page.game.game_id, rename={"A": "Ada"})
    assert page.poll()["debrief"]["headline"][0] == "Ada wins with 3 pigs."


def test_a_review_that_fails_leaves_the_result(server, monkeypatch):
    def fail(*_):
        raise OSError("no process")

    monkeypatch.setattr(endings, "_run_process", fail)
    page = recorded(server)
    server.runner.release(server.endings)
    assert (page.view["debrief"]["coaching"], page.view["debrief"]["places"][0]["name"]) == ("failed", "A")


def test_the_page_sees_how_far_the_review_has_come(server, monkeypatch):
    seen = []

    def run(part, log, data, niceness):
        for percent in (b"0\n", b"40\n", b"41\n", b"80\n"):
            yield percent
            seen.append(page.view["debrief"]["percent"])
        yield msgspec.json.encode(review_game(parse(data, log, on_disk=True)))

    monkeypatch.setattr(endings, "_run_process", run)
    page = recorded(server)
    server.runner.release(server.endings)
    assert seen == [0, 40, 40, 80]


def test_a_review_is_given_up_when_its_game_goes_to_the_trash(server, monkeypatch):
    reached = []

    def run(part, log, data, niceness):
        log.unlink()
        for percent in (b"0\n", b"1\n"):
            reached.append(percent)
            yield percent

    monkeypatch.setattr(endings, "_run_process", run)
    recorded(server)
    server.runner.release(server.endings)
    assert reached == [b"0\n"]


def test_a_player_who_waits_alone_has_the_usual_priority(server, monkeypatch):
    asked = []

    def run(part, log, data, niceness):
        asked.append(niceness)
        yield msgspec.json.encode(review_game(parse(data, log, on_disk=True)))

    monkeypatch.setattr(endings, "_run_process", run)
    recorded(server)
    server.runner.release(server.endings)
    assert asked == [0]


def test_the_apps_window_says_in_plain_lines_why_a_process_failed(tmp_path, caplog):
    log = pp.simulate(3, rules={"rounds": 1}).save(tmp_path / "game.jsonl")
    ending = endings.Ending(log, b"no log")
    endings._make_next_part(ending, niceness=0)  # noqa: SLF001
    assert ending.failed
    assert "could not be told: Traceback" in caplog.text


@pytest.mark.skipif(sys.platform == "win32", reason="there it ends at its next print")
def test_the_process_ends_unfinished_when_the_app_is_gone(tmp_path):
    log = pp.simulate(3).save(tmp_path / "game.jsonl")
    data = log.read_bytes()
    command = [sys.executable, "-m", "pigpile_replay.app.debrief.ending_process", "review", str(log), "0"]
    ended = subprocess.run(command, input=b"%d\n%b" % (len(data), data), capture_output=True, check=False)
    assert (ended.returncode, ended.stderr) == (1, b"")
