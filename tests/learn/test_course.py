import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pigpile_replay as pp
from pigpile_replay.engine.cards import Named
from pigpile_replay.learn.from_game import lesson_text
from pigpile_replay.learn.practice import TOPICS, practice
from pigpile_replay.learn.script import TRANSLATED, read_script
from pigpile_replay.learn.syllabus import FOLDER, course, course_lesson, lesson_ids, parse_lesson
from pigpile_replay.scenes.scenes import Scenes
from tests.helpers import CASES, GAMES, ROOT, TEACHING, VALID, add_note

FILES = sorted(FOLDER.glob("*.lesson"))


def lesson(text):
    return parse_lesson(text.encode(), Path("mine.lesson"))["en"]


def verdicts(table, ask):
    exercise = lesson(f"{table}\nAsk: ?\nAnswer: {ask}").exercises[0]
    named = dict(enumerate(exercise.choices))
    return {named[int(key)] if named else key: verdict for key, verdict in exercise.feedback.items()}


BIG_HAND = "Table: pile 5; draw pile 0{}\nCheolsu: holds 1 1 2 3 6 6 6 7 9 W W"


def test_a_big_hand_is_played_by_its_cards_too():
    judged = verdicts(BIG_HAND.format(""), "wash")
    assert [key for key, verdict in judged.items() if verdict.right] == ["h 6 6 6"]
    assert [judged[key].rule for key in ("h 13 13", "h 1", "h 6 13", "mixed", "take")] == [None, 6, 7, 6, 9]


def test_a_big_hands_wilds_may_join_a_number_where_the_rules_allow():
    judged = verdicts(BIG_HAND.format("; wild_joins=true"), "wash")
    assert judged["h 7 13 13"].right


def numbered_rules():
    numbers = re.findall(r"^(\d+)\. ", (ROOT / "docs" / "rules.md").read_text("utf-8"), re.MULTILINE)
    return set(map(int, numbers))


def test_every_numbered_rule_has_a_lesson():
    taught = {rule for translations in course() for rule in translations["en"].rules}
    assert taught == numbered_rules() == set(range(1, 19))


def test_every_numbered_rule_has_an_exercise():
    exercises = [exercise for translations in course() for exercise in translations["en"].exercises]
    assert {rule for exercise in exercises for rule in exercise.rules} == numbered_rules()


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_lesson_is_whole_in_both_languages(path):
    for line in read_script(path.read_bytes(), path).lines:
        if line.key in TRANSLATED:
            assert re.search("[가-힣]", line.translations.get("ko", "")), f"line {line.number} has no Korean"
    for built in parse_lesson(path.read_bytes(), path).values():
        assert built.steps
        assert len(built.exercises) >= 2
        for exercise in built.exercises:
            assert exercise.hint
            assert {verdict.right for verdict in exercise.feedback.values()} == {True, False}


def test_the_first_walk_through_is_the_teaching_example_move_for_move():
    def on_pile(scene):
        return [face for _, zone, face, _ in scene.card_moves if zone in ("pile", "wash")]

    def told(game):
        return [(scene.kind, scene.facts, on_pile(scene), game.texts[scene.text]) for scene in game.scenes]

    taught, example = told(course_lesson("playing")["ko"].tables[0]), told(Scenes(pp.load(TEACHING).events).pack())
    assert taught == example
    assert taught[-2][3][0] == "민수 plays a 1 as a bonus play."


def test_every_event_has_a_why_whose_lesson_exists():
    scenes = [scene for name in VALID for scene in Scenes(pp.load(CASES / name).events).builder.scenes[1:]]
    assert {scene.why[1] for scene in scenes} == set(lesson_ids()) - {
        "goal",
        "tips",
        "lay-strong",
        "shed-low",
        "endgame",
    }


def whys(path):
    builder = Scenes(pp.load(path).events).builder
    return [list(builder.texts)[scene.why[0]] for scene in builder.scenes[1:]]


def test_why_speaks_of_this_games_cards():
    assert whys(TEACHING)[9][0] == "The top card was 3, and a 5 is higher, so it fits."


def test_why_speaks_of_this_games_options():
    assert any("up to 3 cards" in english for english, _ in whys(CASES / "valid" / "edition-2001.jsonl"))


def test_a_wrong_move_gets_the_reason_that_fits_it():
    said = verdicts("Table: pile 5\nCheolsu: holds 3 5 7 8", "wash")
    assert [key for key, verdict in said.items() if verdict.right] == ["h 8"]
    assert "a 3 is lower than the 5 on top" in said["h 3"].text
    assert "cards of one number" in said["h 5 7"].text
    assert "must play, not take" in said["take"].text
    assert "The order is hand, face-up cards, Slop" in said["u 9"].text
    assert "Slop" in said["s 0"].text
    assert "allowed, but" in said["h 7"].text


def test_who_is_next_explains_each_wrong_name():
    said = verdicts("Table:\nCheolsu: holds 4 7", "next after 4")
    assert said["Minsu"].right
    assert said["Younghee"].text == "The 4 skips Younghee."
    assert "turns the direction" in verdicts("Table:\nCheolsu: holds 11 7", "next after 11")["Younghee"].text


def test_pigs_are_judged_seat_by_seat():
    said = verdicts("Table:\nCheolsu: holds 5 / - / -\nYounghee: holds - / - / -", "pigs after 5")
    assert [key for key, verdict in said.items() if verdict.right] == ["0 2", "1 3", "2 1"]
    assert "third always wins 1" in said["2 0"].text


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Table: pile 5\nCheolsu: holds 3 7\nCheolsu: 3\nSay: Hm", 3, "a 3 is lower than the 5"),
        ("Table: pile 5\nCheolsu: holds 3 7\nAsk: ?\nAnswer: 3", 4, "a 3 is lower than the 5"),
        ("Table: pile 5\nCheolsu: holds 3 7\nAsk: ?\nAnswer: wash", 4, "No move that the rules allow"),
        ("# hi\nTable: pile 9 9\nCheolsu: holds 9 9 9 9\nSay: Hm", 2, "more than six 9s"),
        ("Say: Hm", 1, 'Start with a "Table:"'),
        ("Table:\nSai: Hm", 2, '"Sai" is neither'),
        ("Table: heap 3\nSay: Hm", 1, '"heap 3" means nothing'),
        ("\n" * 3000, 2001, "at most 2,000 lines"),
        ("", 1, 'no "Say:" or "Ask:"'),
    ],
)
def test_a_lesson_that_breaks_a_rule_fails_to_load(text, line, cause):
    with pytest.raises(pp.LogError, match=cause) as caught:
        lesson(text)
    assert caught.value.line == line


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_lesson_reads_the_same_however_it_was_saved(encoding):
    text = FILES[2].read_text("utf-8")
    assert parse_lesson(text.replace("\n", "\r\n").encode(encoding), FILES[2]) == parse_lesson(text.encode(), FILES[2])


LINES = sorted({line for path in FILES for line in path.read_text("utf-8").split("\n") if "ko:" not in line})


@settings(max_examples=300)
@given(st.sampled_from(FILES), st.lists(st.tuples(st.integers(0, 60), st.sampled_from(LINES) | st.text()), max_size=3))
def test_a_damaged_lesson_loads_or_gives_our_own_error(path, edits):
    lines = path.read_text("utf-8").split("\n")
    for at, line in edits:
        lines[at % len(lines)] = line
    try:
        built = lesson("\n".join(lines))
        assert built.steps or built.exercises
    except pp.LogError as error:
        assert error.explain("en")
        assert error.explain("ko")


@pytest.mark.parametrize("topic", TOPICS)
def test_practice_gives_varied_exercises_that_can_be_solved(topic):
    exercises = [practice(topic, seed)["ko"] for seed in range(12)]
    assert all(any(verdict.right for verdict in one.feedback.values()) for one in exercises)
    assert len({repr(one.table) for one in exercises}) > 9


@given(GAMES, st.integers(8, 90))
def test_a_stretch_of_a_game_becomes_a_lesson_with_its_notes(game, first):
    move = next(
        event for event in game.events if event.seq >= min(first, game.state.seq - 20) and event.type == "played"
    )
    text = lesson_text(add_note(game, move.seq, "Look: here!"), move.seq, move.seq + 120)
    built = lesson(text)
    made = [event for event in game.events if event.type == "played" and move.seq <= event.seq <= move.seq + 120]
    assert built.steps[1].text == "Look: here!"
    assert sum(scene.kind == "played" for table in built.tables for scene in table.scenes) == len(made)


def test_a_stretch_in_which_wilds_join_becomes_a_lesson_with_the_same_wash():
    game = pp.load(CASES / "valid" / "wild-joins-a-wash.jsonl")
    (table,) = lesson(lesson_text(game, 0, game.state.seq)).tables
    whole = Scenes(game.events).pack()
    washes = [[one.texts[scene.text] for scene in one.scenes if scene.kind == "washed"] for one in (table, whole)]
    assert washes[0] == washes[1] != []


def test_no_answer_cites_a_rules_number():
    for translations in course():
        assert not re.search(r"\((rule|규칙) \d", repr(translations))


def test_no_card_is_washed_before_washing_is_taught():
    for name in ("goal", "deal", "pickup", "hog-wild"):
        built = course_lesson(name)["en"]
        for table in [*built.tables, *(exercise.table for exercise in built.exercises)]:
            assert not any(scene.facts.get("washed") for scene in table.scenes)


def test_a_pupil_who_thinks_that_a_flipped_eight_washes_is_told_that_it_does_not_fit():
    assert "an 8 does not fit on the 10" in course_lesson("slop")["en"].exercises[1].feedback["0"].text


def test_korean_names_all_who_are_skipped_at_once():
    said = course_lesson("hog-tied")["ko"].exercises[1].feedback["3"].text
    assert said == "철수가 4 두 장을 냈고, 카드 1장을 뽑았어요. 영희와 민수는 쉬어요."


def test_korean_counts_each_card_of_a_mixed_set():
    assert Named(11, 12, 12).say("ko") == "11 한 장과 12 두 장"
