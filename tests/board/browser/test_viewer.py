"""The board in a saved page, and also in JupyterLab where its keys, styles or theme could get in the way."""

import re
import secrets
from functools import cache
from random import Random
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.app.board.saved_page import replay_page
from tests.browser.screen import (
    cards_of,
    cards_shown,
    choose_language,
    click,
    downloaded,
    expect_seq,
    misfits,
    named,
    open_panel,
    seq_shown,
    serious_violations,
)
from tests.helpers import CASES, HOSTILE, TEACHING, add_note, game_of, position_events

GAME = add_note(pp.simulate(["철수", "영희", "Ada", "Ben"], seed=7), 400, "A turning point")

# True once the page around the board has taken the window's width, and the table has been drawn again to fit.
HAS_SETTLED = """async (root) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const gap = innerWidth - (root.closest(".jp-NotebookPanel") ?? document.body).getBoundingClientRect().right;
    const table = root.querySelector(".pp-table");
    const [drawn, room] = [table.viewBox.baseVal, table.getBoundingClientRect()];
    const fills = Math.abs(drawn.width / drawn.height - room.width / room.height) < 0.01;
    return gap >= 0 && gap < 60 && fills && !table.getAnimations({ subtree: true }).length;
}"""
ALSO_IN_LAB = pytest.mark.parametrize("show", ["export", "lab"], indirect=True)


@cache
def page_of_the_usual_game():
    return replay_page(GAME)


@pytest.fixture
def show(request, page, tmp_path):
    lab = request.getfixturevalue("lab") if getattr(request, "param", None) == "lab" else None

    def show(game):
        name = secrets.token_hex(4)
        if lab:
            game.save(lab.folder / f"{name}.jsonl")
            lab.run(page, f"pp.replay('{name}.jsonl')")
        else:
            (tmp_path / f"{name}.html").write_bytes(page_of_the_usual_game() if game is GAME else replay_page(game))
            page.goto((tmp_path / f"{name}.html").as_uri())
        page.locator(".pp-card").first.wait_for()
        return page.locator(".pp")

    def theme(name):
        if lab:
            lab.set_theme(page, name)
        else:
            page.evaluate("(dark) => document.body.classList.toggle('pp-dark', dark)", name == "dark")

    show.theme = theme
    return show


def seqs(kind):
    return [event.seq for event in GAME.events if event.type == kind]


def go_to(viewer, seq):
    named(viewer, "slider").fill(str(seq))
    expect_seq(viewer, seq)


def step_by_events(viewer):
    click(viewer, "more")
    named(viewer, "step").select_option("false")
    click(viewer, "more")


def resize(page, viewer, width):
    page.set_viewport_size({"width": width, "height": 1000})
    frames_left = 1000
    while not viewer.evaluate(HAS_SETTLED):
        frames_left -= 2
        assert frames_left, f"the board does not settle at {width} px"


def test_the_cards_on_screen_are_the_state_at_50_random_moments(show):
    viewer = show(GAME)
    step_by_events(viewer)
    for seq in Random(1).sample(range(len(GAME.events)), 50):
        go_to(viewer, seq)
        assert cards_shown(viewer) == cards_of(GAME.state_at(seq))


def test_a_seat_or_an_onlooker_sees_only_their_own_cards(show):
    viewer = show(GAME)
    step_by_events(viewer)
    for eyes, seat in (("1", 1), ("onlooker", None)):
        named(viewer, "eyes").select_option(eyes)
        go_to(viewer, 5)
        hidden = sum(hand.count(0) for zone, hand in cards_of(GAME.state_at(5), seat).items() if zone[0] == "h")
        expect(viewer.locator('[data-zone^=h][data-face="0"]')).to_have_count(hidden)
        for seq in (40, 300):
            go_to(viewer, seq)
            assert cards_shown(viewer) == cards_of(GAME.state_at(seq), seat)


@ALSO_IN_LAB
def test_every_way_of_stepping_reaches_its_moment(show, page):
    viewer = show(GAME)
    click(viewer, "forward", "forward")
    state = GAME.state_at(seq_shown(viewer))
    assert state.turn is not None
    assert state.pile
    expect(viewer.get_by_role("status").first).to_contain_text("철수 plays")
    marked = viewer.locator(".pp-marked").evaluate_all("(cards) => cards.map((card) => Number(card.dataset.face))")
    assert set(marked) == {move.cards[0] for move in pp.legal_moves(state) if isinstance(move, pp.Play)}
    for key, seq in [
        ("Shift+ArrowRight", state.seq + 1), ("End", GAME.state.seq), ("Home", 5), ("p", seqs("picked_up")[0]),
        ("n", 400), ("Shift+W", max(seq for seq in seqs("washed") if seq < 400)), ("Home", 5),
        ("r", seqs("round_started")[1] + 4),
    ]:  # fmt: skip
        page.keyboard.press(key)
        expect_seq(viewer, seq)
    named(viewer, "jump").select_option("2")
    click(viewer, "jump-on")
    expect(viewer.locator(".pp-caption")).to_contain_text(re.compile("^Ada "))
    page.keyboard.press("?")
    expect(named(viewer, "panel")).to_contain_text("Play or pause")
    click(viewer, "more")
    named(viewer, "speed").select_option("8")
    start = seq_shown(viewer)
    viewer.press(" ")
    page.wait_for_function("(seq) => document.querySelector('.pp-table').dataset.seq > seq + 10", arg=start)
    viewer.press(" ")
    expect(named(viewer, "play")).to_have_attribute("aria-label", "Play")


def test_the_timeline_can_be_scrubbed(show, page):
    viewer = show(GAME)
    track = viewer.locator(".pp-track")
    track.hover()
    expect(viewer.locator(".pp-tip")).to_contain_text("Round 3 · pile of")
    page.mouse.down()
    middle = seq_shown(viewer)
    track.hover(position={"x": 60, "y": 30})
    page.mouse.up()
    assert seq_shown(viewer) < 150
    assert abs(middle - GAME.state.seq / 2) < 15


def test_an_entry_in_the_move_list_leads_to_its_moment(show):
    viewer = show(GAME)
    viewer.locator(".pp-move", has_text="skipped").first.click()
    expect(viewer.locator(".pp-move[aria-current]")).to_contain_text(viewer.locator(".pp-caption").inner_text())
    viewer.locator(".pp-round_scored").click()
    expect(viewer.locator(".pp-seat", has_text="+3 pigs")).to_contain_text("first out")


def test_the_biggest_pickup_leads_to_a_pile_that_can_be_spread_out(show):
    viewer = show(GAME)
    open_panel(viewer, "highlights")
    click(viewer, "biggest_pickup")
    sizes = {seq: len(GAME.events[seq].cards + GAME.events[seq].face_up) for seq in seqs("picked_up")}
    expect_seq(viewer, max(sizes, key=sizes.get))
    step_by_events(viewer)
    go_to(viewer, seq_shown(viewer) - 1)
    viewer.locator(".pp-hit").click()
    expect(named(viewer, "panel").locator(".pp-loose")).to_have_count(len(GAME.state_at(seq_shown(viewer)).pile))


def test_with_no_spoilers_nothing_ahead_is_listed_or_marked(show):
    viewer = show(GAME)
    click(viewer, "last")
    named(viewer, "no-spoilers").check()
    click(viewer, "first", "tab-moves")
    expect(viewer.locator(".pp-move")).to_have_count(1)
    assert viewer.locator(".pp-track .pp-mark-pickup").get_attribute("d") == ""
    open_panel(viewer, "highlights")
    expect(named(viewer, "panel")).to_contain_text("No highlights yet.")


def test_cards_move_unless_the_system_asks_for_reduced_motion(show, page):
    viewer = show(pp.load(TEACHING))
    step = """async (root) => {
        root.querySelector("[data-name=forward]").click();
        await new Promise(requestAnimationFrame);
        return root.querySelector(".pp-table").getAnimations({ subtree: true }).length;
    }"""
    assert viewer.evaluate(step) > 0
    page.emulate_media(reduced_motion="reduce")
    assert viewer.evaluate(step) == 0


def test_why_leads_to_the_steps_lesson_in_either_language(show):
    viewer = show(pp.load(TEACHING))
    click(viewer, "last", "tab-why")
    expect(named(viewer, "panel")).to_contain_text("An 8 is the Hog Wash")
    click(viewer, "why-1")
    expect(viewer.locator(".pp-lesson h2")).to_have_text("Hog Wash")
    choose_language(viewer, "ko")
    expect(viewer.locator(".pp-lesson h2")).to_have_text("호그 워시")
    click(viewer, "menu")
    expect(viewer.locator(".pp-caption")).to_contain_text("민수가 8을 냈고")


def test_the_game_does_not_play_on_behind_a_lesson(show):
    viewer = show(GAME)
    click(viewer, "tab-why", "play")
    expect(named(viewer, "play")).to_have_attribute("aria-label", "Pause")
    viewer.locator('[data-name^="why-"]').first.dispatch_event("click")  # the next step may take it from under a mouse
    expect(viewer.locator(".pp-lesson")).to_be_visible()
    click(viewer, "menu")
    expect(named(viewer, "play")).to_have_attribute("aria-label", "Play")


def test_a_declared_position_is_shown_as_far_as_it_is_known(show):
    game = pp.load(CASES / "valid" / "position-set.jsonl")
    viewer = show(game)
    assert cards_shown(viewer) == cards_of(game.state_at(2))
    expect(viewer.locator(".pp-caption")).to_contain_text("Declared")


@ALSO_IN_LAB
def test_hostile_text_stays_text(show, page):
    events = pp.simulate([HOSTILE, "B", "C"], 1, rules={"rounds": 1}).events
    viewer = show(add_note(game_of([replace(events[0], title=HOSTILE), *events[1:]]), 4, HOSTILE, HOSTILE))
    expect(viewer.locator(".pp-title")).to_have_text(HOSTILE)
    expect(viewer.locator(".pp-note")).to_have_text(f"{HOSTILE}: {HOSTILE}")
    open_panel(viewer, "share")
    picture = ElementTree.fromstring(downloaded(page, named(viewer, "save-svg")))
    assert "onerror" in "".join(picture.itertext())
    assert not picture.findall(".//{*}img")
    assert downloaded(page, named(viewer, "save-png")).startswith(b"\x89PNG")
    assert page.evaluate("window.hacked") is None
    assert viewer.locator("img").count() == 0


@ALSO_IN_LAB
def test_the_most_crowded_table_is_usable_at_every_width(show, page):
    hand = " ".join(str(1 + n % 12) for n in range(43)) + " W W"
    started, *rest = position_events([hand, "1", "2", "3", "4", "5"], "6 7 11", ["9 10 12", "8 9 W"], ["? ? ?"] * 6)
    names = (
        "W" * 30,
        "김" * 30,
        "Maximiliana Featherstonehaughs",
        "돼지를 사랑하는 우리 동네 최고의 카드 선수 김철수님",
        "i" * 30,
        "M" * 30,
    )
    viewer = show(game_of([replace(started, players=names), *rest]))
    in_lab = "/lab/" in page.url
    lab_bars = 180 if in_lab else 0
    tabs = ["moves", "why", "share", "help"]
    if in_lab:  # a saved game that has no notes has no panel for them
        tabs.append("notes")
    for theme in ("dark", "light"):
        page.set_viewport_size({"width": 1400, "height": 1000})
        show.theme(theme)
        for lang in ("en", "ko"):
            page.set_viewport_size({"width": 1400, "height": 1000})
            choose_language(viewer, lang)
            for width in (1920, 1000, 360):
                resize(page, viewer, width + lab_bars)
                assert misfits(viewer) == [], (theme, lang, width)
        for tab in tabs:
            open_panel(viewer, tab)
            assert serious_violations(page) == []


def test_a_100_round_game_stays_usable(show):
    game = pp.simulate(3, 1, rules={"rounds": 100, "pigs": 500})
    viewer = show(game)
    click(viewer, "last")
    assert cards_shown(viewer) == cards_of(game.state)
    assert viewer.locator(".pp-move").count() < 600
    click(viewer, "round-50")
    assert GAME.state.round < game.state_at(seq_shown(viewer)).round == 50


def test_the_exports_fragment_links_to_a_moment(page, tmp_path):
    file = tmp_path / "game.html"
    file.write_bytes(replay_page(GAME, 0))
    page.goto(f"{file.as_uri()}#seq=300")
    expect_seq(page, 300)
    assert named(page, "eyes").locator("option").all_inner_texts() == ["철수's view"]
    page.keyboard.press("End")
    expect(page).to_have_url(re.compile(f"#seq={GAME.state.seq}$"))
