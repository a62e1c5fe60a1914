import json
from collections import Counter

import pytest
from pigpile_replay.widgets.playing import guided_round, what_if

import pigpile_replay as pp
from pigpile_replay.engine.cards import seen
from tests.helpers import CASES, ask


def now(playing):
    return json.loads(playing._table._now)


def do(playing, what, **fields):
    return ask(playing._table, do=what, at=now(playing)["at"], **fields)


def faces_sent(playing):
    """Every card face in the traits that the page has, by zone, at the last scene."""
    reel, tail = json.loads(playing._table._reel), json.loads(playing._table._tail)
    placed = {}
    for scene in reel["scenes"][: tail["since"][0]] + tail["scenes"] if tail else reel["scenes"]:
        placed = {} if scene["kind"] in ("round_started", "position_set") else placed
        placed |= {token: (zone, face) for token, zone, face, *_ in scene.get("shifts", [])}
    return Counter(card for card in placed.values() if card[1] and card[0][0] in "hus")


def step(playing):
    status, state = now(playing), playing._table._writer.ledger.table.to_state()
    if status["waiting"] != "move":
        return do(playing, {"bot": "advance", "cover": "uncover", None: "next_round"}[status["waiting"]])
    move, seat = pp.legal_moves(state, status["mover"])[0], state.seats[status["mover"]]
    zone = "hand" if seat.hand else "face_up" if seat.face_up else "slop"
    cards = list(getattr(move, "cards", None) or getattr(move, "face_up", ()))
    gesture = {"zone": zone, "cards": cards, "slot": getattr(move, "slot", 0), "take": isinstance(move, pp.PickUp)}
    return do(playing, "move", gesture=gesture)


def play_to_the_end(playing):
    while now(playing)["phase"] != "ended":
        assert step(playing) == ""
    return playing.game


@pytest.mark.parametrize("bots", [[None, "steady", "random"], [None, "steady", None]])
def test_the_page_is_sent_no_card_that_the_person_at_it_may_not_see(bots, tmp_path):
    playing = pp.play(["A", "B", "C"], bots, tmp_path, rules={"rounds": 2}, seed=3)
    while (status := now(playing))["phase"] != "ended":
        at_screen = 0 if bots[2] else status["mover"] if status["waiting"] == "move" else None
        view = pp.seat_view(playing._table._writer.ledger.table.to_state(), at_screen)
        zones = [(f"h{n}", seat.hand) for n, seat in enumerate(view.seats)]
        zones += [(f"u{n}", seat.face_up) for n, seat in enumerate(view.seats)]
        assert faces_sent(playing) == Counter((zone, card) for zone, cards in zones for card in seen(cards))
        assert step(playing) == ""
    assert "seed" not in str(playing._table.get_state(["_reel", "_tail", "_now"]))
    assert pp.load(playing.game.path).finished


def test_a_covered_hand_cannot_be_played_and_the_replay_waits_for_the_end(tmp_path):
    playing = pp.play(["A", "B", "C"], out=tmp_path)
    assert "makes no sense" in do(playing, "move", gesture={"take": True})
    assert "makes no sense" in do(playing, "hint")
    assert "makes no sense" in ask(playing._table, do="study", view="replay")


def test_an_illegal_move_is_explained_and_changes_nothing(tmp_path):
    playing = pp.play(["A", "B", "C"], [None, "lowest", "lowest"], tmp_path, rules={"quick_start": "always"}, lang="ko")
    before = playing.game
    assert "규칙 13" in do(playing, "move", gesture={"zone": "slop"})
    assert "빈 피그 파일" in do(playing, "move", gesture={"take": True})
    assert playing.game == before


def test_a_game_with_people_is_fresh_each_time_unless_a_seed_is_given(tmp_path):
    first, second, third, fourth = (pp.play(3, out=tmp_path, seed=seed).game for seed in (None, None, 5, 5))
    assert len({game.game_id for game in (first, second, third, fourth)}) == 4
    assert first.state.seats != second.state.seats and third.state.seats == fourth.state.seats
    assert first.source == "played" and first.events[0].started_at


def test_the_same_call_resumes_and_both_tables_go_on_with_one_deck(tmp_path):
    call = (["A", "B", "C"], [None, "steady", "steady"], tmp_path / "mine.jsonl")
    tables = [pp.play(*call, rules={"rounds": 1}) for _ in range(2)]
    while now(tables[0])["phase"] != "ended":
        tables.reverse()
        assert step(tables[0]) == ""
    assert pp.load(call[2]).finished


def test_the_form_starts_a_game_explains_a_bad_one_and_lists_it_to_resume(tmp_path):
    playing = pp.play(out=tmp_path)
    form = {"do": "start", "bots": [None, "steady", "lowest"], "rules": {}, "title": "", "scores_only": False}
    assert "same name" in ask(playing.children[0], players=["A", "a", "B"], **form)
    assert not list(tmp_path.iterdir())
    ask(playing.children[0], players=["A", "B", "C"], **form)
    later = pp.play(out=tmp_path)
    assert "no such file" in ask(later.children[0], do="resume", file="../other.jsonl")
    ask(later.children[0], do="resume", file=playing.game.path.name)
    assert later.game == playing.game


def test_the_guided_round_advises_and_ends_in_its_replay():
    playing = guided_round("ko")
    step(playing), step(playing)
    assert now(playing)["guide"] == "guide_choose"
    game = play_to_the_end(playing)
    ask(playing._table, do="study", view="replay")
    assert (game.path, game.source, playing.children[1].replay.game) == (None, "lesson", game)


@pytest.mark.parametrize("name", ["edition-2001", "taken-back-and-noted", "position-set"])
def test_what_if_plays_on_in_a_fork_and_leaves_the_game_alone(name, tmp_path):
    game = pp.load(pp.load(CASES / "valid" / f"{name}.jsonl").save(tmp_path / "game.jsonl"))
    seq = [event.seq for event in game.events[:60] if game.state_at(event.seq).turn is not None][-1]
    fork = play_to_the_end(what_if(game, seq, game.state_at(seq).turn, "en"))
    assert (fork.events[0].forked_from.game_id, fork.events[0].forked_from.seq) == (game.game_id, seq)
    assert fork.path.parent == tmp_path and pp.load(tmp_path / "game.jsonl") == game
    assert pp.load_all(tmp_path).games["game_id"].unique().to_list() == [game.game_id]


def test_a_fault_in_a_users_bot_is_shown_and_loses_nothing(tmp_path):
    playing = pp.play(3, [None, lambda view, moves, rng: 1 / 0, "lowest"], tmp_path)
    before = playing.game
    with pytest.raises(ZeroDivisionError):
        do(playing, "advance")
    assert "That failed" in playing._table._problem and pp.load(before.path) == before


def test_a_title_that_is_not_text_starts_no_game(tmp_path):
    form = {"players": ["A", "B", "C"], "bots": [None] * 3, "rules": {}, "title": "\ud800", "scores_only": False}
    assert "makes no sense" in ask(pp.play(out=tmp_path).children[0], do="start", **form)
    assert not list(tmp_path.iterdir())
