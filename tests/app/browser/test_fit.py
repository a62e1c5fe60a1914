"""With six players and long names, what matters is in view without scrolling, on every screen and at every size."""

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.learn.syllabus import course
from scripts.lab_driver import offline_page
from tests.browser.screen import click, expect_seq, named, open_panel, out_of_view, type_at_once
from tests.browser.waiting import COACHS_PATIENCE, eventually
from tests.page import enter, start

NAMES = [
    "Maximiliana Featherstonehaugh",
    "돼지를 사랑하는 김철수 선수",
    "Bartholomew Oglethorpe",
    "남궁민수",
    "Wilhelmina Vanderbilt",
    "Christopher",
]
GAME = pp.simulate(NAMES, seed=4, rules={"rounds": 1})
SIZES = {"phone": (390, 700), "tablet": (1024, 700), "laptop": (1366, 650), "lab": (1280, 800)}
PILE = ".pp-card[data-zone=pile]"


class Screens:
    """Opens the app's screens at one size, or in JupyterLab the call that gives the same."""

    def __init__(self, page, app, lab, lang):
        self.page, self.app, self.lab, self.lang = page, app, lab, lang
        self.logs = lab.folder / f"fit-{lang}" if lab else app.logs

    def open(self, address, call):
        if self.lab:
            self.lab.run(self.page, call.replace("LANG", repr(self.lang)))
        else:
            self.page.goto(self.app.link(address))
        self.page.locator(".pp-fits, .pp-learn").wait_for()

    def check(self, *wanted):
        def faults():
            return out_of_view(self.page.locator(".pp"), *wanted)

        assert eventually(self.page, lambda: not faults()), faults()


@pytest.fixture(
    params=[("phone", "en"), ("phone", "ko"), ("tablet", "ko"), ("laptop", "en"), ("lab", "en")], ids="-".join
)
def screens(request, browser):
    size, lang = request.param
    page = offline_page(browser, *SIZES[size], has_touch=True, locale=lang, reduced_motion="reduce")
    host = request.getfixturevalue("lab" if size == "lab" else "app")
    yield Screens(page, None if size == "lab" else host, host if size == "lab" else None, lang)
    trouble = list(page.trouble)
    host.close(page) if size == "lab" else page.context.close()
    assert trouble == []


def test_the_board(screens):
    page, path = screens.page, GAME.save(screens.logs / "six.jsonl")
    turns = [
        state for _, state in GAME.steps() if state.turn is not None and state.pile and state.seats[state.turn].hand
    ]
    state = max(turns, key=lambda state: len(state.seats[state.turn].hand))
    screens.open(f"/games/{GAME.game_id}?seq={state.seq}", f"pp.replay({str(path)!r}, seq={state.seq}, lang=LANG)")
    expect_seq(page, state.seq)
    table = (PILE, f'.pp-card[data-zone="h{state.turn}"]', ".pp-transport", ".pp-caption", ".pp-tabs")
    screens.check(*table, ".pp-timeline", "[data-name=eyes]")
    for panel, ready in (
        ("moves", ".pp-move"),
        ("notes", "textarea"),
        ("share", "[data-name=save-page]"),
        ("charts", "[data-chart] svg"),
    ):
        open_panel(page, panel)
        page.locator(ready).first.wait_for()
        screens.check(*table, *([".pp-move[aria-current]"] if panel == "moves" else []))
    skips = [event.seq for event in GAME.events if event.type == "skipped"]
    click(page, "more"), screens.check(".pp-more", ".pp-jumps"), click(page, "more")
    open_panel(page, "charts")  # on a phone this closes the panel, and the timeline is back
    for seq in (*skips[:3], GAME.state.seq - 1, GAME.state.seq):  # their captions name several players
        named(page, "slider").fill(str(seq))
        screens.check(".pp-caption")


def test_the_recorder(screens):
    page, table = screens.page, start(screens.logs, players=NAMES)
    enter(table, [1, 2, 3], [1, 2, 3], [5, 6, 7], [5, 6, 7], [9, 10, 12], [9, 10, 12], [12])
    screens.open(table.path, f"pp.record(out={str(table.game.path)!r}, lang=LANG)")
    always = (PILE, '.pp-card[data-zone="u1"]', ".pp-prompt", ".pp-keypad", ".pp-split-controls .pp-actions")
    screens.check(*always, ".pp-story > :last-child")
    type_at_once(page, "25")
    expect(page.locator(".pp-refusal .pp-waiting b")).to_have_text("5")
    screens.check(*always, ".pp-refusal")
    click(page, "put-right", "drop-all", "something-else"), screens.check(PILE, "[data-name=cancel]")
    click(page, "lost-track"), screens.check(PILE, ".pp-prompt", ".pp-names", "[data-name=save-result]")


def test_play(screens):
    page = screens.page
    table = start(screens.logs, "play", NAMES, [None, *["steady"] * 5], quick_start="always")
    screens.open(table.path, f"pp.play(out={str(table.game.path)!r}, lang=LANG)")
    always = (
        '.pp-card[data-zone="h0"]',
        ".pp-prompt",
        "[data-name=play-cards]",
        "[data-name=take-pile]",
        "[data-name=hint]",
    )
    screens.check(*always, ".pp-story > :last-child")
    click(page, "take-pile"), page.locator(".pp-problem").wait_for()
    screens.check(*always, ".pp-problem")
    click(page, "hint"), expect(page.locator(".pp-pointer").first).to_be_attached(timeout=COACHS_PATIENCE)
    expect(named(page, "hint")).to_be_enabled(timeout=COACHS_PATIENCE)
    screens.check(*always, ".pp-advice")


def test_the_lessons(screens):
    page = screens.page
    screens.open("/learn", "pp.lessons(lang=LANG)")
    for number, translations in enumerate(course()):
        lesson = translations[screens.lang]
        click(page, f"lesson-{number}")
        longest = max(range(len(lesson.steps)), key=lambda n: len(lesson.steps[n].text))
        click(page, f"page-{longest}")
        screens.check(".pp-table", ".pp-speech", "[data-name=next]")
        for n in range(len(lesson.exercises)):
            click(page, f"page-{len(lesson.steps) + n}", "hint")
            screens.check(".pp-table", ".pp-speech", ".pp-feedback", ".pp-split-controls")
        click(page, "menu")


def test_on_an_upright_tablet_the_table_takes_the_whole_width(app, page):
    page.set_viewport_size({"width": 820, "height": 1100})
    page.goto(app.link("/learn?lesson=goal"))
    table, words = (page.locator(part).bounding_box() for part in (".pp-stage", ".pp-speech"))
    assert table["width"] > 700
    assert words["y"] > table["y"] + table["height"]
