"""A class of five tables of six on one server: from a tap to the move on every screen of its table, and the memory.

The 35 screens are sockets in this process, which send what the pages send, pings too. Drawing is timed apart, in
one real page, since 35 browsers would take the two cores from the server.
"""

import asyncio
import json
import statistics
import tempfile
import time
from itertools import count
from pathlib import Path
from random import Random
from urllib.request import Request, urlopen

import psutil
from playwright.sync_api import sync_playwright
from tornado.websocket import websocket_connect

import pigpile_replay as pp
from pigpile_replay.engine.rules.turns import seat_to_act
from scripts.app_driver import RunningApp
from scripts.chromium import launch

from .measure import percentile, watching_memory
from .reporting import report, report_memory, report_time

TABLES = 5
SEATS = 6
THINKING = 0.5  # seconds before a move, on average. Children take far longer
DRAWN = """window.drawn = [];
window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data, timeStamp }) => {
            if (!data.startsWith('{"kind":"update"')) return;
            requestAnimationFrame(() => setTimeout(() => drawn.push(performance.now() - timeStamp)));
        });
    }
};"""


class Screen:
    async def open(self, address, path):
        self.socket = await websocket_connect(address)
        self.path = path
        self.view = {}
        self.changed = asyncio.Event()
        self.inputs = count(1)
        self.send(kind="open", path=path, query={}, lang="en")
        self.tasks = [asyncio.create_task(self.listen()), asyncio.create_task(self.ping())]
        await self.until(lambda state: True)
        return self

    def send(self, **message):
        self.socket.write_message(json.dumps(message))

    async def listen(self):
        while text := await self.socket.read_message():
            message = json.loads(text)
            if message["kind"] == "update":
                self.view |= {name: value for name, (_, value) in message["parts"].items()}
                self.changed.set()
            assert "problem" not in message, message

    async def ping(self):
        for number in count():
            await asyncio.sleep(1)
            self.send(kind="ping", number=number)

    async def until(self, holds):
        while "state" not in self.view or not holds(self.view["state"]):
            self.changed.clear()
            await asyncio.wait_for(self.changed.wait(), 300)


async def play(app, game, times, rng):
    """From the log's end to the game's. Each time is kept with whether any table had finished by then."""
    asked = Request(
        f"http://127.0.0.1:{app.port}/play/{game.game_id}/seats", headers={"Authorization": f"token {app.token}"}
    )
    links = [seat["link"] for seat in json.load(await asyncio.to_thread(urlopen, asked))]
    phones = [await Screen().open(f"ws{link[4:]}/socket", link[link.index("/seat/") :]) for link in links]
    host = await Screen().open(f"ws://127.0.0.1:{app.port}/socket?token={app.token}", f"/play/{game.game_id}")
    while (state := pp.load(game.path).state).phase != "ended":
        await asyncio.sleep(rng.uniform(0.2, 1.8) * THINKING)
        seat = seat_to_act(state)
        move = pp.bot("steady")(state, pp.legal_moves(state, seat), rng)
        own = state.seats[seat]
        cards = getattr(move, "cards", None) or getattr(move, "face_up", ())
        zone = next(zone for zone in ("hand", "face_up", "slop") if getattr(own, zone))
        gesture = {"zone": zone, "cards": cards, "slot": getattr(move, "slot", 0), "take": isinstance(move, pp.PickUp)}
        phone = phones[seat]
        start = time.perf_counter()
        about = {"id": {"sender": f"seat{seat}", "number": next(phone.inputs)}, "at": phone.view["state"]["at"]}
        olds = [screen.view["state"] for screen in (host, *phones)]
        phone.send(kind="input", path=phone.path, request={"do": "move", "gesture": gesture}, **about)
        for screen, old in zip((host, *phones), olds, strict=True):
            await screen.until(old.__ne__)
        times.append((1000 * (time.perf_counter() - start), times.ended))
    times.ended = True
    await phones[0].until(has_ended_its_review)
    assert not phones[0].view["state"]["result"]["failed"]
    for screen in (host, *phones):
        for task in screen.tasks:
            task.cancel()
        screen.socket.close()


def has_ended_its_review(state):
    result = state["result"]
    return result and (result["moments"] is not None or result["failed"])


class Times(list):
    ended = False


def last_round(app, number):
    """A five-round game of six people, with its last round to play: a move costs most when the log is longest."""
    game = pp.simulate([f"{number}-{seat}" for seat in range(SEATS)], number)
    header, *lines = game.data.splitlines(keepends=True)
    start = [event.seq for event in game.events if event.type == "round_started"][-1] + SEATS
    played = json.loads(header) | {"game_id": f"table{number}", "source": "played", "bots": None}
    path = app.logs / f"table{number}.jsonl"
    path.write_bytes(json.dumps(played).encode() + b"\n" + b"".join(lines[:start]))
    return pp.load(path)


def drawing(app):
    game = last_round(app, TABLES)
    with sync_playwright() as playwright:
        context = launch(playwright).new_context(viewport={"width": 390, "height": 700})
        host = context.new_page()
        host.goto(app.link(f"/play/{game.game_id}/table"))
        phone = context.new_page()
        phone.add_init_script(DRAWN)
        phone.goto(host.request.get(app.link(f"/play/{game.game_id}/seats")).json()[0]["link"])
        host.locator("[data-name=seats]").click()
        host.locator("[data-name=pace]").select_option("quick")
        for seat in range(SEATS):
            host.locator(f"[data-name=bot-{seat}]").click()
        host.close()
        phone.wait_for_function("drawn.length > 70", timeout=120_000)
        return phone.evaluate("drawn")[10:]


def report_log(said):
    """An error on a background thread may reach no page. Once started, the app logs only what goes wrong."""
    report("lines that the app logged", len(said.splitlines()), at_most=0)
    print(said, end="")


def main():
    with tempfile.TemporaryDirectory() as cache:
        for when, usual_peak in {"a new install, on which the coach compiles": 325, "any later class": None}.items():
            print(f" {when}")
            one_class(cache, usual_peak)


def one_class(cache, usual_peak):
    with tempfile.TemporaryDirectory() as folder, RunningApp(Path(folder), PIGPILE_CACHE=cache) as app:
        said_at_start = app.said
        games = [last_round(app, n) for n in range(TABLES)]
        times = Times()
        server = psutil.Process(app.process.pid)

        async def lesson():
            await asyncio.gather(*(play(app, game, times, Random(n)) for n, game in enumerate(games)))

        with watching_memory(server.pid) as peak:
            try:
                asyncio.run(lesson())
            except Exception as error:
                error.add_note(f"The app said:\n{app.said}\nIts processes: {server.children()}")
                raise
        memory = server.memory_info().rss / 2**20
        drawn = drawing(app)
        report_log(app.said.removeprefix(said_at_start))
    every = [ms for ms, _ in times]
    late = [ms for ms, ended in times if ended]
    report(f"a move on all 7 sockets of its table, median of {len(every)}", statistics.median(every), "ms")
    report_time("the same, 95th percentile", percentile(every, 0.95), "ms", at_most=100)
    report_time(f"the same for the {len(late)} during a review", percentile(late, 0.95), "ms", at_most=100)
    report("from the socket to a drawn phone, 95th percentile", percentile(drawn, 0.95), "ms")
    report_time("both 95th percentiles together", percentile(every, 0.95) + percentile(drawn, 0.95), "ms", at_most=100)
    report_memory("the server's memory at the end", memory, "MB", at_most=300)
    report_memory("at its peak, with the process that reviews", peak[0], "MB", at_most=300, usual=usual_peak)
