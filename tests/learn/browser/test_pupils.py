"""Whose work it is, and what the teacher sees of it."""

import json
import re
import shutil

from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.app.core.addresses import habit_path
from pigpile_replay.app.learn.saved_page import lessons_page
from pigpile_replay.coach.habit_words import lesson_for
from pigpile_replay.learn.syllabus import course, course_lesson, lesson_ids, read_lessons
from pigpile_replay.puzzle.puzzle import shipped_puzzles
from tests.browser.screen import click, expect_language, named
from tests.browser.waiting import arrived, sent
from tests.helpers import ROOT
from tests.learn.browser.pupil import Pupil
from tests.learn.browser.school import answer, store_pupils, teachers_tab
from tests.teach.test_editing import PATH

WHO_IS_NEXT = "/learn?lesson=hog-wash&step=6"
NEXT_PLAYER = course_lesson("hog-wash")["en"].exercises[1]


def test_a_tab_that_opened_on_joon_stays_his_when_another_picks_mina(school, page):
    other = page.context.new_page()
    other.goto(school.link("/learn"))
    named(other, "pupil").select_option("joon")
    page.goto(school.link("/learn"))
    expect(named(page, "pupil")).to_have_value("joon")
    named(other, "pupil").select_option("mina")
    expect_language(other, "ko")

    click(page, "puzzles")
    arrived(page)  # the lessons have a Start too
    click(page, "start")
    expect(named(page, "who")).to_have_text("Joon")
    page.reload()
    click(page, "go-learn", "topic-turns")
    expect(named(page, "who")).to_have_text("Joon")
    click(page, "menu", "lesson-5", "page-5")
    expect(named(page, "who")).to_have_text("Joon")
    answer(page, NEXT_PLAYER, right=True)
    teacher = teachers_tab(page, school)
    expect(named(teacher, "pupil-Joon")).to_contain_text("1 of 36")
    expect(named(teacher, "pupil-Mina")).to_contain_text("0 of 36")


def test_the_first_game_is_offered_under_the_name_of_the_tabs_pupil(school, page):
    page.goto(school.link("/play"))
    expect(named(page, "name-0")).to_have_value("Pinky")
    click(page, "go-learn")
    named(page, "pupil").select_option("joon")
    click(page, "go-play")
    expect(named(page, "name-0")).to_have_value("Joon")


def test_a_habits_lesson_shows_the_ticks_of_the_tabs_pupil(school, page):
    habit = {"player": "Ada", "habit": "spent_wild"}
    lesson = course_lesson(lesson_for(habit["habit"]))["en"]
    solved = [f"{lesson.id}/{one.id}" for one in lesson.exercises]
    store_pupils(school, [{"id": "first"}, {"id": "joon", "name": "Joon", "solved": solved}])
    page.goto(school.link(f"{habit_path(habit, 'lesson')}?pupil=joon"))
    expect(named(page, "who")).to_have_text("Joon")
    expect(page.locator(".pp-dots").get_by_text("✓")).to_have_count(len(solved))


def test_a_removed_pupils_tab_gives_nothing_to_another_pupil(school, page):
    page.goto(school.link(f"{WHO_IS_NEXT}&pupil=joon"))
    teacher = teachers_tab(page, school)
    click(teacher, "remove-Joon")
    page.bring_to_front()
    expect(page.locator(".pp-advice")).to_contain_text("Joon has been removed")
    page.reload()
    click(page, "restore")
    answer(page, NEXT_PLAYER, right=True)
    teacher.bring_to_front()
    expect(named(teacher, "pupil-Joon")).to_contain_text("1 of 36")
    expect(named(teacher, "pupil-Me")).to_contain_text("0 of 36")


def test_work_that_waits_for_the_network_stays_with_the_pupil_who_did_it(school, page):
    page.network_may_fail = True
    page.goto(school.link(f"{WHO_IS_NEXT}&pupil=joon"))
    named(page, "who").wait_for()
    school.kill()
    answer(page, NEXT_PLAYER, right=True)
    click(page, "menu")
    expect(named(page, "progress")).to_contain_text("1 of 36")
    named(page, "pupil").select_option("first")
    school.start()
    expect(named(page, "progress")).to_contain_text("0 of 36")
    click(page, "pupils")
    expect(named(page, "pupil-Joon")).to_contain_text("1 of 36")


def test_work_that_a_closed_tab_has_left_reaches_the_teacher_from_another_screen(school, page):
    page.network_may_fail = True
    page.goto(school.link(f"{PATH}?pupil=joon"))
    click(page, "page-3")
    school.kill()
    (friday,) = read_lessons([school.logs / "lessons"])
    answer(page, friday["en"].exercises[0], right=True)
    page.goto("about:blank")
    school.start()
    page.goto(school.link("/learn?lesson=pupils&pupil=first"))
    expect(named(page, "pupil-Joon")).to_contain_text("Friday: 1 of 2")


def test_every_wrong_answer_is_listed_until_a_reset(school, page):
    store_pupils(school, [{"id": "first", "wrong": dict.fromkeys((1, 2, 3, 4, 7, 8, 9), 1)}])
    page.goto(school.link(WHO_IS_NEXT))
    click(page, "hint")
    named(page, "choice-1").dblclick()
    click(page, "choice-2")

    click(page, "menu", "topic-scoring")
    named(page, "check").wait_for()
    for seat in page.locator(".pp-share").all():
        seat.get_by_text("0", exact=True).click()
    click(page, "check", "menu", "own-lesson", "page-3")
    (friday,) = read_lessons([school.logs / "lessons"])
    Pupil(page, keyboard=False).move(0, "h", 9)
    answer(page, friday["en"].exercises[0], right=True)

    puzzle = next(one for one in shipped_puzzles() if one.theme == "wash")
    exercise = puzzle.exercise("en")
    allowed = {key: one for key, one in exercise.feedback.items() if one.rule is None and not one.right}
    click(page, "menu", "puzzles")
    page.goto(school.link(f"/learn/puzzles?puzzle={puzzle.id}"))
    click(page, "hint")
    Pupil(page, keyboard=False).move(exercise.seat, *next(iter(allowed)).split())

    click(page, "go-learn", "pupils")
    sent(page)
    expect(named(page, "got-wrong")).to_contain_text("puzzles (Finish a wash)")
    listed = named(page, "got-wrong").inner_text().removeprefix("Got wrong: ").split(" · ")
    assert {"Hog Wash ×2", "winning pigs", "Friday", "taking the pile"} < set(listed)
    assert len(listed) == 11
    expect(named(page, "pupil-Me")).to_contain_text("Friday: 1 of 2")
    click(page, "menu", "reset", "pupils")
    expect(named(page, "pupil-Me")).to_have_text(re.compile("Puzzles: 0$"))


def test_with_sixty_busy_pupils_a_solved_exercise_sends_a_few_kilobytes(school, page):
    solved = [f"{name}/{place}" for name in lesson_ids() if name != "hog-wash" for place in range(2)]
    busy = {"solved": solved, "wrong": dict.fromkeys(range(1, 19), 2), "puzzles": [["0123456789", True]] * 1000}
    store_pupils(school, [{"id": f"p{n}", "name": f"Pupil {n}", **busy} for n in range(60)])
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    page.goto(school.link(f"{WHO_IS_NEXT}&pupil=p7"))
    expect(named(page, "who")).to_have_text("Pupil 7")
    frames.clear()

    answer(page, NEXT_PLAYER, right=True)
    sent(page)
    news = [frame for frame in frames if json.loads(frame)["kind"] != "pong"]
    assert any(f"hog-wash/{NEXT_PLAYER.id}" in frame for frame in news)
    assert sum(len(frame.encode()) for frame in news) < 6000


def test_a_tick_follows_its_exercise_when_the_teacher_reorders_the_lesson(school, page):
    (friday,) = read_lessons([school.logs / "lessons"])
    first = friday["en"].exercises[0]
    page.goto(school.link(f"{PATH}?pupil=joon"))
    expect(named(page, "who")).to_have_text("Joon")
    click(page, "page-3")
    answer(page, first, right=True)
    expect(page.get_by_label("✓")).to_have_attribute("aria-label", "Exercise 1 ✓")

    page.goto(school.link(f"{PATH}/edit"))
    page.locator('[data-name^="up-"]').last.click()
    expect(named(page, "undo")).to_be_enabled()
    page.goto(school.link(f"{PATH}?pupil=joon"))
    expect(page.get_by_label("✓")).to_have_attribute("aria-label", "Exercise 2 ✓")
    page.get_by_label("✓").click()
    expect(page.locator(".pp-speech")).to_contain_text(first.ask)


def test_the_short_course_is_not_finished_with_one_exercise_solved(school, page):
    store_pupils(school, [{"id": "first", "solved": ["goal/0"]}])
    page.goto(school.link("/learn?lesson=ready"))
    expect(page.locator(".pp-cheer h2")).to_have_text("1 of 20 exercises solved")
    click(page, "unsolved")
    expect(page.locator(".pp-speech")).to_contain_text(course_lesson("goal")["en"].exercises[1].ask)


def test_typing_after_emptying_a_narration_lands_in_its_own_step(school, page):
    page.goto(school.link(f"{PATH}/edit"))
    named(page, "say-2").fill("")
    named(page, "say-1").click()
    expect(named(page, "undo")).to_be_enabled()
    named(page, "say-3").fill("Third")
    named(page, "say-1").fill("First")
    named(page, "title").click()
    named(page, "other-say-1").wait_for()
    sent(page)
    assert [named(page, f"say-{n}").input_value() for n in (1, 2, 3)] == ["First", "", "Third"]
    click(page, "remove-step-2")
    expect(named(page, "say-2")).to_have_value("Third")


def test_words_edited_in_english_reach_a_korean_pupil(school, page):
    page.goto(school.link(f"{PATH}/edit"))
    named(page, "say-1").fill("First")
    named(page, "title").click()
    expect(named(page, "other-say-1")).to_contain_text("보세요.")
    page.goto(school.link(f"{PATH}?pupil=mina&lang=ko"))
    expect(page.locator(".pp-speech")).to_have_text("First")


def test_an_exported_course_takes_over_the_ticks_that_were_stored_by_place_once(page, tmp_path):
    (file := tmp_path / "lessons.html").write_bytes(lessons_page(course()[10:12], "en"))
    page.goto(file.as_uri())
    page.evaluate("""() => {
        localStorage.setItem("pigpile-progress", "goal/0\\nscoring/1");
        localStorage.setItem("pigpile-progress:erased", '["game-end/0"]');
    }""")
    page.reload()
    expect(named(page, "progress")).to_contain_text("1 of 4")
    click(page, "lesson-0")
    expect(page.get_by_label("✓")).to_have_attribute("aria-label", "Exercise 2 ✓")
    click(page, "menu", "undo-reset")
    expect(named(page, "progress")).to_contain_text("2 of 4")
    click(page, "reset")
    page.reload()
    expect(named(page, "progress")).to_contain_text("0 of 4")


def test_a_guided_round_starts_though_a_result_is_still_on_its_way(school, relay, page):
    page.goto(school.link(f"{WHO_IS_NEXT}&pupil=joon", relay.port))
    expect(named(page, "who")).to_have_text("Joon")
    relay.cut()
    answer(page, NEXT_PLAYER, right=True)
    click(page, "menu", "guided")
    relay.mend()
    expect(page.locator(".pp-live .pp-title")).to_have_text("Your first round")


def test_a_guided_round_goes_on_in_its_open_page_after_a_restart(school, page):
    page.network_may_fail = True
    page.goto(school.link("/learn?pupil=joon"))
    click(page, "guided")
    named(page, "play-cards").wait_for()  # the bots have laid their cards
    for _ in range(3):
        page.locator('[data-zone=h0][aria-pressed="false"]').first.press("Enter")
    expect(page.locator('[data-zone=h0][aria-pressed="true"]')).to_have_count(3)
    school.kill()
    school.start()
    click(page, "play-cards")
    expect(page.locator("[data-zone=u0]")).to_have_count(3)
    expect(page.locator(".pp-problem")).to_have_count(0)
    page.reload()
    expect(page.locator("[data-zone=u0]")).to_have_count(3)
    click(page, "go-learn")
    expect(named(page, "guided-anew")).to_be_visible()


def test_on_an_upright_tablet_a_guided_round_shows_each_bots_move_with_its_rule(app, page):
    page.emulate_media(reduced_motion="reduce")
    page.set_viewport_size({"width": 820, "height": 1100})
    frozen = ROOT / "tests" / "frozen" / "format-1-guided-round.jsonl"
    game = pp.load(frozen)
    (folder := app.home / "data" / "guided-rounds").mkdir()
    shutil.copy(frozen, folder / f"{game.game_id}.jsonl")
    page.goto(app.link("/learn"))
    click(page, "guided")
    expect(page.locator(".pp-advice")).to_be_visible()
    turns = page.locator(".pp-story > div:visible")
    expect(turns).to_contain_text(game.players[1:])
    for turn in turns.all():
        expect(turn.locator(".pp-aside")).to_be_in_viewport(ratio=1)


def test_a_tap_in_the_editor_counts_though_words_are_still_on_their_way(school, relay, page):
    page.goto(school.link(f"{PATH}/edit", relay.port))
    named(page, "title").fill("Monday")
    relay.cut()
    click(page, "remove-lesson")  # leaving the title saves it
    relay.mend()
    expect(page).not_to_have_url(re.compile("/edit"))
    assert list((school.logs / "lessons").glob("*.lesson")) == []
