import json
from collections import Counter

import pytest

import pigpile_replay as pp
from pigpile_replay.engine.cards import seen
from pigpile_replay.language import say
from tests.helpers import CASES
from tests.page import Page, page_of, start


def faces_sent(page):
    """Every card face that the page has been told of, by zone, at the last scene."""
    placed = {}
    for scene in page.scenes:
        placed = {} if scene["kind"] in ("round_started", "position_set") else placed
        placed |= {card: (zone, face) for card, zone, face, _ in scene.get("card_moves", [])}
    return Counter(card for card in placed.values() if card[1] and card[0][0] in "hus")


def step(page):
    status, state = page.view, page.game.state
    if status["waiting"] == "cover":
        return page.do("uncover", seat=status["mover"])
    if status["waiting"] != "move":
        return page.do("advance" if status["waiting"] else "next_round")
    move, seat = pp.legal_moves(state, status["mover"])[0], state.seats[status["mover"]]
    zone = "hand" if seat.hand else "face_up" if seat.face_up else "slop"
    cards = list(getattr(move, "cards", None) or getattr(move, "face_up", ()))
    gesture = {"zone": zone, "cards": cards, "slot": getattr(move, "slot", 0), "take": isinstance(move, pp.PickUp)}
    return page.do("move", gesture=gesture)


def play_to_the_end(page):
    while page.view["phase"] != "ended":
        assert step(page) == ""
    return page.game


@pytest.mark.parametrize("bots", [[None, "steady", "random"], [None, "steady", None]])
@pytest.mark.slow
def test_the_page_is_sent_nothing_that_the_person_at_it_may_not_know(bots, tmp_path):
    page = page_of(pp.play(["A", "B", "C"], bots, tmp_path, rules={"rounds": 2}, seed=918273645))
    while (status := page.view)["phase"] != "ended":
        uncovered = status["mover"] if status["waiting"] == "move" else None
        at_screen = 0 if bots.count(None) == 1 else uncovered
        view = pp.seat_view(page.game.state, at_screen)
        zones = [(f"h{n}", seat.hand) for n, seat in enumerate(view.seats)]
        zones += [(f"u{n}", seat.face_up) for n, seat in enumerate(view.seats)]
        assert faces_sent(page) == Counter((zone, card) for zone, cards in zones for card in seen(cards))
        assert step(page) == ""
    assert b"918273645" in page.game.data
    assert "918273645" not in json.dumps(page.received)
    assert pp.load(page.game.path).finished


def test_a_covered_hand_gets_no_hint(tmp_path):
    assert "makes no sense" in start(tmp_path, "play").ask("hint")


def test_each_page_has_its_own_cover(tmp_path):
    page = start(tmp_path, "play")
    other = Page(page.app, page.path)
    step(page)
    assert (page.view["waiting"], other.view["waiting"], faces_sent(other)) == ("move", "cover", Counter())


def test_an_illegal_move_is_refused_with_its_reason(tmp_path):
    page = page_of(pp.play(3, [None, "lowest", "lowest"], tmp_path, rules={"quick_start": "always"}, lang="ko"))
    before = page.game
    assert "순서는 핸드 카드" in page.do("move", gesture={"zone": "slop"})
    assert "빈 피그 파일" in page.do("move", gesture={"take": True})
    assert page.game == before


def test_a_game_with_people_is_fresh_each_time_unless_a_seed_is_given(tmp_path):
    first, second, third, fourth = (pp.play(3, out=tmp_path, seed=seed).game for seed in (None, None, 5, 5))
    assert len({game.game_id for game in (first, second, third, fourth)}) == 4
    assert first.state.seats != second.state.seats
    assert third.state.seats == fourth.state.seats
    assert first.source == "played"
    assert first.events[0].started_at


def test_two_tables_from_the_same_call_play_one_game(tmp_path):
    call = (["A", "B", "C"], [None, "steady", "steady"], tmp_path / "mine.jsonl")
    pages = [page_of(pp.play(*call, rules={"rounds": 1})) for _ in range(2)]
    while pages[0].view["phase"] != "ended":
        pages.reverse()
        assert step(pages[0]) == ""
    assert pp.load(call[2]).finished


def test_two_pages_that_both_pace_the_bots_make_one_move(tmp_path):
    page = start(tmp_path, "play", bots=["steady"] * 3)
    messages = [page.input("advance") for _ in range(2)]
    assert [page.send(**message)["outcome"] for message in messages] == ["done", "done"]
    assert len(page.game.state.choosing) == 2


FORM = {"bots": [None, "steady", "lowest"], "rules": {}, "title": "", "scores_only": False}


def test_the_form_refuses_two_players_of_one_name(tmp_path):
    assert "same name" in Page(tmp_path, "/play").do("start", players=["A", "a", "B"], **FORM)
    assert not list(tmp_path.iterdir())


def test_the_form_lists_an_unfinished_game_to_resume(tmp_path):
    page = Page(tmp_path, "/play")
    assert page.do("start", players=["A", "B", "C"], **FORM) == ""
    later = Page(tmp_path, "/play")
    assert later.go(later.view["unfinished"][0]["path"]).game == page.game


@pytest.mark.parametrize("name", ["edition-2001", "taken-back-and-noted", "position-set"])
@pytest.mark.slow
def test_what_if_becomes_a_game_of_its_own_at_its_first_move(name, tmp_path):
    game = pp.load(pp.load(CASES / "valid" / f"{name}.jsonl").save(tmp_path / "game.jsonl"))
    seq = [event.seq for event in game.events[:60] if game.state_at(event.seq).turn is not None][-1]
    page = Page(tmp_path, f"/games/{game.game_id}")
    assert page.do("what_if", seq=seq, seat=game.state_at(seq).turn) == ""
    assert page.do("move", gesture={"zone": "slop", "slot": 9}) != ""
    assert len(list(tmp_path.iterdir())) == 1
    step(page)
    assert [row.get("is_fork") for row in Page(tmp_path).view["unfinished"]] == [True]
    fork = play_to_the_end(page)
    assert (fork.events[0].forked_from.game_id, fork.events[0].forked_from.seq) == (game.game_id, seq)
    assert fork.path.parent == tmp_path
    assert pp.load(tmp_path / "game.jsonl") == game
    assert pp.load_all(tmp_path).games["game_id"].unique().to_list() == [game.game_id]


def test_a_fault_in_a_users_bot_is_a_refusal_that_loses_nothing(tmp_path, caplog):
    page = page_of(pp.play(3, [None, lambda view, moves, rng: 1 / 0, "lowest"], tmp_path))
    before = page.game
    assert page.ask("advance") == say("ui.failed", "en")
    assert "ZeroDivisionError" in caplog.text
    assert pp.load(before.path) == before
