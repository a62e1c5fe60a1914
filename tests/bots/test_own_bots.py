import subprocess
import sys

import pytest

import pigpile_replay as pp

SHORT = {"rounds": 1}
MODULE = """
import pigpile_replay as pp

def highest(view, legal_moves, rng):
    return legal_moves[-1]

def broken(view, legal_moves, rng):
    return legal_moves[1 // 0]

def cheat(view, legal_moves, rng):
    return pp.Play((13,) * 8)

number = 3
"""


def simulate_in(folder, bots, *options):
    (folder / "mine.py").write_text(MODULE)
    # -P, so that the working folder is not on the path by itself, as with the `pigpile` script.
    command = [sys.executable, "-P", "-m", "pigpile_replay", "simulate", "--players=3", "--seed=5", "--rule=rounds=1"]
    return subprocess.run([*command, "--bots", bots, "--out=out", *options], cwd=folder, capture_output=True, text=True)


def test_a_built_in_bot_is_a_function_that_plays_as_its_name_does():
    for name in ("random", "lowest", "steady"):
        wrapped = pp.simulate(3, 1, lambda *given, bot=pp.bot(name): bot(*given), SHORT)  # noqa: B008
        assert wrapped.events[1:] == pp.simulate(3, 1, name, SHORT).events[1:]
    with pytest.raises(pp.PigPileError, match="The bots are"):
        pp.bot("stedy")


def test_many_games_come_from_one_call():
    games = pp.simulate(3, 5, rules=SHORT, games=4)
    assert len({game.game_id for game in games}) == 4
    assert games[0] == pp.simulate(3, 5, rules=SHORT)
    assert pp.simulate(3, 5, rules=SHORT, games=1) == games[:1]
    for bad in (-1, 1.5, True, 10**9):
        with pytest.raises(pp.PigPileError, match="`games` cannot be"):
            pp.simulate(games=bad)


@pytest.mark.slow
def test_the_command_plays_a_modules_function_in_every_worker(tmp_path):
    assert simulate_in(tmp_path, "mine:highest,steady,steady", "--games=60", "--jobs=2").returncode == 0
    exec(MODULE, module := {})
    games = pp.simulate(3, 5, [module["highest"], "steady", "steady"], SHORT, games=60)
    assert [pp.load(path) for path in sorted((tmp_path / "out").iterdir())] == games


@pytest.mark.parametrize(
    ("bots", "status", "said"),
    [
        ("nowhere:highest", 2, "No module named 'nowhere'"),
        ("mine:lowest", 2, "has no attribute 'lowest'"),
        ("mine:number", 2, "is not a function"),
        ("mine:broken", 1, "mine.py:8: a bot failed in the game with seed 5 (ZeroDivisionError"),
        ("mine:cheat", 1, "cheat"),
    ],
)
def test_a_bad_bot_is_named_without_a_traceback(tmp_path, bots, status, said):
    result = simulate_in(tmp_path, bots)
    assert (result.returncode, said in result.stderr, "Traceback (" in result.stderr) == (status, True, False)


def test_a_logs_bot_name_is_never_imported(tmp_path):
    with pytest.raises(pp.PigPileError, match="There is no bot"):
        pp.play(3, [None, "os:getcwd", "steady"], tmp_path)


def test_an_experiment_keeps_the_very_games_that_it_counted(tmp_path):
    arguments = {"deals": 3, "rules": SHORT, "versus": {"bots": ["random", "lowest", "lowest"]}}
    result = pp.experiment(["steady", "lowest", "lowest"], out=tmp_path / "trial", **arguments)
    assert result.equals(pp.experiment(["steady", "lowest", "lowest"], out=tmp_path / "trial", **arguments))
    season = pp.load_all(tmp_path / "trial")
    assert len(season) == len(list((tmp_path / "trial").iterdir())) == 18
    for bot in ("steady", "random"):
        assert season.rounds.filter(bot=bot)["pigs"].mean() == pytest.approx(
            result.filter(bot=bot)["pigs_per_round"][0]
        )
