"""Explore: two menus for a chart, and the moments behind any mark of a season."""

from urllib.parse import parse_qsl, urlencode

import pytest

import pigpile_replay as pp
from pigpile_replay.app.season.finder import find_moments, read_search
from pigpile_replay.charting.season import sections
from pigpile_replay.charting.season.insight import insight
from pigpile_replay.charting.words import Words
from pigpile_replay.stats.measures import CHOICES
from pigpile_replay.stats.moments import CONDITIONS
from tests.helpers import ROOT
from tests.page import Page

LOGS = ROOT / "logs"
SEASON = pp.load_all(LOGS)
ENGLISH = Words("en")
EVERY_CHART = (
    *sections.PILE_CHARTS,
    *sections.PICKUP_CHARTS,
    *sections.PIG_CHARTS,
    *sections.MORE_PIG_CHARTS,
)


def explored(folder=LOGS, lang="en", **query):
    page = Page(folder, f"/season/moments?{urlencode(query)}", lang)
    assert not page.ask("charts")
    return page


def found_by(query, season=SEASON):
    moments, _ = find_moments(season, read_search(season, dict(parse_qsl(query))))
    return moments.frame


def marks_of(figure):
    return [row for row in figure.frames["rows"].to_dicts() if row["moments"]]


def pickups_in_the_logs():
    """The game, the seq, the player and the round of each."""
    found = []
    for game in SEASON:
        for event, state in game.steps():
            if type(event).__name__ == "PickedUp":
                found.append((game.game_id, event.seq, game.players[event.seat], state.round))
    return found


def test_a_bar_of_a_player_in_a_round_leads_to_just_those_pickups():
    figure = insight(SEASON, ENGLISH, "pickup_rate", ["player", "round"])
    everything = pickups_in_the_logs()
    assert len(marks_of(figure)) == 30
    for mark in marks_of(figure):
        own = [(game, seq) for game, seq, *where in everything if where == [mark["player"], mark["round"]]]
        assert found_by(mark["moments"]).select("game_id", "seq").rows() == own


@pytest.mark.parametrize("measure", ["pile_size", "pickup_size", "pigs"])
def test_a_bar_leads_to_as_many_moments_as_it_counts(measure):
    for by in CHOICES[measure]:
        marks = marks_of(insight(SEASON, ENGLISH, measure, by))
        assert marks
        assert [len(found_by(mark["moments"])) for mark in marks] == [mark["n"] for mark in marks], by


@pytest.mark.parametrize("chart", EVERY_CHART, ids=lambda chart: chart.__name__)
def test_the_marks_of_the_dashboard_each_lead_to_moments_of_their_own(chart):
    queries = {mark["moments"] for mark in marks_of(chart(SEASON, ENGLISH))}
    assert len(queries) > 1
    for query in queries:
        asked = dict(parse_qsl(query))
        assert set(read_search(SEASON, asked).conditions) == set(asked) - {"what", "measure", "by"}
    first_few = [found_by(query) for query in sorted(queries)[-3:]]
    assert len({frame.write_json() for frame in first_few}) == len(first_few)


def test_a_players_turns_are_numbered_among_everybodys():
    everybodys = found_by("what=turn&turn_from=2&turn_to=2&who=Ada")
    assert len(everybodys)
    assert found_by("what=turn&turn_from=2&turn_to=2", SEASON.filter(player="Ada")).equals(everybodys)


def test_another_filter_sends_rows_but_no_specification():
    page = explored(measure="pile_size", by="phase")
    before = page.view["insight"]["chart"]["datasets"]
    page.received.clear()
    page.go("/season/moments?measure=pile_size&by=phase&table_size=4").ask("charts")
    sent = {name for message in page.received if message["kind"] == "update" for name in message["parts"]}
    assert "spec" not in sent
    assert page.view["insight"]["chart"]["datasets"] != before


def test_the_second_menu_offers_only_what_suits_the_first():
    _, by = explored(measure="pigs", by="top").view["insight"]["menus"]
    assert by["value"] == "player"
    assert [value for value, _ in by["choices"]] == list(CHOICES["pigs"])


@pytest.mark.parametrize(("query", "what"), [({}, "wash"), ({"what": "skip"}, "skip")])
def test_the_list_follows_the_measure_until_its_own_kind_is_chosen(query, what):
    kinds, *_ = explored(measure="wash_rate", **query).view["found"]["menus"]
    assert kinds["value"] == what


def test_a_season_of_scores_opens_on_pigs_and_games(tmp_path):
    pp.Library(tmp_path).add_totals({"Ada": 13, "Ben": 10, "Cleo": 7}, date="2026-03-01")
    view = explored(tmp_path).view
    assert view["insight"]["menus"][0]["value"] == "pigs"
    assert [row["cells"][1:] for row in view["found"]["table"]["rows"]] == [
        [["Ada"], ["1"], ["13"]],
        [["Ben"], ["2"], ["10"]],
        [["Cleo"], ["3"], ["7"]],
    ]


def test_an_empty_list_of_moves_says_that_none_are_recorded(tmp_path):
    pp.Library(tmp_path).add_totals({"Ada": 13, "Ben": 10, "Cleo": 7}, date="2026-03-01")
    table = explored(tmp_path, what="wash").view["found"]["table"]
    assert table["how"] == "No moves have been recorded in these games."


def test_an_empty_list_of_losses_says_that_no_game_is_reviewed(tmp_path):
    pp.simulate(3, 28, rules={"rounds": 1}).save(tmp_path / "game.jsonl")
    table = explored(tmp_path, what="loss").view["found"]["table"]
    assert table["how"] == "The coach has reviewed none of these games yet."


VALUES = {"phase": "late", "zone": "slop", "month": "2026-01", "rules": "standard", "who": "Ada", "rival": "Ben"}
VALUES |= dict.fromkeys(["finished", "reviewed", "whole_tables", "with_declared"], "1")


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("what", ["pickup", "round", "game"])
def test_every_condition_in_force_is_on_the_screen(what, lang):
    suitable = {name: VALUES.get(name, "3") for name, one in CONDITIONS.items() if what in one.kinds}
    found = explored(lang=lang, what=what, **suitable).view["found"]
    in_menus = {menu["name"]: menu["value"] for menu in found["menus"]}
    assert {*in_menus, *found["others"]} == {"what", *suitable}
    assert not [words for words in found["others"].values() if "moments." in words or "piles." in words]


def test_a_search_with_no_result_says_so():
    assert "No moment is like that" in explored(what="wash", pile_from=70).view["found"]["table"]["how"]


@pytest.mark.parametrize("query", ["what=dance", "top=99", "pile_to=-1", "month=May", "measure=luck", "by=colour"])
def test_what_is_not_on_offer_is_refused(query):
    _, value = query.split("=")
    assert Page(LOGS, f"/season/moments?{query}").ask("charts").startswith(f'"{value}" ')


def test_rules_that_nobody_played_by_find_nothing():
    assert explored(rules="no such=rule").view["found"]["table"]["rows"] == []
