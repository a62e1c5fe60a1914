"""Odd messages to every screen, odd games, and damaged files. None may cause a crash, or bring jargon to a screen."""

import io
import json
import logging
import os
import re
import shutil
import zipfile
from contextlib import suppress
from random import Random
from urllib.parse import quote, urlencode

import pytest
from click.testing import CliRunner
from msgspec import inspect as kinds

import pigpile_replay as pp
from pigpile_replay.app.night.table_file import nights_folder
from pigpile_replay.app.site.written import LIST_FILE, read_written
from pigpile_replay.cli import pigpile
from tests.helpers import HOSTILE, ROOT, TEACHING, save_as
from tests.jargon import jargon
from tests.night.table import Screen, guest, host, seat, served
from tests.page import recorder, start

SEEDS = range(int(os.environ.get("PIGPILE_FUZZ_SEEDS", 1)))
FROZEN = ROOT / "tests" / "frozen"
NUMBERS = [0, 0, 1, 1, 2, 2, 3, 4, 5, 8, 9, 12, 13, 14, 40, 99, -1, -7, 2**31, 2**63 - 1, -(2**63)]
TEXTS = [
    "", " ", "A", "B", "Ada", "철수", "0", "1", "3", "5 5", "-1", "1e9", "²", "9" * 5000, "x" * 20_000, "all", "null",
    "2026-03-06", "0001-01-01", "9999-12-31", "2026-13-45", "../x", "a/b", "a\nSay: b", "\0", "=1+1", "{n}", "%", "(",
    "🐷", HOSTILE, "A 5 9; B 3 ?; C 2; pile 4", "steady", "coach", "lesson-1.lesson", "teaching-example.jsonl",
    "first", "wash", "loss", "debrief", "2 8 W 3 3 3 9", "pigs=999",
]  # fmt: skip
QUERY = [
    "eyes", "follow", "names", "panel", "player", "position", "removed", "scores", "search", "seq", "what", "page",
    "round", "season", "bot", "source", "table_size", "options", "since", "until", "pile_from", "top", "puzzle",
    "lesson", "by", "measure", "deal", "players", "rules", "pupil", "habit", "who", "phase", "month", "count_bots",
]  # fmt: skip
SCREENS = [
    "/games", "/games/one", "/games/one/edit", "/games/totals", "/games/totals/edit", "/import", "/trash", "/play",
    "/record", "/learn", "/learn/editor", "/learn/puzzles", "/learn/own/lesson-1.lesson",
    "/learn/own/lesson-1.lesson/edit", "/season", "/season/player?player=Ada", "/season/post", "/season/club",
    "/season/moments", "/season/moments/what=wash/1", "/season/publish", "/learn/editor?deal=2 8 W", "playing",
    "recording", "hosting", "joining", "seated", "importing",
]  # fmt: skip
GIVEN = " ".join([*TEXTS, "teaching totals trash data", (FROZEN / "format-1-positions.lesson").read_text("utf-8")])
SETTINGS = "name since until wins win_rate pigs_per_round rating id en ko file marks"  # what a stored file may lack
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


def uploaded(app, name, data):
    page = Screen(app, "/import", "ko")
    page.ask("upload", data, name=name)
    return page


def opened(app, screen):
    special = {
        "playing": lambda: start(app, "play", bots=[None, "lowest", "lowest"], quick_start="always"),
        "recording": lambda: recorder(app),
        "hosting": lambda: host(app),
        "joining": lambda: guest(app, f"/join/{host(app).client.screen.table.file.code}"),
        "importing": lambda: uploaded(app, "scores.csv", (FROZEN / "format-1-scores.csv").read_bytes()),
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
    page.lang = page.client.screen.lang = "ko"
    path, query, requests = page.path, page.client.screen.query, kinds.type_info(page.client.screen.REQUESTS)
    for _ in range(60):
        request = odd(requests, rng)
        if isinstance(request, dict) and "do" in request:
            page.send(**{**page.input(request["do"]), "request": request})
        if rng.random() < 0.3:
            odd_query = {key: rng.choice(TEXTS) for key in rng.sample(QUERY, 2)}
            page.go(f"{path}?{urlencode(query | odd_query)}").go(f"{path}?{urlencode(query)}")
        assert not faults(caplog), (request, faults(caplog))
    assert jargon(page, GIVEN) == {}
    assert Screen(app, "/games").view["screen"] == "games"
    for log in app.library.folder.glob("*.jsonl"):
        pp.load(log)
    pp.load_all(app.library.folder).standings()


@pytest.mark.parametrize("seed", SEEDS)
def test_an_odd_query_for_moments_does_no_harm(app, seed, caplog):
    rng = Random(seed)
    for _ in range(60):
        query = {key: rng.choice(TEXTS) for key in rng.sample(QUERY, 2)} | {"what": rng.choice(["turn", "round"])}
        page = Screen(app, f"/season/moments/{quote(urlencode(query), safe='')}/1", "ko")
        assert not faults(caplog), (query, faults(caplog))
        assert jargon(page, GIVEN) == {}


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
        ("format-1-club.json", "logs/pigpile-club.json", ["/season", "/season/club", "/season/post", "/record"]),
        ("format-1-aliases.txt", "logs/aliases.txt", ["/season", "/season/club", "/games", "/record"]),
        ("format-1-profiles.json", "data/profiles.json", ["/learn", "/learn/puzzles"]),
        ("format-2-profiles.json", "data/profiles.json", ["/learn?pupil=all", "/learn/puzzles?pupil=k3j9"]),
        ("format-1-progress.json", "data/progress.json", ["/learn"]),
        ("format-1-game-night.json", None, ["/play/~game.jsonl", "/play/~game.jsonl/table"]),
    ],
)
def test_damaged_settings_open_or_give_our_own_error(app, frozen, name, screens, seed, tmp_path, caplog):
    rng, folder = Random(f"{frozen}{seed}"), app.library.folder
    pp.play(["A", "B", "C"], [None, None, "lowest"], folder / "game.jsonl")
    (path := tmp_path / name if name else nights_folder(folder) / "abcdefghjk.json").parent.mkdir(
        exist_ok=True, parents=True
    )
    path.write_bytes((FROZEN / frozen).read_bytes())
    sound = served(folder)
    assert [screen for screen in screens if Screen(sound, screen).view["screen"] == "problem"] == []
    for night in sound.nights.all:
        night.end()
    for _ in range(25):
        path.write_bytes(data := damaged((FROZEN / frozen).read_bytes(), rng))
        afresh = served(folder)
        for screen in screens:
            assert jargon(Screen(afresh, screen, "ko"), f"{GIVEN} {words_of(data)} {SETTINGS}") == {}
        assert not faults(caplog), (data[:1000], faults(caplog))
        for night in afresh.nights.all:
            night.end()


def damaged_file(data, rng):
    """A log in one of its lines, and a workbook in one of its parts."""
    if data.startswith(b"PK"):
        book, changed = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
        unlucky = rng.choice(book.namelist())
        with zipfile.ZipFile(changed, "w") as archive:
            for name in book.namelist():
                archive.writestr(name, damaged(book.read(name), rng) if name == unlucky else book.read(name))
        return changed.getvalue()
    if not data.startswith(b'{"type"'):
        return damaged(data, rng)
    lines = data.splitlines()
    at = rng.choice([0, -1, rng.randrange(len(lines))])
    lines[at] = damaged(lines[at], rng)
    return b"\n".join([*lines, b""])


def words_of(data):
    """In each way that its bytes may be read."""
    if data.startswith(b"PK"):
        book = zipfile.ZipFile(io.BytesIO(data))
        data = b" ".join(map(book.read, book.namelist()))
    return " ".join(re.findall("[A-Za-z_]+", data.decode("latin-1")))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "name",
    [
        "frozen/format-1-revised.jsonl", "frozen/format-3.jsonl", "frozen/format-1-sheet.txt",
        "frozen/format-1-sheet.csv", "frozen/format-1-scores.csv", "score-tables/bgstats.json",
        "score-tables/sheet-per-night.xlsx", "score-tables/text-blocks.txt", "frozen/format-1.jsonl",
        "frozen/format-2.jsonl", "frozen/format-1-sheet.xlsx",
    ],
)  # fmt: skip
def test_a_damaged_upload_is_read_or_refused_in_plain_words(name, seed, tmp_path, caplog):
    rng, path, app = Random(f"{name}{seed}"), ROOT / "tests" / name, served(tmp_path)
    given = f"{GIVEN} {path.name} {words_of(path.read_bytes())}"
    for _ in range(20):
        page = uploaded(app, path.name, data := damaged_file(path.read_bytes(), rng))
        assert not faults(caplog), (data[:1000], faults(caplog))
        assert jargon(page, f"{given} {words_of(data)}") == {}


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31"])
def test_the_calendars_first_and_last_day_are_read_or_refused(day, tmp_path, caplog):
    rows = f"{day} 00:30,1,3,2,1\n2026-03-06,2,3,2,1\n{day},1,2,3,1\n{day},2,1,2,3\n"
    page = uploaded(served(tmp_path), "scores.csv", f"Date,Round,Ada,Ben,Cleo\n{rows}".encode())
    page.do("import", seen=page.view["preview"]["version"])
    for screen in ("/games", "/season/club", "/season/post"):
        page.go(screen)
    assert not faults(caplog)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("frozen", "name", "screen"),
    [
        ("format-1-revised.jsonl", ".trash/gone.jsonl", "/trash"),
        ("format-1-revised.jsonl", "game.jsonl", "/games"),
        ("format-2.jsonl", "game.jsonl", "/games/~game.jsonl"),
        ("format-3.jsonl", "game.jsonl", "/season/club"),
        ("format-1-positions.lesson", "lessons/own.lesson", "/learn/own/own.lesson"),
        ("format-1-positions.lesson", "lessons/.trash/own.lesson", "/learn"),
        ("format-1.lesson", "lessons/own.lesson", "/learn/own/own.lesson/edit"),
        ("format-1-tables.json", "pigpile-tables.json", "importing"),
    ],
)
def test_a_damaged_file_in_the_folder_is_left_as_it_is(frozen, name, screen, seed, tmp_path, caplog):
    rng, path, sound = Random(f"{frozen}{seed}"), tmp_path / name, (FROZEN / frozen).read_bytes()
    path.parent.mkdir(exist_ok=True, parents=True)
    for _ in range(20):
        path.write_bytes(data := damaged_file(sound, rng))
        page = opened(served(tmp_path), screen)
        page.lang = "ko"
        assert not faults(caplog), (data[:1000], faults(caplog))
        assert jargon(page, f"{GIVEN} {name} {words_of(sound)} {words_of(data)} {SETTINGS}") == {}
        assert path.read_bytes() == data


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("frozen", "name"),
    [
        ("format-1-aliases.txt", "aliases (2).txt"),
        ("format-1-club.json", "pigpile-club (2).json"),
        ("format-1-tables.json", "pigpile-tables (2).json"),
    ],
)
def test_a_damaged_sync_copy_is_kept_and_spoils_no_setting(frozen, name, seed, tmp_path, caplog):
    rng, sound = Random(f"{name}{seed}"), (FROZEN / frozen).read_bytes()
    for number in range(15):
        folder = shutil.copytree(FROZEN / "format-1-club-folder", tmp_path / str(number))
        (folder / name).write_bytes(data := damaged(sound, rng))
        page = Screen(served(folder), "/season/club", "ko")
        page.do("combine_copy", file=name)
        assert not faults(caplog), (data[:1000], faults(caplog))
        assert page.view["screen"] == "club"
        assert jargon(page, f"{GIVEN} {words_of(sound)} {words_of(data)} {SETTINGS} Wren Otis Juno") == {}
        assert [path.read_bytes() for path in folder.rglob(f"*{name}")] == [data]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_damaged_list_of_a_site_is_read_or_refused_in_plain_words(seed, tmp_path):
    rng, sound = Random(seed), (FROZEN / "format-1-site.json").read_bytes()
    refusals = []
    for _ in range(100):
        (tmp_path / LIST_FILE).write_bytes(damaged(sound, rng))
        try:
            read_written(tmp_path)
        except pp.LogError as error:
            refusals.append(error.explain("ko"))
    assert refusals
    assert [said for said in refusals if re.search("Expected|Invalid|malformed|`\\$", said)] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_a_damaged_cache_or_review_changes_no_result(seed, tmp_path, monkeypatch):
    def results():
        season = pp.load_all(folder, jobs=1)
        frames = [season.standings(), season.positions, season.review(), season.habits()]
        return [frame.rows() for frame in frames]

    rng, folder = Random(seed), tmp_path / "logs"
    shutil.copy(TEACHING, tmp_path), pp.review(tmp_path / TEACHING.name)  # so that the coach is compiled already
    monkeypatch.setenv("PIGPILE_CACHE", str(tmp_path / "cache"))
    save_as(pp.load(TEACHING), folder / "game.jsonl", game_id="one", source="recorded")
    sound = results()
    for _ in range(5):
        kept = [path for place in ("cache", "logs/.reviews") for path in sorted((tmp_path / place).rglob("*"))]
        files = [path for path in kept if path.is_file()]
        assert {"frames", "positions", ".reviews"} <= {part for path in files for part in path.parts}
        contents = {path: path.read_bytes() for path in files}
        for path, data in contents.items():
            beside = contents[rng.choice([other for other in files if other.parent == path.parent])]
            at = rng.randrange(len(data) + 1)
            flipped = data[:at] + rng.randbytes(1) + data[at + 1 :]
            path.write_bytes(rng.choice([data, data, data[:at], flipped, beside]))
        assert results() == sound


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
