"""What a page is sent must not depend on anything that its reader may not know."""

import html
import json

import pytest
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.app.board.saved_page import replay_page
from pigpile_replay.engine.history.perspectives import events_seen_by
from tests.helpers import add_note, game_of, run, save_as, unpacked
from tests.page import Page, start

GAME = pp.simulate(["철수", "영희", "Ada"], seed=7, rules={"rounds": 2})
SCORES = [event.seq for event in GAME.events if event.type == "round_scored"]
RECORDED = game_of(events_seen_by(GAME.events, "onlooker"))


def board(game, folder, query="", spoilers=True, **header):
    save_as(game, folder / "game.jsonl", game_id="game", **header)
    page = Page(folder, "/nowhere")
    page.spoilers = spoilers
    return page.go(f"/games/game?{query}")


def shown(page):
    return {name: value for name, value in page.view.items() if name not in ("python_path", "review_percent")}


@pytest.mark.parametrize("eyes", [1, "onlooker"])
def test_a_seats_whole_board_is_the_same_whatever_it_never_saw(eyes, tmp_path):
    views = []
    for name, game in (("whole", GAME), ("blind", game_of(events_seen_by(GAME.events, eyes)))):
        page = board(game_of(game.events[: SCORES[0] + 1]), tmp_path / name, f"eyes={eyes}")
        page.ask("charts")
        while page.view["review_percent"] < 100:
            page.ask("review")
        views.append(shown(page))
        del views[-1]["review"]["left_out"], views[-1]["perspectives"], views[-1]["has_unseen_cards"]  # no card's face
    assert views[0] == views[1]
    assert {move["seat"] for move in views[0]["review"]["moves"]} == {eyes} - {"onlooker"}


def test_a_seat_is_sent_only_its_own_notes(tmp_path):
    page = board(add_note(add_note(GAME, 9, "철수 holds a wild", "Ada"), 9, "mine", "영희"), tmp_path, "eyes=1")
    assert "does not show" in page.do("note", on=9, author="Ada", text="guess", replaces="")
    assert page.do("note", on=12, author="Dad", text="written here", replaces="") == ""
    assert [note["text"] for note in page.view["notes"]] == ["mine", "written here"]
    assert "holds a wild" not in json.dumps(
        [page.received, unpacked(page.ask("export", anonymous=False, seq=9)["html"].encode())]
    )


def test_a_seat_cannot_fork_into_another_hand(tmp_path):
    assert "makes no sense" in board(GAME, tmp_path, "eyes=1").do("what_if", seq=9, seat=0)


def test_an_unfinished_game_that_is_played_here_opens_with_no_hand_showing(tmp_path):
    table = start(tmp_path, "play")
    page = Page(table.app, table.view["board_path"])
    assert {face for scene in page.scenes for _, _, face, _ in scene.get("card_moves", [])} == {0}
    assert page.go(f"{page.path}?eyes=all").view["scenes"]["perspective"] == "all"
    assert pp.replay(table.game.path).eyes == "onlooker"


def test_no_saved_page_of_an_unfinished_played_game_holds_a_hand_unless_asked(tmp_path):
    file = start(tmp_path, "play").game.path
    run("export", file, "--html", tmp_path / "command.html")
    viewer = pp.replay(file)
    embedded = html.unescape(viewer.embed()._repr_html_()).encode()
    for page in (
        (tmp_path / "command.html").read_bytes(),
        viewer.save_html(tmp_path / "w.html").read_bytes(),
        embedded,
    ):
        (scenes,) = unpacked(page)["scenes"]
        _, _, faces, _ = scenes["card_moves"]
        assert (scenes["rest"]["perspective"], set(faces)) == ("onlooker", {0})
    viewer.eyes = "all"
    assert "all" in unpacked(viewer.save_html(tmp_path / "w.html").read_bytes())["view"]["perspectives"]


@pytest.mark.parametrize("game", [GAME, RECORDED], ids=["whole", "recorded"])
@pytest.mark.parametrize("spoilers", [True, False])
def test_a_saved_page_answers_every_address_as_the_board_does(game, spoilers, tmp_path):
    game = add_note(
        add_note(add_note(game_of(game.events), 9, "in small letters", "ada"), 9, "his", "Dad"), 12, "unsigned"
    )
    saved = unpacked(replay_page(game))
    for eyes, answer in saved["with_spoilers" if spoilers else "without_spoilers"].items():
        live = board(game, tmp_path, f"eyes={eyes}", spoilers).view
        assert saved["scenes"][answer["shown"]]["rest"]["perspective"] == live["scenes"]["perspective"]
        assert [saved["view"]["notes"][place] for place in answer["notes"]] == live["notes"]
        assert answer["perspectives"] == live["perspectives"]
    assert saved["with_spoilers"]["2"]["notes"] == [0]


@pytest.mark.parametrize(("query", "spoilers"), [("", False), ("eyes=all", False), ("eyes=onlooker", True)])
def test_others_notes_are_not_sent_to_a_view_that_hides_cards_or_results_until_asked(query, spoilers, tmp_path):
    page = board(add_note(game_of(GAME.events), 9, "Ada wins by this", "Dad"), tmp_path, query, spoilers)
    assert "wins by this" not in json.dumps(page.received)
    assert page.view["notes_left_out"] == 1
    assert page.go(f"{page.path}?{query}&reveal=notes-1").view["notes"] == []
    assert len(page.go(f"{page.path}?{query}&reveal=notes-{page.view['scenes']['perspective']}").view["notes"]) == 1


def test_a_readers_note_outlasts_a_reload_only_in_the_view_it_was_written_in(tmp_path):
    page = board(game_of(GAME.events), tmp_path)
    page.do("note", on=9, author="Dad", text="철수 holds a wild", replaces="")
    page.go(f"{page.path}?eyes=1").do("note", on=12, author="Dad", text="Well played", replaces="")
    assert [note["text"] for note in page.view["notes"]] == ["Well played"]
    again = Page(tmp_path, f"{page.path}?eyes=1&wrote={page.view['wrote']}")
    assert again.view["notes"] == page.view["notes"]
    assert again.do("note", on=12, author="Dad", text="Very well played", replaces="Well played") == ""
    assert again.go(f"{page.path}?eyes=2&wrote={again.view['wrote']}").view["notes"] == []
    assert Page(tmp_path, f"{page.path}?eyes=1&wrote=1_-_-x_²-1_99999").view["wrote"] == ""


@pytest.mark.parametrize(
    ("game", "query", "spoilers", "perspective"),
    [
        (GAME, "", True, "all"),
        (GAME, "", False, "onlooker"),
        (GAME, "eyes=all", False, "all"),
        (GAME, "eyes=hindsight", True, "all"),
        (RECORDED, "", True, "hindsight"),
        (game_of(RECORDED.events[: SCORES[0]]), "", True, "all"),
        (game_of(RECORDED.events[: SCORES[0] + 1]), "", True, "hindsight"),
        (RECORDED, "eyes=hindsight", False, "onlooker"),
        (RECORDED, "eyes=0", True, 0),
    ],
)
def test_the_perspective_that_a_game_opens_in(game, query, spoilers, perspective, tmp_path):
    view = board(game, tmp_path, query, spoilers).view
    assert view["scenes"]["perspective"] == perspective
    assert spoilers or "hindsight" not in view["perspectives"]


def test_switching_no_spoilers_on_in_a_notebook_closes_the_cards():
    viewer = pp.replay(RECORDED)
    assert viewer.eyes == "hindsight"
    viewer.spoilers = False
    assert viewer.eyes == "onlooker"
    viewer.eyes = "hindsight"
    assert viewer.eyes == pp.replay(GAME, spoilers=False).eyes == pp.replay(GAME, seat="onlooker").eyes == "onlooker"


def test_with_no_spoilers_the_charts_know_only_the_rounds_that_are_over(tmp_path):
    page = board(GAME, tmp_path / "whole")
    page.ask("charts")
    page.spoilers = False
    assert page.go(f"{page.path}?until={SCORES[0]}").view["charts"] is None
    so_far = board(game_of(GAME.events[: SCORES[0] + 1]), tmp_path / "so-far")
    page.ask("charts"), so_far.ask("charts")
    assert page.view["charts"] == so_far.view["charts"] is not None


def test_a_page_is_saved_as_the_board_shows_it(tmp_path):
    page = board(
        game_of([replace(GAME.events[0], title='Fri/day: "night"'), *GAME.events[1:]]), tmp_path, spoilers=False
    )
    file = page.ask("export", anonymous=False, seq=120)
    saved = unpacked(file["html"].encode())
    assert (file["name"], saved["view"]["opening_seq"], saved["spoilers"]) == ("Fri day night.html", 120, False)
    assert saved["view"]["perspectives"] == ["onlooker"]
    assert "<title>Fri/day: &quot;night" in file["html"]
    assert page.ask("export", anonymous=True, seq=0)["name"] == "pig-pile.html"
