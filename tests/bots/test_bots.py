import hashlib
import statistics
import subprocess
import sys

import pytest

import pigpile_replay as pp
from pigpile_replay.bots.policies import lowest
from pigpile_replay.engine.cards import seen
from scripts import sample_logs
from tests.helpers import ROOT, TEACHING, game_of, play, position


def chosen(state):
    return lowest(state, pp.legal_moves(state), None)


def test_lowest_lays_its_highest_face_up():
    assert chosen(pp.load(TEACHING).state_at(4)).cards == (10, 11, 12)


def test_lowest_sheds_all_of_its_lowest():
    assert chosen(position(["2 6 6 9 W", "5", "5"], pile="5")) == play("6 6")
    assert chosen(position(["12 W W", "5", "5"], pile="5")) == play("12")


@pytest.mark.slow
def test_steady_beats_three_lowest_by_more_than_its_interval():
    margins = []
    for seed in range(400):
        bots = ["steady" if seat == seed % 4 else "lowest" for seat in range(4)]
        pigs = pp.simulate(4, seed, bots).pigs
        margins.append(pigs[seed % 4] - sum(pigs) / 4)
    assert statistics.mean(margins) > 1.96 * statistics.stdev(margins) / len(margins) ** 0.5


def test_a_users_bot_sees_only_its_own_view():
    views = []

    def nosy(view, moves, rng):
        views.append(view)
        return moves[0]

    game = pp.simulate(3, seed=1, bots=[nosy, "steady", "steady"], rules={"rounds": 1})
    assert game.events[0].bots == ("nosy", "steady", "steady")
    assert views
    for view in views:
        assert view == pp.seat_view(game.state_at(view.seq), 0)
        assert not any(seen(seat.slop) for seat in view.seats)


def test_a_bot_that_always_takes_the_pile_still_ends_its_game():
    game = pp.simulate(3, 1, lambda view, moves, rng: moves[-1], {"voluntary_pickup": True, "rounds": 2})
    assert game_of(game.events).finished


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": 2}, "3 to 6 players"),
        ({"players": ["Ada", " ada", "Ben"]}, "same name"),
        ({"bots": "clever"}, 'no bot "clever"'),
        ({"bots": ["steady"] * 2}, "one for each of the 4"),
        ({"bots": lambda view, moves, rng: "pass"}, "must return one of the legal moves"),
        ({"rules": {"rounds": 0}}, "rounds cannot be 0"),
        ({"seed": "seven"}, "A seed is a whole number"),
    ],
)
def test_bad_arguments_are_explained(arguments, cause):
    with pytest.raises(pp.PigPileError, match=cause):
        pp.simulate(**arguments)


def test_a_seed_gives_the_same_bytes_on_every_python():
    game = pp.simulate(4, seed=7, bots=["random", "lowest", "steady", "random"])
    assert hashlib.sha256(game.data).hexdigest()[:16] == "c5be15b01351e9cd"


def test_the_sample_logs_are_what_their_command_builds(tmp_path):
    sample_logs.main(tmp_path)
    assert len(list(tmp_path.iterdir())) == 13
    for path in tmp_path.iterdir():
        assert path.read_bytes() == (ROOT / "logs" / path.name).read_bytes()


def test_simulating_imports_no_heavy_library():
    heavy = {"polars", "altair", "ipywidgets", "numba"}
    code = f"import sys, pigpile_replay as pp; pp.simulate(); print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
