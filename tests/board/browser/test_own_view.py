"""A reader sees the hands that they chose to see, and no others."""

import pigpile_replay as pp
from tests.browser.screen import cards_of, cards_shown, expect_seq, named
from tests.helpers import run
from tests.page import start


def test_two_tabs_on_one_game_each_keep_their_own_perspective(app, page):
    game = pp.load(app.logs / "simulated-10.jsonl")
    tabs = [page, page.context.new_page()]
    for seat, tab in enumerate(tabs):
        tab.goto(app.link(f"/games/{game.game_id}?seq=120"))
        named(tab, "eyes").select_option(str(seat))
        tab.wait_for_url(f"**eyes={seat}*")
    for seat, tab in enumerate(tabs):
        tab.reload()
        expect_seq(tab, 120)
        assert cards_shown(tab) == cards_of(game.state_at(120), seat)


def test_the_export_of_an_unfinished_played_game_shows_no_hand_at_any_address(page, tmp_path):
    game = start(tmp_path, "play").game
    run("export", game.path, "--html", tmp_path / "page.html")
    for eyes in ("", "all", "hindsight", "0"):
        page.goto("about:blank")
        page.goto(f"{(tmp_path / 'page.html').as_uri()}#eyes={eyes}&seq={game.events[-1].seq}")
        expect_seq(page, game.events[-1].seq)
        assert cards_shown(page) == cards_of(game.state, None), eyes
