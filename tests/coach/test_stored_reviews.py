"""Reviews are kept beside their logs, follow them, and can be stopped."""

import json
import shutil
from types import SimpleNamespace

import polars as pl
import pytest
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.coach import reviewing, stored_reviews
from pigpile_replay.coach.reviewing import Reviewer, review_game
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.log.input_ids import InputId, mark
from tests.helpers import add_note, game_of, run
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


@pytest.fixture
def begun(tmp_path):
    """The beginning of a game, in a folder that has its review."""
    header = replace(ROUND.header, game_id=tmp_path.name)  # so that the cache has no review of it from another test
    game = saved(tmp_path / "club", [header, *ROUND.events[1:40]])
    assert review_game(game).decisions
    return game


def test_a_review_moves_with_its_folder_to_another_computer(begun, tmp_path, monkeypatch):
    review = Reviewer(begun).review
    shutil.move(tmp_path / "club", tmp_path / "moved")
    monkeypatch.setenv("PIGPILE_CACHE", str(tmp_path / "empty"))
    assert review is not None
    assert Reviewer(pp.load(tmp_path / "moved" / "game.jsonl")).review == review


def test_a_review_outlives_a_correction_of_names(tmp_path):
    first = review_game(ROUND)
    assert review_game(saved(tmp_path)) == first
    game = pp.Library(tmp_path).edit("game.jsonl", title="Final", rename={"Ada": "Ida"})
    assert "Ida" in pp.charts.luck(tmp_path).to_json()
    assert Reviewer(game).review == first


@pytest.mark.parametrize("saved_again", [lambda data: data, lambda data: data.replace(b"\n", b"\r\n")])
def test_a_note_and_the_way_of_saving_keep_a_games_key(saved_again, tmp_path):
    game = saved(tmp_path)
    game.file.write_bytes(saved_again(game.data))
    assert pp.load(game.file).moves_key == game.moves_key
    assert add_note(pp.load(game.file), 20, "Why?").moves_key == game.moves_key
    assert saved(tmp_path, ROUND.events[:20]).moves_key != game.moves_key


def test_a_note_keeps_the_key_of_a_game_night_that_a_bot_ended(tmp_path):
    game = saved(tmp_path, [replace(ROUND.header, source="played"), *ROUND.events[1:]])
    header, *from_pages, by_the_bot = game.data.splitlines(keepends=True)
    game.file.write_bytes(header + mark(b"".join(from_pages), InputId("phone", 1)) + by_the_bot)
    played = pp.load(game.file)
    assert played.moves_key == add_note(played, 20, "Why?").moves_key == game.moves_key


def test_another_seed_has_its_own_review(begun):
    assert Reviewer(begun, seed=6).review is None


def test_another_version_of_the_coach_has_its_own_review(begun, monkeypatch):
    monkeypatch.setattr(stored_reviews, "VERSION", stored_reviews.VERSION + 1)
    assert Reviewer(begun).review is None


def test_only_the_new_moves_of_a_log_that_grows_are_judged(begun, judged):
    review_game(saved(begun.file.parent, [*begun.events, *ROUND.events[40:60]]))
    assert min(judged) >= len(begun.events)


def test_a_whole_review_is_read_without_planning_it_again(begun, monkeypatch):
    review = Reviewer(begun).review
    monkeypatch.delattr(Reviewer, "_plan")
    assert Reviewer(begun).review == review


def test_a_log_that_is_cut_back_has_no_verdicts_on_the_moves_that_are_gone(begun):
    shorter = saved(begun.file.parent, begun.events[:25])
    assert Reviewer(shorter).review.decisions == [one for one in Reviewer(begun).review.decisions if one.seq < 25]


def test_a_look_at_a_games_beginning_leaves_its_whole_review_on_the_shelf(begun):
    Reviewer(saved(begun.file.parent, begun.events[:25]))
    assert Reviewer(begun).review is not None


def test_a_damaged_review_is_made_again(begun):
    review = Reviewer(begun).review
    for file in (begun.file.parent / ".reviews").glob("*/*"):
        file.write_bytes(file.read_bytes()[:-9])
    assert Reviewer(begun).progress == 0
    assert review_game(begun) == review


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
        4,
        "epptttttteeeteeetteettttetetteeeteeteettepeetpteeeeeetetetttetttrpppeptepte",
    )


@pytest.fixture(scope="module")
def reviewed(tmp_path_factory):
    """A folder of two games whose review was begun on a page and finished by the command, with what each said."""
    folder = tmp_path_factory.mktemp("reviewed")
    for seed in (1, 2):
        # No other test has these players, so the cache has no review of their games.
        pp.simulate(["Ada", "Bodil", "Cyd"], seed, rules={"rounds": 1}).save(folder / f"{seed}.jsonl")
    (folder / "aliases.txt").write_text("Ida, Ada")
    page = Page(folder, "/season/review")
    page.ask("review")
    page_said = page.view["time_left"][0]
    while page.view["games_left"] == 2:
        page.ask("review")
    return SimpleNamespace(folder=folder, page_said=page_said, command_said=run("review", folder).stderr)


@pytest.mark.slow
def test_a_page_says_how_long_a_folder_will_take(reviewed):
    assert reviewed.page_said == "2 games left to review: about 5 seconds."


@pytest.mark.slow
def test_the_command_goes_on_where_the_page_stopped(reviewed):
    assert "1 game left to review" in reviewed.command_said


@pytest.mark.slow
def test_the_command_gives_a_reviewed_seasons_moves_at_once(reviewed):
    again = run("review", reviewed.folder, "--json")
    assert "left to review" not in again.stderr
    assert json.loads(again.stdout)["moves"] == pp.load_all(reviewed.folder).review().to_dicts()


@pytest.mark.slow
def test_a_season_gives_each_games_moves_under_the_usual_names(reviewed):
    moves = pp.load_all(reviewed.folder).review()
    one = pp.review(reviewed.folder / "1.jsonl").moves.with_columns(
        pl.col("player", "reason").str.replace_all("Ada", "Ida"),
        pl.col("best_line", "played_line").list.eval(pl.element().str.replace("Ada", "Ida")),
    )
    assert moves.filter(game_id=one["game_id"][0]).equals(one)
    assert moves["game_id"].n_unique() == 2


@pytest.mark.slow
def test_a_seasons_review_follows_its_filter(reviewed):
    season = pp.load_all(reviewed.folder)
    assert season.filter(player="Ida").review().equals(season.review().filter(player="Ida"))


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


def test_try_again_shows_the_real_games_facts(tmp_path):
    events = pp.simulate(3, 2, "random", {"rounds": 2, "wild_joins": True}).events
    first_result = next(event for event in events if event.type == "round_scored")
    game = saved(tmp_path, events[: first_result.seq + 80])
    for fault in [one for one in review_game(game).decisions if one.is_fault and one.round == 2][:4]:
        page = Page(tmp_path, f"/games/{game.game_id}/again/{fault.seat}/{fault.seq}")
        state = game.state_at(fault.seq - 1)
        (exercise,) = page.view["lessons"][0]["en"]["exercises"]
        facts = {name: value for scene in exercise["table"]["scenes"] for name, value in scene.get("facts", {}).items()}
        assert (facts["round"], facts["dealer"], facts["pigs"]) == (2, 1, [seat.pigs for seat in state.seats])
    assert sum(facts["pigs"]) == 6
