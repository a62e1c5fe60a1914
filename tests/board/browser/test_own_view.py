"""A reader sees the hands that they chose to see, and no others."""

import pytest

import pigpile_replay as pp
from tests.browser.screen import CARDS_DRAWN, by_zone, cards_of, cards_shown, expect_cards, expect_seq, named
from tests.helpers import ROOT, run
from tests.page import start

# In one go, so that the seat is chosen before Python can answer. It notes each picture of the table from then on.
ALLOW_SPOILERS_AND_CHOOSE_A_SEAT = f"""(table) => {{
    window.pictures = [];
    const changes = {{ childList: true, attributes: true, subtree: true }};
    new MutationObserver(() => pictures.push(({CARDS_DRAWN})(table))).observe(table, changes);
    document.querySelector("[data-name=no-spoilers]").click();
    const menu = document.querySelector("[data-name=eyes]");
    menu.value = "0";
    menu.dispatchEvent(new Event("change", {{ bubbles: true }}));
}}"""


@pytest.mark.parametrize("where", ["app", "lab"])
def test_a_late_answer_never_shows_the_hands_that_the_reader_has_hidden_since(where, request, page):
    game = pp.load(ROOT / "logs" / "simulated-10.jsonl")
    onlookers, seats = (cards_of(game.state_at(120), eyes) for eyes in (None, 0))
    page.emulate_media(reduced_motion="reduce")
    host = request.getfixturevalue(where)
    if where == "app":
        page.goto(host.link(f"/games/{game.game_id}?seq=120&spoilers=0"))
    else:
        host.run(page, "pp.replay('logs/simulated-10.jsonl', seq=120, spoilers=False)")
    expect_cards(page, onlookers)
    page.locator(".pp-table").evaluate(ALLOW_SPOILERS_AND_CHOOSE_A_SEAT)
    expect_cards(page, seats)
    pictures = [by_zone(drawn) for drawn in page.evaluate("pictures")]
    assert seats in pictures
    assert [cards for cards in pictures if cards not in (onlookers, seats)] == []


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
