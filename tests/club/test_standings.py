"""The club's table, its ratings, its charts and what it posts."""

import json
import os
import subprocess
import sys
from random import Random

import polars as pl
import pytest

import pigpile_replay as pp
from pigpile_replay.stats import ratings
from pigpile_replay.stats.seat_effects import seat_effects
from scripts.made_up_club import random_games, random_round, scored_game, true_strengths
from tests.helpers import HOSTILE, ROOT, run, unpacked

TABLES = ROOT / "tests" / "score-tables"
SKILLS = {f"P{n:02}": (n - 5.5) / 8 for n in range(12)}


@pytest.fixture
def club(tmp_path):
    club = pp.Library(tmp_path)
    club.add_totals({"Ada": 11, "Ben": 10, "철수": 9}, date="2026-03-06")
    club.add_totals({"Ada": 12, "Ben": 11, "철수": 7}, date="2026-03-06")
    club.add_totals({"Ada": 5, "Ben": 11, "Guy": 14}, date="2026-04-03")
    return club


def ranks(season, **rule):
    return season.standings(**rule)["player", "rank"].rows()


def test_the_standings_are_ranked_by_the_clubs_rule(club):
    assert ranks(club.season()) == [("Ada", 1), ("Guy", 2), ("Ben", 3), ("철수", 4)]
    assert club.season().standings()["movement"].to_list() == [0, None, -1, -1]
    club.set_club(order="pigs", min_games=2, guests=["철수"])
    assert ranks(club.season()) == [("Ben", 1), ("Ada", 2), ("철수", None), ("Guy", None)]
    assert ranks(club.season(), order="pigs_per_round", min_games=0)[0] == ("Guy", 1)
    assert "Ranked by total pigs, then by wins. A rank needs 2 games. Guests have" in run("stats", club.folder).stdout


def test_an_unknown_order_is_refused_with_the_known_ones(club):
    with pytest.raises(pp.PigPileError, match="pigs_per_round"):
        club.set_club(order="luck")


def listed_players(club, *flags):
    rows = json.loads(run("stats", club.folder, "--json", *flags).stdout)["players"]
    return {row["player"]: (row["games"], row["rank"]) for row in rows}


IN_MARCH = {"Ada": (2, 1), "Ben": (2, 2), "철수": (2, 3)}


def test_the_command_filters_by_day(club):
    assert listed_players(club, "--until", "2026-03-06") == IN_MARCH


def test_the_command_keeps_a_players_rank_when_it_filters_by_player(club):
    assert listed_players(club, "--since", "2026-04-01", "--player", "ben") == {"Ben": (1, 2)}


def test_a_named_season_has_the_games_of_its_days(club):
    club.add_season("Spring", "2026-03-01", "2026-03-31")
    assert listed_players(club, "--season", "spring") == IN_MARCH
    assert len(club.season("Spring")) == 2


def test_an_unknown_season_is_refused_with_the_known_ones(club):
    club.add_season("Spring")
    assert "Spring" in run("stats", club.folder, "--season", "Fall", status=1).stderr


def test_a_season_cannot_end_before_it_begins(club):
    with pytest.raises(pp.PigPileError, match="Swap the dates"):
        club.add_season("Backwards", "2026-05-01", "2026-04-01")


def test_a_season_is_removed_by_its_name_in_any_case(club):
    club.add_season("Spring")
    club.remove_season("spring")
    assert club.club.seasons == ()


def test_a_damaged_settings_file_is_named(club):
    (club.folder / "pigpile-club.json").write_text('{"name": "Hogs",\n"order": wins}')
    assert "pigpile-club.json:2: " in run("stats", club.folder, status=1).stderr


def test_a_damaged_settings_file_is_left_alone(club):
    file = club.folder / "pigpile-club.json"
    file.write_text('{"name": "Hogs",\n"order": wins}')
    with pytest.raises(pp.LogError):
        club.set_club(name="Other")
    assert "Hogs" in file.read_text()


def test_a_players_bests(club):
    best = club.season().bests().row(0, named=True)
    assert [best[key] for key in ("most_pigs", "biggest_lead", "wins_in_a_row", "last_places")] == [12, 1, 2, [1, 1, 3]]


def test_a_players_page_lists_their_games(club):
    page = pp.dashboard(club.folder, player="ada").client.screen.view().charts
    assert page.title == "Ada"
    [games] = [block for block in page.blocks if block.name == "games"]
    assert [row.cells[2] for row in games.rows] == [["5"], ["12"], ["11"]]


def test_tied_winners_stand_level_at_the_top():
    table = pp.load_all(pp.load(TABLES / "tied-winners.csv")).standings()
    assert table["rank"].to_list() == [1, 1, 3, 4, 5]
    assert table["rating"].is_sorted(descending=True)
    assert table["rating"][0] == table["rating"][1] > table["rating"][2]
    assert table["rating"].mean() == pytest.approx(25)


def test_a_rating_depends_on_neither_the_order_nor_a_filter_nor_how_scores_were_kept(monkeypatch):
    def rated(games, **wanted):
        return pp.load_all(games).filter(**wanted).standings().select("player", "rank", "^rating.*$").sort("player")

    whole = rated(games := random_games(Random(1), SKILLS, 30))
    assert rated(games[::-1]).equals(whole)
    assert rated(games, player="P03").equals(whole.filter(player="P03"))
    assert rated(random_games(Random(1), SKILLS, 30, totals=True)).equals(whole)
    monkeypatch.setattr(ratings, "MOST_EXACT", 3)
    assert rated(games)["rating"].to_list() == pytest.approx(whole["rating"].to_list())


def test_games_are_ordered_by_their_true_times():
    times = {"late": "2026-03-06T15:00:00+00:00", "early": "2026-03-06T23:00:00+09:00"}
    games = [scored_game(name, list("ABC"), [(3, 2, 1)], time) for name, time in times.items()]
    assert [game.game_id for game in pp.load_all(games)] == ["early", "late"]


def seasons(count, make):
    """Loaded as one, which is much quicker, and told apart by their days."""
    days = [f"{2000 + n}-01-01" for n in range(count)]
    games = [scored_game(f"{day} {n}", *game, day) for day in days for n, game in enumerate(make())]
    whole = pp.load_all(games)
    return [whole.filter(since=day, until=day) for day in days]


def test_the_interval_covers_the_truth_about_95_times_in_100():
    rng = Random(2)
    truth = {name: 25 + 10 * strength for name, strength in true_strengths(rng, SKILLS).items()}

    def make():
        for _ in range(30):
            players = rng.sample(sorted(SKILLS), rng.randint(3, 6))
            yield players, [random_round(rng, [SKILLS[name] for name in players]) for _ in range(5)]

    rows = pl.concat(season.standings() for season in seasons(40, make))
    covered = pl.col("player").replace_strict(truth).is_between("rating_low", "rating_high")
    assert 0.92 < rows.select(covered.mean()).item() < 0.985


@pytest.mark.parametrize(("dealers_edge", "least", "most"), [(0, 0, 3), (2, 18, 20)])
def test_a_seat_effect_shows_only_where_there_is_one(dealers_edge, least, most):
    rng, skills = Random(3), {"Ace": 2.0, "B": 0, "C": 0, "D": -1.5}

    def make():  # the best player mostly deals, and the games are too short for the deal to go round
        for _ in range(60):
            players = list(skills) if rng.random() < 0.7 else rng.sample(sorted(skills), 4)
            edges = ([skills[name] + dealers_edge * (seat == n) for seat, name in enumerate(players)] for n in range(2))
            yield players, [random_round(rng, one) for one in edges]

    found = [
        seat_effects(season).select(((pl.col("mean_low") > 0) | (pl.col("mean_high") < 0)).any()).item()
        for season in seasons(20, make)
    ]
    assert least <= sum(found) <= most


def test_imported_scores_invent_no_seating(tmp_path):
    (club := pp.Library(tmp_path)).import_file(TABLES / "twelve-days.csv")
    assert seat_effects(club.season()).is_empty()
    assert club.season().rounds["from_dealer"].null_count() == 240
    assert "dealer" not in str(pp.replay(club.games[0]).client.screen.view().scenes.texts)


@pytest.mark.parametrize("size", [12, 30])
def test_no_two_players_in_a_chart_share_a_colour(size):
    season = pp.load_all(random_games(Random(4), {f"Player {n}": 0 for n in range(size)}, 40))
    first = dict(pp.charts.ratings(season).data.select("player", "colour").rows())
    second = dict(pp.charts.places(season).data.select("player", "colour").rows())
    assert len(set(first.values())) == 12
    assert first == second


def test_a_post_has_the_last_night_above_the_standings(club):
    post = pp.post(club.season())
    assert "Results of 2026-04-03\nGame 1: 🏆 Guy 14, Ben 11, Ada 5" in post.text
    assert "3. Ben ▼1: 3 games, 0 wins, 32 pigs, 2.13 a round" in post.text
    assert "2026-03-06 – 2026-04-03" in post.text


def test_a_clubs_name_stays_text_in_a_posts_picture(club, tmp_path):
    club.set_club(name=HOSTILE)
    assert "<img" not in pp.post(club.season()).save(tmp_path / "post.svg").read_text("utf-8")


def test_the_command_saves_a_filtered_post(club, tmp_path):
    run("stats", club.folder, "--out", tmp_path / "post.png", "--until", "2026-04-03", "--player", "Guy")
    assert (tmp_path / "post.png").read_bytes().startswith(b"\x89PNG")


def test_a_report_says_what_it_covers(club, tmp_path):
    club.set_club(name="Friday Hogs")
    club.add_season("Spring", until="2026-03-31")
    run("stats", club.folder, "--season", "Spring", "--player", "Ada", "--out", tmp_path / "report.html")
    report = unpacked((tmp_path / "report.html").read_bytes())["dashboards"]["en"]
    assert (report["title"], report["scope"]) == ("Friday Hogs · Spring", "2026-03-06 · 2 games · 10 rounds")
    assert report["filters_in_words"] == "Player: Ada"


def test_csv_is_utf8_with_a_bom_whatever_the_systems_encoding(club):
    command = [sys.executable, "-m", "pigpile_replay", "stats", club.folder, "--csv"]
    data = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert data.startswith(b"\xef\xbb\xbfplayer,games,pigs,wins,")
    assert "철수,2,16,0" in data.decode()


def test_seat_effects_centre_on_the_average_round_at_mixed_tables():
    rng = Random(5)
    games = []
    for number, size in enumerate([3] * 40 + [6] * 10):
        edges = ([-2 * ((seat - dealer) % size > 2) for seat in range(size)] for dealer in range(5))
        results = [random_round(rng, one) for one in edges]
        games.append(scored_game(f"game {number}", rng.sample(sorted(SKILLS), size), results, "2026-03-06"))
    effects = seat_effects(pp.load_all(games))
    assert effects["n"].to_list() == [250, 250, 250, 50, 50, 50]
    assert (effects["mean"] * effects["n"]).sum() == pytest.approx(0, abs=1e-6)
    assert effects["mean_high"].tail(3).max() < 0
