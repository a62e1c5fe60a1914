"""A mark leads to just the moments that it counts, in a club whose games are of every kind."""

from urllib.parse import parse_qsl, urlsplit

import pytest

import pigpile_replay as pp
from pigpile_replay.app.season.filters import filtered
from pigpile_replay.app.season.finder import find_moments, read_search
from pigpile_replay.charting.season.reviewed import luck
from pigpile_replay.charting.words import Words
from pigpile_replay.engine import events as ev
from pigpile_replay.stats.wording import filters_in_words
from tests.club.made_up import NAMES, record_scores, rounds, with_moves
from tests.helpers import game_of, save_as
from tests.page import Page

# How many moments each chart's mark counts. The rest have that number as `n`.
COUNTED = {
    "pile_spread": lambda mark: mark["count"],
    "places": lambda mark: mark["count"],
    "pickup_rates": lambda mark: round(mark["value"] * mark["n"]),
    "stopping_cards": lambda mark: round(mark["value"] * mark["n"]),
    "pigs_by_table_size": lambda mark: mark["rounds"] * mark["table_size"],
}
OF_ROUNDS_IN_GAMES = ("form", "pigs_by_table_size")  # they count rounds, and list the games of those


def cut_short(club, seed, day):
    """A game of people up to the 40th turn or so, with nothing due."""
    game = with_moves(club, seed, day)
    seq = next(event.seq for event, state in game.steps() if event.seq > 100 and not state.due)
    return game.path, list(game.events[: seq + 1])


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    club = pp.Library(tmp_path_factory.mktemp("club"))
    for seed in range(1, 7):
        with_moves(club, seed, f"2026-03-0{seed}")
    with_moves(club, 7, "2026-03-07", names=("Otis", "Mabel", "Juno"))
    with_moves(club, 8, "2026-03-08", names=("Wren", "Otis", "Mabel"))
    path, events = cut_short(club, 9, "2026-03-09")
    save_as(game_of(events), path)
    path, events = cut_short(club, 10, "2026-03-10")
    save_as(game_of([*events, ev.RoundDeclared(seq=len(events), round=1, pigs=(3, 2, 1, 0))]), path)
    against_a_bot = with_moves(club, 11, "2026-03-11")
    save_as(against_a_bot, against_a_bot.path, bots=[None, "steady", None, None])
    record_scores(club, rounds(1), "2026-03-12")
    club.add_totals(dict(zip(NAMES, (11, 9, 7, 3), strict=True)), date="2026-03-13")
    return club


def view_at(club, address):
    page = Page(club.folder, address)
    assert not page.ask("charts")
    return page.view


def found_by(season, query):
    season = filtered(season, query)
    moments, _ = find_moments(season, read_search(season, query))
    return moments.frame


@pytest.mark.parametrize("address", ["/season", "/season?player=Wren", "/season/player?player=Wren"])
def test_a_mark_leads_to_as_many_moments_as_it_counts(club, address):
    season = club.season()
    dashboard = view_at(club, address)["charts"]
    _, explore = dashboard["onward"]
    filters = dict(parse_qsl(urlsplit(explore).query))
    charts = [block for block in dashboard["blocks"] if block["kind"] == "chart"]
    for chart in charts:
        name = chart["name"]
        marks = [row for row in chart["datasets"]["rows"] if row["moments"] and row.get("value", 0) is not None]
        if not marks:
            assert "player" in filters, name  # one player has too few rounds for some
            continue
        for mark in (marks[0], marks[len(marks) // 2], marks[-1]):
            found = found_by(season, filters | dict(parse_qsl(mark["moments"])))
            count = len(found)
            if name in OF_ROUNDS_IN_GAMES:
                results = season.with_opponents.join(found, on=["game_id", "player"])["round_pigs_n"]
                assert results.min() > 0
                count = results.sum()
            assert count == COUNTED.get(name, lambda mark: mark["n"])(mark), (name, mark["moments"])


def test_the_moves_of_a_declared_round_are_listed_when_asked_for(club):
    pickups = club.season().filter(count_bots=False).events.filter(type="picked_up")
    declared = len(pickups.filter("declared"))
    usual = view_at(club, "/season/moments")["found"]
    assert usual["table"]["title"] == f"{len(pickups) - declared} moments"
    assert usual["add_declared"] == f"Add {declared} from declared rounds"
    wider = view_at(club, "/season/moments?with_declared=1")["found"]
    assert wider["table"]["title"] == f"{len(pickups)} moments"
    assert wider["add_declared"] == ""
    assert f"The chart leaves out the {declared} in" in wider["table"]["how"]


@pytest.mark.slow
def test_a_bar_of_luck_leads_to_reviewed_games_only(tmp_path):
    for seed in (1, 2):
        pp.simulate(3, seed, rules={"rounds": 1}).save(tmp_path / f"{seed}.jsonl")
    pp.load_all(tmp_path / "2.jsonl").review()
    season = pp.load_all(tmp_path)
    query = luck(season, Words("en")).frames["rows"]["moments"][0]
    assert found_by(season, dict(parse_qsl(query)))["game_id"].to_list() == [pp.load(tmp_path / "2.jsonl").game_id]


def value_of_filter(view, name):
    return {one["name"]: one["value"] for one in view["filters"]}.get(name)


def test_explore_shows_that_games_with_bots_are_counted(club):
    _, explore = view_at(club, "/season/player?player=Wren")["charts"]["onward"]
    assert value_of_filter(view_at(club, explore), "count_bots") == "1"


def test_a_club_without_bots_has_no_filter_for_them(tmp_path):
    club = pp.Library(tmp_path)
    club.add_totals({"Wren": 11, "Mabel": 10, "Juno": 9})
    assert value_of_filter(view_at(club, "/season"), "count_bots") is None


def test_a_report_says_that_games_with_bots_are_counted(club):
    assert filters_in_words(club.season().filter(count_bots=True), "en") == ["Games with bots: Counted"]


def test_counting_bots_is_yes_or_no(club):
    assert "is not one of the choices" in Page(club.folder, "/season?count_bots=maybe").ask("charts")
