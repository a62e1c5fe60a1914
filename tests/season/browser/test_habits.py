"""From a player's page to their habits, and from a habit to its drill, its moments and its lesson."""

import json
import shutil

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.app.core.addresses import habit_path
from tests.browser.screen import click, named, serious_violations
from tests.browser.waiting import COACHS_PATIENCE, sent
from tests.learn.browser.pupil import Pupil
from tests.learn.browser.school import store_pupils
from tests.page import Page
from tests.season.planted import PLAYERS, plant_wilds, saved

HABIT = '[data-habit="spent_wild"]'


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    return plant_wilds(tmp_path_factory.mktemp("planted"))


@pytest.fixture
def habit(page, app, planted):
    """Its card, on a phone."""
    shutil.copytree(planted, app.logs, dirs_exist_ok=True)
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(app.link("/season/player?player=Ada"))
    expect(page.locator(HABIT)).to_contain_text("pigs lost a round")
    return page.locator(HABIT)


def test_a_habit_leads_to_its_drill_and_back(page, habit, planted):
    expect(page.locator(".pp-season .pp-primary")).to_have_text("Practise")
    assert serious_violations(page) == []
    [lesson] = Page(planted, habit_path({"player": "Ada", "habit": "spent_wild"}, "drill")).client.screen.lessons
    click(habit, "drill")
    expect(page.locator(".pp-speech")).to_contain_text("Find a better move")
    Pupil(page, keyboard=False).answer(lesson["en"].exercises[0], right=True)
    click(page, "menu")
    expect(habit).to_be_visible()


def test_a_drill_is_the_work_of_the_pupil_who_has_the_players_name(page, app, habit, planted):
    store_pupils(app, [{"id": "first", "name": "Mina"}, {"id": "ada", "name": "Ada"}])
    [lesson] = Page(planted, habit_path({"player": "Ada", "habit": "spent_wild"}, "drill")).client.screen.lessons
    click(habit, "drill")
    expect(named(page, "who")).to_have_text("Ada")
    Pupil(page, keyboard=False).answer(lesson["en"].exercises[0], right=False)
    sent(page)
    profiles = json.loads((app.home / "data" / "profiles.json").read_bytes())["profiles"]
    assert [list(one.get("mistakes", {})) for one in profiles] == [[], ["again"]]
    click(page, "menu", "go-learn")
    expect(named(page, "pupil")).to_have_value("first")


def test_a_habit_shows_that_its_drill_is_on_the_way(page, habit):
    expect(habit.locator("progress")).to_have_count(0)
    page.evaluate("WebSocket.prototype.send = () => {}; null")  # as if Python took long
    click(habit, "drill")
    expect(habit.locator("progress")).to_be_visible()


def test_a_habits_cost_is_one_line(habit):
    figure = habit.locator("strong")
    assert figure.locator("..").bounding_box()["height"] < 1.5 * figure.bounding_box()["height"]


def test_an_example_with_many_cards_is_one_row(habit):
    better = habit.locator('[data-role="better"] .pp-loose')
    better.first.evaluate("(card) => card.after(...[1, 2, 3, 4, 5].map(() => card.cloneNode(true)))")
    assert better.last.bounding_box()["y"] == better.first.bounding_box()["y"]
    assert better.last.bounding_box()["x"] + better.last.bounding_box()["width"] < 390


def test_a_habit_leads_through_its_moments_and_back(page, habit):
    click(habit, "moments")
    expect(page.locator(".pp-columns")).to_contain_text("Hog Wild")
    click(page, "moment-after")
    expect(named(page, "moment-number")).to_have_value("2")
    click(page, "moments-back")
    expect(habit).to_be_visible()


def test_a_habit_leads_to_its_lesson_and_back(page, habit):
    click(habit, "lesson")
    expect(page.locator(".pp-lesson")).to_be_visible()
    click(page, "menu")
    expect(habit).to_be_visible()


def test_a_review_from_a_players_page_ends_at_their_habits(page, app):
    saved(pp.simulate(PLAYERS[:3], 0, rules={"rounds": 1}), app.logs, 0)
    page.goto(app.link("/season/player?player=Ada"))
    expect(named(page, "review")).to_have_text("Review 1 game")
    click(page, "review")
    expect(page.locator(".pp-habits")).to_contain_text("No habit of Ada's stands out", timeout=COACHS_PATIENCE)
    expect(named(page, "review")).to_have_count(0)
    expect(page.locator('[data-chart="loss_over_time"]')).to_contain_text("too early to say")
