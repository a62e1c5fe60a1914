"""An input past each limit in docs/limits.md. A test checks the refusals, and a benchmark times them."""

import io
import json
import zipfile
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import polars as pl
import websocket
import xlsxwriter

import pigpile_replay as pp
from pigpile_replay.app.app import App
from pigpile_replay.learn.profiles import changing_profiles, profiles_file, read_profiles
from pigpile_replay.stats.export import export_frames

from .app_driver import RunningApp

TABLE = "Position: A 5 9; B 3 ?; C 2; pile 4\n"


def cases(folder: Path):
    """Each is a name, words of its refusal, and work that gives the refusal. Do that work before taking the next.

    PIGPILE_DATA must name a folder that can be spared.
    """
    for name, words, work in (case for kind in (_files, _calls, _counts) for case in kind(folder)):
        yield name, words, lambda work=work: _refusal_of(work)
    yield from _server(folder / "server")


def _refusal_of(work) -> str:
    try:
        work()
    except pp.PigPileError as error:
        return error.explain("en")
    return "it was accepted"


def _workbook(sheet: bytes) -> bytes:
    book = io.BytesIO()
    with zipfile.ZipFile(book, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", sheet)
    return book.getvalue()


def _wide_workbook() -> bytes:
    """Each row has a cell in a spreadsheet's last column."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.add_worksheet().write_column("XFD1", range(50_000))
    return file.getvalue()


def _files(folder):
    game = pp.simulate(3, 1)
    note = json.dumps({"seq": len(game.events), "type": "noted", "on": 1, "text": "x" * 10**5}).encode()
    # Two 5s go round and round: one is played, and the next player takes it.
    laps = "Cheolsu: 5\nYounghee: pickup\nMinsu: 5\nCheolsu: pickup\nYounghee: 5\nMinsu: pickup\n" * 300
    long_table = f"Position: A 5 9; B 9; C 5 9; voluntary_pickup=true\n{laps}Ask: Which?\n"

    def import_it(path):
        pp.Library(path.parent).import_file(path)

    files = {
        "big.jsonl": (b" " * 2**27, "64 MB", pp.load),
        "lines.jsonl": (b"\n" * 2**22, "1,000,000 lines", pp.load),
        "long-line.jsonl": (game.data + b"1" * 2**22 + b"\n", "262,144", pp.load),
        "deep.jsonl": (game.data + b"[" * 200_000 + b"\n", "64", pp.load),
        "note.jsonl": (game.data + note + b"\n", "10,000", pp.load),
        "rows.csv": (b"round,player,move\n" + b"1,A,3\n" * 10**6, "50,000 rows", pp.load),
        "columns.csv": (b"Ada," * 10**5 + b"\n" + b"3," * 10**5, "200 columns", import_it),
        "big.txt": (b"x" * 2**25, "8 MB", pp.load),
        "long-line.txt": (b"Players: A, B, C\nA: up 3 4 5\nB: up " + b"3 " * 10**6, "10,000", pp.load),
        "unpacks.xlsx": (_workbook(b" " * 2**28), "32 MB", pp.load),
        "rows.xlsx": (_workbook(b"<row/>" * 10**6), "50,000 rows", pp.load),
        "columns.xlsx": (_wide_workbook(), "200 columns", import_it),
        "big.lesson": (b"#" * 2**24, "1 MB", pp.lessons),
        "lines.lesson": (b"Say: Hello.\n" * 50_000, "2,000", pp.lessons),
        "exercises.lesson": (f"{TABLE}Ask: Which?\nAnswer: coach\n".encode() * 600, "50 exercises", pp.lessons),
        "answer.lesson": (f"{TABLE}Ask: Which?\nAnswer: {'5 then ' * 1000}5".encode(), "20", pp.lessons),
        "events.lesson": (long_table.encode(), "200 events", pp.lessons),
        "aliases.txt": (b"Ada, Ida\n" * 10**6, "1 MB", lambda path: pp.load_all(path.parent)),
        "pigpile-club.json": (b" " * 2**24, "1 MB", lambda path: pp.Library(path.parent).club),
    }
    for n, (name, (data, words, read)) in enumerate(files.items()):
        game.save(folder / str(n) / "game.jsonl")
        path = folder / str(n) / name
        path.write_bytes(data)
        yield name, words, lambda path=path, read=read: read(path)


def _calls(folder):
    game = pp.simulate(3, 1)
    rows = {"events": pl.LazyFrame({"seq": range(2**20)})}
    yield "a long name", "200", lambda: pp.simulate(["A" * 10**6, "B", "C"])
    yield "too many rounds", "100", lambda: pp.simulate(rules={"rounds": 10**9})
    yield "too many pigs", "500", lambda: pp.simulate(rules={"pigs": 10**9})
    yield "a long position", "2,000", lambda: pp.position("A 5; " * 10**6)
    yield "too many games", "20000", lambda: pp.simulate(games=10**9)
    yield "too many deals", "1000000", lambda: pp.experiment(["steady"] * 3, deals=10**9)
    yield "too many puzzles", "1000", lambda: pp.puzzles(game, most=10**9)
    yield "too many rows for Excel", "1,048,576 rows", lambda: export_frames(rows, folder / "frames.xlsx")


def _counts(folder):
    def add_pupils(*numbers):
        with changing_profiles() as profiles:
            for number in numbers:
                profiles.name(str(number), f"Pupil {number}")
                profiles.find(str(number)).puzzles = [("0123456789", True)] * 1000

    add_pupils(*range(199))  # the first is there from the start
    yield "one pupil too many", "200 pupils", lambda: add_pupils(200)
    profiles_file().write_bytes(b" " * 2**24)
    yield "profiles.json", "8 MB", read_profiles
    profiles_file().unlink()

    app = App(folder / "nights")
    ids = [pp.play(3, out=app.library.folder).game.game_id for _ in range(501)]
    for game_id in ids[:-1]:
        app.nights.table_for(game_id)
    yield "one game night too many", "500 tables", lambda: app.nights.table_for(ids[-1])


def _server(home):
    with RunningApp(home) as app, ExitStack() as open_pages:

        def get(path):
            try:
                asked = Request(f"http://127.0.0.1:{app.port}{path}", headers={"Authorization": f"token {app.token}"})
                with urlopen(asked) as page:
                    return page.read().decode()
            except HTTPError as refusal:
                return refusal.read().decode()

        def connect(link=""):
            address = f"ws://127.0.0.1:{app.port}{link}/socket" + ("" if link else f"?token={app.token}")
            return closing(websocket.create_connection(address))

        def fill(link, count):
            for _ in range(count):
                open_pages.enter_context(connect(link))

        def one_more(link):
            try:
                with connect(link):
                    return "it was accepted"
            except websocket.WebSocketBadStatusException:
                return get(link or "/")

        def answer(data, link=""):
            with connect(link) as socket:
                try:
                    socket.send_binary(data)
                    said = socket.recv()
                    while '"kind":"update"' in said:
                        said = socket.recv()
                except (OSError, websocket.WebSocketConnectionClosedException):  # cut off while it was still sending
                    said = ""
                return said or "the socket was closed"

        games = [pp.play(3, out=app.logs).game for _ in range(3)]
        seats = [json.loads(get(f"/play/{game.game_id}/seats")) for game in games]
        seat = seats[0][0]["link"].removeprefix(f"http://127.0.0.1:{app.port}")
        doors = [f"/join/{file.stem}" for file in (home / "data" / "game-nights").glob("*/*.json")]
        upload = json.dumps({"kind": "ask", "id": 1, "path": "/import", "request": {"do": "upload", "name": "a.csv"}})
        ping = b'{"kind": "ping", "number": 1}'
        yield "a large upload", "8 MB", lambda: answer(f"{upload}\n".encode() + b" " * (2**23 + 1))
        yield "a large message", "closed", lambda: answer(ping + b" " * 10 * 2**20)
        yield "a guest's large message", "closed", lambda: answer(ping + b" " * 4096, seat)
        crowds = [("a seat's link", seat, 10), ("a table's link", doors[0], 80), (None, doors[1], 80)]
        for name, link, count in [*crowds, ("guests' links", doors[2], 10), ("the server", "", 20)]:
            fill(link, count)
            if name:
                yield f"one page too many on {name}", "Too many pages", lambda link=link: one_more(link)
