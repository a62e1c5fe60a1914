"""Reading what a page shows."""

import re
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import pigpile_replay as pp
from tests.browser.waiting import expect_value, next_frames

CARDS_DRAWN = """(table) => [...table.querySelectorAll(".pp-card:not([data-zone=wash])")]
    .map((card) => [card.dataset.zone, card.querySelector("text")?.textContent ?? "0"])"""

# One that gives way to another has the colour of the page.
MAIN_ACTIONS = """(root) => [...root.querySelectorAll(".pp-primary")]
    .filter((button) => button.checkVisibility({ visibilityProperty: true }))
    .filter((one) => getComputedStyle(one).backgroundColor !== getComputedStyle(root.closest(".pp")).backgroundColor)
    .map((button) => button.dataset.name)"""


def named(scope, name):
    return scope.locator(f'[data-name="{name}"]')


def click(scope, *names):
    for name in names:
        named(scope, name).click()


def type_at_once(page, keys):
    """So that no key comes late enough to count as the correction of a refused one, however busy the machine is."""
    script = """(screen, keys) => {
        for (const key of keys) screen.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }"""
    page.locator(".pp").evaluate(script, keys)


def seq_shown(scope):
    return int(scope.locator(".pp-table").first.get_attribute("data-seq"))


def expect_seq(scope, seq):
    expect(scope.locator(".pp-table").first).to_have_attribute("data-seq", str(seq))


def cards_shown(scope):
    """By zone, read from the figures that are drawn. A card's back is 0."""
    return by_zone(scope.locator(".pp-table").first.evaluate(CARDS_DRAWN))


def expect_cards(page, cards):
    """It lets other cards show first. For cards that must never show, wait for the view and read `cards_shown` once."""
    expect_value(page, lambda: cards_shown(page), cards)


def by_zone(drawn):
    zones = {}
    for zone, figure in drawn:
        zones.setdefault(zone, []).append(13 if figure == "W" else int(figure))
    return {zone: cards if zone == "pile" else sorted(cards) for zone, cards in zones.items()}


def cards_of(state, eyes="all"):
    state = state if eyes == "all" else pp.seat_view(state, eyes)
    zones = {"pile": list(state.pile)}
    for n, seat in enumerate(state.seats):
        for letter, cards in zip("hus", (seat.hand, seat.face_up, seat.slop), strict=True):
            zones[f"{letter}{n}"] = sorted(card or 0 for card in cards)
    return {zone: cards for zone, cards in zones.items() if cards}


def press_card(card, keyboard=False):
    if keyboard:
        card.press("Enter")
    else:  # near its top, where a Slop card shows from under its face-up card
        card.click(position={"x": card.bounding_box()["width"] / 2, "y": 8})


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_bytes()


def serious_violations(page):
    expect(page.locator(".pp [aria-busy=true]")).to_have_count(0)  # charts that are out of date fade
    found = Axe().run(page, context=".pp").response["violations"]
    return [(one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")]


def misfits(scope):
    """Texts and cards on the table that overlap, or leave their seat, and controls that leave the component."""
    next_frames(scope.page)
    return scope.evaluate(Path(__file__).with_name("misfits.js").read_text("utf-8"))


def main_actions(scope):
    """The names of the buttons that are drawn as the main action."""
    return scope.evaluate(MAIN_ACTIONS)


def out_of_view(scope, *wanted):
    """Which of these are missing or need scrolling, and any small control, broken word or second main action."""
    next_frames(scope.page)
    script = Path(__file__).with_name("out-of-view.js").read_text("utf-8")
    found = scope.evaluate(script[script.index("(root") :].rstrip().removesuffix(";"), list(wanted))
    return found + [f"a second main action: {name}" for name in main_actions(scope)[1:]]


def in_menu(scope, name):
    """Opens the page's menu, and gives that entry."""
    click(scope, "page-menu")
    return named(scope, name)


def choose_language(scope, lang):
    in_menu(scope, f"lang-{lang}").click()


def expect_language(scope, lang):
    speaking = named(scope, "page-menu").locator("xpath=ancestor::*[@lang][1]")
    expect(speaking).to_have_attribute("lang", lang)


def open_panel(scope, name):
    """By its tab, in the list of moves or from the menu, wherever this board has it."""
    scope.locator(".pp-tabs").wait_for()
    if name == "highlights":
        if not named(scope, name).is_visible():
            click(scope, "tab-moves")
        click(scope, name)
    elif named(scope, f"tab-{name}").count():
        click(scope, f"tab-{name}")
    else:
        if not named(scope, "page-menu").is_visible():  # on a phone, an open panel takes the heading's room
            scope.locator('.pp-tabs [aria-pressed="true"], [data-name="close-panel"]').click()
        in_menu(scope, f"panel-{name}").click()


def set_filter(scope, name, value):
    if named(scope, "filters").get_attribute("aria-expanded") == "false":
        click(scope, "filters")
    named(scope, f"filter-{name}").select_option(value)


def expect_games(scope, n):
    """That a season's title line counts this many, in English."""
    expect(scope.locator(".pp-scope")).to_contain_text(re.compile(rf"(^| ){n} games? "))
