"""A season as one saved file, and as the pages of a site."""

import json
from urllib.parse import parse_qsl

import msgspec
import pytest

import pigpile_replay as pp
from pigpile_replay.app.season.finder import find_moments, read_search
from pigpile_replay.app.season.player_dashboard import with_bot_games
from pigpile_replay.app.season.site_pages import season_pages, site_players
from tests.club.made_up import NAMES, record_scores, rounds, with_moves
from tests.helpers import save_as, unpacked
from tests.season.planted import plant_wilds


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    club = pp.Library(tmp_path_factory.mktemp("club"))
    for seed in range(1, 5):
        with_moves(club, seed, f"2026-03-0{seed}", rounds=2)
    against_a_bot = with_moves(club, 5, "2026-03-05", rounds=1)
    save_as(against_a_bot, against_a_bot.path, bots=[None, "steady", None, None])
    record_scores(club, rounds(1), "2026-03-12")
    club.add_totals(dict(zip(NAMES, (11, 9, 7, 3), strict=True)), date="2026-03-13")
    (club.folder / "unreadable.jsonl").write_text("{\n")
    with pytest.warns(pp.LogWarning):
        return pp.load_all(club.folder)


@pytest.fixture(scope="module")
def pages(season):
    return season_pages(season, player_files={"Wren": "players/wren.html"}, reviews=False, lang=None)


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    return pp.load_all(plant_wilds(tmp_path_factory.mktemp("planted")))


def lists_of(pages, name):
    script = pages.scripts[f"moments/{name}.js"].decode()
    return json.loads(script[script.index("{") : script.rindex("}") + 1])["lists"]


def blocks_of(pages, file):
    return {block.name: block for block in pages.screens[file].answers.dashboards["en"].blocks}


@pytest.mark.parametrize(("name", "file"), [("index", "index.html"), ("wren", "players/wren.html")])
def test_a_mark_has_the_moments_that_the_app_finds_for_it(season, pages, name, file):
    counted = season if name == "index" else with_bot_games(season.filter(player="Wren"))
    lists = lists_of(pages, name)
    charts = [block for block in blocks_of(pages, file).values() if getattr(block, "spec", None)]
    for chart in charts:
        queries = [row["moments"] for row in chart.datasets["rows"] if row["moments"]]
        assert set(queries) <= set(lists)
        for query in queries[:1] + queries[-1:]:
            moments, counts = find_moments(counted, read_search(counted, dict(parse_qsl(query))))
            found = [(f"/games/{game_id}", seq) for game_id, seq in moments.frame["game_id", "seq"].rows()]
            listed = [(moment["game"], moment["seq"]) for moment in lists[query]["moments"]]
            if counts.total <= 20:
                assert listed == found
                assert lists[query]["count"][0].startswith(f"{counts.total} moment")
            else:
                assert set(listed) <= set(found)
                assert (len(listed), listed[0], listed[-1]) == (20, found[0], found[-1])
                assert lists[query]["count"][0] == f"20 of {counts.total:,} moments"
    assert len(charts) >= 2


def test_the_list_of_games_has_those_that_the_standings_leave_out(season, pages):
    rows = [game.row for game in pages.screens["games.html"].view.games]
    games = list(season)[::-1]
    assert len(games) == len(season.for_standings) + 1
    assert [row.path for row in rows] == [f"/games/{game.game_id}" for game in games]
    assert [row.most_pigs for row in rows] == [max(game.pigs) for game in games]
    assert rows[0].winners == [NAMES[0]]


def test_a_name_leads_on_only_if_it_has_a_page(season, pages):
    addresses = {row.cells[1][0]: row.address for row in blocks_of(pages, "index.html")["standings"].rows}
    assert set(addresses) == set(site_players(season))
    assert addresses == dict.fromkeys(addresses) | {"Wren": pages.screens["players/wren.html"].path}


def test_a_site_names_no_file_that_could_not_be_read(season, pages):
    assert "unreadable" in str(season.problems[0])
    assert b"unreadable" not in msgspec.json.encode(pages)


@pytest.mark.parametrize("reviews", [False, True])
def test_a_site_has_what_the_coach_found_only_if_asked(planted, reviews):
    pages = season_pages(planted, player_files={"Ada": "players/ada.html"}, reviews=reviews, lang=None)
    assert ("skill" in blocks_of(pages, "index.html")) == reviews
    assert ("loss_over_time" in blocks_of(pages, "players/ada.html")) == reviews
    assert (b"spent_wild" in msgspec.json.encode(pages)) == reviews
    for moment in lists_of(pages, "ada")["habit=spent_wild"]["moments"] if reviews else []:
        game = planted.game(moment["game"].removeprefix("/games/"))
        following = next(event for event in game.events if event.seq > moment["seq"])
        assert (following.seat, following.cards) == (0, (13,))


def test_a_report_has_both_languages_and_nothing_that_leads_away(planted, tmp_path):
    page = pp.dashboard(planted, player="Ada", lang="ko").save_html(tmp_path / "ada.html").read_bytes()
    dashboards = unpacked(page)["dashboards"]
    english, korean = (dashboards[lang]["habits"] for lang in ("en", "ko"))
    assert english["cards"][0]["name"] == "spent_wild"
    assert korean["cards"][0]["title"].encode() in page  # in its still form
    assert english["cards"][0]["title"] != korean["cards"][0]["title"]
    assert [card["links"] for card in english["cards"] if card["links"]] == []
    assert not any(game.game_id in json.dumps(dashboards) for game in planted)
