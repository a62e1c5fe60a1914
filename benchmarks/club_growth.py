"""A club's files, `n` times as large, each with the work to time on it. limits.py compares two sizes."""

import os
import shutil
from datetime import date, timedelta
from random import Random
from unittest.mock import patch

import pigpile_replay as pp
from pigpile_replay.app.app import App
from pigpile_replay.app.club.screen import ClubScreen
from pigpile_replay.app.learn.pupils import Classroom
from pigpile_replay.learn.profiles import changing_profiles
from pigpile_replay.library import GameFolder
from pigpile_replay.library.combining import combine_copy
from pigpile_replay.sheets import read_sheet
from scripts.made_up_club import random_round, scored_game


def day(number):
    return str(date(2000, 1, 1) + timedelta(number))


def write_games(folder, count, players=8):
    rng = Random(1)
    for number in range(count):
        names = [f"Player {one}" for one in rng.sample(range(players), 4)]
        rounds = [random_round(rng, [0] * 4) for _ in range(5)]
        scored_game(f"game-{number}", names, rounds, day(number)).save(folder / f"{number}.jsonl")


def club_page(folder):
    return lambda: ClubScreen(App(folder), "/season/club").view()


def players(folder, n):
    write_games(folder, 200 * n, players=200 * n)
    return club_page(folder)


def aliases(folder, n):
    write_games(folder, 10)

    def combine():
        for file, initial in (("aliases.txt", "A"), ("aliases 2.txt", "B")):
            (folder / file).write_text("".join(f"Player {one}, {initial}{one}\n" for one in range(500 * n)))
        combine_copy(GameFolder(folder), "aliases 2.txt")

    return combine


def trash(folder, n):
    write_games(folder / ".trash", 200 * n)
    return lambda: pp.Library(folder).trash


def questions(folder, n):
    """Each game's total is one more than its rounds give."""
    rng = Random(1)
    rows = [["Date", "Round", "Ada", "Ben", "Cleo"]]
    for game in range(100 * n):
        rounds = [random_round(rng, [0] * 3) for _ in range(5)]
        rows += ([day(game), number, *pigs] for number, pigs in enumerate(rounds, 1))
        rows.append(["", "Total", *(sum(pigs) + 1 for pigs in zip(*rounds, strict=True))])
    data = "".join(",".join(map(str, row)) + "\n" for row in rows).encode()
    assert len(read_sheet(data, folder / "club.csv").open_questions) == 100 * n
    return lambda: read_sheet(data, folder / "club.csv")


def clashes(folder, n):
    """Two laptops have each given every game a title."""
    write_games(folder / "logs", 20 * n)
    for laptop in ("one", "two"):
        for number in range(20 * n):
            copy = folder / laptop / str(number) / "game.jsonl"
            pp.Library(copy.parent).edit(pp.load(folder / "logs" / f"{number}.jsonl").save(copy), title=laptop)
            shutil.copy(copy, folder / "logs" / f"{number} ({laptop}).jsonl")
    return club_page(folder / "logs")


def pupils(folder, n):
    in_this_folder = patch.dict(os.environ, PIGPILE_DATA=str(folder))
    with in_this_folder, changing_profiles() as profiles:
        for number in range(20 * n - 1):
            profiles.name(str(number), f"Pupil {number}")
            profiles.find(str(number)).puzzles = [("0123456789", True)] * 1000

    @in_this_folder
    def answer_wrongly():
        with Classroom().changing("0") as profile:
            profile.miss("goal", [6])

    return answer_wrongly


WORKS = {
    "players and their games, the Club page": players,
    "aliases, combining two copies": aliases,
    "games in the trash": trash,
    "an import's questions": questions,
    "games whose copies clash, the Club page": clashes,
    "pupils, saving an answer": pupils,
}
