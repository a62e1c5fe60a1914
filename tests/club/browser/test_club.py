"""A club's season in the app, on a phone."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from scripts.lab_driver import offline_page
from scripts.made_up_club import score_table
from scripts.screen_tour import club_screens
from tests.browser.screen import click, downloaded, main_actions, named, out_of_view, serious_violations
from tests.browser.waiting import arrived
from tests.helpers import run

TABLE = """Date,Round,Wren,Otis,Hugo,다온
2026-03-06,1,3,2,1,0
,2,3,0,2,1
,3,3,2,0,1
,4,0,3,2,1
,5,2,1,0,3

Date,Wren,Otis,Hgo,다온
2026-03-13,5,12,7,6
"""


# Resolves once the fonts are in, nothing moves, and the page has been painted.
DRAWN = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  await document.fonts.ready;
  do await frame(); while (document.getAnimations().some((one) => one.playState === "running"));
  await frame();
}"""


def upload(page, app, text):
    page.goto(app.link("/import"))
    named(page, "file").set_input_files({"name": "봄.csv", "mimeType": "text/csv", "buffer": text.encode("cp949")})


def expect_standings(page, *rows):
    """Each row is a name, games, wins and pigs."""
    cells = page.locator("[data-table=standings] td:nth-child(n+2):nth-child(-n+5)")
    expect(cells).to_have_text([word for row in rows for word in row.split()])


def test_a_season_from_its_table_to_its_image(page, app):
    page.set_viewport_size({"width": 390, "height": 700})
    for sample in app.logs.glob("*.jsonl"):
        sample.unlink()
    club = pp.Library(app.logs)

    upload(page, app, TABLE)
    expect(page.get_by_text("Read 2 games: 2 new")).to_be_visible()
    page.reload()
    expect(named(page, "role-Otis")).to_have_value("pigs")
    assert club.games == []
    named(page, "confirm").dblclick()
    named(page, "undo").wait_for()
    page.goto(app.link("/season"))
    expect_standings(page, "Otis 2 1 20", "Wren 2 1 16", "Hgo 1 0 7", "다온 2 0 12", "Hugo 1 0 5")

    # A misspelt name.
    click(page, "check", "count-as-Hugo", "standings")
    expect_standings(page, "Otis 2 1 20", "Wren 2 1 16", "Hugo 2 0 12", "다온 2 0 12")

    # A wrong score: an impossible correction is refused, and the right one keeps the later rounds.
    page.goto(app.link("/games?search=Hugo"))
    page.locator('[data-name^="edit-"]').click()
    named(page, "score-0-0").fill("2")
    click(page, "save")
    expect(page.locator(".pp-problem")).to_contain_text("No round can end")
    named(page, "score-0-1").fill("3")
    click(page, "save")
    expect(page.get_by_text("round 1: Wren 3 → 2, Otis 2 → 3")).to_be_visible()
    page.goto(app.link("/season"))
    right = ("Otis 2 1 21", "Wren 2 1 15", "Hugo 2 0 12", "다온 2 0 12")
    expect_standings(page, *right)

    # Somebody enters the second night again, as totals.
    page.goto(app.link("/record"))
    click(page, "keeps-totals", "seat-Otis", "seat-다온", "seat-Wren", "seat-Hugo")
    for seat, pigs in enumerate(["12", "6", "5", "7"]):
        named(page, f"pigs-{seat}").fill(pigs)
    named(page, "date").fill("2026-03-13")
    named(page, "start").dblclick()
    expect(page.locator(".pp-problem")).to_contain_text("Is this another game?")
    click(page, "not-again")
    expect(named(page, "pigs-0")).to_have_value("")
    assert len(club.games) == 2

    # Another program adds it all the same. It counts once, and the open page asks.
    page.goto(app.link("/season"))
    expect_standings(page, *right)
    with pytest.warns(pp.LogWarning):
        club.add_totals({"Otis": 12, "다온": 6, "Wren": 5, "Hugo": 7}, date="2026-03-13")
    named(page, "check").wait_for()
    expect_standings(page, *right)
    click(page, "check", "remove-twin", "standings")
    arrived(page)
    expect_standings(page, *right)
    expect(named(page, "check")).to_have_count(0)

    # The wrong game is removed, and that is undone: at once, and then from the trash.
    page.goto(app.link("/games?search=2026-03-06"))
    page.locator('[data-name^="edit-"]').click()
    click(page, "remove", "undo")
    expect(page.locator(".pp-game")).to_have_count(2)
    page.locator('[data-name^="edit-"]').last.click()
    click(page, "remove", "trash")
    expect(named(page, "restore")).to_have_count(2)
    page.locator("li", has_text="6 Mar").locator("[data-name=restore]").click()
    expect(named(page, "restore")).to_have_count(1)
    page.goto(app.link("/season"))
    expect_standings(page, *right)

    click(page, "post")
    expect(named(page, "post-text")).to_have_value(re.compile(r"1\. Otis"))
    image = downloaded(page, named(page, "save-image"))
    assert image.startswith(b"\x89PNG")
    assert int.from_bytes(image[16:20]) == 1080
    assert len(image) > 20_000


def test_a_refusal_at_the_foot_of_a_form_comes_into_view(page, app):
    page.goto(app.link("/record"))
    click(page, "keeps-totals")
    for seat, name in enumerate(["Wren", "Otis", "Hugo"]):
        named(page, f"name-{seat}").fill(name)
        named(page, f"pigs-{seat}").fill("66")
    page.set_viewport_size({"width": 390, "height": 500})
    named(page, "start").evaluate("(button) => (button.scrollIntoView(false), button.click())")
    expect(page.locator(".pp-problem")).to_be_in_viewport(ratio=1)


def test_a_tables_correction_can_be_undone(page, app):
    upload(page, app, TABLE)
    click(page, "confirm")
    named(page, "undo").wait_for()
    upload(page, app, TABLE.replace("5,12,7,6", "12,5,7,6"))
    expect(page.get_by_text("Wren 5 → 12").first).to_be_visible()

    def totals():
        return [[seat.pigs for seat in game.state.seats] for game in pp.Library(app.logs).games if game.totals_only]

    click(page, "confirm")
    named(page, "undo").wait_for()
    assert totals() == [[12, 5, 7, 6]]
    click(page, "undo")
    named(page, "confirm").wait_for()
    assert totals() == [[5, 12, 7, 6]]


def test_a_decision_in_a_preview_outlives_a_reload(page, app):
    upload(page, app, TABLE)
    click(page, "confirm")
    named(page, "undo").wait_for()
    upload(page, app, TABLE.replace("5,12,7,6", "12,5,7,6"))
    decision = page.locator("[data-status=differs] select")
    decision.select_option("add")
    expect(named(page, "confirm")).to_have_text("Add 1 game")
    page.reload()
    expect(decision).to_have_value("add")
    click(page, "confirm")
    named(page, "undo").wait_for()
    expect(page.locator("[data-status=differs]")).to_contain_text("Added")
    assert len(pp.load_all(app.logs)) == 3


def test_a_form_that_has_been_open_for_long_resets_no_other_setting(page, app):
    page.goto(app.link("/season/club"))
    named(page, "club-name").fill("Hogs")
    (club := pp.Library(app.logs)).set_club(order="pigs")
    expect(named(page, "order")).to_have_value("pigs")
    click(page, "count-bots", "save")
    named(page, "undo").wait_for()
    assert (club.club.name, club.club.order, club.club.count_bots) == ("Hogs", "pigs", True)


def test_an_open_season_comes_back_with_its_folder(page, app):
    pp.Library(app.logs).add_totals({"Wren": 11, "Otis": 10, "Hugo": 9})
    page.goto(app.link("/season"))
    expect_standings(page, "Wren 1 1 11", "Otis 1 0 10", "Hugo 1 0 9")
    moved = app.logs.rename(app.home / "moved")
    expect(page.locator(".pp-problem")).to_contain_text("no longer there")
    pp.Library(moved).add_totals({"Wren": 12, "Otis": 10, "Hugo": 8})
    moved.rename(app.logs)
    expect_standings(page, "Wren 2 2 23", "Otis 2 0 20", "Hugo 2 0 17")
    expect(page.locator(".pp-problem")).to_have_count(0)


@pytest.mark.parametrize(("lang", "scheme"), [("en", "light"), ("ko", "dark")])
def test_the_clubs_screens_are_usable_on_a_phone(browser, app, lang, scheme):
    page = offline_page(browser, 390, 700, has_touch=True, locale=lang, color_scheme=scheme, reduced_motion="reduce")
    for name in club_screens(page, app):
        arrived(page)
        page.evaluate(DRAWN)
        wide = page.evaluate("document.documentElement.scrollWidth - innerWidth")
        misfits = set(out_of_view(page.locator(".pp"))) - {"the page scrolls"}  # lists may be long
        assert (name, wide, list(misfits), serious_violations(page)) == (name, 0, [], [])
        is_to_read = name in ("player", "trash", "totals-board")
        assert (name, len(main_actions(page.locator(".pp")))) == (name, 0 if is_to_read else 1)
    assert page.trouble == []
    page.context.close()


def test_a_saved_report_fits_a_phone(page, tmp_path):
    names = ["Maximiliana Featherstonehaugh", "돼지를 사랑하는 김철수 선수", *"ABCDEFGHIJ"]
    (tmp_path / "club.csv").write_text(score_table(Random(2), dict.fromkeys(names, 0), nights=10), "utf-8")
    club = pp.Library(tmp_path / "logs")
    club.import_file(tmp_path / "club.csv")
    club.set_club(name="Friday <pigs>")
    run("stats", club.folder, "--since=2026-02-01", "--out", tmp_path / "report.html")
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto((tmp_path / "report.html").as_uri())
    page.locator("[data-chart] svg").first.wait_for()
    expect(page.locator(".pp-screen-title")).to_contain_text(["Friday <pigs>2026-02-06 – 2026-03-13"])
    overflow = "(node) => node.scrollWidth - node.clientWidth"
    assert [page.locator(part).evaluate(overflow) for part in ("html", "[data-table=standings] .pp-sideways")] == [0, 0]
