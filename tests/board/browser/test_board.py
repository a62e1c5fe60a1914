"""One board in the app: what its parts share, hindsight, and what must stay hidden."""

import re
import subprocess
import sys

from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.engine.hindsight.unseen_cards import Hindsight
from tests.browser.screen import (
    cards_of,
    cards_shown,
    click,
    downloaded,
    expect_cards,
    expect_seq,
    named,
    open_panel,
    seq_shown,
)
from tests.browser.waiting import COACHS_PATIENCE
from tests.helpers import ROOT, add_note, unpacked
from tests.page import page_of

SAMPLE, RECORDED = (pp.load(ROOT / "logs" / f"simulated-{n}.jsonl") for n in ("10", "12"))
SCORES = [event for event in SAMPLE.events if event.type == "round_scored"]


def test_the_share_panel_keeps_up_with_the_board(app, page):
    page.goto(app.link(f"/games/{SAMPLE.game_id}?seq=120&panel=share"))
    page.locator(".pp-table").hover()
    for distance in (100, 100, -100):
        page.mouse.wheel(0, distance)
    seq = next(
        state.seq for _, state in SAMPLE.steps() if state.seq > 120 and state.turn is not None and not state.bonus
    )
    expect_seq(page, seq)
    expect(named(page, "link")).to_have_value(re.compile(f"/games/{SAMPLE.game_id}\\?seq={seq}$"))
    named(page, "anonymous").check()
    named(page, "eyes").select_option("1")
    click(page, "tab-moves")
    open_panel(page, "share")
    expect(named(page, "anonymous")).to_be_checked()


def test_a_page_saved_at_a_moment_opens_there_under_the_games_name(app, page, tmp_path):
    page.goto(app.link(f"/games/{SAMPLE.game_id}?seq=120&panel=share"))
    expect_seq(page, 120)
    with page.expect_download() as download:
        click(page, "save-page")
    assert download.value.suggested_filename == "Sample game 10.html"
    file = tmp_path / "saved.html"
    download.value.save_as(file)
    page.goto(file.as_uri())
    expect_seq(page, 120)
    expect(page).to_have_title("Sample game 10")


def test_the_export_of_an_unfinished_played_game_holds_no_hand(page, tmp_path):
    table = pp.play(3, out=tmp_path, rules={"quick_start": "always"}, seed=1)
    state = table.game.state
    assert all(seat.hand and None not in seat.hand for seat in state.seats)
    file = tmp_path / "game.html"
    command = [sys.executable, "-m", "pigpile_replay", "export", table.game.path, "--html", file]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)

    for fragment in ("", "eyes=all", "eyes=hindsight", "eyes=0", "eyes=1", "eyes=2", "eyes=all&spoilers=0"):
        page.goto("about:blank")  # or a new fragment would not load the page anew
        page.goto(f"{file.as_uri()}#{fragment}")
        expect_seq(page, state.seq)
        shown = cards_shown(page)
        assert shown == cards_of(state, None), fragment
        assert [shown[f"h{seat}"] for seat in range(3)] == [[0] * len(seat.hand) for seat in state.seats], fragment
        expect(named(page, "eyes").locator("option")).to_have_count(1)
    assert [scenes["rest"]["perspective"] for scenes in unpacked(file.read_bytes())["scenes"]] == ["onlooker"]


def test_a_recorded_game_opens_with_its_hands_worked_out_but_never_for_a_seat_or_with_no_spoilers(app, page):
    seq = next(state.seq for _, state in RECORDED.steps() if state.round == 1 and not state.draw_pile) + 12
    state = RECORDED.state_at(seq)
    page.goto(app.link(f"/games/{RECORDED.game_id}?seq={seq}"))
    expect(page.locator(".pp-table")).to_contain_text("worked out")
    assert cards_shown(page) == cards_of(Hindsight(RECORDED.events).fill(state)) != cards_of(state)
    named(page, "no-spoilers").check()
    expect(named(page, "eyes")).to_have_value("onlooker")
    assert cards_shown(page) == cards_of(state, None)
    assert "worked out" not in page.locator(".pp").inner_text()
    named(page, "no-spoilers").uncheck()
    named(page, "eyes").select_option("0")
    expect_cards(page, cards_of(state, 0))
    expect(page.locator(".pp-table")).not_to_contain_text("worked out")


def test_no_spoilers_holds_wherever_the_reader_goes(app, page, tmp_path):
    add_note(pp.load(app.logs / "simulated-10.jsonl"), SCORES[-1].seq, "What a finish")
    page.goto(app.link())
    named(page, "no-spoilers").check()
    click(page, "go-learn", "go-games")
    page.reload()
    expect(page.locator(".pp-result").first).to_have_text("Result hidden")
    click(page, "open-simulated-10.jsonl", "tab-charts")
    expect(named(page, "panel")).to_contain_text("once the first round is over")
    assert cards_shown(page) == cards_of(SAMPLE.state_at(seq_shown(page)), None)
    named(page, "slider").fill(str(SCORES[0].seq + 30))
    expect(page.locator('[data-chart="race"] svg')).to_contain_text("Round 1")  # though the table is in round 2
    open_panel(page, "share")
    file = tmp_path / "saved.html"
    file.write_bytes(downloaded(page, named(page, "save-page")))  # before the coach begins, or it waits for the review
    ready_signs = {
        "charts": "[data-chart] svg",
        "notes": "textarea",
        "highlights": ".pp-entry",
        "moves": ".pp-move",
        "coach": ".pp-faults",
    }
    for panel, ready in ready_signs.items():
        open_panel(page, panel)
        page.locator(ready).first.wait_for(timeout=COACHS_PATIENCE)
        words = page.locator(".pp").inner_text()
        assert not re.search(r"[Rr]ound [345]|What a finish|wins|Luck or|Blunder", words), panel
    page.goto(file.as_uri())
    expect(named(page, "no-spoilers")).to_be_checked()
    expect(page.locator('.pp-round[data-name^="round-"]')).to_have_count(2)


def test_no_spoilers_outlasts_a_reload_of_a_saved_page(page, tmp_path):
    noted = add_note(pp.load(SAMPLE.save(tmp_path / "game.jsonl")), 9, "A wild!", "Dad")
    page.goto(pp.replay(noted, seq=40).save_html(tmp_path / "page.html").as_uri())
    expect(page.locator(".pp-note")).to_have_count(1)
    named(page, "no-spoilers").check()
    expect(page).to_have_url(re.compile("spoilers=0"))
    page.reload()
    expect(named(page, "no-spoilers")).to_be_checked()
    assert cards_shown(page) == cards_of(SAMPLE.state_at(40), None)
    named(page, "eyes").select_option("1")
    expect(page.locator(".pp-note")).to_have_count(0)


def test_picked_up_cards_are_backs_in_play_unless_the_counting_aid_is_on(app, page):
    table = page_of(pp.play(3, out=app.logs, rules={"quick_start": "always", "voluntary_pickup": True}, seed=1))
    card = next(card for card in table.game.state.seats[0].hand if card not in (4, 8, 11))
    assert table.do("move", gesture={"cards": [card]}) == ""
    assert table.do("move", gesture={"take": True}) == ""
    page.goto(app.link(table.path))
    named(page, "uncover").wait_for()
    assert cards_shown(page)["h1"] == [0] * 5
    click(page, "uncover")
    named(page, "play-cards").wait_for()
    assert cards_shown(page)["h1"] == [0] * 5
    assert 0 not in cards_shown(page)["h2"]
    page.get_by_label("Counting aid").check()
    assert cards_shown(page)["h1"] == [0, 0, 0, 0, card]
