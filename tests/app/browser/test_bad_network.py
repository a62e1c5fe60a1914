"""No input is ever lost: the real server, through a relay that delays, cuts and repeats."""

from random import Random

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.rules.turns import is_move
from scripts.app_driver import RunningApp
from tests.browser.screen import cards_shown, click, named
from tests.browser.waiting import eventually, sent
from tests.page import recorder, start
from tests.record.test_mending import story

KEYS = {10: "0", 11: "-", 12: "=", 13: "w"}


@pytest.fixture
def log(app, relay, page):
    """A game that is open in the recorder, with A to play."""
    table = recorder(app.logs)
    page.goto(app.link(table.path, relay.port))
    expect(page.locator(".pp-prompt")).to_contain_text("A plays")
    return table.game.path


def plays(log):
    return [(event.seat, *event.cards) for event in pp.load(log).events if event.type == "played"]


def tap(page, *names):
    for name in names:
        named(page, name).click(force=True)


def test_quick_taps_on_a_slow_line_all_count_in_order(page, relay, log):
    relay.delay, relay.repeat = 0.2, 1
    tap(page, "key-5", "key-6", "key-7"), sent(page)
    assert plays(log) == [(0, 5), (1, 6), (2, 7)]
    tap(page, "undo", "undo", "undo"), sent(page)
    assert plays(log) == []
    named(page, "key-3").dblclick()
    tap(page, "count-2"), sent(page)  # both answers come while ×2 is waiting for its card
    tap(page, "key-5"), sent(page)
    assert plays(log) == [(0, 3), (1, 3), (2, 5, 5)]


@pytest.mark.parametrize("silently", [False, True], ids=["closed", "silent"])
def test_entries_wait_in_sight_while_there_is_no_network(silently, page, relay, log):
    relay.cut(silently)
    tap(page, "key-5")
    expect(page.locator(".pp-offline")).to_contain_text("Not connected")
    with page.expect_websocket():  # the page has given the old one up
        tap(page, "key-6")
    tap(page, "key-7")
    expect(page.locator(".pp-waiting b")).to_have_text(["5", "6", "7"])
    assert plays(log) == []
    relay.mend(), sent(page)
    expect(page.locator(".pp-offline")).to_have_count(0)
    assert plays(log) == [(0, 5), (1, 6), (2, 7)]
    assert cards_shown(page)["pile"] == [5, 6, 7]


def test_what_waits_counts_once_after_both_ends_have_restarted(app, page, relay, log):
    relay.lose_answers = True
    tap(page, "key-5", "key-5", "key-7")
    assert eventually(page, lambda: plays(log))
    address = page.url
    page.goto("about:blank"), app.kill(), app.start(), relay.mend()
    (tab := page.context.new_page()).goto(address)
    named(tab, "undo").wait_for(), sent(tab)
    assert plays(log) == [(0, 5), (1, 5), (2, 7)]


def test_a_refusal_holds_up_what_was_entered_after_it(page, relay, log):
    relay.cut()
    page.keyboard.type("950")
    relay.mend()
    expect(page.locator(".pp-refusal")).to_contain_text("a 5 is lower than the 9")
    page.reload()
    expect(page.locator(".pp-waiting b")).to_have_text(["10"])
    click(page, "allow"), sent(page)
    assert pp.load(log).state.pile == (9, 5, 10)
    assert plays(log)[-1] == (2, 10)


def test_an_entry_that_another_page_overtook_is_never_applied_unasked(app, page, relay, log):
    (other := page.context.browser.new_page()).goto(app.link(f"/record/{pp.load(log).game_id}"))
    click(other, "key-3")
    expect(page.locator(".pp-story")).to_contain_text("A plays a 3")
    relay.cut()
    click(page, "key-5"), click(other, "key-5"), sent(other), relay.mend()
    expect(page.locator(".pp-refusal")).to_contain_text("changed on another screen")
    click(page, "skip", "key-6")
    expect(other.locator(".pp-story")).to_contain_text("C plays a 6")
    assert plays(log) == [(0, 3), (1, 5), (2, 6)]
    other.context.close()


def test_an_older_copy_of_the_log_is_mended_with_a_notice(page, log):
    older = log.read_bytes()
    tap(page, "key-5", "key-6"), sent(page)
    log.write_bytes(older)
    expect(page.locator(".pp-file-notice")).to_contain_text("older copy")
    click(page, "key-7"), sent(page)
    assert plays(log) == [(0, 5), (1, 6), (2, 7)]


def test_a_second_server_with_its_own_temporary_folder_shares_the_game(app, page, log, tmp_path):
    (tmp_path / "other").mkdir(), (tmp_path / "other" / "logs").symlink_to(app.logs)
    with RunningApp(tmp_path / "other", TMPDIR=str(tmp_path)) as second:
        (other := page.context.new_page()).goto(second.link(f"/record/{pp.load(log).game_id}"))
        for one, watching, card in ((page, other, 2), (other, page, 3), (page, other, 5)):
            click(one, f"key-{card}")
            expect(watching.locator(".pp-story")).to_contain_text(f"plays a {card}")
        other.close()
    assert plays(log) == [(0, 2), (1, 3), (2, 5)]


def test_after_a_renewed_token_the_entries_wait_for_the_new_link(app, page, relay, log):
    app.kill(), (app.home / "data" / "app-token").unlink(), app.start()
    click(page, "key-5")
    expect(page.locator(".pp-offline")).to_contain_text("no longer valid")
    page.goto(app.link(f"/record/{pp.load(log).game_id}", relay.port))
    expect(page.locator(".pp-story")).to_contain_text("A plays a 5")


def taps_for(game, rng):
    """Each entry that an onlooker makes, as keys or a button. Now and then a wrong card is entered and undone."""
    for step in walk(events_seen_by(game.events, "onlooker")):
        event = step.event
        if is_move(event, step.table):
            cards = (
                [event.card]
                if event.type == "flipped"
                else list(event.face_up if event.type == "picked_up" else event.cards)
            )
            keys = [KEYS.get(card, str(card)) for card in cards]
            if event.type == "picked_up":
                with_cards = ["Shift+KeyP", *["x"] * (len(cards) - 1), *keys[:1]]
                entry = (with_cards if cards else ["p"], {"cards": cards, "take": True})
            else:
                count = [f"Shift+Digit{len(cards)}"] * (len(cards) > 1)
                entry = (keys if event.type == "face_up_chosen" else [*count, keys[0]], {"cards": cards})
            yield entry
            if rng.random() < 0.08:
                yield ["Backspace"] * (len(keys) if event.type == "face_up_chosen" else 1), None
                yield entry


class Mishaps:
    """Breaks the line or the server, for a few entries each time."""

    def __init__(self, app, relay, rng):
        self._app = app
        self._relay = relay
        self._rng = rng
        self._entries_left = 0

    def begin(self, kind):
        self._relay.delay = self._rng.choice([0, 0.002, 0.01])
        self._entries_left = self._rng.randint(2, 15)
        self._relay.lose_answers = kind == "lose"
        if kind == "cut":
            self._relay.cut()
        elif kind == "kill":
            self._app.kill()

    def count_an_entry(self):
        self._entries_left -= 1
        if self._entries_left == 0:
            self.end()

    def end(self):
        if self._app.process.poll() is not None:
            self._app.start()
        self._relay.mend()


def test_500_quick_inputs_through_every_mishap_give_exactly_the_intended_log(app, page, relay, tmp_path):
    rng = Random(5)
    game = pp.simulate(["A", "B", "C"], 3, rules={"rounds": 8, "pigs": 99})
    entries = list(taps_for(game, rng))[:500]
    assert len(entries) == 500
    intended = start(tmp_path / "intended", rounds=8, pigs=99)
    for _, fields in entries:
        assert (intended.do("enter", **fields) if fields else intended.do("undo")) == ""
    table = start(app.logs, rounds=8, pigs=99)
    page.emulate_media(reduced_motion="reduce")
    page.goto(app.link(table.path, relay.port))
    named(page, "undo").wait_for()
    relay.repeat = 0.3
    kinds = ["cut", "lose", "reload", "reload", "cut", "kill"] * 4
    planned = dict(zip(rng.sample(range(5, 495), len(kinds)), kinds, strict=True))
    mishaps = Mishaps(app, relay, rng)

    for number, (keys, _) in enumerate(entries):
        mishaps.count_an_entry()
        kind = planned.get(number)
        if kind:
            mishaps.end()
            # Keys are pressed faster than a busy machine answers. Without this the queue grows with the load.
            sent(page, but_for=10)
            mishaps.begin(kind)
        for key in keys:
            if kind == "reload" and not keys[0].startswith("Shift"):  # even between two face-up cards
                page.reload()
                named(page, "undo").wait_for()
            page.keyboard.press(key)
    mishaps.end()
    sent(page)
    assert story(pp.load(table.game.path).events) == story(intended.game.events)
