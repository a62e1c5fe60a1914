"""A published club as its reader meets it, on a phone."""

import os
import shutil
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from tests.browser.screen import (
    cards_of,
    choose_language,
    click,
    expect_cards,
    expect_language,
    expect_seq,
    named,
    serious_violations,
)
from tests.browser.waiting import charts_drawn, expect_value
from tests.club.made_up import with_moves

PLAYERS = ("Wrenna", "영희", "O'Neil & <b>")
GAMES = 4


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    club = pp.Library(tmp_path_factory.mktemp("club"))
    for seed in range(1, GAMES + 1):
        with_moves(club, seed, f"2026-03-0{seed}", names=PLAYERS, rounds=2)
    club.set_club(order="rating")
    return club


@pytest.fixture(scope="module")
def site(club, tmp_path_factory):
    return pp.publish(club.folder, tmp_path_factory.mktemp("host") / "clubs" / "우리 클럽").parent


@contextmanager
def hosted(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@pytest.fixture
def tops(site):
    """The site's address on a disk, and under a sub-path of a static host."""
    with hosted(site.parents[1]) as host:
        sub_path = "/".join(site.as_uri().split("/")[-2:])
        yield {"file": f"{site.as_uri()}/", "host": f"{host}{sub_path}/"}


@pytest.fixture
def phone(phones):
    page = phones("about:blank")
    page.asked = []
    page.on("request", lambda request: request.url.startswith(("blob:", "data:")) or page.asked.append(request.url))
    return page


def game_on(club, row):
    """The game that a row of a list names, by its day."""
    words = row.inner_text()
    return next(game for game in club.season() if words.startswith(game.header.started_at))


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def top_of(element):
    return round(element.bounding_box()["y"])


@pytest.mark.parametrize("where", ["file", "host"])
def test_from_the_standings_to_a_player_a_mark_and_its_moment(phone, club, tops, where):
    phone.goto(f"{tops[where]}index.html")
    phone.locator('[data-table="standings"]').get_by_role("link", name="영희").tap()
    expect(phone.locator(".pp-title-line h2")).to_have_text("영희")
    charts_drawn(phone)
    assert fits(phone)

    wins = [game for game in club.season() if PLAYERS.index("영희") in game.winners]
    places = phone.locator('[data-chart="places"]')
    places.evaluate("(chart) => chart.scrollIntoView({ block: 'center' })")
    assert phone.evaluate("scrollY") > 20
    left_at = top_of(places)
    places.locator(".mark-rect.role-mark path").first.tap(force=True)
    expect(phone.locator(".pp-heading .pp-aside")).to_have_text("영희 · Place 1")
    rows = phone.locator(".pp-rows tbody tr")
    expect(rows).to_have_count(len(wins))
    assert game_on(club, rows.last).game_id == wins[-1].game_id
    assert fits(phone)

    named(rows.last, "found").tap()
    expect_seq(phone, wins[-1].state.seq)
    expect_cards(phone, cards_of(wins[-1].state))
    expect(phone.locator(".pp-columns")).to_contain_text(str(wins[-1].pigs[PLAYERS.index("영희")]))

    phone.go_back()
    expect(rows).to_have_count(len(wins))
    phone.go_back()
    charts_drawn(phone)
    expect_value(phone, lambda: abs(top_of(places) - left_at) <= 1, True)
    assert [address for address in phone.asked if not address.startswith(tops[where])] == []


def test_a_marks_moments_are_stepped_through_from_game_to_game(phone, phones, club, tops):
    pickups = club.season().events.filter(type="picked_up", player="Wrenna")
    phone.goto(f"{tops['file']}index.html")
    charts_drawn(phone)
    phone.locator('[data-chart="pickup_rates"] .mark-rect.role-mark path[aria-label*="Wren"]').first.tap(force=True)
    expect(named(phone, "count")).to_have_text(f"20 of {len(pickups)} moments")
    assert serious_violations(phone) == []
    phone.trouble[:] = [one for one in phone.trouble if "style.css" not in one]  # the checker may not fetch it
    click(phone, "step-through")
    expect_seq(phone, pickups["seq"][0])
    click(phone, "moment-after")
    expect(named(phone, "moment-number")).to_have_value("2")
    named(phone, "moment-number").fill("20")
    named(phone, "moment-number").press("Enter")

    game_id, seq = pickups["game_id", "seq"].row(-1)
    cards = cards_of(club.season().game(game_id).state_at(seq))
    expect_seq(phone, seq)
    expect_cards(phone, cards)
    friend = phones(phone.url)
    expect(named(friend, "moment-number")).to_have_value("20")
    expect_cards(friend, cards)
    phone.go_back()
    expect(named(phone, "count")).to_be_visible()


def test_a_record_leads_to_its_moment(phone, club, tops):
    pickups = club.season().turns.sort("picked_up", descending=True, maintain_order=True)
    phone.goto(f"{tops['file']}index.html")
    charts_drawn(phone)
    phone.locator('[data-table="records"]').get_by_role("link", name="Biggest pickup").tap()
    expect(phone.locator(".pp-caption")).to_contain_text(f"{pickups['picked_up'][0]} cards")
    expect(phone.locator(".pp-caption")).to_contain_text(pickups["player"][0])


def test_the_language_follows_the_reader_along_the_bar_and_back(phone, tops):
    phone.goto(f"{tops['file']}index.html")
    click(phone, "go-games")
    expect(named(phone, "open-game")).to_have_count(GAMES)
    choose_language(phone, "ko")
    phone.go_back()
    expect(phone.locator('[data-table="standings"]')).to_contain_text("레이팅")
    for section in ("learn", "puzzles", "games"):
        click(phone, f"go-{section}")
        expect(named(phone, f"go-{section}")).to_have_attribute("aria-current", "page")
        expect_language(phone, "ko")
        assert fits(phone)
    named(phone, "search").fill("03-02")
    click(phone, "open-game")
    expect(phone.locator(".pp-board-head")).to_contain_text("2026. 3. 2.")
    phone.go_back()
    expect(named(phone, "search")).to_have_value("03-02")


def test_no_spoilers_follows_the_reader_too(phone, tops):
    phone.goto(f"{tops['file']}games.html")
    named(phone, "no-spoilers").check()
    expect(phone.locator(".pp-result").first).not_to_contain_text("pigs")
    click(phone, "go-standings", "show-results")
    expect(phone.locator('[data-table="standings"]')).to_be_visible()


@pytest.mark.parametrize("fragment", ["of=index&what=never", "of=../../outside&what=pickup"])
def test_a_link_to_a_list_that_is_not_there_says_so(phone, tops, fragment):
    phone.goto(f"{tops['file']}moments.html#{fragment}")
    expect(phone.get_by_role("alert")).to_contain_text("no such list")
    assert all(address.startswith(tops["file"]) for address in phone.asked)


def test_the_first_page_is_light(phone, site, tops):
    phone.goto(f"{tops['host']}index.html")
    charts_drawn(phone)
    files = [site.parents[1] / Path(unquote(urlsplit(address).path)).relative_to("/") for address in phone.asked]
    assert sum(file.stat().st_size for file in files) < 1_000_000
    assert "moments" not in {file.parent.name for file in files}


def test_standings_by_rating_show_whole_names_and_the_rating(phone, tops):
    phone.goto(f"{tops['file']}index.html")
    standings = phone.locator('[data-table="standings"]')
    expect(standings.get_by_role("columnheader", name="Rating")).to_be_in_viewport(ratio=1)
    lines = """(link) => {
      const words = document.createRange();
      words.selectNodeContents(link);
      return words.getClientRects().length;
    }"""
    assert standings.get_by_role("link", name="Wrenna").evaluate(lines) == 1
    assert standings.locator(".pp-sideways").evaluate("(table) => table.scrollWidth - table.clientWidth") == 0


def test_the_second_tap_on_a_link_presses_nothing_on_the_next_page(phone, tops):
    phone.goto(f"{tops['file']}games.html")
    box = named(phone, "open-game").nth(2).bounding_box()
    touch = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session = phone.context.new_cdp_session(phone)

    def tap(at):
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [touch], "timestamp": at})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": at + 0.05})

    first = time.time()  # the taps carry their times, however long the page takes
    tap(first)
    expect(phone.locator(".pp-stage")).to_be_visible()
    phone.evaluate("""() => {
      window.taps = { made: 0, let_through: 0 };
      addEventListener("click", () => taps.made++, { capture: true });
      document.querySelector(".pp-stage").addEventListener("click", () => taps.let_through++, { capture: true });
    }""")
    tap(first + 0.25)
    expect_value(phone, lambda: phone.evaluate("taps"), {"made": 1, "let_through": 0})
    tap(first + 2)
    expect_value(phone, lambda: phone.evaluate("taps"), {"made": 2, "let_through": 1})


def test_a_reload_is_enough_after_publishing_again(browser, club, site, tmp_path):
    """A browser keeps a week-old script for hours, and a reload renews only the page."""
    later = pp.Library(shutil.copytree(club.folder, tmp_path / "logs"))
    again = shutil.copytree(site, tmp_path / "site")
    for file in again.rglob("*"):
        os.utime(file, (0, time.time() - 7 * 24 * 3600))
    # Routing, which the other tests' pages have, turns the cache off.
    with hosted(again) as top, browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{top}moments.html#of=index&what=pickup&who=Wrenna&measure=pickup_rate&by=player")
        expect(named(page, "count")).to_be_visible()
        page.goto(f"{top}games.html")
        expect(named(page, "open-game")).to_have_count(GAMES)

        new = with_moves(later, 9, "2026-03-09", names=PLAYERS, rounds=1)
        pp.publish(later.folder, again)
        page.reload()
        named(page, "open-game").first.click()
        expect(page.locator(".pp-board-head")).to_contain_text("9 Mar")
        page.goto(f"{top}moments.html#of=index&what=pickup&who=Wrenna&measure=pickup_rate&by=player")
        pickups = later.season().events.filter(type="picked_up", player="Wrenna")
        assert new.game_id in pickups["game_id"]
        expect(named(page, "count")).to_have_text(f"20 of {len(pickups)} moments")
