"""The puzzles that ship, finding more, and exporting them."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.coach.rollout_input import STRONG, RolloutInput
from pigpile_replay.coach.search import Trial
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.engine.positions.notation import format_move
from pigpile_replay.engine.positions.placing import conceivable_moves
from pigpile_replay.learn.syllabus import course_lesson
from pigpile_replay.puzzle.choosing import puzzles_of
from pigpile_replay.puzzle.endgames import Endgame
from pigpile_replay.puzzle.puzzle import DIFFICULTIES, THEMES, shipped_puzzles
from tests.coach.dealing import replay
from tests.helpers import HOSTILE, ROOT, after, game_of, run, unpacked
from tests.page import Page
from tests.puzzle.parts import lines_of, wrong_moves

SHIPPED = shipped_puzzles()
EXACT = [puzzle for puzzle in SHIPPED if not puzzle.estimates]


def test_there_are_enough_of_each_kind():
    themes = Counter(puzzle.theme for puzzle in SHIPPED)
    levels = Counter(puzzle.difficulty for puzzle in SHIPPED)
    assert min(themes[theme] for theme in THEMES) >= 10
    assert min(levels[difficulty] for difficulty in DIFFICULTIES) >= 20
    assert len(EXACT) >= 5


def test_each_is_from_a_simulated_deal_of_its_own():
    assert len({puzzle.game_id for puzzle in SHIPPED}) == len({puzzle.id for puzzle in SHIPPED}) == len(SHIPPED) >= 100
    assert all(puzzle.simulated for puzzle in SHIPPED)


def choice_in(puzzle):
    """The mover's view, the moves, and the place of the answer among them."""
    state = pp.position(puzzle.position)
    view = pp.seat_view(state, state.turn)
    moves = pp.legal_moves(view)
    return view, moves, [format_move(move) for move in moves].index(puzzle.line[0])


def test_no_answer_is_the_lowest_bots():
    for puzzle in SHIPPED:
        view, moves, best = choice_in(puzzle)
        assert pp.bot("lowest")(view, moves, Random(0)) != moves[best], puzzle.position


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_every_answer_of_the_coach_holds_on_fresh_deals(theme):
    for puzzle in (one for one in SHIPPED if one.theme == theme and one.estimates):
        view, moves, best = choice_in(puzzle)
        trial = Trial(RolloutInput(view, view.turn), moves, STRONG, "fresh").roll(range(len(moves)), 1500)
        assert min(trial.gap(best, n)[0] for n in range(len(moves)) if n != best) > 0.07, puzzle.position


def test_every_exact_answer_is_the_only_certain_one():
    for puzzle in EXACT:
        view = pp.position(puzzle.position)
        assert [format_move(move) for move in Endgame(view).winning_moves(view, 5)] == [puzzle.line[0]]


@pytest.mark.parametrize("puzzle", EXACT, ids=lambda puzzle: puzzle.id)
def test_an_exact_answer_goes_out_on_real_deals_against_any_play(puzzle):
    """The others play from dealt cards by `legal_moves`, so this does not rest on the solver's idea of their moves."""
    view, rng = pp.position(puzzle.position), Random(1)
    own = len(puzzle.exercise("en").parts())
    for _ in range(12):
        state, left = pp.deal_unseen(view, rng), own
        while len(state.out) == len(view.out):
            moves = pp.legal_moves(state)
            if state.turn == view.turn:
                seen = pp.seat_view(state, view.turn)
                moves = moves if isinstance(moves[0], pp.Flip) else Endgame(seen).winning_moves(seen, left)
                left -= 1
            state = after(state, rng.choice(moves))
        assert state.out[-1] == view.turn
        assert left >= 0


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("A 2 7; B - / W; C ?; pile 5 7 7", ["7", "2"]),
        ("A 5 W; B ? ?; C ? ?; pile 3", None),  # somebody may go out with a pair
        ("A 5 9; B 6! 6! / 2; C 7! 7! / 2; pile 3", ["5", "6", "7", "9"]),  # a 9 first would leave the 5 under a 7
    ],
)
def test_the_solver_on_small_endgames(text, line):
    found = Endgame(pp.position(text)).only_line()
    assert (found and [format_move(move) for move in found]) == line


@pytest.mark.parametrize("rules", [{}, {"wild_joins": True, "voluntary_pickup": True}])
def test_every_move_of_a_hidden_hand_is_conceivable(rules):
    game = pp.simulate(3, 5, "random", {"rounds": 1, **rules})
    for state in (state for _, state in game.steps() if state.turn is not None):
        hidden = {format_move(move) for move in conceivable_moves(pp.seat_view(state, None))}
        for move in pp.legal_moves(state):
            slop = dict(zip(state.seats[state.turn].slots, state.seats[state.turn].slop, strict=True))
            assert format_move(replace(move, card=slop[move.slot]) if isinstance(move, pp.Flip) else move) in hidden


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "ko"])
def test_each_makes_a_whole_exercise(lang):
    for puzzle in SHIPPED:
        exercise = puzzle.exercise(lang)
        for part in exercise.parts():
            assert " / " not in part.solution
            assert part.kind == "move"
            assert part.hint
        (why,) = {one.text for one in exercise.parts()[-1].feedback.values() if one.right}
        assert len(why) > 20
        assert ("Ada" in exercise.table.players) == (lang == "en")
        counted = any(note.startswith(("Not seen yet", "아직 안 나온")) for note in exercise.notes)
        assert counted == (puzzle.theme == "count")


@pytest.mark.parametrize("name", ["lay-strong", "shed-low", "endgame"])
def test_the_coach_agrees_with_the_strategy_lessons(name):
    for exercise in course_lesson(name)["en"].exercises:
        values = dict(pp.evaluate(pp.position(exercise.position)).select("move", "pigs").rows())
        right = [key[2:].replace("13", "W") for key, one in exercise.feedback.items() if one.right]
        assert all(values.get(move, values.get(f"up {move}")) > max(values.values()) - 0.06 for move in right), values


def test_the_coach_agrees_with_what_the_tips_lesson_says_of_its_answers():
    low, skip = course_lesson("tips")["en"].exercises
    after_low, after_skip = (dict(pp.evaluate(pp.position(one.position))["move", "pigs"].rows()) for one in (low, skip))
    assert after_low["5"] > max(after_low.values()) - 0.06
    assert "do better to let her go" in skip.feedback["h 4"].text
    assert after_skip["4"] < min(after_skip["6"], after_skip["7"]) - 0.1


@pytest.mark.parametrize(
    ("name", "pile", "shown"),
    [
        ("tips", "1 3", "4"),
        ("endgame", "2 3", "10"),
        ("endgame", "7 10", "12"),
        ("endgame", "1 1 2 3 3 5 7 7", "10"),
        ("endgame", "5 W W", "W"),
        ("shed-low", "W 12", "pickup"),
    ],
)
def test_the_coach_agrees_with_the_exceptions_that_a_lesson_shows(name, pile, shown):
    (file,) = (ROOT / "pigpile_replay" / "learn" / "lessons").glob(f"*-{name}.lesson")
    (position,) = re.findall(rf"^Position: (.*; pile {pile};.*)", file.read_text("utf-8"), re.M)
    assert pp.evaluate(pp.position(position))["move"][0] == shown


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    for seed in range(6):
        header, *events = events_seen_by(pp.simulate(["A", HOSTILE, "C"], seed, rules={"rounds": 1}).events, "onlooker")
        game_of([replace(header, game_id=f"g{seed}", source="recorded", bots=None), *events]).save(
            folder / f"{seed}.jsonl"
        )
    return folder


@pytest.fixture(scope="module")
def found(folder):
    return pp.puzzles(folder)


@pytest.mark.slow
def test_a_puzzle_from_a_recorded_game_is_its_movers_real_view(found):
    for game_id, seq, text in found.frame.select("game_id", "seq", "position").rows():
        whole = pp.simulate(3, int(game_id[1:]), rules={"rounds": 1}).state_at(seq - 1)
        assert pp.position(text).seats == pp.seat_view(whole, whole.turn).seats


@pytest.mark.slow
def test_a_puzzle_from_a_recorded_game_has_lines_that_the_engine_can_play(folder):
    replayed = [replay(view, line) for puzzle in puzzles_of(folder, None, 30) for view, line in lines_of(puzzle)]
    assert replayed


@pytest.mark.slow
def test_a_puzzle_from_a_recorded_game_plays_its_wrong_moves_out_under_the_players_names(folder):
    exercise = puzzles_of(folder, None, 1)[0].exercise("en")
    assert {one.lines.table.players for one in wrong_moves(exercise)} == {("A", HOSTILE, "C")}


@pytest.mark.slow
def test_one_players_puzzles_are_that_players_decisions(folder, found):
    seat = pp.position(found.frame["position"][0]).turn
    own = pp.puzzles(folder, player=["A", HOSTILE, "C"][seat], most=1)
    assert [pp.position(text).turn for text in own.frame["position"]] == [seat]


@pytest.mark.slow
def test_names_stay_text_in_a_worksheet(found, tmp_path):
    sheet = found.save_worksheet(tmp_path / "sheet.html").read_text("utf-8")
    assert "<img src=x" not in sheet
    assert "<script" not in sheet
    assert sheet.count("<li>") == len(found)


@pytest.mark.slow
def test_the_app_finds_the_same_puzzles_a_little_at_a_time(folder, found):
    page = Page(folder, "/learn/puzzles/found")
    while page.view["searched"] < 100:
        assert page.ask("find_puzzles") is None
    assert [card["id"] for card in page.view["puzzles"]] == found.frame["id"].to_list()
    assert not page.view["simulated"]


@pytest.fixture
def old_results(tmp_path, monkeypatch):
    """The puzzles' page of a pupil whose results are of a puzzle that does not ship."""
    stored = Path("tests/frozen/format-2-profiles.json").read_text("utf-8")
    (tmp_path / "profiles.json").write_text(stored.replace('"removed":true,', ""), "utf-8")
    monkeypatch.setenv("PIGPILE_DATA", str(tmp_path))
    return Page(tmp_path, "/learn/puzzles?pupil=k3j9&puzzle=0a1b2c3d4e")


def test_a_new_result_joins_those_of_a_puzzle_that_is_gone(old_results):
    old_results.do("puzzle_tried", pupil="k3j9", id=SHIPPED[0].id, solved=True)
    (pupil,) = (one for one in old_results.view["pupils"]["profiles"] if one["id"] == "k3j9")
    assert pupil["puzzles"] == [["0a1b2c3d4e", False], ["0a1b2c3d4e", True], [SHIPPED[0].id, True]]


def test_every_theme_that_a_stored_mistake_can_name_is_still_one():
    assert {"wash", "stick", "skip", "count"} <= set(THEMES)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"games": "tests/frozen/format-3.jsonl"}, "found no puzzle"),
        ({"player": "A"}, "Name the games"),
        ({"games": "tests/frozen/format-3.jsonl", "most": 0}, "most"),
    ],
)
def test_a_call_that_gives_no_puzzle_says_why(arguments, cause):
    with pytest.raises(pp.PigPileError, match=cause):
        pp.puzzles(**arguments)


@pytest.mark.slow
def test_the_command_writes_both_files_in_the_language_asked_for(tmp_path):
    run("puzzles", "--html", tmp_path / "p.html", "--worksheet", tmp_path / "w.html", "--lang", "ko")
    page, sheet = (tmp_path / "p.html").read_bytes(), (tmp_path / "w.html").read_text("utf-8")
    assert set(unpacked(page)["puzzles"]) == {puzzle.id for puzzle in SHIPPED}
    assert len(page) < 900_000
    assert re.findall("<title>(.*?)</title>", page.decode() + sheet)[:2] == ["피그 파일 퍼즐"] * 2
    assert sheet.count('<svg xmlns="') == sheet.count("<li>") == len(SHIPPED)
    assert "자동으로 만든" in sheet
