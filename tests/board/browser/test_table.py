"""The table's drawing, in saved pages whose stage is given each size that the screens give it."""

from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.app.board.saved_page import replay_page
from tests.helpers import ROOT, game_of, position_events

STAGES = [
    *((374, height) for height in (180, 255, 310, 380, 450)),
    *((650, 480), (590, 480), (920, 440), (790, 440), (930, 590), (560, 440), (1400, 850)),
]
NAMES = ["W" * 30, "김수한무" * 7, "Maximiliana Wolfeschlegel", "철수", "<b>Ada</b>", "M" * 30]
GAME = pp.simulate(NAMES[:4], seed=7, rules={"rounds": 1})
MISFITS = (ROOT / "tests" / "browser" / "misfits.js").read_text("utf-8")
RESIZE = """async ([width, height]) => {
    const stage = document.querySelector(".pp-stage"), table = stage.firstChild;
    stage.style.cssText = `position: fixed; z-index: 9; left: 0; top: 0; width: ${width}px; height: ${height}px`;
    const fills = ({ baseVal }) => Math.abs(baseVal.width / baseVal.height - width / height) < 0.001;
    for (let n = 0; n < 200 && !fills(table.viewBox); n++) await new Promise(requestAnimationFrame);
    return fills(table.viewBox);
}"""
# Looks before the next frame, so that a slow machine cannot miss anything.
STEP = """async (seq) => {
    const table = document.querySelector(".pp-table");
    await new Promise((resolve, reject) => {
        new MutationObserver(resolve).observe(table, { attributeFilter: ["data-seq"] });
        setTimeout(() => reject(new Error(`the table did not go to ${seq}`)), 20000);
        history.replaceState(null, "", `#seq=${seq}`);
        dispatchEvent(new Event("hashchange"));
    });
    return table.getAnimations({ subtree: true }).map(({ effect: { target } }) =>
        target.dataset.zone ?? `effect${target.textContent}`);
}"""


@pytest.fixture
def show(page, tmp_path):
    def show(game, address="", motion="reduce", **options):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.html"
        path.write_bytes(replay_page(game, **options))
        page.emulate_media(reduced_motion=motion)
        page.goto(f"{path.as_uri()}#{address}")
        page.locator(".pp-card").first.wait_for()

    return show


def misfits_by_stage(page):
    found = {}
    for stage in STAGES:
        assert page.evaluate(RESIZE, stage), f"the table does not fill {stage}"
        found[stage] = page.evaluate(f"({MISFITS})(document.querySelector('.pp-stage'))")
    return {stage: some for stage, some in found.items() if some}


def first(kind):
    return next(event for event in GAME.events if event.type == kind)


def crowded(players):
    """Seat 1 is to move, with 45 cards of every face."""
    hand = " ".join([*map(str, range(1, 13))] * 3 + ["W"] * 5 + ["9", "10", "11", "12"])
    hands = ["1", hand, "2", "3", "4", "5"][:players]
    started, *rest = position_events(hands, "10 11 12", ["6 7 8", "6 7 W"], ["? ? ?", "1 2 3"], turn=1)
    return game_of([replace(started, players=tuple(NAMES[:players])), *rest])


@pytest.mark.parametrize(("players", "lang"), [(3, "en"), (4, "ko"), (5, "ko"), (6, "en")])
def test_a_crowded_table_fits_every_stage(show, page, players, lang):
    show(crowded(players), perspective="all", lang=lang)
    assert misfits_by_stage(page) == {}
    page.evaluate(RESIZE, STAGES[0])
    expect(page.locator(".pp-card[data-zone=h1]")).to_have_count(45)
    expect(page.locator(".pp-card[data-zone=u0]")).to_have_count(3)
    expect(page.locator('[data-seat="0"] .pp-name')).to_contain_text("…")
    expect(page.locator('[data-seat="0"] > title')).to_contain_text(NAMES[0])


@pytest.mark.parametrize(("players", "lang"), [(4, "ko"), (6, "en")])
def test_a_score_fits_every_stage(show, page, players, lang):
    game = pp.simulate(NAMES[:players], seed=7, rules={"rounds": 1})
    scored = next(event for event in game.events if event.type == "round_scored")
    show(game, f"seq={scored.seq}", lang=lang)
    assert misfits_by_stage(page) == {}
    words = page.locator(f'[data-seat="{scored.pigs.index(3)}"] text').all_text_contents()
    assert set(words) >= ({"+3 pigs", "first out"} if lang == "en" else {"돼지 +3", "첫 번째로 나감"})


def test_cards_can_be_chosen_by_finger_or_keyboard(page, tmp_path):
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{pp.lessons().save_html(tmp_path / 'course.html').as_uri()}#lesson=goal&step=7")
    page.locator(".pp-card").first.wait_for()
    page.evaluate(RESIZE, (374, 310))
    assert page.evaluate(f"({MISFITS})(document.querySelector('.pp-stage'))") == []
    cards = page.locator(".pp-card[data-zone=h0]")
    expect(cards).to_have_count(4)
    for card in cards.all():
        assert card.bounding_box()["width"] >= 44
        card.click()
        expect(card).to_have_attribute("aria-pressed", "true")
        card.press("Enter")
        expect(card).to_have_attribute("aria-pressed", "false")
    slop = page.locator(".pp-card[data-zone=s0]").first
    slop.click(position={"x": 20, "y": 8})
    expect(slop).to_have_attribute("aria-pressed", "true")


def test_what_happens_is_animated_unless_motion_is_reduced(show, page):
    def step_to(event):
        page.evaluate(STEP, event.seq - 1)
        return page.evaluate(STEP, event.seq)

    washed, pickup, scored = map(first, ("washed", "picked_up", "round_scored"))
    show(GAME, motion="no-preference")
    assert {"wash", "effect"} <= set(step_to(washed))
    taken = len(GAME.state_at(pickup.seq - 1).pile)
    assert {f"h{pickup.seat}", f"effect+{taken}"} <= set(step_to(pickup))
    assert step_to(scored).count("effect") == sum(scored.pigs)
    expect(page.locator(".pp-effects > *")).to_have_count(0)
    page.emulate_media(reduced_motion="reduce")
    assert [step_to(event) for event in (washed, pickup, scored)] == [[], [], []]


def test_a_saved_picture_looks_like_the_screen(show, page):
    show(GAME, "seq=60&panel=share")
    page.evaluate("document.body.classList.add('pp-dark')")
    with page.expect_download() as download:
        page.locator("[data-name=save-svg]").click()
    picture = ElementTree.fromstring(download.value.path().read_bytes())
    felt = picture.find(".//*[@class='pp-felt']")
    assert felt.get("fill") == page.locator(".pp-felt").evaluate("(felt) => getComputedStyle(felt).fill")
    cards = picture.findall(".//*[@data-face][@transform]")
    assert len(cards) == page.locator(".pp-card").count()
