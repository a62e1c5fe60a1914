"""Simulated seasons of scores whose true strengths are known, for the tests and the benchmarks."""

import math
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from random import Random

from pigpile_replay.engine import events as ev
from pigpile_replay.engine.history.ledger import Ledger
from pigpile_replay.engine.history.results import add_round, add_totals, end_game
from pigpile_replay.engine.rules.scoring import share_pigs
from pigpile_replay.log import Game
from pigpile_replay.log.reader import parse

TIE = 0.12  # how often two players hold the most cards


def random_round(rng: Random, skills: list[float]) -> tuple[int, ...]:
    """Players finish in the order of skill plus luck, which is not the model that the rating fits."""
    order = sorted(range(len(skills)), key=lambda seat: -skills[seat] + math.log(rng.expovariate(1)))
    left = [max(0, order.index(seat) - 1) for seat in range(len(skills))]
    if len(skills) > 3 and rng.random() < TIE:
        left[order[-2]] = max(left)
    return share_pigs(order[:2], left, 0, 40)


def scored_game(game_id: str, players: list[str], rounds: list, day: str | None = None, totals: bool = False) -> Game:
    """A log in memory. The first seat deals the first round."""
    about = {"format": ev.TOTALS_FORMAT, "totals_only": True} if totals else {"format": ev.FORMAT}
    ledger = Ledger(ev.GameStarted(seq=0, game_id=game_id, players=tuple(players), started_at=day, **about))
    if totals:
        add_totals(ledger, tuple(map(sum, zip(*rounds, strict=True))))
    for pigs in () if totals else rounds:
        add_round(ledger, tuple(pigs))
    end_game(ledger)
    return parse(ev.encode(ledger.events), Path(game_id))


def random_games(rng: Random, skills: dict[str, float], games: int, totals: bool = False) -> list[Game]:
    made = []
    for number in range(games):
        players = rng.sample(sorted(skills), rng.randint(3, min(6, len(skills))))
        rounds = [random_round(rng, [skills[name] for name in players]) for _ in range(5)]
        made.append(scored_game(f"game-{number}", players, rounds, totals=totals))
    return made


def score_table(rng: Random, skills: dict[str, float], nights: int, first: date = date(2026, 1, 9)) -> str:
    """CSV text with a column for each player and two games a week."""
    rows = [["Date", "Game", "Round", *skills]]
    for night, game in product(range(nights), (1, 2)):
        players = rng.sample(sorted(skills), rng.randint(4, min(6, len(skills))))
        for number in range(1, 6):
            pigs = dict(zip(players, random_round(rng, [skills[name] for name in players]), strict=True))
            rows.append([first + timedelta(weeks=night), game, number, *(pigs.get(name, "-") for name in skills)])
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def true_strengths(rng: Random, skills: dict[str, float], rounds: int = 20_000) -> dict[str, float]:
    """Each player's pigs a round above an average player's, from a great many rounds at random tables."""
    above = dict.fromkeys(skills, 0.0)
    shares = dict.fromkeys(skills, 0.0)
    for _ in range(rounds):
        players = rng.sample(sorted(skills), rng.randint(3, min(6, len(skills))))
        pigs = random_round(rng, [skills[name] for name in players])
        for name, won in zip(players, pigs, strict=True):
            above[name] += won - sum(pigs) / len(pigs)
            shares[name] += (1 - 1 / len(pigs)) * len(skills) / (len(skills) - 1)
    return {name: above[name] / shares[name] for name in skills}
