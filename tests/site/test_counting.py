"""A site counts the games as the club does, and says which it lacks."""

import json
import re
import shutil

import polars as pl
import pytest
from polars.testing import assert_frame_equal

import pigpile_replay as pp
from pigpile_replay.app.site.choosing import Wanted
from pigpile_replay.app.site.public_copy import public_copy
from tests.club.made_up import record_scores, rounds
from tests.helpers import TEACHING, run, save_as
from tests.site.made_up import MEMBERS, all_text, files_in, one_round

pytestmark = pytest.mark.filterwarnings("ignore::pigpile_replay.LogWarning")


@pytest.fixture
def finished_club(full_club, tmp_path):
    folder = shutil.copytree(full_club.folder, tmp_path / "logs")
    (folder / "secret-file-4.jsonl").unlink()
    return pp.Library(folder)


def copy_of(season, folder, **wanted):
    folder.mkdir()
    return public_copy(season, Wanted(**wanted), folder, {})


@pytest.mark.parametrize("count_bots", [False, True])
@pytest.mark.parametrize("anonymous", [False, True])
def test_the_copy_has_the_clubs_standings_and_rounds(finished_club, tmp_path, anonymous, count_bots):
    finished_club.set_club(count_bots=count_bots)
    own = pp.load_all(finished_club.folder)
    copy = copy_of(own, tmp_path / "copy", anonymous=anonymous).season
    names = dict(zip(copy.games["player"], own.games["player"], strict=True))
    assert len(names) == len(set(zip(copy.games["player"], own.games["player"], strict=True))) == 6
    assert sorted(names) == (list("ABCDEF") if anonymous else sorted(names.values()))

    def renamed(frame):
        return frame.with_columns(pl.col("player").replace_strict(names))

    assert len(own.standings()) == (6 if count_bots else 4)
    assert_frame_equal(renamed(copy.standings()), own.standings(), check_row_order=False)
    assert_frame_equal(renamed(copy.rounds).drop("game_id", "bot"), own.rounds.drop("game_id", "bot"))
    assert_frame_equal(renamed(copy.turns).drop("game_id", "bot"), own.turns.drop("game_id", "bot"))


def test_the_first_page_has_the_standings_that_the_command_prints(published, finished_club):
    printed = json.loads(run("stats", finished_club.folder, "--json").stdout)["players"]
    assert [(row["player"], row["games"], row["wins"], row["pigs"]) for row in printed] == standings_on(published)
    assert len(list(published.glob("games/*"))) == 6  # with the bots' game, and neither the twin nor the copy
    assert len(list(published.glob("players/*"))) == 4


def test_a_site_says_that_it_counts_only_finished_games_where_the_club_counts_one_more(full_club, published):
    own = json.loads(run("stats", full_club.folder, "--json").stdout)["games"]
    assert f" · {own - 1} games · " in (published / "index.html").read_text("utf-8")
    for page in (published / "index.html", *published.glob("players/*")):
        assert " · only finished games count" in page.read_text("utf-8")


def standings_on(site):
    """From the page's still form."""
    table = (site / "index.html").read_text("utf-8").split("<table")[1].split("</table>")[0]
    heads, *rows = [re.findall(r"<t[hd][^>]*>(.*?)</t[hd]>", row) for row in table.split("<tr")[1:]]
    rows = [dict(zip(heads, (re.sub("<.*?>", "", cell) for cell in row), strict=True)) for row in rows]
    return [(row["Player"].split()[0], *(int(row[head]) for head in ("Games", "Wins", "Pigs"))) for row in rows]


def test_games_that_differ_only_in_what_is_left_out_stay_two_games_in_their_order(club, tmp_path):
    for title, players in (("#10", MEMBERS), ("#2", MEMBERS), ("#3", ["Zed", "Amy", "Kim"])):
        pigs = dict(zip(players, (11, 10, 9), strict=True))
        game = club.add_totals(pigs, date="2026-03-02", title=title, keep_both=True)
        save_as(game, game.path, started_at="2026-03-02")
    copy = copy_of(pp.load_all(club.folder), tmp_path / "copy", anonymous=True)
    assert "".join(copy.season.games["player"]) == "ABCDEFABC"


def test_a_filtered_season_gives_only_its_games(full_club, tmp_path):
    season = pp.load_all(full_club.folder)
    assert len(copy_of(season.filter(since="2026-03-10"), tmp_path / "late").season) == 2
    counted = copy_of(season.filter(count_bots=True), tmp_path / "bots").season
    assert "Robotta" in counted.standings()["player"]


def test_the_command_publishes_one_season_with_the_standings_that_stats_prints(club, tmp_path):
    for day, winner in ((1, 0), (8, 1), (15, 2), (22, 1)):
        pigs = {name: 12 if seat == winner else 9 for seat, name in enumerate(MEMBERS)}
        club.add_totals(pigs, date=f"2026-03-{day:02}")
    club.add_season("Spring", "2026-03-05")
    chosen = ("--season", "Spring", "--until", "2026-03-20")
    assert "Published 2 games" in run("publish", club.folder, "--out", tmp_path / "site", *chosen).stdout
    printed = json.loads(run("stats", club.folder, "--json", *chosen).stdout)["players"]
    expected = [(row["player"], row["games"], row["wins"], row["pigs"]) for row in printed]
    assert standings_on(tmp_path / "site") == expected


def test_a_season_keeps_its_game_after_midnight_though_the_evenings_game_is_unfinished(club, tmp_path):
    record_scores(club, rounds(1, count=2), "2026-03-06 20:00")
    record_scores(club, rounds(2), "2026-03-07 00:30")
    club.add_season("Winter", until="2026-03-06")
    assert len(copy_of(club.season("Winter"), tmp_path / "copy").season) == 1


def test_the_command_says_what_it_leaves_out(full_club, published, tmp_path):
    site = shutil.copytree(published, tmp_path / "site")
    result = run("publish", full_club.folder, "--out", site)
    assert f"Published 6 games. The first page is {site / 'index.html'}" in result.stdout
    assert "Files: 0 written" in result.stdout
    assert re.search("1 unfinished game.* 2026-03-04 Echidna night", result.stderr)
    assert "1 simulated game" in result.stderr
    assert "Settle this under" in result.stderr  # of the game that was entered twice


def test_an_unreadable_log_is_named_and_takes_no_page_away(club, tmp_path):
    site = tmp_path / "site"
    one_round(club, 1)
    second = one_round(club, 2)
    second.path.write_bytes(second.data.replace(b'"dealt"', b'"dalt"', 1))
    said = run("publish", club.folder, "--out", site, status=1).stderr
    assert f"{second.path}:3: " in said
    assert "The site lacks 1 log that could not be read." in said
    assert "secret-file" not in all_text(site)

    second.path.write_bytes(second.data)
    run("publish", club.folder, "--out", site)
    whole = files_in(site)
    second.path.write_bytes(b"")
    with pytest.warns(pp.LogWarning, match="secret-file-2"), pytest.raises(pp.LogError, match="would lose 1 game"):
        pp.publish(club.folder, site)
    assert files_in(site) == whole


def test_without_a_finished_game_nothing_is_written(club, tmp_path):
    save_as(pp.load(TEACHING), club.folder / "game.jsonl", source="recorded")
    assert "no finished game" in run("publish", club.folder, "--out", tmp_path / "site", status=1).stderr
    assert "missing" in run("publish", tmp_path / "missing", "--out", tmp_path / "site", status=1).stderr
    assert not (tmp_path / "site").exists()
