"""What the screens are sent of the coach: compared moves, imagined lines, and the editor's answers."""

import json

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.app.board import saved_page
from pigpile_replay.app.board.saved_page import replay_page
from pigpile_replay.app.board.still import key_moments_table
from pigpile_replay.app.coach.lines import lines_of
from pigpile_replay.app.coach.review import review_view
from pigpile_replay.coach.hints import hint
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.learn.again import game_lessons
from tests.helpers import game_of, save_as, unpacked
from tests.page import Page

GAME = pp.simulate(["Zebedee", "영희", "Quill"], 4, "random", {"rounds": 1})
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def review():
    return review_game(GAME)


@pytest.fixture(scope="module")
def faults(review):
    found = [one for one in review.decisions if one.is_fault]
    assert found
    return found


@pytest.fixture
def board(tmp_path):
    save_as(GAME, tmp_path / "one.jsonl", game_id="one")
    return Page(tmp_path, "/games/one")


def test_a_fault_is_set_against_the_better_move(review, faults):
    shown = {move.seq: move.compared for move in review_view(review, GAME.players, "all").moves}
    for fault in faults:
        expected = [("fault", fault.played.named.say("en")), ("better", fault.best.named.say("en"))]
        assert [(move.role, move.name[0]) for move in shown[fault.seq]] == expected


def test_the_first_of_two_moves_is_always_the_one_that_was_made(review):
    shown = review_view(review, GAME.players, "all").moves
    assert [move.compared[0].name[0] for move in shown] == [one.played.named.say("en") for one in review.decisions]


def test_the_still_form_names_both_moves(review, faults):
    worst = max(faults, key=lambda one: one.loss)
    cells = (worst.played.named.say("en"), worst.best.named.say("en"), f"{worst.loss:.2f}")
    table = key_moments_table(review_view(review, GAME.players, "all"), GAME.players, "en")
    assert "".join(f"<td>{cell}</td>" for cell in cells) in table


def test_every_step_of_a_line_has_a_scene_and_a_caption(faults):
    for seq, shown in lines_of(GAME, faults, GAME.players).items():
        for line in shown.lines:
            assert {step.seq for step in line.steps} <= {scene.seq for scene in line.scenes.scenes}, seq
            assert all(all(step.caption) for step in line.steps), seq


def test_a_line_ends_with_its_own_share(faults):
    fault = next(one for one in faults if one.best.why.outcome)
    played, better = lines_of(GAME, [fault], GAME.players)[fault.seq].lines
    assert played.share[0].endswith(f" is {fault.best.why.worse.share:.0%}.")
    assert better.share[0].endswith(f" is {fault.best.why.better.share:.0%}.")


@pytest.mark.parametrize("seat", range(3))
def test_lines_are_the_same_whatever_their_player_never_saw(review, seat):
    own = [one for one in review.decisions if one.seat == seat]
    blind = game_of(events_seen_by(GAME.events, seat))
    assert lines_of(blind, own, GAME.players) == lines_of(GAME, own, GAME.players)


def test_a_board_gives_the_lines_of_its_own_seat(board, faults):
    fault = faults[0]
    assert board.go(f"/games/one?eyes={fault.seat}").ask("lines", seq=fault.seq)["seat"] == fault.seat


def test_a_board_refuses_the_lines_of_another_seat(board, faults):
    fault = faults[0]
    other = (fault.seat + 1) % 3
    assert "no graded move" in board.go(f"/games/one?eyes={other}").ask("lines", seq=fault.seq)


def test_a_board_with_no_spoilers_refuses_lines(board, faults):
    board.spoilers = False
    assert "no graded move" in board.go("/games/one").ask("lines", seq=faults[0].seq)


def test_the_lines_of_a_worked_out_hand_are_for_hindsight_alone(tmp_path):
    header, *events = events_seen_by(GAME.events, "onlooker")
    seen = game_of([replace(header, game_id="seen", source="recorded", bots=None), *events])
    seen.save(tmp_path / "seen.jsonl")
    move = next(one for one in review_game(seen).decisions if one.worked_out)
    board = Page(tmp_path, "/games/seen?eyes=hindsight")
    assert board.ask("lines", seq=move.seq)["seat"] == move.seat
    assert "no graded move" in board.go("/games/seen?eyes=all").ask("lines", seq=move.seq)


def test_a_hint_has_the_line_of_its_move(faults):
    fault = faults[-1]
    given = hint(game_of(GAME.events[: fault.seq]), fault.seat)
    assert given.lines.lines[0].move.name[0] in given.words.say("en")


def test_trying_again_has_the_lines_of_the_key_moment(review, faults):
    fault = faults[0]
    (lesson,) = game_lessons(GAME, fault.seat, review, fault.seq)
    assert lesson["en"].exercises[0].lines == lines_of(GAME, [fault], GAME.players)[fault.seq]


def test_a_saved_page_has_the_lines_of_its_key_moments(review):
    values = unpacked(replay_page(GAME, review=review))
    assert {str(move["seq"]) for move in values["reviews"]["moves"] if move["key"]} <= set(values["lines"])


@pytest.mark.parametrize(("place", "perspective"), list(enumerate(["all", "onlooker", 0, 1, 2])))
def test_a_saved_page_has_each_perspectives_own_verdicts(review, place, perspective):
    values = unpacked(replay_page(GAME, review=review))
    held = [values["reviews"]["moves"][n] for n in values["reviews"]["views"][place]["moves"]]
    shown = review_view(review, GAME.players, perspective, with_lines={int(seq) for seq in values["lines"]})
    assert held == json.loads(json.dumps(to_builtins(shown.moves)))


def test_a_seats_saved_page_has_only_that_seats_lines(review):
    assert {shown["seat"] for shown in unpacked(replay_page(GAME, 1, review=review))["lines"].values()} == {1}


def test_an_anonymous_page_has_no_name_in_a_line(review):
    lines = json.dumps(unpacked(replay_page(GAME, anonymous=True, review=review))["lines"], ensure_ascii=False)
    assert "steps" in lines
    assert [name for name in GAME.players if name in lines] == []


def test_a_full_page_gives_up_lines_before_perspectives(review, monkeypatch):
    whole = replay_page(GAME, review=review)
    monkeypatch.setattr(saved_page, "MAX_BYTES", len(whole))
    smaller = replay_page(GAME, review=review)
    values = unpacked(smaller)
    assert len(smaller) < len(whole)
    assert len(values["scenes"]) == len(unpacked(whole)["scenes"])
    assert {str(move["seq"]) for move in values["reviews"]["moves"] if move["has_lines"]} == set(values["lines"])


def editors_answer(folder, position):
    return Page(folder, "/learn/editor").ask("ask_coach", position=position, names=["A", "B", "C"])


def test_the_editor_says_that_slop_cards_leave_no_choice(tmp_path):
    answer = editors_answer(tmp_path, "A - / - / ? ?; B 5 6; C 7; pile 3; draw 0; turn A")
    assert answer["reason"][0] == "There is no choice here. Flip a Slop card."


@pytest.mark.parametrize("hand", ["? ? ?", "2 ? ?"])
def test_the_editor_does_not_send_an_unseen_hand_to_the_pile(tmp_path, hand):
    answer = editors_answer(tmp_path, f"A {hand}; B 5 6; C 7; pile 9; draw 0; turn A")
    assert "needs to see" in answer


def test_the_editor_sends_a_known_hand_that_cannot_play_to_the_pile(tmp_path):
    answer = editors_answer(tmp_path, "A 2 3; B 5 6; C 7; pile 9; draw 0; turn A")
    assert answer["reason"][0] == "There is no choice here. Take the pile."


def test_the_editors_lines_do_not_use_a_hand_that_the_player_has_not_seen(tmp_path):
    one, other = (editors_answer(tmp_path, f"A 5 9; B {hand}; C 7; pile 3; draw 0; turn A") for hand in ("2 2", "12 W"))
    assert one["lines"]
    assert one == other
