"""Every sentence of a debrief is held to the log and its review, and a reader gets only what their view may see."""

import json
import re
from unittest.mock import Mock

import msgspec
import pytest

import pigpile_replay as pp
from pigpile_replay.api import board_widgets
from pigpile_replay.app.debrief.telling import Telling
from pigpile_replay.coach import reviewing
from pigpile_replay.coach.habit_words import habit_advice
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.coach.thing_to_try import thing_to_try
from pigpile_replay.engine.history.ledger import Ledger
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.engine.history.results import add_round, end_game
from pigpile_replay.learn.syllabus import course
from tests.helpers import game_of, unpacked
from tests.page import Page, page_of

GAME = pp.simulate(["Ada", "영희", "Cleo"], 4, "random", {"rounds": 1})
SEATS = range(3)


def told(game, review=None, perspective="all"):
    return Telling(game=game, names=game.players, colours={}, perspective=perspective, review=review).debrief("asked")


def player(debrief, seat):
    return next(one for one in debrief.players if one.seat == seat)


def scored(*rounds, ends=True):
    """A game of scores alone, which was set up for five rounds."""
    ledger = Ledger(pp.simulate(["Ada", "Ben", "Cleo"], 1, rules={"rounds": 5}).header)
    for pigs in rounds:
        add_round(ledger, pigs)
    if ends:
        end_game(ledger)
    return game_of(ledger.events)


@pytest.fixture(scope="module")
def review():
    return review_game(GAME)


@pytest.fixture(scope="module")
def debrief(review):
    return told(GAME, review)


def test_the_result_is_there_before_the_review():
    debrief = told(GAME)
    assert {place.name: place.pigs for place in debrief.places} == dict(zip(GAME.players, GAME.pigs, strict=True))
    assert [place.seat for place in debrief.places if place.wins] == GAME.winners
    assert (debrief.coaching, debrief.players[0].why) == ("asked", None)


def test_each_player_is_told_their_place():
    debrief = told(scored((1, 3, 2)))
    assert [one.headline[0] for one in debrief.players] == [
        "Ben wins with 3 pigs.",
        "Cleo came second with 2 pigs.",
        "Ada came third with 1 pig.",
    ]
    assert [one.question[0] for one in debrief.players[:2]] == ["Why did Ben win?", "Why did Cleo lose?"]


def test_a_shared_win_names_both():
    debrief = told(scored((3, 2, 1), (2, 3, 1)))
    assert player(debrief, 1).headline[0] == "Ada and Ben share the win with 5 pigs each."
    assert player(debrief, 2).headline == ("Cleo came third with 2 pigs.", "Cleo는 돼지 2마리로 3등을 했어요.")


def test_a_shared_place_is_joint():
    assert player(told(scored((3, 2, 1), (3, 1, 2))), 1).headline[0] == "Ben came joint second with 3 pigs."


def test_a_game_of_scores_says_so_and_waits_for_no_review():
    debrief = told(scored((3, 2, 1)))
    assert debrief.coaching == "done"
    assert [note[0][:22] for note in debrief.notes] == ["The game was stopped e", "No cards were recorded"]


def test_an_abandoned_game_has_no_winner():
    debrief = told(scored((3, 2, 1), (3, 2, 1), ends=False))
    assert not any(place.wins for place in debrief.places)
    assert player(debrief, 0).headline[0] == "Ada has 6 pigs so far."
    assert debrief.notes[0][0] == "The game has not ended. 2 rounds have been scored."


def test_a_game_left_in_its_first_round_has_no_luck_to_tell():
    begun = game_of(GAME.events[:30])
    why = told(begun, review_game(begun)).players[0].why
    assert (why.detail[0], why.shares) == ("No round has been scored yet.", None)


@pytest.mark.parametrize("seat", SEATS)
def test_luck_and_decisions_are_those_of_the_review(debrief, review, seat):
    why = player(debrief, seat).why
    gap, side, rival = re.search(r"was (\d+) pigs? (ahead of|behind) (.+)\.", why.detail[0]).groups()
    own, other = review.splits[seat], review.splits[GAME.players.index(rival)]
    assert own.pigs - other.pigs == (-int(gap) if side == "behind" else int(gap))
    assert why.shares.luck == pytest.approx(own.luck - other.luck, abs=0.051)
    assert why.shares.decisions == pytest.approx(own.decisions - other.decisions, abs=0.051)


@pytest.mark.parametrize("seat", SEATS)
def test_the_costliest_moment_is_the_players_largest_loss(debrief, review, seat):
    worst = max((one for one in review.decisions if one.seat == seat), key=lambda one: one.loss)
    moment = player(debrief, seat).costliest
    assert moment.seq == worst.seq
    assert moment.worth[0] == f"Round 1. It cost about {worst.loss:.2f} pigs."
    assert [move.name[0] for move in moment.moves] == [worst.played.named.say("en"), worst.best.named.say("en")]


@pytest.mark.parametrize("seat", SEATS)
def test_the_best_move_is_one_that_the_player_made_and_the_coach_would(debrief, review, seat):
    moment = player(debrief, seat).best
    (decision,) = [one for one in review.decisions if one.seq == moment.seq]
    assert (decision.seat, decision.verdict) == (seat, "best")
    assert (f"{decision.gain:.2f} pigs better" in moment.worth[0]) == (decision.gain >= 0.05)


def moments_of(debrief):
    return [(one.seat, moment) for one in debrief.players for moment in (one.costliest, one.best) if moment]


def test_a_moment_shows_the_cards_of_the_log(debrief):
    for seat, moment in moments_of(debrief):
        before = GAME.state_at(moment.seq - 1)
        assert moment.pile == before.pile[-3:]
        assert moment.cards == list(before.seats[seat].hand or before.seats[seat].face_up)
        assert set(moment.moves[0].cards) <= set(moment.cards)


def test_each_chance_stands_under_its_own_move(debrief, review):
    with_chances = [moment for _, moment in moments_of(debrief) if moment.chances]
    assert with_chances
    for moment in with_chances:
        (decision,) = [one for one in review.decisions if one.seq == moment.seq]
        why = decision.best.why
        made, other = (why.better, why.worse) if why.better.move == decision.played.move else (why.worse, why.better)
        assert moment.chances == [made.share, other.share]
        assert moment.reason[0].startswith(f"The chance that {GAME.players[why.outcome.seat]} ")


def test_the_thing_to_try_is_of_this_game_and_has_a_lesson(debrief, review):
    tips = {one.seat: one.tip for one in debrief.players if one.tip}
    assert tips
    for seat, tip in tips.items():
        to_try = thing_to_try(GAME, review.decisions, seat)
        assert tip.advice[0] == habit_advice(to_try.habit).say("en")
        assert f"{to_try.cost:.1f} pigs lost in this game" in tip.evidence[0]
        assert tip.lesson in [lesson["en"].id for lesson in course()]


def test_a_player_with_no_fault_is_told_how_many_moves_were_graded(review):
    sound = [one for one in review.decisions if not one.is_fault]
    own = player(told(GAME, msgspec.structs.replace(review, decisions=sound)), 0)
    assert own.costliest is None
    assert f"graded {sum(one.seat == 0 for one in sound)} moves by Ada" in own.no_fault[0]


def test_a_player_with_no_graded_move_is_not_praised(review):
    others = [one for one in review.decisions if one.seat != 0]
    own = player(told(GAME, msgspec.structs.replace(review, decisions=others)), 0)
    assert (own.no_fault[0], own.best, own.tip) == ("Ada made no move that the coach could grade.", None, None)


def test_a_seats_debrief_is_the_same_whatever_that_seat_never_saw(review):
    blind = game_of(events_seen_by(GAME.events, 1))
    seen = told(GAME, review, perspective=1)
    assert seen == told(blind, review_game(blind), perspective=1)
    assert [(one.seat, one.why, bool(one.costliest)) for one in seen.players] == [(1, None, True)]


def test_an_onlooker_gets_the_result_alone(review):
    debrief = told(GAME, review, perspective="onlooker")
    assert (debrief.players, debrief.why, debrief.hides_cards) == ([], None, True)


def test_a_worked_out_hand_shows_only_with_hindsight_and_says_so():
    recorded = game_of(events_seen_by(GAME.events, "onlooker"))
    review = review_game(recorded)
    review = msgspec.structs.replace(review, decisions=[one for one in review.decisions if one.worked_out])
    with_hindsight = [moment for _, moment in moments_of(told(recorded, review, "hindsight"))]
    assert with_hindsight
    for moment in with_hindsight:
        assert "worked out" in moment.worth[0]
        assert set(moment.moves[0].cards) <= set(moment.cards)
    assert moments_of(told(recorded, review, "all")) == []
    assert f"could not grade {review.left_out} move" in told(recorded, review, "hindsight").notes[0][0]


def test_with_no_spoilers_a_board_has_no_debrief_until_it_is_asked_for(tmp_path):
    GAME.save(tmp_path / "game.jsonl")
    page = Page(tmp_path, "/games")
    page.spoilers = False
    assert page.go("/games/~game.jsonl?panel=debrief").view["debrief"] is None
    assert page.go("/games/~game.jsonl?panel=debrief&reveal=results").view["debrief"]["players"] == []


@pytest.fixture
def in_a_kernel(monkeypatch):
    monkeypatch.setattr(board_widgets, "running_kernel", object)


def test_a_reviews_still_form_leads_with_the_debrief(debrief, in_a_kernel):
    forms, _ = pp.review(GAME)._repr_mimebundle_()
    html = forms["text/html"]
    own = debrief.players[0]
    parts = [own.headline, own.why.answer, own.costliest.worth, own.best.title]
    places = [html.index(part[0]) for part in parts]
    assert places == sorted(places)
    assert html.index("<h3>") < html.index("<img")


def test_an_interrupt_ends_the_wait_and_the_page_can_ask_for_the_rest(in_a_kernel, monkeypatch, tmp_path):
    widget = pp.review(pp.simulate(3, 3001, rules={"rounds": 1}).save(tmp_path / "game.jsonl"))
    with monkeypatch.context() as patch:
        patch.setattr(reviewing, "judge", Mock(side_effect=KeyboardInterrupt))
        forms, _ = widget._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in forms
    assert "Why did" not in forms["text/html"]
    assert widget.board.view().debrief.coaching == "asked"


def test_a_review_opens_at_the_debrief():
    assert page_of(pp.review(GAME)).client.screen.query == {"panel": "debrief"}


def test_a_saved_review_opens_at_the_debrief_and_has_its_lines(tmp_path):
    saved = unpacked(pp.review(GAME).save_html(tmp_path / "review.html").read_bytes())
    assert saved["opening"] == {"panel": "debrief"}
    assert {str(one["costliest"]["seq"]) for one in saved["debriefs"][0]["players"]} <= set(saved["lines"])


def test_a_review_that_is_saved_at_a_moment_opens_there(tmp_path):
    widget = pp.review(GAME)
    widget.seq = 30
    assert not unpacked(widget.save_html(tmp_path / "review.html").read_bytes())["opening"]


def test_an_anonymous_debrief_names_nobody(tmp_path):
    saved = unpacked(pp.review(GAME).save_html(tmp_path / "review.html", anonymous=True).read_bytes())
    assert saved["debriefs"][0]["players"][0]["costliest"]
    assert not re.search("Ada|영희|Cleo", json.dumps(saved["debriefs"], ensure_ascii=False))
