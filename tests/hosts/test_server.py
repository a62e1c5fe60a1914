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
    for wrong in (get(app, path, False), get(app, with_token, False), get(app, f"{with_token}%FF", False)):
        assert wrong.status == 403
        assert "needs its full link" in wrong.text
        assert "전체 링크" in wrong.text
    first = get(app, with_token + app.token, False)
    assert (first.status, first.headers["Location"]) == (302, path)
    assert "HttpOnly" in first.headers["Set-Cookie"]
    page = get(app, path, False, Cookie=first.headers["Set-Cookie"].partition(";")[0])
    assert page.status == 200
    assert app.token not in page.text


@pytest.mark.parametrize(
    "path", ["/logs/simulated-01.jsonl", "/static/../assets.py", "/static/saved.js", "/api/kernels"]
)
def test_no_file_is_served(app, path):
    assert get(app, path).status == 404


def test_the_redirect_stays_on_this_server(app):
    assert get(app, f"//elsewhere/?token={app.token}").headers["Location"] == "/elsewhere/"


def test_a_foreign_host_or_origin_and_a_wrong_token_get_no_socket(app):
    assert get(app, "/", Host="pigs.example").status == 403
    assert talk(app, PING, Origin=f"http://127.0.0.1:{app.port}") == [{"kind": "pong", "number": 1}]
    for wrong in ({"token": "wrong"}, {"Origin": "http://pigs.example"}, {"Origin": "http://127.0.0.1:1"}):
        with pytest.raises(HTTPClientError, match="403"):
            talk(app, PING, **wrong)


def test_an_oversized_or_senseless_message_closes_that_socket_alone(app):
    assert talk(app, "nonsense") == talk(app, "[" * 100_000) == [1007]
    assert talk(app, PING + " " * MAX_MESSAGE_BYTES)[0] in (1009, None)  # None if it is cut off while still sending
    assert talk(app, *[PING] * 450) == [{"kind": "pong", "number": 1}] * 450


def test_the_rate_limit_allows_a_burst_and_then_makes_a_page_wait(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 100)
    limit = RateLimit(per_second=10, burst=3)
    assert [limit.wait_for(1) for _ in range(5)] == [0, 0, 0, 0.1, 0.2]
    monkeypatch.setattr("time.monotonic", lambda: 200)
    assert limit.wait_for(4) == 0.1


def test_the_token_is_private_survives_a_restart_and_can_be_renewed_or_given(tmp_path, app):
    with RunningApp(tmp_path, port=app.port) as first:
        assert first.port != app.port
        assert get(first, "/").status == 200
        assert stat.S_IMODE((tmp_path / "data" / "app-token").stat().st_mode) == 0o600
    with RunningApp(tmp_path) as again, RunningApp(tmp_path, "--renew-token") as renewed:
        assert first.token == again.token != renewed.token
    with RunningApp(tmp_path, JUPYTER_TOKEN="mine") as given:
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


def test_a_seats_link_stands_in_for_the_token_below_itself_alone_and_wrong_links_are_limited(tmp_path):
    with RunningApp(tmp_path) as app:
        game = pp.play(["철수", "B", "C"], [None, "lowest", None], out=app.logs).game
        assert get(app, f"/play/{game.game_id}/seats", False).status == 403
        assert "error" in json.loads((wrong := get(app, "/play/sample-1/seats")).text)
        assert wrong.status == 404
        seats = json.loads(get(app, f"/play/{game.game_id}/seats").text)
        assert [(one["seat"], one["name"]) for one in seats] == [(0, "철수"), (2, "C")]
        assert seats == json.loads(get(app, f"/play/{game.game_id}/seats").text)
        link = seats[0]["link"].removeprefix(f"http://127.0.0.1:{app.port}")
        for page in (get(app, link, False), get(app, f"{link}/server.js", False)):
            assert page.status == 200
            assert app.token not in page.text
            assert "Set-Cookie" not in page.headers
        for path in (f"/games?token={link[6:]}", f"{link}/../../games", f"{link}/seats", f"{link}/vega.js", "/seat/"):
            assert get(app, path, False).status in (403, 404)
        assert get(app, link, False, Host="pigs.example").status == 403

        opened = json.dumps({"kind": "open", "path": "/games", "query": {}, "lang": "en"})
        assert talk(app, opened, below=link)[0]["parts"]["screen"][1] == "problem"
        assert talk(app, PING + " " * 5000, below=link) == [1007]
        (file,) = (tmp_path / "data" / "game-nights").glob("*/*.json")
        assert get(app, f"/join/{file.stem}", False).status == 200
        assert [get(app, "/join/same", False).status for _ in range(15)] == [403] * 15
        assert [get(app, f"/join/{n}", False).status for n in range(12)] == [403] * 9 + [429] * 3
        assert (get(app, f"/join/{file.stem}", False).status, get(app, link, False).status) == (429, 200)


def test_wrong_tries_are_forgotten_after_a_minute_and_count_for_their_own_address(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 100)
    tries = WrongTries()
    for n in range(10):
        tries.add("one", str(n))
    assert (tries.are_used_up("one"), tries.are_used_up("other")) == (True, False)
    monkeypatch.setattr("time.monotonic", lambda: 161)
    assert not tries.are_used_up("one")
