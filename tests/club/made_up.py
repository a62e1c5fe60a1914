"""Short ways to give a club games."""

import json
from random import Random

import pigpile_replay as pp
from scripts.made_up_club import random_round
from tests.helpers import run
from tests.page import Page, page_of, seeded

NAMES = ("Wren", "Otis", "Mabel", "Juno")


def rounds(seed, size=4, count=5):
    rng = Random(seed)
    return [random_round(rng, [0] * size) for _ in range(count)]


def totals(scores, names=NAMES):
    return dict(zip(names, map(sum, zip(*scores, strict=True)), strict=False))


def slipped(scores, index=1):
    """With the first two places of one round swapped."""
    row = tuple({3: 2, 2: 3}.get(pigs, pigs) for pigs in scores[index])
    return [*scores[:index], row, *scores[index + 1 :]]


def by_rounds(*games, names=NAMES, order=None):
    """A table of (day, rounds), or of (day, rounds, title), with its columns in this order of seats."""
    order = order or range(len(names))
    lines = [",".join(["Date", "Game", "Round", *(names[seat] for seat in order)])]
    for number, (day, scores, *title) in enumerate(games, 1):
        for round, row in enumerate(scores, 1):
            lines.append(",".join(map(str, [day, *(title or [number]), round, *(row[seat] for seat in order)])))
    return "\n".join(lines) + "\n"


def by_totals(*games, names=NAMES):
    rows = [[day, *totals(scores, names).values()] for day, scores in games]
    return "".join(",".join(map(str, row)) + "\n" for row in [["Date", *names], *rows])


def bring(club, text, *flags, status=0, name="club.csv"):
    (table := club.folder.parent / name).write_text(text, "utf-8")
    return run("import", table, "--out", club.folder, *flags, status=status)


def record_scores(club, scores, day=None, names=NAMES):
    """A game entered round by round in the recorder."""
    page = page_of(pp.record(list(names), club.folder, scores_only=True))
    for row in scores:
        most = [seat for seat, pigs in enumerate(row) if pigs == 0]
        assert page.do("result", first=row.index(3), second=row.index(2), most=most) == ""
    return club.edit(page.game, date=day) if day else page.game


def with_moves(club, seed, day, names=NAMES, **rules):
    """A whole game of people, with its moves."""
    first, rest = pp.simulate(list(names), seed, rules=rules).data.split(b"\n", 1)
    about = {"game_id": f"game-{seed}", "source": "recorded", "started_at": day, "bots": None, "seed": None}
    club.folder.mkdir(exist_ok=True)
    (path := club.folder / f"game-{seed}.jsonl").write_bytes(
        json.dumps(json.loads(first) | about).encode() + b"\n" + rest
    )
    return pp.load(path)


def practise(folder, names=("Wren", "Ada", "Ben")):
    """One card against two bots."""
    page = seeded(Page(folder, "/play"))
    form = {"rules": {"quick_start": "always"}, "title": "", "scores_only": False}
    assert page.do("start", players=list(names), bots=["steady", "steady", "steady"], **form) == ""
    while not any(event.type == "played" for event in page.game.events):
        assert page.do("advance") == ""
    # The bots have made the moves, and the first seat is now given to a person.
    first, rest = page.game.data.split(b"\n", 1)
    page.game.path.write_bytes(first.replace(b'"bots":["steady"', b'"bots":[null') + b"\n" + rest)
    return pp.load(page.game.path)


def stats(club, *flags):
    """The number of games, and each player's games and pigs."""
    found = json.loads(run("stats", club.folder, "--json", *flags).stdout)
    return found["games"], {row["player"]: (row["games"], row["pigs"]) for row in found["players"]}


def scores_in(game):
    return [event.pigs for event in game.events if event.type in ("round_scored", "round_declared", "totals_declared")]
