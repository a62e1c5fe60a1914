"""The network, and the bots that are built on it."""

import hashlib
import os
import subprocess
import sys
from random import Random

import numba
import numpy as np
import pytest

import pigpile_replay as pp
from pigpile_replay.coach import compiling
from pigpile_replay.coach.endgame import load_endgame
from pigpile_replay.coach.expert import best_for, move_scores
from pigpile_replay.coach.features import INPUTS, MOST_INPUTS, WORK, describe
from pigpile_replay.coach.network import WEIGHTS, empty_network, load_network, think
from pigpile_replay.coach.rollout_input import code, known_part
from tests.coach.test_kernel import random_game
from tests.helpers import ROOT, run


def positions(games):
    for seed in range(games):
        for _, state in random_game(seed).steps():
            if state.phase == "in_round" and not state.due and state.seq % 3 == 0:
                yield state, (*state.choosing, state.next_seat)[0]


@numba.njit
def inputs_and_outputs(works, networks, sims, seat):
    think(works[0], networks[0], sims[0], seat)
    describe(works[0], sims[0], seat)


@pytest.mark.slow
def test_the_network_is_plain_matrix_arithmetic_on_the_movers_view_alone():
    network, rows = load_network(), set()
    for state, seat in positions(12):
        whole, seen = np.zeros(1, WORK), np.zeros(1, WORK)
        inputs_and_outputs(whole, network, known_part(state), seat)
        guess = pp.deal_unseen(pp.seat_view(state, seat), Random(0))
        inputs_and_outputs(seen, network, known_part(guess), seat)
        assert (whole["outputs"] == seen["outputs"]).all()
        work, inputs = whole[0], np.zeros(INPUTS)
        np.add.at(inputs, work["rows"][: work["used"]], work["scales"][: work["used"]])
        sums = inputs @ network["first"][0]
        for layer in ("second", "third"):
            sums = np.append(sums.clip(0), 1) @ network[layer][0]
        assert work["outputs"][: len(sums)] == pytest.approx(sums, abs=1e-3)
        assert work["used"] < MOST_INPUTS
        rows.add(work["next_row"])
    assert max(rows) == INPUTS


def test_the_expert_chooses_among_legal_moves_from_the_view_that_a_bot_is_given():
    for state, seat in positions(8):
        moves, scores = pp.legal_moves(state, seat), move_scores(load_network(), state, seat, load_endgame())
        assert scores.keys() <= set(map(code, moves))
        chosen = pp.bot("expert")(pp.seat_view(state, seat), moves, Random(0))
        assert code(chosen) == max(scores, key=scores.get)
        if rest := [move for move in moves if move != chosen]:
            assert pp.bot("expert")(pp.seat_view(state, seat), rest, Random(0)) in rest


def test_the_expert_beats_the_steady_bot():
    own, *others = pp.experiment(["expert", "steady", "steady", "steady"], deals=40, rules={"rounds": 3}).to_dicts()
    assert own["pigs_per_round_low"] > np.mean([one["pigs_per_round"] for one in others])


def test_the_experts_weights_are_small():
    assert WEIGHTS.stat().st_size < 500_000


@pytest.mark.parametrize(
    ("bot", "game_id", "moves"),
    [
        ("random", "sim-3a21bb5d1b5cf597", "56de9127aff7"),
        ("lowest", "sim-63886eb51e910008", "5f42278673d7"),
        ("steady", "sim-d01aeb04a6ea4739", "40c762629945"),
        ("expert", "sim-6f4c3ae153319728", "3d4d33001197"),
        ("coach", "sim-37172f6b4f7be650", "3a4ed2c0e6a0"),
    ],
)
def test_a_bot_plays_as_it_did_under_this_id(bot, game_id, moves):
    """If the expert or the coach has changed, raise its version in seating.py. The others must not change."""
    rules = {"rounds": 1, "wild_joins": True, "voluntary_pickup": True, "draw": "refill"}
    game = pp.simulate(3, 1, [bot, "lowest", "lowest"], rules)
    assert (game.game_id, hashlib.sha256(game.data).hexdigest()[:12]) == (game_id, moves)


@pytest.mark.slow
def test_a_damaged_compiled_cache_counts_as_missing(tmp_path):
    def play():
        code = "import pigpile_replay as pp; print(pp.simulate(3, 1, 'expert', {'rounds': 1}).pigs)"
        env = os.environ | {"PIGPILE_CACHE": str(tmp_path)}
        return subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, check=True).stdout

    pigs = play()
    index = min(tmp_path.rglob("*.nbi"))  # of one of the expert's compiled functions
    (compiled,) = index.parent.glob("*.nbc")
    stamp = compiled.stat().st_mtime_ns
    assert play() == pigs
    assert compiled.stat().st_mtime_ns == stamp
    index.write_bytes(b"")
    assert play() == pigs
    (compiled,) = index.parent.glob("*.nbc")
    compiled.write_bytes((data := compiled.read_bytes())[:4000] + bytes(9000) + data[13_000:])
    assert play() == pigs


def test_the_compiled_cache_is_named_after_all_the_code_that_goes_into_it():
    sources = (path.read_text("utf-8") for path in (ROOT / "pigpile_replay" / "coach").glob("*.py"))
    compiled = [text for text in sources if "@inner" in text or "@called" in text]
    used = {line.split(".")[2].split()[0] for text in compiled for line in text.splitlines() if line[:7] == "from .."}
    assert {"bots", "engine"} <= used <= set(compiling.SOURCES)


@pytest.mark.slow
def test_a_little_training_improves_on_an_untrained_network(tmp_path):
    code = "from scripts.train import *; train(Path(sys.argv[1]), 3, [one._replace(steps=400) for one in STAGES])"
    subprocess.run([sys.executable, "-c", code, tmp_path / "trained.npy"], cwd=ROOT, check=True, capture_output=True)
    trained, untrained = load_network(tmp_path / "trained.npy"), empty_network()
    bots = [lambda *seen, network=network: best_for(network, *seen) for network in (trained, untrained, untrained)]
    own, *others = pp.experiment(bots, deals=40, rules={"rounds": 1}).to_dicts()
    assert own["pigs_per_round_low"] > np.mean([one["pigs_per_round"] for one in others])


def test_the_command_knows_the_expert(tmp_path):
    run("simulate", "--games=1", "--players=3", "--rule=rounds=1", "--bots=expert", "--out", tmp_path)
    assert pp.load_all(tmp_path).games["bot"].to_list() == ["expert"] * 3
