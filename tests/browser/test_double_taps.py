"""The second tap of a double one does nothing where the first has put something else under the finger."""

from playwright.sync_api import expect

import pigpile_replay as pp
from tests.browser.screen import click, named


def tap_twice(page, button, first_shows):
    """The page has time to change between the taps, as it has under a real finger."""
    button.hover()
    page.mouse.down(), page.mouse.up()
    first_shows()
    page.mouse.down(click_count=2), page.mouse.up(click_count=2)
    page.wait_for_timeout(400)
    first_shows()


def test_one_game_comes_back_from_the_trash(page, app):
    club = pp.Library(app.logs)
    for game in club.games[:3]:
        club.remove(game)
    page.goto(app.link("/trash"))
    tap_twice(page, named(page, "restore").first, lambda: expect(named(page, "restore")).to_have_count(2))
    assert len(club.trash) == 2


def test_one_player_leaves_the_form(page, app):
    page.goto(app.link("/play"))
    click(page, "add", "add", "add")
    tap_twice(page, named(page, "remove-1"), lambda: expect(page.locator('[data-name^="name-"]')).to_have_count(5))


def test_the_last_move_of_a_game_does_not_follow_the_link_that_takes_its_buttons_place(page, app):
    game = pp.play(pp.position("A 9; B 3; C -; pile 4; rounds=1"), out=app.logs).game
    page.set_viewport_size({"width": 390, "height": 700})  # here the link lies where the button was
    page.goto(app.link(f"/play/{game.game_id}"))
    page.locator("[data-zone=h0]").click()
    tap_twice(page, named(page, "play-cards"), lambda: expect(named(page, "study-replay")).to_be_visible())
    assert "/play/" in page.url
