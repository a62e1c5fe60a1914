"""Making lessons and positions in the page, with no syntax."""

import shutil
from pathlib import Path
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.app.teach.board_editor import START
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.learn.drafts import Draft
from pigpile_replay.learn.from_game import lesson_text
from pigpile_replay.learn.syllabus import FOLDER, parse_lesson
from tests.helpers import GAMES, HOSTILE, ROOT, game_of, save_as, unpacked
from tests.page import Page

WHOLE = pp.simulate(["Say", HOSTILE, "민수"], 3, rules={"rounds": 1})
RECORDED = game_of(events_seen_by(WHOLE.events, "onlooker"))
CHOICES = [
    state.seq
    for _, state in WHOLE.steps()
    if state.turn is not None and len({*pp.legal_moves(state)}) > 1 and state.seats[state.turn].hand
]


def lesson(text):
    return parse_lesson(text.encode(), Path("mine.lesson"))["en"]


def right(exercise):
    return [key for key, one in exercise.feedback.items() if one.right]


def test_an_answer_of_several_moves_becomes_a_chain_of_exercises():
    (first,) = lesson(
        "Position: A 4 9 12; B 5!; C 10! 2!; pile 3\nAsk: ?\nAnswer: 4 then 10 then 12\nRight: Well done\n"
    ).exercises
    assert (right(first), right(first.then), first.then.then) == (["h 4"], ["h 12"], None)
    assert first.then.so_far == "Cheolsu plays a 4. Younghee is skipped. Minsu plays a 10."
    assert first.then.feedback["h 12"].text == "Well done" != first.feedback["h 4"].text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Position: A 4 9; B 5; C 10 2; pile 3\nAsk: ?\nAnswer: 4 then 10", "somebody else's move"),
        ("Position: A 4 9; B 5; C 10 2; pile 3\nAsk: ?\nAnswer: 4 or 9 then 10", "only its last"),
        ("Position: A 4 9; B 5; C 10 2; pile 3\nAsk: ?\nAnswer: 4 then 2 then 9", "lower than the 4"),
        ("Position: A 4; B 5; C 1; D 2\nSay: Hm", "each of the 4"),
        ("Table:\nSay: Hm\nPlayers: A, B, C, D\nSay: Hm", "followed by a new"),
    ],
)
def test_mistakes_in_the_new_lines_are_named(text, cause):
    with pytest.raises(pp.LogError, match=cause):
        lesson(text)


def test_the_coach_grades_an_answer():
    (exercise,) = lesson(
        "Position: A 6 12 / 12 / ? ?; B - / 9; C ? ? / 7 / ? ? ?; pile 2 3 5\nAsk: ?\nAnswer: coach"
    ).exercises
    assert right(exercise) == ["h 12"]
    assert "Younghee" in exercise.feedback["h 12"].text
    assert "worth" in exercise.feedback["h 6"].more


@given(GAMES, st.integers(8, 200))
def test_any_stretch_of_an_onlookers_record_becomes_a_lesson(game, first):
    seen = game_of(events_seen_by(game.events, "onlooker"))
    made = [event.seq for event in game.events if event.type == "played"]
    first = min(first, made[-1])
    built = lesson(lesson_text(seen, first, first + 80))
    assert sum(scene.kind == "played" for table in built.tables for scene in table.scenes) == sum(
        first <= seq <= first + 80 for seq in made
    )


def test_every_stretch_that_starts_on_a_joined_wild_works():
    game = pp.simulate(3, 1, "random", {"rounds": 2, "wild_joins": True})
    starts = [state.seq for _, state in game.steps() if state.turn is not None and "; top " in state.to_text()]
    assert len(starts) > 3
    assert all(lesson(lesson_text(game, seq + 1, seq + 12)).steps for seq in starts)


@pytest.mark.parametrize("path", sorted(FOLDER.iterdir()), ids=lambda path: path.stem)
def test_a_lesson_that_is_written_back_unedited_is_the_same_with_its_comments(path):
    written = Draft(path.read_bytes(), path).to_bytes()
    assert parse_lesson(written, path) == parse_lesson(path.read_bytes(), path)
    assert written.count(b"#") == path.read_bytes().count(b"#")


@pytest.fixture
def editing(tmp_path):
    """A lesson with a stretch of one game, and a puzzle from a recorded one with other players."""
    save_as(pp.simulate(4, 1, rules={"rounds": 1}), tmp_path / "a.jsonl", game_id="a")
    save_as(RECORDED, tmp_path / "b.jsonl", game_id="b", source="recorded")
    page = Page(tmp_path, "/games/a")
    assert page.do("add_stretch", since=9, until=14, lesson=None) == ""
    (link,) = page.go("/games/b").ask("own_lessons")
    assert page.do("make_puzzle", seq=CHOICES[-1], lesson=link["name"]) == ""
    return page


def test_a_puzzle_from_a_recorded_game_has_only_the_movers_real_hand(editing):
    (exercise,) = editing.view["lesson"]["en"]["exercises"]
    state = WHOLE.state_at(CHOICES[-1])
    assert pp.position(exercise["position"], WHOLE.players).seats == pp.seat_view(state, state.turn).seats


def page_at(editing, part, page):
    return {"part": part, "mark": editing.view["parts"][part]["mark"], "page": page}


def stored(tmp_path):
    return lesson((tmp_path / "lessons" / "lesson-1.lesson").read_text("utf-8"))


def test_a_line_break_in_a_title_makes_no_new_line_of_the_lesson(editing, tmp_path):
    assert editing.do("set_title", words="Friday\nTable: x") == ""
    assert stored(tmp_path).title == "Friday Table: x"


def test_words_for_a_right_answer_reach_every_form_of_the_lesson(editing, tmp_path):
    assert editing.do("set_words", at=page_at(editing, 1, 0), key="right", words="Yes!", was="") == ""
    assert {one.text for one in stored(tmp_path).exercises[0].feedback.values() if one.right} == {"Yes!"}
    assert "Yes!" in editing.ask("save_lesson", worksheet=True)["html"]
    assert "Yes!" in str(unpacked(editing.ask("save_lesson", worksheet=False)["html"].encode())["view"]["lessons"])


def test_words_that_the_page_has_not_seen_are_not_overwritten(editing):
    question = page_at(editing, 1, 0)
    assert editing.do("set_words", at=question, key="right", words="Yes!", was="") == ""
    assert "just changed" in editing.do("set_words", at=question, key="right", words="Other", was="")


def test_a_move_that_the_editor_offers_becomes_the_answer(editing, tmp_path):
    spelled, (named, _korean) = editing.ask("next_moves", exercise=0, line=[])["moves"][0]
    assert editing.do("set_words", at=page_at(editing, 1, 0), key="answer", words=spelled, was="coach") == ""
    assert stored(tmp_path).exercises[0].solution == named


def test_an_answer_that_breaks_a_rule_is_refused(editing):
    assert editing.do("set_words", at=page_at(editing, 1, 0), key="answer", words="1 2", was="coach") != ""
    assert editing.view["parts"][1]["pages"][0]["answer"] == "coach"


def test_a_table_moves_with_its_own_players(editing, tmp_path):
    assert editing.do("move_part", part=1, mark=editing.view["parts"][1]["mark"], way=-1) == ""
    built = stored(tmp_path)
    assert built.exercises[0].after_steps == 0
    assert len(built.tables[0].players) == 4


def test_a_second_tab_removes_no_table_that_has_taken_anothers_place(editing):
    mark = editing.view["parts"][1]["mark"]
    assert editing.do("move_part", part=1, mark=mark, way=-1) == ""
    assert "just changed" in editing.do("move_part", part=1, mark=mark, way=None)


def test_undoing_every_edit_gives_the_file_back(editing, tmp_path):
    file = tmp_path / "lessons" / "lesson-1.lesson"
    before = file.read_bytes()
    assert editing.do("set_title", words="Friday") == ""
    assert editing.do("set_words", at=page_at(editing, 1, 0), key="answer", words="any", was="coach") == ""
    assert editing.do("move_part", part=1, mark=editing.view["parts"][1]["mark"], way=-1) == ""
    for _ in range(3):
        assert editing.do("undo_edit") == ""
    assert file.read_bytes() == before


def test_a_removed_lesson_comes_back(editing):
    assert editing.do("remove_lesson") == ""
    assert editing.view["own_lessons"] == []
    assert editing.do("restore_lesson", name=editing.view["removed_lessons"][0]["name"]) == ""
    assert [one["title"] for one in editing.view["own_lessons"]] == [["My lesson 1", "내 수업 1"]]


def test_no_file_outside_the_lessons_can_be_opened(editing, tmp_path):
    shutil.copy(tmp_path / "lessons" / "lesson-1.lesson", tmp_path)
    assert "no lesson" in editing.go("/learn/own/..%2Flesson-1.lesson").view["problem"][0]


def test_an_old_lesson_saved_by_notepad_can_be_changed(editing, tmp_path):
    text = (ROOT / "tests" / "frozen" / "format-1.lesson").read_text("utf-8")
    (tmp_path / "lessons" / "old.lesson").write_bytes(text.replace("\n", "\r\n").encode("cp949"))
    assert editing.go("/games/a").do("add_stretch", since=9, until=14, lesson="old.lesson") == ""
    parts = editing.view["parts"]
    assert editing.do("move_part", part=len(parts) - 1, mark=parts[-1]["mark"], way=-1) == ""
    assert [len(one["table"]["players"]) for one in editing.view["lesson"]["ko"]["exercises"]] == [3, 3]


def test_a_board_refuses_what_would_be_no_fair_puzzle(editing):
    assert "is not known here" in editing.go("/games/b").do("make_puzzle", seq=CHOICES[0], lesson=None)
    assert "every card" in editing.go("/games/b?eyes=0").do("make_puzzle", seq=CHOICES[-1], lesson=None)


def test_the_editor_gets_no_more_of_a_hand_than_the_board_showed(editing):
    editing.go("/games/b?eyes=0").ask("open_editor", seq=CHOICES[-1])
    assert (
        pp.position(editing.view["position"], WHOLE.players).seats[1].hand
        == pp.seat_view(RECORDED.state_at(CHOICES[-1]), 0).seats[1].hand
    )


def editor(folder, text):
    return Page(folder, f"/learn/editor?{urlencode({'position': text})}")


@pytest.mark.parametrize(
    ("text", "place", "offered"),
    [
        ("A 5x4; B 5 5; C 1", 1, [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 0]),
        ("A 1; B 1; C 1; pile 7 7", 0, [9, 10, 11, 12, 13]),
        ("A 1 / 2 3 4; B 1; C 1", 2, []),
        ("A 1; B 1; C 1; draw 77", 1, []),
    ],
)
def test_the_editor_offers_only_possible_cards(text, place, offered, tmp_path):
    page = editor(tmp_path, text)
    where = page.view["places"][place]
    assert where["offered"] == offered
    for card in set(range(14)) - set(offered):
        change = {"edit": "place", "place": where["place"], "seat": where["seat"], "card": card}
        assert "cannot go there" in page.ask("edit_position", position=text, change=change)


PLACES = st.sampled_from(["pile", "hand", "face_up", "slop"])
CHANGES = st.one_of(
    st.fixed_dictionaries(
        {
            "edit": st.sampled_from(["place", "place", "take"]),
            "place": PLACES,
            "seat": st.integers(0, 3),
            "card": st.integers(0, 13),
        }
    ),
    st.fixed_dictionaries({"edit": st.just("show"), "seat": st.integers(-1, 6), "shown": st.booleans()}),
    st.fixed_dictionaries(
        {"edit": st.just("set")},
        optional={"seats": st.integers(3, 6), "turn": st.integers(-1, 9), "draw_pile": st.integers(0, 80)},
    ),
    st.just({"edit": "clear"}),
)


@given(
    st.sampled_from([START, *(WHOLE.state_at(seq).to_text() for seq in (4, 5, *CHOICES[::9]))]),
    st.lists(CHANGES, max_size=12),
)
def test_any_taps_leave_a_position_that_plays_out_unless_the_editor_shows_a_problem(text, changes):
    page = editor(Path("nowhere"), text)
    for change in changes:
        reply = page.ask("edit_position", position=page.view["position"], change=change)
        assert "went wrong" not in reply
        page = editor(page.app, reply) if reply.startswith("A ") else page
        assert page.view["screen"] == "editor"
        assert page.view["position"] == reply or not reply.startswith("A ")
    sound = page.view["problem"] is None
    assert (page.do("play_out", position=page.view["position"], names=page.view["names"]) == "") == sound


def test_the_editor_in_a_notebook_keeps_a_positions_names():
    state = replace(WHOLE.state_at(CHOICES[3]), seq=2)
    assert pp.editor(state).state.seats == state.seats
    assert pp.editor(state).state.pile == state.pile
    assert [seat.name for seat in pp.editor("A 1; B 2; C 3", lang="ko").state.seats] == ["철수", "영희", "민수"]
    with pytest.raises(pp.PigPileError, match="not a position"):
        pp.editor(5)
