"""Visits every screen of the real app, for scripts/pictures.py."""

import warnings
from random import Random

import pigpile_replay as pp

from .made_up_club import score_table
from .night_driver import play_to_the_end


def click(page, *names):
    for name in names:
        page.locator(f'[data-name="{name}"]').first.click()


def go(page, app, address, ready):
    page.goto(app.link(address))
    page.locator(ready).first.wait_for(timeout=180_000)


def game_screens(page, app):
    """Goes to each screen in turn, and yields its name."""
    go(page, app, "/", ".pp-game")
    yield "games"
    go(page, app, "/season", '[data-chart="pile_growth"] svg')
    yield "season"
    click(page, "onward")
    page.locator('[data-name="found"]').first.wait_for()
    yield "explore"
    click(page, "step-through")
    page.locator(".pp-columns").wait_for()
    yield "moments"
    go(page, app, "/games/sample-1?seq=72", ".pp-card")
    yield "board"
    go(page, app, "/games/sample-1?seq=72&panel=charts", "[data-chart] svg")
    yield "charts"
    click(page, "to-dashboard")
    page.locator('[data-chart="slop_flips"] svg').wait_for()
    yield "game-dashboard"
    click(page, "story")
    page.locator(".pp-side-board .pp-card").first.wait_for()
    yield "dashboard-board"
    click(page, "close-board", "page-menu")
    yield "page-menu"
    go(page, app, "/games/sample-1?panel=debrief", "[data-name=why]")
    yield "debrief"
    go(page, app, "/games/sample-1?panel=coach", ".pp-luck")
    click(page, "key-1")
    yield "coach"
    click(page, "evaluate")
    page.locator("[data-name=values]").scroll_into_view_if_needed()
    yield "values"
    click(page, "fault_on", "fault_on")
    yield "verdict"
    page.locator(".pp-outlook").scroll_into_view_if_needed()
    yield "chances"
    page.locator(".pp-luck table").scroll_into_view_if_needed()
    yield "luck"
    click(page, "key-again-1")
    page.locator(".pp-speech").wait_for()
    yield "try-again"
    go(page, app, "/season/review", "[data-name=review-all]")
    yield "review-all"
    go(page, app, "/games/sample-12?seq=130&panel=notes", ".pp-card")
    yield "hindsight"
    go(page, app, "/learn", ".pp-tile")
    yield "learn"
    click(page, "lesson-5", "page-2")
    yield "lesson"
    click(page, "page-4", "hint", "take-pile")
    yield "exercise"
    go(page, app, "/play", "[data-name=start]")
    click(page, "add", "add")
    yield "set-up"
    click(page, "start", "hint")
    page.locator(".pp-pointer").wait_for(timeout=180_000)
    yield "play"
    go(page, app, "/record", "[data-name=start]")
    for seat, name in enumerate(["철수", "영희", "민수"]):
        page.locator(f'[data-name="name-{seat}"]').fill(name)
    click(page, "start", *(f"key-{card}" for card in (10, 11, 12, 9, 13, 12, 7, 9, 10)), "count-2", "key-3", "key-5")
    yield "recorder"
    click(page, "key-2")
    yield "refusal"
    click(page, "skip", "scores-only", "result-0", "result-2", "result-1")
    yield "scores"


def club_screens(page, app):
    """A club's season, from its table of scores to what it posts."""
    for sample in app.logs.glob("*.jsonl"):
        sample.unlink()
    names = ["Wren", "Otis", "Mabel", "Juno", "Hugo", "다온", "해솔", "Mary Ann", "Piet"]
    table = score_table(Random(1), {name: n / 8 for n, name in enumerate(names)}, nights=8)
    late = "\nDate,Wren,Hgo,Mabel,Juno\n2026-02-27,11,8,4,6\n"

    def upload(text):
        go(page, app, "/import", "[data-name=choose-file]")
        file = {"name": "simulated.csv", "mimeType": "text/csv", "buffer": text.encode()}
        page.locator("[data-name=file]").set_input_files(file)
        page.locator(".pp-roles").wait_for()

    go(page, app, "/import", ".pp-examples")
    yield "upload"
    upload(table.replace(",3,", ",7,", 3))
    yield "refused-table"
    upload(table + late)
    yield "preview"
    click(page, "confirm", "standings")
    page.locator("[data-table=standings]").wait_for()
    yield "standings"
    click(page, "check")
    yield "club"
    click(page, "count-as-Hugo")
    page.locator("[data-name=club-name]").fill("Simulated club")
    click(page, "save", "player-Wren")
    page.locator("[data-chart] svg").first.wait_for()
    yield "player"
    go(page, app, "/season/post", ".pp-post")
    yield "post"
    upload(table.replace("01-09", "01-08") + late)
    yield "corrected-table"
    go(page, app, "/games", ".pp-game")
    yield "club-games"
    page.locator('[data-name^="edit-"]').last.click()
    yield "edit"
    click(page, "remove", "trash")
    yield "trash"
    go(page, app, "/record", "[data-name=start]")
    click(page, "keeps-totals")
    yield "totals"
    go(page, app, "/games?search=Hgo", ".pp-game")
    page.locator(".pp-game").click()
    yield "totals-board"
    yield from _doubt_screens(page, app)


def _doubt_screens(page, app):
    """A game that is entered twice, and one that two laptops have corrected in two ways."""
    club = pp.Library(app.logs)
    pigs = {"Wren": 11, "Otis": 10, "Hugo": 9}
    game = club.add_totals(pigs, date="2026-06-05")
    go(page, app, "/record", "[data-name=start]")
    click(page, "keeps-totals")
    for seat, (name, won) in enumerate(pigs.items()):
        page.locator(f"[data-name=name-{seat}]").fill(name)
        page.locator(f"[data-name=pigs-{seat}]").fill(str(won))
    page.locator("[data-name=date]").fill("2026-06-05")
    click(page, "start")
    page.locator("[data-name=keep-both]").wait_for()
    yield "twin-question"
    other_laptop = pp.Library(app.home / "other-laptop")
    copy = other_laptop.edit(game.save(other_laptop.folder / "game.jsonl"), totals=[9, 10, 11])
    club.edit(game, totals=[12, 9, 9])
    copy.path.rename(app.logs / "final (conflicted copy).jsonl")
    with warnings.catch_warnings(action="ignore"):
        for _ in range(2):
            club.add_totals(pigs, date="2026-06-12")
    go(page, app, "/games", ".pp-to-pick")
    yield "copies"
    go(page, app, "/season/club", ".pp-to-pick")
    yield "doubts"


def teaching_screens(page, app):
    """Pupils, puzzles, the board editor and making a lesson."""
    go(page, app, "/learn?lesson=pupils", "[data-name=pupil-name]")
    for name in ("영희", "Otis"):
        page.locator("[data-name=pupil-name]").fill(name)
        click(page, "add-pupil")
        page.locator(f'[data-name="pupil-{name}"]').wait_for()
    click(page, "pupil-영희", "lesson-3", "page-3", "take-pile", "menu")
    yield "menu"
    click(page, "pupils")
    yield "pupils"
    go(page, app, "/learn?lesson=ready", ".pp-cheer")
    yield "cheer"
    click(page, "guided")
    page.locator(".pp-advice").wait_for()
    yield "guided"
    go(page, app, "/learn/puzzles", ".pp-themes")
    yield "puzzles"
    click(page, "theme-count", "hint")
    yield "puzzle"
    go(page, app, "/learn/editor", ".pp-editor")
    click(page, "key-8", "to-hand-1", "key-6")
    yield "editor"
    click(page, "ask-coach")
    page.locator("[data-name=values]").wait_for(timeout=180_000)
    yield "editor-coach"
    click(page, "which-three", "key-2", "key-8", "key-10")
    yield "deal"
    click(page, "key-3", "key-5", "key-12", "key-13")
    page.locator("[data-name=deal-ranking]").wait_for(timeout=180_000)
    yield "deal-ranked"
    go(page, app, "/games/sample-1?seq=72&panel=teach", "[data-name=make-puzzle]")
    yield "teach"
    click(page, "stretch-start", "forward", "forward", "add-stretch")
    page.locator(".pp-part").wait_for()
    yield "lesson-editor"
    go(page, app, "/learn/editor", ".pp-editor")
    click(page, "make-puzzle", "change-answer", "move-7")
    page.locator("[data-name=use-answer]").scroll_into_view_if_needed()
    yield "answer"
    with page.expect_download() as download:
        click(page, "save-worksheet")
    go(page, app, "/play", "[data-name=start]")
    yield "rule-sets"
    page.goto("about:blank")
    page.set_content(download.value.path().read_text("utf-8"))
    yield "worksheet"


def night_screens(page, app):
    """A game night. The one page is the host's screen and a phone by turns."""
    go(page, app, "/play", "[data-name=phones]")
    click(page, "add")
    page.locator("[data-name=bot-1]").select_option("")
    page.locator("summary").click()
    page.locator("[data-name=rounds]").fill("1")
    page.locator("summary").click()
    yield "with-phones"
    click(page, "phones")
    link = page.locator("[data-name=invitation]").get_attribute("href")
    table = page.url
    yield "invitation"
    page.goto(link)
    click(page, "seat-0")
    yield "join"
    click(page, "sit")
    page.locator(".pp-hand").wait_for()
    seat = page.url
    yield "hand"
    page.goto(table)
    click(page, "seats")
    yield "seats"
    page.locator("[data-name=pace]").select_option("quick")
    click(page, "bot-0", "bot-1", "seats")
    page.wait_for_timeout(4000)
    yield "television"
    play_to_the_end(max(app.logs.glob("*-played-*"), key=lambda log: log.stat().st_mtime), away=(1,))
    page.locator("[data-name=story] p:not(.pp-aside)").first.wait_for(timeout=180_000)
    yield "result"
    page.goto(seat)
    page.locator("[data-name=why]").wait_for(timeout=180_000)
    yield "own-result"
    page.locator("[data-name^=see-]").first.click()
    yield "own-moment"
    page.goto(table)
    click(page, "lead", "forward", "forward", "lead-code")
    yield "leading"
    page.goto(seat)
    page.locator(".pp-following").wait_for()
    yield "following"


TOURS = {"games": game_screens, "club": club_screens, "teaching": teaching_screens, "night": night_screens}
