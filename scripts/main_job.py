"""The main job as a newcomer does it, in the app or in `pp.home`. The tests and `make installs` share it."""

from playwright.sync_api import expect

LONG = 120_000


def main_job(scope, logs) -> None:
    """Scrub a game, chart it, take a lesson and record a round. `scope` is the page, or the widget in it."""

    def click(*names):
        for name in names:
            scope.locator(f'[data-name="{name}"]').first.click()

    click("open-simulated-10.jsonl", "forward", "forward")
    expect(scope.locator(".pp-caption")).to_contain_text("plays", timeout=LONG)
    click("tab-charts")
    scope.locator('[data-chart="race"] svg .mark-line').first.wait_for(state="attached", timeout=LONG)
    click("go-learn", "lesson-0", "next")
    expect(scope.locator('[data-name="page-1"]')).to_have_attribute("aria-current", "step")
    click("go-record")
    for seat, name in enumerate(["철수", "영희", "민수"]):
        scope.locator(f'[data-name="name-{seat}"]').fill(name)
    click("start", *(f"key-{card}" for card in (10, 11, 12, 9, 13, 12, 7, 9, 10)), "count-2", "key-3", "key-5")
    expect(scope.locator(".pp-story")).to_contain_text("영희 plays a 5", timeout=LONG)
    click("something-else", "lost-track", "result-1", "result-2")
    expect(scope.locator(".pp-story")).to_contain_text("Round 2 starts", timeout=LONG)
    (log,) = logs.glob("*-recorded-*.jsonl")
    assert b'"pigs":[1,3,2]' in log.read_bytes()
