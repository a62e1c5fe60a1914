"""A whole game on four phones and a television, through a network that delays and cuts."""

import re
from itertools import count

import polars as pl
from playwright.sync_api import expect

import pigpile_replay as pp
from tests.browser.screen import (
    cards_of,
    cards_shown,
    click,
    expect_seq,
    named,
    open_panel,
    out_of_view,
    seq_shown,
    serious_violations,
)
from tests.browser.waiting import COACHS_PATIENCE, eventually

KEYS = {10: "0", 11: "-", 12: "=", 13: "w"}


def invitation(page, port):
    return re.sub(r":\d+/", f":{port}/", named(page, "invitation").get_attribute("href"))


def choose_cards(phone, state, seat):
    """Selects the `lowest` bot's move, and gives the button that makes it."""
    move = pp.bot("lowest")(state, pp.legal_moves(state, seat), None)
    expect(phone.locator(".pp-hand")).to_have_attribute("data-moves", "true")
    if not state.choosing:
        expect_seq(phone, state.seq)
    expect(phone.locator(".pp-prompt")).not_to_contain_text("Sending")
    for card in getattr(move, "cards", None) or getattr(move, "face_up", (1,)):
        phone.locator(".pp").press(KEYS.get(card, str(card)))
    return named(phone, "take-pile" if isinstance(move, pp.PickUp) else "play-cards")


def grown(page, path, state):
    has_grown = eventually(page, lambda: pp.load(path).state.seq > state.seq)
    assert has_grown, f"no move came after {state}: {page.locator('.pp').inner_text()}"
    return pp.load(path).state


def test_a_whole_game_from_the_qr_code_to_the_rematch(app, page, relay, phones):
    page.set_viewport_size({"width": 1280, "height": 720}), page.emulate_media(reduced_motion="reduce")
    page.goto(app.link("/play", relay.port)), click(page, "add")
    for seat in range(4):
        named(page, f"bot-{seat}").select_option(""), named(page, f"name-{seat}").fill("" if seat else "철수")
    page.locator("summary").click(), named(page, "rounds").fill("1"), named(page, "phones").dblclick()
    expect(page.locator(".pp-invitation")).to_contain_text("--ip 0.0.0.0")
    (path,), link, seats = app.logs.glob("*-played-*"), invitation(page, relay.port), []
    relay.delay, relay.repeat = 0.02, 0.1
    for seat, name in enumerate(["", "영희", "<b>Otis</b>", "Wren"]):
        seats.append(phone := phones(link))
        click(phone, f"seat-{seat}"), named(phone, "name").fill(name), named(phone, "sit").dblclick()
        expect(phone.locator(".pp-hand .pp-title")).to_have_text(name or "철수")
    expect(page.locator(".pp-invitation")).to_have_count(0)

    state = pp.load(path).state
    for button in [
        choose_cards(phone, state, seat) for seat, phone in enumerate(seats)
    ]:  # all hold their choice at once
        button.tap()
    expect(page.locator(".pp-prompt")).to_have_text("Waiting for 철수")
    state = pp.load(path).state
    assert cards_shown(page) == cards_of(state, None)
    for phone in seats:
        expect_seq(phone, state.seq)
    assert cards_shown(seats[2]) == cards_of(state, 2)
    hand = ('.pp-card[data-zone="h0"]', ".pp-prompt", "[data-name=play-cards]")
    assert out_of_view(seats[0].locator(".pp"), *hand) == serious_violations(seats[0]) == serious_violations(page) == []

    for turn in count():
        if (seat := state.turn) is None:
            break
        if turn == 12:
            seats[seat].reload()
        if turn == 16:
            click(page, "seats", f"code-{seat}")
            expect(named(page, "invitation")).to_contain_text("/seat/")
            expect(seats[seat].locator(".pp-problem")).to_contain_text("another phone")
            seats[seat] = phones(invitation(page, relay.port))
            expect(named(page, "invitation")).to_contain_text("/join/")  # Seats stays open until the game ends
        seats[seat].locator(".pp-title").tap()  # or two quick moves on one phone would count as a double tap
        button = choose_cards(seats[seat], state, seat)
        if turn == 3:
            relay.cut(), button.tap(), expect(seats[seat].locator(".pp-offline")).to_be_visible(), relay.mend()
        elif turn == 6:
            relay.lose_answers = True
            button.tap(), grown(page, path, state), relay.mend()
        elif turn == 9:
            app.kill(), button.tap(), app.start()
        else:
            button.tap()
        state = grown(seats[seat], path, state)
        assert turn > 20 or sum(event.type in ("played", "picked_up") for event in pp.load(path).events) == turn + 1
        relay.delay = 0.02 if turn < 20 else 0.002

    game = pp.load(path)
    for screen in (page, *seats):
        expect(named(screen, "story")).to_contain_text(game.players[game.winners[0]], timeout=COACHS_PATIENCE)
    for phone in seats:
        expect(phone.locator(".pp-debrief")).not_to_contain_text("is going through", timeout=COACHS_PATIENCE)
    for seat in set(pp.review(game).moves.filter(pl.col("verdict").is_in(["best", "blunder"]))["seat"]):
        seats[seat].locator("[data-name^=see-]").first.click()
        expect(seats[seat].locator(".pp-following .pp-advice")).to_be_visible()

    click(page, "lead", "forward", "forward", "forward")
    for phone in seats:
        expect_seq(phone, seq_shown(page))
    assert cards_shown(seats[3]) == cards_of(game.state_at(seq_shown(page)), 3)
    click(seats[0], "back"), click(page, "forward"), expect_seq(seats[1], seq_shown(page))
    assert seq_shown(seats[0]) < seq_shown(page)
    assert out_of_view(seats[0].locator(".pp"), ".pp-timeline") == []
    click(seats[0], "rejoin"), expect_seq(seats[0], seq_shown(page))

    click(page, "to-table"), named(page, "rematch").dblclick()
    for phone in seats:
        expect(phone.locator(".pp-prompt")).to_contain_text("choose three cards")
    assert len(list(app.logs.glob("*-played-*"))) == 2


def test_a_teacher_leads_a_class_through_a_recorded_game(app, page, phones):
    page.goto(app.link("/games/sample-1?seq=72")), open_panel(page, "teach"), click(page, "lead")
    pupil = phones(invitation(page, app.port))
    click(page, "lead-code", "forward"), expect_seq(pupil, seq_shown(page))
    expect(pupil.locator('[data-zone^=h][data-face="0"]')).to_have_count(0)
    pupil.reload(), page.reload(), click(page, "lead-code", "forward"), expect_seq(pupil, seq_shown(page))
    click(page, "stop-leading"), expect(pupil.locator(".pp-problem")).to_contain_text("has ended")


def test_a_notebook_follows_a_table_as_an_onlooker(app, lab, page):
    table = pp.play(["A", "B", "C"], out=app.logs, rules={"quick_start": "always"}).game
    lab.run(page, f"pp.replay({str(table.path)!r}, follow=True)")
    expect_seq(page, table.state.seq)
    (other := page.context.new_page()).goto(app.link(f"/play/{table.game_id}/seats"))
    other.goto(re.search(r'http[^"]+', other.locator("body").inner_text())[0])
    choose_cards(other, table.state, 0).click()
    state = grown(other, table.path, table.state)
    page.bring_to_front(), expect_seq(page, state.seq)
    assert cards_shown(page) == cards_of(state, None)
