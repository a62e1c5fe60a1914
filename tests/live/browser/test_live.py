import re

from playwright.sync_api import expect

import pigpile_replay as pp
from tests.browser.screen import cards_of, cards_shown, click, named, press_card, seq_shown, serious_violations
from tests.browser.waiting import COACHS_PATIENCE, sent

MY_TURN = '[data-name="play-cards"], [data-name="uncover"], [data-name="study-replay"]'


def changed(page, action):
    """Do something that adds to the log, and wait until it shows."""
    before = seq_shown(page)
    action()
    expect(page.locator(".pp-table").first).not_to_have_attribute("data-seq", str(before))


def take_a_turn(page, path):
    state = pp.load(path).state
    seat = state.choosing[0] if state.choosing else state.turn
    assert cards_shown(page) == cards_of(state, seat)
    move, zone = pp.legal_moves(state, seat)[0], "h" if state.seats[seat].hand else "u"
    if isinstance(move, pp.Flip):
        press_card(page.locator(f"[data-zone=s{seat}]").first, keyboard=True)
    for card in getattr(move, "cards", None) or getattr(move, "face_up", ()):
        press_card(
            page.locator(f'[data-zone={zone}{seat}][data-face="{card}"][aria-pressed="false"]').last, keyboard=True
        )
    named(page, "take-pile" if isinstance(move, pp.PickUp) else "play-cards").press("Enter")
    moved = "(seq) => document.querySelector('.pp-table').dataset.seq > seq"
    page.wait_for_function(f"{moved} || document.querySelector('[data-name=uncover]')", arg=state.seq)
    sent(page)  # the view comes before the answer, and until then the buttons are switched off


def test_a_round_against_bots_from_the_form_to_the_dashboard(lab, page):
    page.emulate_media(reduced_motion="reduce")
    lab.run(page, "pp.play(out='played', seed=11)")
    named(page, "name-0").fill("철수")
    page.locator("summary").click()
    named(page, "rounds").fill("1")
    assert serious_violations(page) == []
    click(page, "start")
    named(page, "pace").select_option("quick"), named(page, "count-cards").check()
    (path,) = (lab.folder / "played").iterdir()
    named(page, "play-cards").wait_for()
    press_card(page.locator("[data-zone=h0]").last)
    click(page, "play-cards")
    expect(page.locator(".pp-live .pp-problem")).to_contain_text("must choose exactly 3")
    click(page, "hint")
    expect(page.locator(".pp-advice")).to_contain_text("The coach says", timeout=COACHS_PATIENCE)
    expect(page.locator(".pp-pointer")).to_have_attribute("data-cards", re.compile(r"^\d+ \d+ \d+$"))
    assert serious_violations(page) == []
    while page.locator(MY_TURN).get_attribute("data-name") == "play-cards":
        take_a_turn(page, path)
    assert pp.load(path).finished
    assert pp.load(path).players[0] == "철수"
    click(page, "study-charts")
    expect(page.locator('[data-chart="race"] svg')).to_be_visible()


def test_a_hot_seat_game_covers_each_hand_between_turns(app, page):
    page.emulate_media(reduced_motion="reduce")
    game = pp.play(["A", "B", "C"], out=app.logs, seed=2).game
    page.goto(app.link(f"/play/{game.game_id}?count=1"))
    for _ in range(15):
        if page.locator(MY_TURN).get_attribute("data-name") == "uncover":
            assert cards_shown(page) == cards_of(pp.load(game.path).state, None)
            named(page, "uncover").press("Enter")
            named(page, "play-cards").wait_for()
        take_a_turn(page, game.path)
    assert sum(event.type in ("played", "picked_up") for event in pp.load(game.path).events) == 12


def test_a_game_full_of_mishaps_can_be_recorded_to_its_end(lab, page):
    lab.run(page, "pp.record(['철수', '영희', '민수', 'Ada'], out='tonight.jsonl', rules={'rounds': 3})")
    path = lab.folder / "tonight.jsonl"
    for name, cards in (("철수", (10, 11, 12)), ("영희", (9, 9, 13)), ("민수", (7, 9, 10)), ("Ada", (1, 2, 3))):
        expect(page.locator(".pp-prompt")).to_contain_text(f"{name}'s three")
        click(page, *(f"key-{card}" for card in cards))
    expect(page.locator(".pp-prompt")).to_contain_text("철수 plays")
    click(page, "count-2")
    changed(page, lambda: click(page, "key-3"))
    changed(page, lambda: page.keyboard.press("6"))
    assert pp.load(path).state.pile == (3, 3, 6)
    changed(page, lambda: click(page, "undo"))
    page.keyboard.type("57")
    expect(page.locator(".pp-story")).to_contain_text("민수 plays a 7")
    changed(page, lambda: click(page, "something-else", "forgot_draw-2"))
    expect(page.locator('[data-seat="2"]')).to_contain_text("3 in hand")
    click(page, "key-2")
    expect(page.locator(".pp-live .pp-problem")).to_contain_text("a 2 is lower than the 7")
    assert serious_violations(page) == []
    changed(page, lambda: click(page, "allow"))
    sent(page)
    assert lab.python(page, "import os; print(os.getpid())").isdigit()
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    lab.run_all(page)
    expect(page.locator(".pp-prompt")).to_contain_text("철수 plays")
    assert cards_shown(page)["pile"] == [3, 3, 5, 7, 2]
    click(page, "something-else", "lost-track", "result-1", "result-3", "result-0", "save-result")
    expect(page.locator(".pp-story")).to_contain_text("Round 2 starts")
    named(page, "scores-only").check()
    click(page, "result-0", "result-1", "result-2", "result-3", "save-result")
    expect(page.locator(".pp-scoreboard thead th")).to_have_count(4)
    click(page, "stop", "study-replay")
    expect(page.locator(".pp-board")).to_be_visible()
    assert (pp.load(path).pigs, pp.load(path).winners) == ([3, 5, 1, 2], [1])
    assert b'"taken_back"' in path.read_bytes()


def test_a_count_that_cannot_be_is_refused(app, page):
    game = pp.record(["A", "B", "C"], out=app.logs).game
    page.goto(app.link(f"/record/{game.game_id}"))
    click(page, *(f"key-{card}" for card in (10, 11, 12, 9, 13, 12, 7, 9, 10)))
    sent(page)
    click(page, "something-else", "fix")
    for wrong in ("-1", "2.5", "", "81"):
        named(page, "hand-0").fill(wrong), click(page, "apply")
        expect(page.locator(".pp-problem")).to_contain_text("from 0 to 80")
        click(page, "close-problem")
    changed(page, lambda: (named(page, "hand-0").fill("3"), click(page, "apply")))
    assert [len(event.seats[0].hand) for event in pp.load(game.path).events if event.type == "position_set"] == [3]


def test_the_guided_rounds_title_is_whole_on_a_phone(app, page):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto(app.link("/learn"))
    click(page, "guided")
    title = page.locator(".pp-live .pp-title")
    expect(title).to_have_text("Your first round")
    assert title.evaluate("(one) => one.scrollWidth <= one.clientWidth && one.scrollHeight <= one.clientHeight + 1")
