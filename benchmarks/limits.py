"""Ten times the work costs about ten times the time and memory, and what is past a limit is refused at once."""

import io
import json
import tempfile
import tracemalloc
import zipfile
from contextlib import suppress
from pathlib import Path

import pigpile_replay as pp
from pigpile_replay.course.syllabus import parse_lesson
from pigpile_replay.scenes.scenes import Scenes

from .measure import report, seconds

EXERCISE = b"Position: A 5 9; B 3 ?; C 2; pile 4\nSay: Look.\nAsk: Which?\nAnswer: 5\n"


def cost(work):
    time = min(seconds(work) for _ in range(5))
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return time, peak


def with_remarks(game, count, remark):
    lines = [json.dumps({"seq": len(game.events) + n, **remark(n)}) + "\n" for n in range(count)]
    return game.data + "".join(lines).encode()


def main():
    with tempfile.TemporaryDirectory() as folder:
        growth(Path(folder))
        refusals(Path(folder))


def growth(folder):
    def loading(name, data):
        (path := folder / name).write_bytes(data)
        return lambda: pp.load(path)

    long = {n: pp.simulate(3, 1, rules={"rounds": 8 * n, "pigs": 500}) for n in (1, 10)}
    last = long[1].state.seq
    works = {
        "loading": lambda n: loading("game.jsonl", long[n].data),
        "scenes": lambda n: lambda: Scenes(long[n].events),
        "importing a sheet": lambda n: loading("in.txt", long[n].save_sheet(folder / f"{n}.txt").read_bytes()),
    }
    for name, make in works.items():
        compare(name, make, len(long[10].events) / len(long[1].events) / 10)
    remarks = {
        "take-backs": lambda n: {"type": "taken_back", "to": last - n // 50},
        "notes": lambda n: {"type": "noted", "on": n % last, "text": "note", "author": str(n)},
    }
    compare("a lesson's exercises", lambda n: lambda: parse_lesson(EXERCISE * 5 * n, Path("long.lesson")))
    for name, remark in remarks.items():
        compare(name, lambda n, remark=remark: loading("game.jsonl", with_remarks(long[1], 3000 * n, remark)))


def compare(name, make, more=1):
    for what, small, big in zip(("time", "memory"), cost(make(1)), cost(make(10)), strict=True):
        report(f"{name}: {what} for ten times the work", big / small / more, "×", at_most=13)


def refusals(folder):
    start, book = pp.simulate(3, 1).data, io.BytesIO()
    with zipfile.ZipFile(book, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 2**28)
    files = {
        "big.jsonl": b" " * 2**27,
        "lines.jsonl": b"\n" * 2**22,
        "long-line.jsonl": start + b"1" * 2**22 + b"\n",
        "deep.jsonl": start + b"[" * 200_000 + b"\n",
        "rows.csv": b"round,player,move\n" + b"1,A,3\n" * 10**6,
        "big.txt": b"x" * 2**25,
        "unpacks.xlsx": book.getvalue(),
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)
        refusal(name, lambda name=name: pp.load(folder / name))
    table, game = "Position: A 5 9; B 3 ?; C 2; pile 4\n", pp.simulate(3, 1)
    others = {
        "big.lesson": ("#" * 2**24, pp.lessons),
        "lines.lesson": ("Say: Hello.\n" * 50_000, pp.lessons),
        "exercises.lesson": (f"{table}Ask: Which?\nAnswer: coach\n" * 600, pp.lessons),
        "answer.lesson": (f"{table}Ask: Which?\nAnswer: {'5 then ' * 1000}5", pp.lessons),
        "columns.csv": (
            "Ada," * 10**5 + "\n" + "3," * 10**5,
            lambda path: pp.Library(folder / "club").import_file(path),
        ),
        "aliases.txt": ("Ada, Ida\n" * 10**6, lambda path: pp.load_all(path.parent)),
        "pigpile-club.json": (" " * 2**24, lambda path: pp.Library(path.parent).club),
    }
    for n, (name, (text, read)) in enumerate(others.items()):
        game.save(folder / str(n) / "game.jsonl")
        (path := folder / str(n) / name).write_text(text)
        refusal(name, lambda path=path, read=read: read(path))
    refusal("a long position", lambda: pp.position("A 5; " * 10**6))
    refusal("too many games", lambda: pp.simulate(games=10**9))
    refusal("too many deals", lambda: pp.experiment(["steady"] * 3, deals=10**9))
    refusal("too many puzzles", lambda: pp.puzzles(game, most=10**9))


def refusal(name, work):
    def refuse():
        with suppress(pp.PigPileError):
            work()
            raise AssertionError(f"{name} was not refused")

    time, peak = cost(refuse)
    report(f"refusing {name} ({peak / 2**20:.0f} MB of memory)", 1000 * time, "ms", at_most=1000)
