"""Whichever way a user comes by a game or a season, it is of the public class."""

import pickle
import subprocess
import sys

import pytest

import pigpile_replay as pp
from tests.helpers import ROOT, TEACHING

SCORES = ROOT / "notebooks" / "sheets" / "scores.csv"
TOTALS = {"Ada": 11, "Ben": 10, "Cleo": 9}


def removed_game(club):
    game = club.add_totals(TOTALS)
    club.remove(game)
    return game


def from_the_trash(club):
    removed_game(club)
    return club.trash[0]


def from_the_list(club):
    club.add_totals(TOTALS)
    return club.games[0]


def from_a_correcting_import(club):
    table = club.folder.parent / "scores.csv"
    table.write_text("date,round,Ada,Ben,Cleo\n2026-03-06,1,3,2,1\n,2,3,2,1\n,3,3,2,1\n,4,3,2,1\n,5,3,2,1\n")
    club.import_file(table)
    table.write_text(table.read_text().replace(",5,3,2,1", ",5,2,3,1"))
    return club.import_file(table, replace=True).corrected[0]


def from_a_seasons_board(club):
    season = pp.load_all(TEACHING)
    return season.replay(season.turns).game


GAMES = {
    "load": lambda club: pp.load(TEACHING),
    "simulate": lambda club: pp.simulate(3, 1, rules={"rounds": 1}),
    "simulate(games=)": lambda club: pp.simulate(3, 1, rules={"rounds": 1}, games=1)[0],
    "iter(season)": lambda club: next(iter(pp.load_all(TEACHING))),
    "season.game": lambda club: pp.load_all(TEACHING).game("teaching-example"),
    "season.replay": from_a_seasons_board,
    "games": from_the_list,
    "trash": from_the_trash,
    "add_totals": lambda club: club.add_totals(TOTALS),
    "edit": lambda club: club.edit(club.add_totals(TOTALS), title="The final"),
    "restore": lambda club: club.restore(removed_game(club)),
    "import_file.new": lambda club: club.import_file(SCORES).new[0],
    "import_file.corrected": from_a_correcting_import,
    "replay": lambda club: pp.replay(TEACHING).game,
    "record": lambda club: pp.record(list("ABC"), club.folder).game,
    "play": lambda club: pp.play(3, out=club.folder).game,
}
SEASONS = {
    "load_all": lambda club: pp.load_all(TEACHING),
    "filter": lambda club: pp.load_all(TEACHING).filter(player="영희"),
    "library": lambda club: club.season(),
    "game's dashboard": lambda club: pp.dashboard(TEACHING).season,
    "season's dashboard": lambda club: pp.dashboard([TEACHING]).season,
}


@pytest.mark.parametrize("way", GAMES)
def test_every_way_to_a_game_gives_the_public_class(way, club):
    assert type(GAMES[way](club)) is pp.Game


@pytest.mark.parametrize("way", SEASONS)
def test_every_way_to_a_season_gives_the_public_class(way, club):
    assert type(SEASONS[way](club)) is pp.Season


def test_a_game_comes_out_of_a_pickle_with_its_frames():
    game = pp.load(TEACHING)
    copy = pickle.loads(pickle.dumps(game))
    assert type(copy) is pp.Game
    assert copy == game
    assert copy.turns.equals(game.turns)


def test_the_charts_can_be_imported_as_a_module():
    import pigpile_replay.charts
    from pigpile_replay.charts import race

    assert pigpile_replay.charts is pp.charts
    assert race is pp.charts.race


def test_a_misspelt_name_is_an_attribute_error():
    assert not hasattr(pp, "laod")


def test_the_everyday_calls_load_no_polars_altair_or_numba(tmp_path):
    program = f"""
import sys
import pigpile_replay as pp

pp.load({str(TEACHING)!r})._repr_mimebundle_()
game = pp.simulate(3, 1, rules=dict(rounds=1))
game.state._repr_svg_()
pp.Library("club").games
pp.replay(game).game
pp.lessons()
pp.play(3, [None, "steady", "steady"]).game
pp.record(list("ABC")).game
print(sorted(set(sys.modules) & {{"polars", "altair", "numba"}}))
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "[]\n", done.stderr
