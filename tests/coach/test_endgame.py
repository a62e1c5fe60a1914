"""The endgame's network, which the expert adds to its main one."""

from pathlib import Path
from random import Random

import numba
import numpy as np
import pytest
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.coach.endgame import ENDGAME_WEIGHTS, load_endgame
from pigpile_replay.coach.endgame_features import ENDGAME_INPUTS, describe_move
from pigpile_replay.coach.expert import best_for, main_network, move_scores
from pigpile_replay.coach.features import WORK
from pigpile_replay.coach.network import MEAN_PIGS, PIGS, load_network, think
from pigpile_replay.coach.rollout_input import known_part
from pigpile_replay.engine.events import encode
from pigpile_replay.live.match import Match
from pigpile_replay.log.reader import parse
from scripts.train_endgame import train
from tests.coach.test_expert import positions

NETWORK = load_network()


@pytest.fixture(scope="module")
def late():
    """Positions with a choice, at tables of any size and with any options."""
    found = [(state, seat) for state, seat in positions(12) if not state.draw_pile and not state.choosing]
    return [(state, seat) for state, seat in found if len(move_scores(NETWORK, state, seat)) > 1]


@numba.njit
def describe_after_thinking(works, networks, sims, move, behind):
    think(works[0], networks[0], sims[0], sims[0].turn)
    describe_move(works[0], sims[0], move, behind, works[0].outputs[PIGS] + MEAN_PIGS)


def descriptions(state, seat):
    """Each move, with the scratch space that has its inputs."""
    scores = move_scores(NETWORK, state, seat)
    for move, score in scores.items():
        works = np.zeros(1, WORK)
        describe_after_thinking(works, NETWORK, known_part(state), move, np.float32(max(scores.values()) - score))
        yield move, works[0]


def scores_of(state, seat):
    return move_scores(NETWORK, state, seat, load_endgame())


@pytest.mark.slow
def test_the_compiled_scores_are_plain_matrix_arithmetic(late):
    (endgame,) = load_endgame()
    for state, seat in late:
        expected = {}
        for move, work in descriptions(state, seat):
            hidden = endgame["first"][work["rows"][: work["used"]]].sum(axis=0)
            expected[move] = hidden.clip(0) @ endgame["second"]
        assert scores_of(state, seat) == pytest.approx(expected, abs=1e-4)


@pytest.mark.slow
def test_the_inputs_fill_the_first_layer_exactly(late):
    assert max(work["next_row"] for one in late for _, work in descriptions(*one)) == ENDGAME_INPUTS


def test_hidden_cards_change_no_score(late):
    assert len(late) > 100
    for state, seat in late:
        view = pp.seat_view(state, seat)
        assert scores_of(pp.deal_unseen(view, Random(0)), seat) == scores_of(state, seat) == scores_of(view, seat)


def test_the_main_network_plays_alone_while_the_draw_pile_lasts():
    for state, seat in positions(4):
        if state.draw_pile:
            assert scores_of(state, seat) == move_scores(NETWORK, state, seat)


def test_the_expert_blocks_a_player_who_is_known_to_go_out_on_a_low_card():
    state = pp.position("A 2 10; B 6!; C ? ? ? / / ? ? ?; D ? ? / / ? ? ?; pile 1; view A")
    assert pp.bot("expert")(state, pp.legal_moves(state), Random(0)) == pp.Play((10,))


def test_a_game_that_an_earlier_expert_began_is_played_to_its_end():
    """The main network alone was the expert's first version."""
    game = pp.simulate(3, 1, main_network, {"rounds": 1})
    stop = next(state.seq for _, state in game.steps() if state.turn is not None and not state.draw_pile)
    header = replace(game.header, bots=("expert",) * 3)
    ledger = parse(encode([header, *game.events[1 : stop + 1]]), Path()).ledger
    match = Match(header)
    match.resume(ledger)
    while match.bot_to_move(ledger.table) is not None:
        match.let_bot_move(ledger)
    assert sorted(parse(encode(ledger.events), Path()).pigs) == [1, 2, 3]


def test_the_endgames_weights_are_small():
    assert ENDGAME_WEIGHTS.stat().st_size < 200_000


@pytest.mark.slow
def test_a_little_training_improves_on_an_untrained_network(tmp_path):
    train(tmp_path / "trained.npy", seed=3, laps=1)
    trained = load_endgame(tmp_path / "trained.npy")
    untrained = np.zeros_like(trained)
    untrained.view(np.float32)[:] = np.random.default_rng(0).normal(0, 0.05, trained.view(np.float32).shape)
    bots = [lambda *seen, one=one: best_for(NETWORK, *seen, one) for one in (trained, untrained, untrained)]
    own, *others = pp.experiment(bots, deals=40, rules={"rounds": 1}).to_dicts()
    assert own["pigs_per_round_low"] > np.mean([one["pigs_per_round"] for one in others])
