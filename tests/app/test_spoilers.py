"""With no-spoilers on, no screen but a board is even sent a result."""

import ast
import inspect
import sys

import pytest

import pigpile_replay as pp
from pigpile_replay.app import routes
from pigpile_replay.app.app import App
from pigpile_replay.app.night.invitation import Address
from tests.app.every_screen import ASKING, BOARDS, LISTS, WITHOUT_GAMES, fill, upload
from tests.helpers import ROOT
from tests.page import Page, page_of

pytestmark = pytest.mark.slow  # the coach reviews a game for its lessons


def app_over(folder, seed, totals):
    fill(folder, seed, totals)
    app = App(folder)
    app.nights.address = Address("http://127.0.0.1:8866", only_here=True)
    app.nights.table_for("night")
    app.lessons.folder.mkdir(exist_ok=True)
    (app.lessons.folder / "mine.lesson").write_bytes((ROOT / "tests/frozen/format-1.lesson").read_bytes())
    return app


@pytest.fixture(scope="module")
def apps(tmp_path_factory):
    """Two clubs whose games went differently."""
    return [
        app_over(tmp_path_factory.mktemp("one") / "logs", seed=1, totals=[14, 9, 7]),
        app_over(tmp_path_factory.mktemp("other") / "logs", seed=4, totals=[7, 10, 13]),
    ]


def opened(app, address, spoilers=False):
    page = Page(app, "/nowhere")
    page.spoilers = spoilers
    return page.go(address)


def test_these_tests_know_every_route(apps):
    source, first_line = inspect.getsourcelines(routes.open_screen)
    returns = [node for node in ast.walk(ast.parse("".join(source))) if isinstance(node, ast.Return)]
    reached = set()

    def watch(frame, event, screen):
        if event == "return" and frame.f_code is routes.open_screen.__code__ and screen:
            reached.add(frame.f_lineno - first_line + 1)

    addresses = [*BOARDS, *ASKING, *LISTS, *WITHOUT_GAMES, upload(apps[0])]
    sys.setprofile(watch)
    try:
        for address in addresses:
            routes.open_screen(apps[0], address.partition("?")[0])
    finally:
        sys.setprofile(None)
    unknown = [ast.unparse(node) for node in returns if node.lineno not in reached]
    assert unknown == [], "Add an address for each to every_screen.py. If it has no results, see app/spoilers.py."


@pytest.mark.parametrize("address", [*ASKING, "an upload"])
def test_a_screen_with_results_gives_nothing_until_they_are_asked_for(apps, address):
    address = upload(apps[0]) if address == "an upload" else address
    page = opened(apps[0], address)
    assert page.ask("charts") == page.ask("report") == "Result hidden"
    assert [list(message["parts"]) for message in page.received[1:] if "parts" in message] == [["screen"]]
    assert page.view["screen"] == "results_hidden"
    page.go(f"{page.path}?reveal=results")
    assert page.view["screen"] == opened(apps[0], address, spoilers=True).view["screen"] != "problem"


@pytest.mark.parametrize("address", [*LISTS, *WITHOUT_GAMES])
def test_any_other_screen_is_the_same_however_the_games_went(apps, address):
    one, other = (opened(app, address).view for app in apps)
    assert one == other
    assert one["screen"] not in ("problem", "results_hidden")
    one, other = (opened(app, address, spoilers=True).view for app in apps)
    assert (one != other) == (address in LISTS)


@pytest.mark.parametrize("address", BOARDS)
def test_a_board_opens_as_an_onlooker_without_asking(apps, address):
    assert opened(apps[0], address).view["scenes"]["perspective"] == "onlooker"


def test_a_game_that_ends_at_this_table_shows_its_end(tmp_path):
    table = pp.play(pp.position("A 9; B 3; C -; pile 4; rounds=1"), out=tmp_path)
    page = opened(table.client.app, table.client.screen.path)
    assert page.do("move", gesture={"cards": [9]}) == ""
    assert (page.go(page.path).view["screen"], page.view["phase"]) == ("play", "ended")


def test_a_widget_with_no_spoilers_keeps_a_seasons_results_out_of_the_saved_notebook(apps):
    widget = pp.dashboard(apps[0].library.folder)
    assert "Ada" in str(page_of(widget).view["charts"])
    widget.spoilers = False
    assert "Ada" not in str([widget.still(), widget.get_state(["_small", "_large"])])
