"""Odd messages to every screen, odd games, and damaged settings. The other readers are fuzzed beside their tests."""

import json
import logging
import os
import shutil
from contextlib import suppress
from random import Random
from urllib.parse import urlencode

import pytest
from click.testing import CliRunner
from msgspec import inspect as kinds

import pigpile_replay as pp
from pigpile_replay.app.night.table_file import nights_folder
from pigpile_replay.cli import pigpile
from tests.helpers import HOSTILE, ROOT, TEACHING, save_as
from tests.night.table import Screen, host, seat, served
from tests.page import recorder, start

SEEDS = range(int(os.environ.get("PIGPILE_FUZZ_SEEDS", 1)))
FROZEN = ROOT / "tests" / "frozen"
NUMBERS = [0, 0, 1, 1, 2, 2, 3, 4, 5, 8, 9, 12, 13, 14, 40, 99, -1, -7, 2**31, 2**63 - 1, -(2**63)]
TEXTS = [
    "", " ", "A", "B", "Ada", "철수", "0", "1", "3", "5 5", "-1", "1e9", "²", "9" * 5000, "x" * 20_000, "all", "null",
    "2026-03-06", "0001-01-01", "9999-12-31", "2026-13-45", "../x", "a/b", "a\nSay: b", "\0", "=1+1", "{n}", "%", "(",
    "🐷", HOSTILE, "A 5 9; B 3 ?; C 2; pile 4", "steady", "coach", "lesson-1.lesson", "teaching-example.jsonl",
    "first", "wash",
]  # fmt: skip
QUERY = [
    "eyes", "follow", "names", "panel", "player", "position", "removed", "scores", "search", "seq", "what", "page",
    "round", "season", "bot", "source", "table_size", "options", "since", "until", "pile_from", "top", "puzzle",
    "lesson",
]  # fmt: skip
SCREENS = [
    "/games", "/games/one", "/games/one/edit", "/games/totals", "/games/totals/edit", "/import", "/trash", "/play",
    "/record", "/learn", "/learn/editor", "/learn/puzzles", "/learn/own/lesson-1.lesson",
    "/learn/own/lesson-1.lesson/edit", "/season", "/season/player?player=Ada", "/season/post", "/season/club",
    "/season/moments", "/season/moments/what=wash/1", "playing", "recording", "hosting", "seated",
]  # fmt: skip
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::pigpile_replay.LogWarning")]


def odd(kind, rng):
    """A value of a type, as JSON has it."""
    match kind:
        case kinds.Metadata():
            return odd(kind.type, rng)
        case kinds.StructType():
            given = {one.encode_name: odd(one.type, rng) for one in kind.fields if one.required or rng.random() < 0.5}
            return ({kind.tag_field: kind.tag} if kind.tag else {}) | given
        case kinds.UnionType():
            return odd(rng.choice(kind.types), rng)
        case kinds.LiteralType():
            return rng.choice(kind.values)
        case kinds.TupleType():
            return [odd(one, rng) for one in kind.item_types]
        case kinds.CollectionType():
            return [odd(kind.item_type, rng) for _ in range(rng.choice([0, 1, 1, 2, 3, 3, 3, 4, 7]))]
        case kinds.DictType():
            keys = ["rounds", "pigs", "draw", "hand_size", *TEXTS[:9]]
            return {key: odd(kind.value_type, rng) for key in rng.sample(keys, rng.choice([0, 0, 1, 2]))}
    values = {kinds.IntType: NUMBERS, kinds.BoolType: [True, False], kinds.NoneType: [None], kinds.StrType: TEXTS}
    return rng.choice(values.get(type(kind), NUMBERS + TEXTS))


@pytest.fixture
def app(tmp_path, monkeypatch):
    monkeypatch.setenv("PIGPILE_DATA", str(tmp_path / "data"))
    (folder := tmp_path / "logs").mkdir()
    save_as(pp.simulate(3, 1, rules={"rounds": 1}), folder / "one.jsonl", game_id="one", source="recorded", bots=None)
    save_as(pp.load(FROZEN / "format-3.jsonl"), folder / "totals.jsonl", game_id="totals")
    shutil.copy(TEACHING, folder), (folder / "lessons").mkdir()
    shutil.copy(FROZEN / "format-1-positions.lesson", folder / "lessons" / "lesson-1.lesson")
    yield (app := served(folder))
    for night in app.nights.all:
        night.end()


def opened(app, screen):
    special = {
        "playing": lambda: start(app, "play", bots=[None, "lowest", "lowest"], quick_start="always"),
        "recording": lambda: recorder(app),
        "hosting": lambda: host(app),
        "seated": lambda: seat(host(app, quick_start="always"), 0),
    }
    return special[screen]() if screen in special else Screen(app, screen)


def faults(caplog):
    """The client logs whatever is not one of our own errors."""
    return [logging.Formatter().format(record)[-600:] for record in caplog.records if record.levelno >= logging.ERROR]


def test_a_screen_that_crashes_counts_as_a_fault(app, monkeypatch, caplog):
    """The tests below would pass whatever happened if a crash were not seen."""
    page = opened(app, "recording")
    monkeypatch.setattr(type(page.client.screen), "handle", lambda *_: 1 / 0)
    page.do("enter", cards=[5])
    assert "ZeroDivisionError" in faults(caplog)[0]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("screen", SCREENS)
def test_odd_input_to_a_screen_does_no_harm(app, screen, seed, caplog):
    rng, page = Random(f"{screen}{seed}"), opened(app, screen)
    assert page.view["screen"] != "problem"
    path, query, requests = page.path, page.client.screen.query, kinds.type_info(page.client.screen.REQUESTS)
    for _ in range(60):
        request = odd(requests, rng)
        if isinstance(request, dict) and "do" in request:
            page.send(**{**page.input(request["do"]), "request": request})
        if rng.random() < 0.3:
            odd_query = {key: rng.choice(TEXTS) for key in rng.sample(QUERY, 2)}
            page.go(f"{path}?{urlencode(query | odd_query)}").go(f"{path}?{urlencode(query)}")
        assert not faults(caplog), (request, faults(caplog))
    assert Screen(app, "/games").view["screen"] == "games"
    for log in app.library.folder.glob("*.jsonl"):
        pp.load(log)
    pp.load_all(app.library.folder).standings()


def damaged(data, rng):
    """With one value of its JSON replaced, or else a few bytes."""
    with suppress(ValueError):
        if rng.random() < 0.7:
            inner = whole = json.loads(data)
            while True:
                key = rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
                if not (isinstance(inner[key], dict | list) and inner[key] and rng.random() < 0.8):
                    inner[key] = rng.choice([*NUMBERS, *TEXTS, None, True, 1.5, [], {}, "\ud800", inner[key]])
                    return json.dumps(whole).encode()
                inner = inner[key]
    at = rng.randrange(len(data))
    return (
        data[:at]
        + rng.choice([*map(str.encode, TEXTS), b'"', b"\xff", b"\r", b"[" * 9000])
        + data[at + rng.randrange(6) :]
    )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("frozen", "name", "screens"),
    [
        ("club.json", "logs/pigpile-club.json", ["/season", "/season/club", "/season/post", "/record"]),
        ("aliases.txt", "logs/aliases.txt", ["/season", "/season/club", "/games", "/record"]),
        ("profiles.json", "data/profiles.json", ["/learn", "/learn/puzzles"]),
        ("progress.json", "data/progress.json", ["/learn"]),
        ("game-night.json", None, ["/play/~game.jsonl", "/play/~game.jsonl/table"]),
    ],
)
def test_damaged_settings_open_or_give_our_own_error(app, frozen, name, screens, seed, tmp_path, caplog):
    rng, folder = Random(f"{frozen}{seed}"), app.library.folder
    pp.play(["A", "B", "C"], [None, None, "lowest"], folder / "game.jsonl")
    (path := tmp_path / name if name else nights_folder(folder) / "abcdefghjk.json").parent.mkdir(
        exist_ok=True, parents=True
    )
    path.write_bytes((FROZEN / f"format-1-{frozen}").read_bytes())
    sound = served(folder)
    assert [screen for screen in screens if Screen(sound, screen).view["screen"] == "problem"] == []
    for night in sound.nights.all:
        night.end()
    for _ in range(25):
        path.write_bytes(data := damaged((FROZEN / f"format-1-{frozen}").read_bytes(), rng))
        afresh = served(folder)
        for screen in screens:
            Screen(afresh, screen)
        assert not faults(caplog), (data[:1000], faults(caplog))
        for night in afresh.nights.all:
            night.end()


COMMANDS = {
    "hindsight": "show game.jsonl --hindsight",
    "start": "show game.jsonl --at 0",
    "post": "stats game.jsonl --out post.png",
    "report": "stats game.jsonl --out report.html",
    "review": "review game.jsonl",
    "page": "export game.jsonl --html a.html --review",
    "sheet": "export game.jsonl --sheet a.csv",
    "puzzles": "puzzles game.jsonl --most 1",
    "totals": "edit game.jsonl --score total=A=1",
    "lesson": "make-lesson game.jsonl --from 0 --to 99 --out a.lesson",
}
NO_RESULT = {"puzzles": "found no puzzle", "totals": "follow from its rounds"}
NO_MOVE = NO_RESULT | {"lesson": "No move is made"}
FROM_A_POSITION = {"sheet": "starts from a position"}
# By a frozen log and how many of its lines are kept: the commands that refuse it, with words of the reason.
REFUSALS = {
    ("format-3", None): NO_MOVE | {"sheet": "final totals only", "totals": "Nobody in this game"},
    ("format-3", 1): NO_MOVE,
    ("format-2", 3): NO_MOVE | FROM_A_POSITION,
    ("format-2", 12): NO_RESULT | FROM_A_POSITION,
    ("format-1", 1): NO_MOVE,
    ("format-1", 3): NO_MOVE,
}


@pytest.fixture(params=REFUSALS, ids=str)
def little(request, tmp_path, monkeypatch):
    """Writes game.jsonl with little or nothing in it, and gives the refusals that are due."""
    name, kept = request.param
    lines = (FROZEN / f"{name}.jsonl").read_bytes().splitlines(keepends=True)
    (tmp_path / "game.jsonl").write_bytes(b"".join(lines[:kept]))
    monkeypatch.chdir(tmp_path)
    return REFUSALS[request.param]


def test_a_command_refuses_a_short_game_only_for_what_it_lacks(little):
    for name, command in COMMANDS.items():
        result = CliRunner().invoke(pigpile, command.split(), catch_exceptions=False)
        assert result.exit_code == (1 if name in little else 0), (command, result.stderr)
        assert little.get(name, "") in result.stderr, command


def test_every_panel_takes_a_short_game(little, tmp_path, caplog):
    page = Screen(served(tmp_path), "/games/~game.jsonl")
    last = pp.load("game.jsonl").state.seq
    assert page.view["screen"] == "game"
    for request in kinds.type_info(page.client.screen.REQUESTS).types:
        given = odd(request, Random(0)) | {one.name: last for one in request.fields if one.name in ("seq", "until")}
        page.send(**{**page.input(request.tag), "request": given})
    assert not faults(caplog)
