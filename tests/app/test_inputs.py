"""An input is applied once, or refused in words."""

import shutil
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from polars.exceptions import PanicException

import pigpile_replay as pp
from pigpile_replay.app.app import App
from pigpile_replay.app.roles import Owner
from pigpile_replay.language import Phrase, in_every_language
from tests.helpers import TEACHING
from tests.page import Page, enter, recorder, start


def test_a_repeated_input_gets_its_first_answer(tmp_path):
    page = recorder(tmp_path)
    message = page.input("enter", cards=[9])
    assert page.send(**message) == page.send(**message)
    assert page.game.state.pile == (9,)


def test_a_late_copy_of_an_input_does_nothing(tmp_path):
    page = recorder(tmp_path)
    first = page.input("enter", cards=[9])
    page.send(**first)
    too_low = page.input("enter", cards=[2])
    assert page.send(**too_low)["outcome"] == "illegal"
    page.do("enter", cards=[], take=True)
    page.send(**too_low | {"at": page.view["at"]}), page.send(**first)
    assert (page.game.state.pile, page.game.state.turn) == ((), 2)


@pytest.mark.parametrize("request_", [{"what": "enter", "cards": [5]}, {"what": "undo"}, {"what": "forgot", "seat": 0}])
def test_an_input_whose_answer_was_lost_in_a_crash_is_not_applied_again(request_, tmp_path):
    page = recorder(tmp_path)
    answer = page.send(**(message := page.input(**request_)))
    before = page.game.path.read_bytes()
    again = Page(App(tmp_path), page.path).send(**message)
    assert (again["id"], again["outcome"], again["at"]) == (answer["id"], "done", answer["at"])
    assert page.game.path.read_bytes() == before


def test_a_start_that_is_repeated_after_a_crash_makes_one_game(tmp_path):
    page = Page(tmp_path, "/record")
    message = page.input("start", players=["A", "B", "C"], bots=[], rules={}, title="", scores_only=False)
    assert page.send(**message)["go"] == Page(tmp_path, "/record").send(**message)["go"]
    assert len(list(tmp_path.iterdir())) == 1


def test_an_input_for_a_position_that_has_passed_is_refused_but_a_note_changes_no_position(tmp_path):
    page = recorder(tmp_path)
    late = [page.input("enter", cards=[card]) for card in (5, 6)]
    board = Page(page.app, page.view["board_path"])
    assert board.do("note", on=1, author="", text="hello", replaces="") == ""
    assert page.send(**late[0])["outcome"] == "done"
    assert "changed on another screen" in page.problem(page.send(**late[1]))
    assert page.game.state.pile == (5,)


def test_an_input_that_waited_reaches_its_game_after_the_page_has_left(tmp_path):
    page = recorder(tmp_path)
    message, path = page.input("enter", cards=[5]), page.game.path
    assert page.go("/learn").send(**message)["outcome"] == "done"
    assert pp.load(path).state.pile == (5,)


def test_pages_see_each_others_moves_at_once(tmp_path):
    page = recorder(tmp_path)
    other = Page(page.app, page.path)
    enter(page, [5])
    assert other.scenes == page.scenes
    assert other.view["pile"] == "5"


def test_a_page_is_sent_only_what_changed(tmp_path):
    page = recorder(tmp_path)
    other = Page(page.app, page.path)
    enter(page, [5])
    assert "scenes" not in other.received[-1]["parts"]
    count = len(other.received)
    other.poll()
    assert [message["kind"] for message in other.received[count:]] == ["pong"]


def test_a_note_is_replaced_only_by_a_page_that_showed_it(tmp_path):
    game = pp.load(shutil.copy(TEACHING, tmp_path))
    one, other = (Page(tmp_path, f"/games/{game.game_id}") for _ in range(2))
    one.do("note", on=9, author="", text="mine", replaces="")
    assert other.view["notes"] == [{"on": 9, "author": "", "text": "mine"}]
    assert '"mine"' in other.do("note", on=9, author="", text="theirs", replaces="")
    assert other.do("note", on=9, author="", text="theirs", replaces="mine") == ""
    assert [note.text for note in pp.load(game.path).notes] == ["theirs"]


@pytest.mark.parametrize("path", ["/nowhere", "/games/none", "/games/~..%2Fsecret.jsonl", "/play/x/seats", "/record/~"])
def test_only_what_is_listed_can_be_opened(path, tmp_path):
    shutil.copy(TEACHING, tmp_path / "secret.jsonl")
    assert Page(tmp_path / "logs", path).view["screen"] == "problem"


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 14) | st.integers() | st.text(),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["zone", "cards", "slot", "rounds"]), inner)
    ),
    max_leaves=5,
)


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    app = App(folder := tmp_path_factory.mktemp("logs"))
    board = f"/games/{pp.load(shutil.copy(TEACHING, folder)).game_id}"
    tables = [start(app, "play", bots=[None, "lowest", "lowest"], quick_start="always"), recorder(app)]
    return [*tables, *(Page(app, path) for path in ("/games", "/learn", "/play", "/record", "/season", board))]


@settings(max_examples=400)
@given(st.data())
def test_a_request_with_junk_in_it_causes_no_fault(pages, data):
    page = data.draw(st.sampled_from(pages))
    kinds = page.client.screen.REQUESTS
    kind = data.draw(st.sampled_from([one for one in get_args(kinds) or [kinds] if one.__struct_fields__]))
    fields = {name: data.draw(JUNK) for name in kind.__struct_fields__}
    assert not tells_of_a_fault(page.send(**page.input(kind.__struct_config__.tag, **fields)))


@settings(max_examples=200)
@given(st.data())
def test_junk_in_the_query_leaves_the_screen_open(pages, data):
    page = data.draw(st.sampled_from(pages))
    key = data.draw(st.sampled_from(["eyes", "page", "search", "round", "scores", "seq"]))
    page.send(kind="open", path=page.path, query={key: ascii(data.draw(JUNK))}, lang="en")
    assert page.view["screen"] != "problem"


def tells_of_a_fault(answer):
    return answer.get("problem") == list(in_every_language(Phrase("ui.failed")))


def panic(*_):
    raise PanicException("out of bounds")


def test_a_panic_while_a_screen_opens_is_shown_as_a_problem(tmp_path, monkeypatch):
    monkeypatch.setattr(Owner, "screen_at", panic)
    assert tells_of_a_fault(Page(tmp_path, "/games").view)


@pytest.mark.parametrize("kind", ["input", "ask"])
def test_a_panic_while_a_queued_request_finds_its_screen_gets_an_answer(tmp_path, monkeypatch, kind):
    page = recorder(tmp_path)
    queued = {**page.input("undo"), "path": "/games"}
    if kind == "ask":
        queued.update(kind="ask", id=1)
    monkeypatch.setattr(Owner, "screen_at", panic)
    assert tells_of_a_fault(page.send(**queued))


@pytest.mark.parametrize("method", ["handle", "view"])
def test_a_panic_in_polars_still_gets_an_answer(tmp_path, monkeypatch, caplog, method):
    page = recorder(tmp_path)
    monkeypatch.setattr(page.client.screen, method, panic)
    assert page.send(**page.input("undo"))["kind"] == "answer"
    assert "out of bounds" in caplog.text


def test_a_fault_is_answered_without_its_details(tmp_path, monkeypatch, caplog):
    """This also shows that `tells_of_a_fault` can be true."""
    page = recorder(tmp_path)
    monkeypatch.setattr(page.client.screen, "handle", lambda *_: 1 / 0)
    assert tells_of_a_fault(page.send(**page.input("undo")))
    assert "ZeroDivisionError" in caplog.text
