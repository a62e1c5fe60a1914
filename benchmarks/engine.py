"""Loading against python-chess, simulating against RLCard, and importing."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import chess
import chess.pgn
import rlcard
from rlcard.agents import RandomAgent

import pigpile_replay as pp

from .measure import moves_in, side_by_side
from .reporting import report, report_ratio, report_time

GAMES = 40


def main():
    with tempfile.TemporaryDirectory() as folder:
        loading(Path(folder))
    simulating()
    code = "import time; t = time.perf_counter(); import pigpile_replay as pp; {}; print(time.perf_counter() - t)"
    for name, use in (
        ("import pigpile_replay", "pass"),
        ("the same, with load and simulate ready", "pp.load, pp.simulate"),
    ):
        times = [float(subprocess.check_output([sys.executable, "-c", code.format(use)])) for _ in range(7)]
        report_time(name, 1000 * statistics.median(times), "ms", at_most=150)


def loading(folder):
    games = [pp.simulate(4, seed) for seed in range(GAMES)]
    paths = [game.save(folder / f"{n}.jsonl") for n, game in enumerate(games)]
    moves = sum(map(moves_in, games))
    rng = Random(1)
    plies = 0
    with (folder / "games.pgn").open("w") as file:
        for _ in range(3 * GAMES):
            board = chess.Board()
            while not board.is_game_over() and board.ply() < 80:
                board.push(rng.choice(list(board.legal_moves)))
            plies += board.ply()
            print(chess.pgn.Game.from_board(board), end="\n\n", file=file)

    def ours():
        for path in paths:
            pp.load(path)
        return moves

    def theirs():
        with (folder / "games.pgn").open() as file:
            while chess.pgn.read_game(file):
                pass
        return plies

    own, other, ratio = side_by_side(ours, theirs, 15)
    report("verified loading", own, "moves/s")
    report("a five-round game", 1000 * moves / GAMES / own, "ms")
    report("python-chess reading PGN", other, "moves/s")
    report_ratio("loading against python-chess", ratio, at_least=3)


def simulating():
    moves = sum(moves_in(pp.simulate(4, seed)) for seed in range(GAMES))
    uno = rlcard.make("uno", config={"seed": 1})
    uno.set_agents([RandomAgent(uno.num_actions)] * uno.num_players)

    def ours():
        for seed in range(GAMES):
            pp.simulate(4, seed)
        return moves

    def theirs():
        before = uno.timestep
        for _ in range(200):
            uno.run(is_training=True)  # the agents' quicker path
        return uno.timestep - before

    own, other, ratio = side_by_side(ours, theirs)
    report("simulating with full logs", own, "moves/s")
    report("RLCard's UNO with random agents", other, "moves/s")
    report_ratio("simulating against RLCard", ratio, at_least=2)
