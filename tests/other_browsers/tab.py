"""A browser's tab through Selenium, in which every step waits for what it needs."""

from pathlib import Path

from selenium.common.exceptions import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.screen import CARDS_DRAWN, by_zone

PATIENCE = 120  # seconds
LAPTOP, PHONE = (1366, 650), (390, 700)
MISFITS = (Path(__file__).parents[1] / "browser" / "misfits.js").read_text("utf-8")
NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""


def named(name):
    return f'[data-name="{name}"]'


class Tab:
    def __init__(self, driver, screenshots):
        self.driver, self.screenshots, self.errors = driver, screenshots, []

    def open(self, address, size=LAPTOP):
        """No window is as narrow as a phone, so the page's body is narrowed. The layout follows that."""
        self.errors += self.run("return window.errors ?? []")
        self.driver.get("about:blank")
        bars = self.run("return outerHeight - innerHeight")
        self.driver.set_window_size(max(size[0], 500), size[1] + bars)
        self.driver.get(address)
        self.run(NOTE_ERRORS)
        self.run("document.body.style.maxWidth = `${arguments[0]}px`", size[0])

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, what):
        passing = (StaleElementReferenceException, ElementClickInterceptedException)
        return WebDriverWait(self.driver, PATIENCE, 0.05, passing).until(lambda _: condition(), f"waited for {what}")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent)", selector)

    def expect_text(self, selector, words):
        self.until(lambda: any(words in text for text in self.texts(selector)), f"{words!r} in {selector}")

    def expect_seq(self, seq):
        self.find(f'.pp-table[data-seq="{seq}"]')

    def seq(self):
        return int(self.find(".pp-table[data-seq]").get_attribute("data-seq"))

    def cards(self):
        return by_zone(self.run(f"return ({CARDS_DRAWN})(arguments[0])", self.find(".pp-table")))

    def click(self, *names):
        for name in names:
            # A click on no control comes between, so that two quick steps are never taken for a double tap.
            self.run("arguments[0].click()", self.find(".pp"))
            self.until(lambda name=name: self.find(f"{named(name)}:not(:disabled)").click() or True, name)

    def press(self, selector):
        """By its place, since WebKit cannot click a part of an SVG. The top left of a card always shows."""
        self.settle()
        node = self.find(selector)
        self.run("arguments[0].scrollIntoView({ block: 'nearest' })", node)
        box = self.box(selector)
        actions = ActionChains(self.driver, duration=0)
        x, y = box["x"] + min(10, box["width"] / 2), box["y"] + min(10, box["height"] / 2)
        actions.w3c_actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def drag(self, selector, start, end):
        """Between two places, each given as shares of the width and the height."""
        box, actions = self.box(selector), ActionChains(self.driver, duration=50)
        first, last = (
            (round(box["x"] + x * box["width"]), round(box["y"] + y * box["height"])) for x, y in (start, end)
        )
        actions.w3c_actions.pointer_action.move_to_location(*first).pointer_down().move_to_location(*last).pointer_up()
        actions.perform()

    def type(self, name, text):
        self.find(named(name)).send_keys(text)

    def choose(self, name, value):
        script = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('change', { bubbles: true }))"
        self.run(script, self.find(named(name)), value)

    def box(self, selector):
        return self.run("return arguments[0].getBoundingClientRect().toJSON()", self.find(selector))

    def settle(self):
        """Wait until the table has its stage's shape and nothing moves."""
        script = """
            const fills = ({ viewBox: { baseVal: box }, parentNode: stage }) =>
                Math.abs(box.width / box.height - stage.clientWidth / stage.clientHeight) < 0.001;
            return [...document.querySelectorAll(".pp-table")].every(fills) &&
                document.getAnimations().every(({ playState }) => playState !== "running");
        """
        self.until(lambda: self.run(script), "the page to settle")

    def wait_for_charts(self):
        """Until all are drawn, and so none moves the others any more."""
        self.find(".pp-plot-area svg")
        self.until(lambda: len(self.all(".pp-plot-area svg")) == len(self.all(".pp-plot-area")), "the charts")

    def look(self, name, *in_view):
        """Save a screenshot, and check that the table is drawn cleanly and that these parts need no scrolling."""
        self.settle()
        # WebKit's screenshot is of the last frame that it painted.
        self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
        self.driver.save_screenshot(self.screenshots / f"{name}.png")
        if self.all(".pp-table"):
            assert self.run(f"return ({MISFITS})(document.querySelector('.pp'))") == []
        width, height = self.run("return [document.body.clientWidth, innerHeight]")
        assert self.run("return document.body.scrollWidth") <= width
        for selector in in_view:
            box = self.box(selector)
            assert box["height"] > 0, (selector, box)
            assert box["top"] >= 0, (selector, box)
            assert box["bottom"] <= height + 1, (selector, box)
