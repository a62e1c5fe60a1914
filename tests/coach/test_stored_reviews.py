"""Reviews are kept beside their logs, follow them, and can be stopped."""

import json
import shutil

import polars as pl
import pytest

import pigpile_replay as pp
from pigpile_replay.coach import reviewing, stored_reviews
from pigpile_replay.coach.reviewing import Reviewer, review_game
from pigpile_replay.engine.history.perspectives import events_seen_by
from tests.helpers import game_of, run
from tests.page import Page

ROUND = pp.simulate(3, 7, "random", {"rounds": 1})


@pytest.fixture
def judged(monkeypatch):
    """The seq of each decision that is worked out afresh."""
    seqs, judge = [], reviewing.judge
    monkeypatch.setattr(reviewing, "judge", lambda *about: seqs.append(about[2]) or judge(*about))
    return seqs


def saved(folder, events=ROUND.events):
    (folder / "game.jsonl").unlink(missing_ok=True)
    return pp.load(game_of(events).save(folder / "game.jsonl"))


def test_a_review_moves_with_its_folder_and_outlives_the_cache_and_a_correction(tmp_path, monkeypatch, judged):
    first = review_game(saved(tmp_path / "club"), seed=5)
    shutil.move(tmp_path / "club", club := tmp_path / "moved")
    monkeypatch.setenv("PIGPILE_CACHE", str(tmp_path / "empty"))
    game = pp.Library(club).edit("game.jsonl", title="Final", rename={"Ada": "Ida"})
    assert len(pp.charts.luck(club).to_dict()["datasets"])
    assert "Ida" in pp.charts.luck(club).to_json()
    judged.clear()
    assert Reviewer(game, 5).review == first
    assert not judged
    assert Reviewer(game, 6).review is None
    monkeypatch.setattr(stored_reviews, "VERSION", stored_reviews.VERSION + 1)
    assert Reviewer(game, 5).review is None


def test_a_review_follows_a_log_that_grows_and_one_that_is_damaged_is_made_again(tmp_path, judged):
    review_game(saved(tmp_path, ROUND.events[:100]), seed=8)
    judged.clear()
    whole = review_game(game := saved(tmp_path), seed=8)
    assert min(judged) >= 100
    for file in (tmp_path / ".reviews").glob("*/*"):
        file.write_bytes(file.read_bytes()[:-9])
    assert Reviewer(game, 8).progress == 0
    assert review_game(game, seed=8) == whole


def test_an_interrupted_review_goes_on_where_it_was_even_in_a_folder_that_cannot_be_written(tmp_path, monkeypatch):
    (tmp_path / ".reviews").write_text("in the way")
    reviewer = Reviewer(game := saved(tmp_path), 9)
    reviewer.work(seconds=0)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(reviewing, "judge", lambda *_: (_ for _ in ()).throw(KeyboardInterrupt))
        reviewer.finish()
    assert reviewer.so_far().decisions
    assert 0 < Reviewer(game, 9).progress == reviewer.progress < 1


def test_the_verdicts_are_those_of_this_version():
    """If they have changed, raise VERSION in stored_reviews.py, or kept reviews would be stale."""
    verdicts = "".join(one.verdict[-1] for one in review_game(ROUND).decisions)
    assert (stored_reviews.VERSION, verdicts) == (
        2,
        "eppteettteeeteeetteetteteteteeeeteeteettepeetpteeeeeetetetttetttrpppeptepte",
    )


@pytest.mark.slow
def test_a_folder_says_how_long_it_will_take_and_a_season_gives_every_move(tmp_path):
    for seed in (1, 2):
        pp.simulate(3, seed, rules={"rounds": 1}).save(tmp_path / f"{seed}.jsonl")
    (tmp_path / "aliases.txt").write_text("Ida, Ada")
    page = Page(tmp_path, "/season/review")
    page.ask("review")
    assert page.view["time_left"][0] == "2 games left to review: about 5 seconds."
    while page.view["games_left"] == 2:
        page.ask("review")
    assert "1 game left to review" in run("review", tmp_path).stderr
    again = run("review", tmp_path, "--json")
    moves = pp.load_all(tmp_path).review()
    assert "left to review" not in again.stderr
    assert json.loads(again.stdout)["moves"] == moves.to_dicts()
    one = pp.review(tmp_path / "1.jsonl").moves.with_columns(pl.col("player").replace("Ada", "Ida"))
    assert moves.filter(game_id=one["game_id"][0]).equals(one)
    assert moves["game_id"].n_unique() == 2
    assert pp.load_all(tmp_path).filter(player="Ida").review().equals(moves.filter(player="Ida"))


def test_worked_out_hands_reach_only_the_hindsight_view(tmp_path):
    game = saved(tmp_path, events_seen_by(ROUND.events, "onlooker"))
    fault = next(one for one in review_game(game).decisions if one.is_fault and one.worked_out)
    for eyes in ("hindsight", "all", fault.seat):
        page = Page(tmp_path, f"/games/~game.jsonl?eyes={eyes}")
        page.ask("review")
        assert any(move["worked_out"] for move in page.view["review"]["moves"]) == (eyes == "hindsight")
        if eyes == "hindsight":
            assert len(page.ask("evaluate", seq=fault.seq - 1)["moves"]) == len(fault.estimates)
    assert "hides" in str(page.go(f"{page.path}?eyes=onlooker").ask("evaluate", seq=fault.seq - 1))


def test_try_again_shows_the_real_round_pigs_and_dealer(tmp_path):
    game = saved(tmp_path, pp.simulate(3, 2, "random", {"rounds": 2, "wild_joins": True}).events)
    for fault in [one for one in review_game(game).decisions if one.is_fault and one.round == 2][:4]:
        page, state = (
            Page(tmp_path, f"/games/{game.game_id}/again/{fault.seat}/{fault.seq}"),
            game.state_at(fault.seq - 1),
        )
        (exercise,) = page.view["lessons"][0]["en"]["exercises"]
        facts = {name: value for scene in exercise["table"]["scenes"] for name, value in scene.get("facts", {}).items()}
        assert (facts["round"], facts["dealer"], facts["pigs"]) == (2, 1, [seat.pigs for seat in state.seats])
    assert sum(facts["pigs"]) == 6
