"""A folder with a result on every screen that can have one, and an address for each route."""

import pigpile_replay as pp
from tests.helpers import ROOT, save_as
from tests.page import Page

PLAYERS = ["Ada", "Ben", "Cy"]
BOARDS = ["/games/over", "/season/moments/what%3Dplay/1"]
ASKING = [
    "/games/over/edit",
    "/games/over/again/0",
    "/games/over/again/0/13",
    "/learn/puzzles/found",
    "/play/over",
    "/play/night/table",
    "/play/night",
    "/record/noted",
    "/season",
    "/season/player?player=Ada",
    "/season/review",
    "/season/post",
    "/season/publish",
    "/season/club",
    "/season/moments",
]
LISTS = ["/", "/games?removed=gone", "/trash", "/record"]
WITHOUT_GAMES = [
    "/import",
    "/learn",
    "/learn/editor",
    "/learn/editor?deal=2 8 W",
    "/learn/puzzles",
    "/learn/own/mine.lesson",
    "/learn/own/mine.lesson/edit",
    "/play",
    "/season/player/player%3DAda%26habit%3Dspent_wild/lesson",
]


def fill(folder, seed, totals):
    """Folders that are filled with other arguments differ only in how their games went."""
    folder.mkdir(exist_ok=True)
    game = pp.simulate(PLAYERS, seed, rules={"rounds": 1})
    sources = {"over": "played", "night": "played", "noted": "recorded", "gone": "recorded"}
    for day, (name, source) in enumerate(sources.items(), 1):
        header = {"game_id": name, "source": source, "bots": None, "started_at": f"2026-01-0{day}T19:00:00+00:00"}
        save_as(game, folder / f"{name}.jsonl", **header)
    library = pp.Library(folder)
    library.remove(folder / "gone.jsonl")
    entered = library.add_totals(dict(zip(PLAYERS, totals, strict=True)))
    save_as(entered, folder / "totals.jsonl", game_id="totals", started_at="2026-02-01T19:00:00+00:00")
    entered.path.unlink()


def upload(app):
    """The address of a table's preview."""
    page = Page(app, "/import")
    page.ask("upload", (ROOT / "notebooks/sheets/scores.csv").read_bytes(), name="scores.csv")
    return page.path
