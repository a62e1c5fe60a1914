"""The screens that add, correct and remove games, and recording on the night."""

import pytest

import pigpile_replay as pp
from tests.helpers import ROOT, contents
from tests.page import Page, enter, page_of, recorder

TABLE = (ROOT / "tests/score-tables/before-date-fix.csv").read_bytes()
FORM = {"bots": [], "rules": {}, "title": "", "scores_only": False}


def preview(folder, data=TABLE):
    page = Page(folder, "/import")
    assert page.ask("upload", data, name="club.csv") is None
    return page


def confirm(page):
    return page.do("import", seen=page.view["preview"]["version"])


def save(page, **changes):
    details = page.view["details"]
    form = {"title": details["title"], "date": details["started_at"][:10], "players": details["players"]}
    form |= {"scores": details["scores"], "dealer": page.view["dealer"], "seen": page.view["version"]}
    return page.do("save_details", **form | changes)


def edit(page):
    return Page(page.app, f"/games/{page.game.game_id}/edit")


def caption(page):
    texts, tail = page.view["scenes"]["texts"], page.view["tail"]
    return (texts[: tail["since"][1]] + tail["texts"] if tail else texts)[page.scenes[-1]["text"]][0]


def test_a_table_is_written_only_on_confirmation(tmp_path):
    page = preview(tmp_path)
    assert (page.view["preview"]["players"][0], contents(tmp_path)) == (["Wren", 2, 1, 15], {})
    assert page.go(f"{page.path}?role-Juno=skip").view["preview"]["problem"]
    assert [confirm(page.go(page.path)) for _ in range(2)] == ["", ""]
    assert len(contents(tmp_path)) == 2


def test_two_imports_are_undone_in_turn(tmp_path):
    page = preview(tmp_path)
    confirm(page)
    again = preview(page.app, TABLE.replace(b"03-31", b"03-13"))
    assert again.view["preview"]["games"][0]["remarks"][0][0] == "date 2026-03-31 → 2026-03-13"
    confirm(again)
    again.do("undo_import")
    assert pp.Library(tmp_path).games[0].events[0].started_at == "2026-03-31"
    page.do("undo_import")
    assert (contents(tmp_path), len(pp.Library(tmp_path).trash)) == ({}, 1)


def test_a_preview_that_is_out_of_date_or_lost_writes_nothing(tmp_path):
    late = preview(tmp_path, TABLE.replace(b"03-31", b"03-13"))
    confirm(preview(tmp_path))
    before = contents(tmp_path)
    assert "folder has changed" in confirm(late)
    assert contents(tmp_path) == before
    assert late.view["preview"]["corrected"] == 1
    assert Page(tmp_path, late.path).view["lost"]


def test_putting_a_correction_back_keeps_the_rounds_played_since(tmp_path):
    table = page_of(pp.record(list("ABC"), tmp_path, scores_only=True))
    table.do("result", first=0, second=1, most=[])
    page, late = edit(table), edit(table)
    seen = late.view["version"]
    assert "No round can end" in save(page, scores=[[3, 3, 0]])
    assert save(page, scores=[[1, 2, 3]], players=["A", "B", "Cleo"]) == ""
    assert "changed elsewhere" in save(late, seen=seen, title="Mine")
    assert table.view["scores"] == [[1, 2, 3]]
    table.do("result", first=1, second=0, most=[])
    (correction,) = page.view["corrections"]
    assert [said[0] for said in correction["changes"]] == ["name C → Cleo", "round 1: A 3 → 1, Cleo 1 → 3"]
    page.do("put_back", seen=page.view["version"], seq=correction["seq"])
    assert (table.view["scores"], table.view["scenes"]["players"]) == ([[3, 2, 1], [2, 3, 1]], list("ABC"))


def test_the_list_finds_a_game_by_its_corrected_title(tmp_path):
    page = edit(recorder(tmp_path))
    save(page, title="Cup final")
    assert Page(tmp_path, "/games?search=cup").view["total"] == 1


def test_a_removal_is_undone(tmp_path):
    page = edit(recorder(tmp_path))
    page.do("remove")
    assert (page.view["unfinished"], page.view["in_trash"]) == ([], 1)
    assert [page.do("restore", file=file) for file in [page.view["removed"]["file"]] * 2 + ["../x"]] == [""] * 3
    assert (len(page.view["unfinished"]), page.view["removed"]) == (1, None)


def test_a_false_start_is_put_right(tmp_path):
    page = edit(recorder(tmp_path))
    assert save(page, players=["A", "Cy", "B"], dealer=2) == ""
    assert (page.view["screen"], page.game.state.turn, page.game.state.seats[0].face_up) == ("record", 2, (10, 11, 12))
    assert save(page := edit(page), players=list("ABCD"), dealer=3) == ""
    (game,) = pp.Library(tmp_path).games
    assert (game.players, game.state.dealer, page.game) == (list("ABCD"), 3, game)


def test_the_next_game_remembers_the_last_ones_set_up(tmp_path):
    pp.Library(tmp_path).add_totals({"Old": 11, "Ada": 10, "Ben": 9}, date="2020-01-01")
    Page(tmp_path, "/record").do("start", **FORM | {"players": ["Ada", "Ben", "Cleo"], "scores_only": True})
    form = Page(tmp_path, "/record").view
    assert (form["last_players"], form["keeps"], form["club"][3:]) == (["Ada", "Ben", "Cleo"], "scores", ["Old"])


def test_a_resumed_game_still_takes_scores_only(tmp_path):
    first = Page(tmp_path, "/record")
    first.do("start", **FORM | {"players": ["Ada", "Ben", "Cleo"], "scores_only": True})
    assert Page(tmp_path, first.path).view["scores_only"]


def test_totals_are_entered_on_the_form(tmp_path):
    page, form = Page(tmp_path, "/record"), FORM | {"players": list("ABC")}
    assert "add up to 31" in page.do("start", **form, totals=[12, 10, 9])
    assert contents(tmp_path) == {}
    message = page.input("start", **form, totals=[11, 10, 9], date="2026-03-06")
    page.send(**message)
    Page(tmp_path, "/record").send(**message)
    assert (page.view["just_entered"]["players"], page.view["keeps"]) == (["A 11", "B 10", "C 9"], "totals")
    (game,) = pp.Library(tmp_path).games
    page.go(f"/games/{game.game_id}").ask("charts")
    assert page.view["charts"]["result"]["text"].startswith("A won with 11 pigs")


@pytest.mark.parametrize(
    ("what", "fields", "said", "undoes"),
    [
        ("enter", {"cards": [2], "anyway": True}, "Allowed: B plays a 2 on a 9.", "the correction"),
        ("fix", {"turn": 2}, "Put right: it is C's turn.", "the correction"),
        (
            "forgot",
            {"seat": 0},
            "Put right: A holds 3 cards, not 4 and the draw pile has 50, not 49.",
            "the correction",
        ),
        ("enter", {"cards": [], "take": True}, "B takes the pile of 1 card.", "B's pickup"),
    ],
)
def test_a_slip_is_named_wherever_it_is_shown(what, fields, said, undoes, tmp_path):
    table = enter(recorder(tmp_path), [9])
    assert table.view["undoes"][0] == "A's 9"
    assert table.do(what, **fields) == ""
    assert (caption(table), table.view["undoes"][0]) == (said, undoes)


@pytest.mark.filterwarnings("ignore:This has the same day")
def test_an_open_season_follows_what_the_clubs_page_settles(tmp_path):
    club = pp.Library(tmp_path)
    for name, day in (("Hugo", "06"), ("Hugo", "06"), ("Hgo", "13")):
        club.add_totals({name: 11, "Ben": 10, "Cleo": 9}, date=f"2026-03-{day}")
    page = Page(tmp_path, "/season/club")
    (season := Page(page.app, "/season")).ask("charts")
    twins, names = page.view["doubts"]
    page.do("settle", keys=twins["keys"], different=True)
    page.do("merge", name=names["keys"][0], into=names["keys"][1])
    page.do("set_guest", name="Ben", guest=True)
    assert page.view["doubts"] == []
    assert not season.poll()["charts_current"]
    season.ask("charts")
    assert [row["cells"][1] for row in season.view["charts"]["blocks"][0]["rows"]] == [
        ["Hugo"],
        ["Cleo"],
        ["Ben", "guest"],
    ]
