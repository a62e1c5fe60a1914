"""The server's guards, tried on a real one."""

import asyncio
import http.client
import json
import stat
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

import pigpile_replay as pp
from pigpile_replay.hosts.access import RateLimit, WrongTries, answers_to
from pigpile_replay.hosts.page_socket import MAX_MESSAGE_BYTES
from scripts.app_driver import RunningApp


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with RunningApp(tmp_path_factory.mktemp("app")) as running:
        yield running


def get(app, path, token=True, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", app.port)
    connection.request("GET", path, headers=headers | ({"Authorization": f"token {app.token}"} if token else {}))
    response = connection.getresponse()
    return SimpleNamespace(status=response.status, headers=response.headers, text=response.read().decode())


def talk(app, *messages, token=None, below="", **headers):
    """What the socket answers to the last message, or the code with which it closes."""

    async def run():
        address = f"ws://127.0.0.1:{app.port}{below}/socket" + ("" if below else f"?token={token or app.token}")
        socket = await websocket_connect(HTTPRequest(address, headers=headers))
        for message in messages:
            socket.write_message(message).add_done_callback(lambda sent: sent.exception())
        replies = [await socket.read_message() for _ in messages]
        socket.close()
        return [json.loads(reply) if reply else socket.close_code for reply in replies]

    with ThreadPoolExecutor(1) as thread:  # after a browser test, Playwright's loop may be running on this one
        return thread.submit(asyncio.run, run()).result()


PING = json.dumps({"kind": "ping", "number": 1})
ROUTES = ["/", "/games", "/games/x?seq=120", "/learn", "/play", "/record", "/season", "/record/x", "/play/x"]


@pytest.mark.parametrize("path", [*ROUTES, "/static/server.js", "/static/vega.js"])
def test_every_route_needs_the_token_which_then_leaves_the_address(app, path):
    with_token = f"{path}{'&' if '?' in path else '?'}token="
    for wrong in (
        get(app, path, token=False),
        get(app, with_token, token=False),
        get(app, f"{with_token}%FF", token=False),
    ):
        assert wrong.status == 403
        assert "needs its full link" in wrong.text
        assert "전체 링크" in wrong.text
    first = get(app, with_token + app.token, token=False)
    assert (first.status, first.headers["Location"]) == (302, path)
    assert "HttpOnly" in first.headers["Set-Cookie"]
    page = get(app, path, token=False, Cookie=first.headers["Set-Cookie"].partition(";")[0])
    assert page.status == 200
    assert app.token not in page.text


@pytest.mark.parametrize(
    "path", ["/logs/simulated-01.jsonl", "/static/../assets.py", "/static/saved.js", "/api/kernels"]
)
def test_no_file_is_served(app, path):
    assert get(app, path).status == 404


def test_the_redirect_stays_on_this_server(app):
    assert get(app, f"//elsewhere/?token={app.token}").headers["Location"] == "/elsewhere/"


def test_a_foreign_host_gets_no_page(app):
    assert get(app, "/", Host="pigs.example").status == 403


def test_the_apps_own_origin_gets_a_socket(app):
    assert talk(app, PING, Origin=f"http://127.0.0.1:{app.port}") == [{"kind": "pong", "number": 1}]


@pytest.mark.parametrize(
    "wrong", [{"token": "wrong"}, {"Origin": "http://pigs.example"}, {"Origin": "http://127.0.0.1:1"}], ids=str
)
def test_a_foreign_origin_or_a_wrong_token_gets_no_socket(app, wrong):
    with pytest.raises(HTTPClientError, match="403"):
        talk(app, PING, **wrong)


def test_an_oversized_or_senseless_message_closes_that_socket_alone(app):
    assert talk(app, "nonsense") == talk(app, "[" * 100_000) == [1007]
    assert talk(app, PING + " " * MAX_MESSAGE_BYTES)[0] in (1009, None)  # None if it is cut off while still sending
    assert talk(app, *[PING] * 450) == [{"kind": "pong", "number": 1}] * 450


def test_the_rate_limit_makes_a_page_wait_after_a_burst(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 100)
    limit = RateLimit(per_second=10, burst=3)
    assert [limit.wait_for(1) for _ in range(5)] == [0, 0, 0, 0.1, 0.2]
    monkeypatch.setattr("time.monotonic", lambda: 200)
    assert limit.wait_for(4) == 0.1


@pytest.fixture(scope="module")
def first_start(tmp_path_factory, app):
    """An app that was asked for a port in use. It has stopped, and has left its token in its home."""
    with RunningApp(tmp_path_factory.mktemp("token"), port=app.port) as first:
        assert get(first, "/").status == 200
    return first


def test_a_port_that_is_taken_is_passed_over(first_start, app):
    assert first_start.port != app.port


def test_the_kept_token_is_private(first_start):
    assert stat.S_IMODE((first_start.home / "data" / "app-token").stat().st_mode) == 0o600


def test_the_token_is_kept_until_it_is_renewed(first_start):
    with RunningApp(first_start.home) as again, RunningApp(first_start.home, "--renew-token") as renewed:
        assert again.token == first_start.token
        assert renewed.token != first_start.token


def test_a_given_token_wins_over_the_kept_one(first_start):
    with RunningApp(first_start.home, JUPYTER_TOKEN="mine") as given:
        assert given.token == "mine"
        assert get(given, "/").status == 200


@pytest.mark.parametrize(
    ("host", "listening_on", "answered"),
    [
        ("localhost", "127.0.0.1", True),
        ("192.168.0.5", "127.0.0.1", False),
        ("192.168.0.5", "0.0.0.0", True),
        ("pigs.example", "0.0.0.0", False),
    ],
)
def test_which_names_the_server_answers_to(host, listening_on, answered):
    assert answers_to(host, listening_on) is answered


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    """An app of its own, with a game for two people and the link to the first one's seat."""
    with RunningApp(tmp_path_factory.mktemp("night")) as app:
        game = pp.play(["철수", "B", "C"], [None, "lowest", None], out=app.logs).game
        seats_path = f"/play/{game.game_id}/seats"
        seats = json.loads(get(app, seats_path).text)
        link = seats[0]["link"].removeprefix(f"http://127.0.0.1:{app.port}")
        yield SimpleNamespace(app=app, seats_path=seats_path, seats=seats, link=link)


def test_the_list_of_seats_needs_the_token(night):
    assert get(night.app, night.seats_path, token=False).status == 403


def test_a_game_that_is_not_being_played_has_no_seats(night):
    answer = get(night.app, "/play/sample-1/seats")
    assert answer.status == 404
    assert "error" in json.loads(answer.text)


def test_each_person_has_a_link_that_stays_the_same(night):
    assert [(one["seat"], one["name"]) for one in night.seats] == [(0, "철수"), (2, "C")]
    assert json.loads(get(night.app, night.seats_path).text) == night.seats


@pytest.mark.parametrize("below", ["", "/server.js"])
def test_a_seats_link_serves_its_page_without_giving_the_token_away(night, below):
    page = get(night.app, night.link + below, token=False)
    assert page.status == 200
    assert night.app.token not in page.text
    assert "Set-Cookie" not in page.headers


@pytest.mark.parametrize(
    "form", ["/games?token={key}", "{link}/../../games", "{link}/seats", "{link}/vega.js", "/seat/"]
)
def test_a_seats_link_serves_nothing_else(night, form):
    path = form.format(link=night.link, key=night.link.removeprefix("/seat/"))
    assert get(night.app, path, token=False).status in (403, 404)


def test_a_seats_link_is_refused_for_a_foreign_host(night):
    assert get(night.app, night.link, token=False, Host="pigs.example").status == 403


def test_a_seats_socket_opens_no_other_screen(night):
    opened = json.dumps({"kind": "open", "path": "/games", "query": {}, "lang": "en"})
    (update,) = talk(night.app, opened, below=night.link)
    _digest, screen = update["parts"]["screen"]
    assert screen == "problem"


def test_a_seats_socket_takes_only_small_messages(night):
    assert talk(night.app, PING + " " * 5000, below=night.link) == [1007]


def test_wrong_links_use_up_the_tries_to_join_but_not_a_seats_link(night):
    (file,) = (night.app.home / "data" / "game-nights").glob("*/*.json")
    assert get(night.app, f"/join/{file.stem}", token=False).status == 200
    assert [get(night.app, "/join/same", token=False).status for _ in range(15)] == [403] * 15
    assert [get(night.app, f"/join/{n}", token=False).status for n in range(12)] == [403] * 9 + [429] * 3
    assert get(night.app, f"/join/{file.stem}", token=False).status == 429
    assert get(night.app, night.link, token=False).status == 200


@pytest.fixture
def used_up(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 100)
    tries = WrongTries()
    for n in range(10):
        tries.add("one", str(n))
    return tries


def test_wrong_tries_count_for_their_own_address(used_up):
    assert used_up.are_used_up("one")
    assert not used_up.are_used_up("other")


def test_wrong_tries_are_forgotten_after_a_minute(used_up, monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 161)
    assert not used_up.are_used_up("one")
