"""Who counts, and for whom."""

import shutil
import warnings

import pytest

import pigpile_replay as pp
from pigpile_replay.library import totals as entering
from tests.club.made_up import NAMES, bring, by_rounds, practise, record_scores, rounds, stats, totals, with_moves
from tests.helpers import ROOT, run, unpacked
from tests.page import Page

MEMBERS = {"Ada": 11, "Ben": 10, "Wren": 9}
ONE_GAME = (1, {"Ada": (1, 11), "Ben": (1, 10), "Wren": (1, 9)})


@pytest.fixture
def practised(club):
    club.add_totals(MEMBERS, date="2026-03-06")
    practise(club.folder)
    return club


def dashboard(club, address):
    page = Page(club.folder, address)
    page.ask("charts")
    return page.view


def test_a_game_against_bots_stays_out_of_the_standings(practised):
    assert stats(practised) == ONE_GAME
    assert "1 game with a bot at the table is left out" in run("stats", practised.folder).stderr
    assert stats(practised, "--player", "Wren") == (1, {"Wren": (1, 9)})
    assert dashboard(practised, "/season")["charts"]["scope"] == "2026-03-06 · 1 game · 5 rounds"


def test_a_game_against_bots_stays_out_of_the_post(practised):
    assert "Results of 2026-03-06\nGame 1: 🏆 Ada 11, Ben 10, Wren 9\n\n" in pp.post(practised.folder).text


def test_where_the_club_lets_them_count_a_bot_is_still_no_member(practised):
    practised.set_club(count_bots=True)
    bots = {"Ada (steady)": (1, 0), "Ben (steady)": (1, 0)}
    assert stats(practised) == (2, ONE_GAME[1] | bots | {"Wren": (2, 9)})


def test_with_no_game_of_people_only_the_games_against_bots_count(club):
    practise(club.folder)
    assert stats(club) == (1, dict.fromkeys(("Wren", "Ada", "Ben"), (1, 0)))


def test_a_persons_own_page_has_their_games_against_bots(practised):
    pages = {name: dashboard(practised, f"/season/player?player={name}")["charts"] for name in ("Wren", "Ada")}
    tables = [block for page in pages.values() for block in page["blocks"] if block["name"] == "games"]
    assert [len(table["rows"]) for table in tables] == [2, 1]
    assert pages["Wren"]["notes"][0].startswith("This page includes 1 game with a bot")


def test_a_mark_on_a_persons_own_page_leads_to_their_games_against_bots(club):
    game = with_moves(club, 1, "2026-03-06")
    game.path.write_bytes(game.data.replace(b'"bots": null', b'"bots": [null, "steady", null, null]'))
    club.add_totals({"Wren": 11, "Mabel": 10, "Juno": 9}, date="2026-03-13")
    page = dashboard(club, "/season/player?player=Wren")["charts"]
    _, explore = page["onward"]
    [rivals] = [block["datasets"]["rows"] for block in page["blocks"] if block["name"] == "head_to_head"]
    [mabel] = [row for row in rivals if row["rival"] == "Mabel"]
    found = dashboard(club, f"{explore}&{mabel['moments']}")["found"]
    assert len(found["table"]["rows"]) == mabel["n"] == 2


def test_the_frames_have_the_games_against_bots(practised):
    assert practised.season().games.filter(player="Wren").height == 2


def test_somebody_who_has_only_played_bots_has_no_games_where_those_are_left_out(practised):
    practise(practised.folder, ("Piet", "Ada", "Ben"))
    assert dashboard(practised, "/season/player?player=Piet&count_bots=0")["charts"]["blocks"] == []


def test_somebody_who_has_only_played_bots_has_a_page(practised):
    practise(practised.folder, ("Piet", "Ada", "Ben"))
    page = dashboard(practised, "/season/player?player=Piet")["charts"]
    assert (page["title"], [tile["value"] for tile in page["tiles"][:2]]) == ("Piet", ["–", "1"])


def test_only_games_of_people_can_stand_in_the_way_of_a_merge(club):
    shutil.copytree(ROOT / "logs", club.folder)
    club.add_totals({"Ada": 11, "철수": 10, "Wren": 9}, date="2026-03-06")
    club.add_totals({"Ben": 11, "영희": 10, "Wren": 9}, date="2026-03-13")
    practise(club.folder)
    club.merge("Ben", "Ada")
    club.merge("영희", "철수")
    assert stats(club) == (2, {"Ada": (2, 22), "철수": (2, 20), "Wren": (2, 18)})
    assert stats(club, "--source", "all", "--lessons")[1]["철수"] == (2, 20)


def test_a_club_with_games_hears_nothing_of_the_samples(club, tmp_path):
    shutil.copytree(ROOT / "logs", club.folder)
    assert "simulated" in run("stats", club.folder).stderr
    bring(club, by_rounds(("2026-03-06", rounds(1))))
    with warnings.catch_warnings(action="error"):
        club.season()
    assert run("stats", club.folder, "--out", tmp_path / "report.html").stderr.startswith("Wrote")
    assert unpacked((tmp_path / "report.html").read_bytes())["dashboards"]["en"]["notes"] == []

    def choices(address):
        filters = dashboard(club, address)["filters"]
        return {one["name"]: [choice[0] for choice in one["choices"]] for one in filters if one["choices"] != "date"}

    assert choices("/season")["player"] == ["", *sorted(NAMES)]
    assert choices("/season")["bot"] == ["", "none"]
    assert "철수" in choices("/season?source=simulated")["player"]


def test_a_guest_who_is_merged_into_a_member_leaves_the_member_ranked(club):
    club.add_totals(MEMBERS, date="2026-03-06")
    club.add_totals({"Guy": 11, "Ben": 10, "Wren": 9}, date="2026-03-13")
    club.set_club(guests=["Guy"])

    def guests():
        return club.season().standings().filter("guest")["player"].to_list()

    club.merge("Guy", "Ada")
    club.set_club(guests=club.club.guests)
    assert (guests(), club.season().standings()["player", "rank"].row(0)) == ([], ("Ada", 1))
    club.separate("Guy")
    assert guests() == ["Guy"]
    club.merge("Guy", "Guy Smith")
    assert guests() == ["Guy Smith"]


ONE_PERSON_TWICE = ["Ada", "Adaline", "Ben"]
TABLE = "Ada,Adaline,Ben\n11,10,9\n"
FORM = {"players": ONE_PERSON_TWICE, "bots": [None] * 3, "rules": {}, "title": "", "scores_only": False}


def refusal(action, *arguments, **named):
    with pytest.raises(pp.PigPileError) as caught:
        action(*arguments, **named)
    return str(caught.value)


def import_as_one_log(club):
    table = club.folder.parent / "club.csv"
    table.write_text(TABLE)
    return run("import", table, "--out", club.folder / "one.jsonl", status=1).stderr


def upload_a_log(club):
    log = pp.Library(club.folder.parent / "other").add_totals(dict(zip(ONE_PERSON_TWICE, (11, 10, 9), strict=True)))
    return str(Page(club.folder, "/import").ask("upload", log.data, name="log.jsonl"))


def rename_below_the_folder(club):
    (game,) = club.games
    (club.folder / "spring").mkdir()
    game.path.rename(club.folder / "spring" / "first.jsonl")
    return refusal(club.edit, game.game_id, rename={"Wren": "Adaline"})


WAYS_IN = {
    "Record's totals": lambda club: Page(club.folder, "/record").do("start", **FORM, totals=[11, 10, 9]),
    "Record": lambda club: Page(club.folder, "/record").do("start", **FORM),
    "Play": lambda club: Page(club.folder, "/play").do("start", **FORM),
    "an import": lambda club: bring(club, TABLE, status=1).stderr,
    "an import as one log": import_as_one_log,
    "an upload": upload_a_log,
    "pigpile edit": lambda club: run("edit", club.games[0].path, "--rename", "Wren=Adaline", status=1).stderr,
    "an edit below the folder": rename_below_the_folder,
    "pp.record": lambda club: refusal(pp.record, ONE_PERSON_TWICE, out=club.folder / "one.jsonl"),
    "pp.play": lambda club: refusal(pp.play, ONE_PERSON_TWICE, out=club.folder / "one.jsonl"),
    "add_totals": lambda club: refusal(club.add_totals, {"Ada": 11, "Adaline": 10, "Ben": 9}),
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_two_names_of_one_person_are_refused_at_one_table(way, club):
    game = club.add_totals(MEMBERS, date="2026-03-06")
    club.merge("Ada", "Adaline")
    assert "Ada and Adaline are both names of Adaline" in WAYS_IN[way](club)
    assert club.games == [game]


def test_names_that_have_since_been_merged_cannot_be_put_back(club):
    game = club.edit(club.add_totals({"Ada": 11, "Adaline": 10, "Ben": 9}), rename={"Adaline": "Wren"})
    club.merge("Ada", "Adaline")
    page = Page(club.folder, f"/games/{game.game_id}/edit")
    assert "both names of" in page.do("put_back", seen=page.view["version"], seq=page.view["corrections"][0]["seq"])
    assert club.games == [game]


def test_damaged_settings_hide_no_recorded_result(club):
    game = record_scores(club, rounds(1))
    (club.folder / "pigpile-club.json").write_text("{")
    assert Page(club.folder, f"/record/{game.game_id}").view["screen"] == "record"


def test_damaged_settings_refuse_totals_before_they_are_saved(club):
    club.folder.mkdir()
    (club.folder / "pigpile-club.json").write_text("{")
    with pytest.raises(pp.LogError, match="settings cannot be read"):
        club.add_totals(MEMBERS)
    assert club.games == []


def test_a_post_has_the_whole_night_past_midnight(club):
    for seed, time in enumerate(["2026-02-27T20:00", "2026-03-06T22:40", "2026-03-06T23:30", "2026-03-07T00:20"]):
        with_moves(club, seed, f"{time}:00+09:00", rounds=1)
    text = pp.post(club.folder).text
    assert "Results of 2026-03-06" in text
    assert text.count("Game ") == 3
    ranks_before = dict(club.season().filter(until="2026-03-01").standings()["player", "rank"].rows())
    moved = club.season().standings()["player", "rank", "movement"].rows()
    assert [movement for _, _, movement in moved] == [ranks_before[player] - rank for player, rank, _ in moved]


def test_a_named_season_has_the_whole_of_its_last_night(club):
    for seed, time in enumerate(["2026-03-06 23:30", "2026-03-07 00:20", "2026-03-07 19:00"]):
        club.add_totals(totals(rounds(seed)), date=time)
    club.add_season("Winter", until="2026-03-06")
    club.add_season("Spring", since="2026-03-07")
    club.add_season("Always")
    assert [len(club.season(name)) for name in ("Winter", "Spring", "Always")] == [2, 1, 3]


def test_an_unknown_season_is_refused_with_the_seasons_or_the_way_to_add_one(club):
    club.add_totals(MEMBERS)
    said = run("stats", club.folder, "--season", "Spring", status=1).stderr
    assert 'no season "Spring", since the club has named none yet. Add it under Season ▸ Club.' in said
    club.add_season("Winter")
    assert "seasons are: Winter" in run("stats", club.folder, "--season", "Spring", status=1).stderr


def test_a_game_that_is_entered_after_midnight_keeps_the_day_that_was_typed(club, monkeypatch):
    record_scores(club, rounds(1), "2026-03-05 20:00")
    monkeypatch.setattr(entering, "now", lambda _: "2026-03-07T00:30:00+09:00")
    club.add_totals(MEMBERS, date="2026-03-06")
    assert "Results of 2026-03-06\nGame 1: 🏆 Ada 11" in pp.post(club.folder).text
