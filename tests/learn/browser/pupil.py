"""Answering exercises as a pupil does."""

from playwright.sync_api import expect

from tests.browser.screen import named, press_card


class Pupil:
    def __init__(self, page, keyboard):
        self.page = page
        self.keyboard = keyboard

    def use(self, name):
        if self.keyboard:
            named(self.page, name).press("Enter")
        else:
            named(self.page, name).click()

    def answer(self, exercise, right):
        keys = [key for key, verdict in exercise.feedback.items() if verdict.right == right]
        if exercise.kind == "choice":
            self.use(f"choice-{keys[0]}")
        elif exercise.kind == "pigs":
            for key in {key.split()[0]: key for key in reversed(keys)}.values():
                self.use("pigs-" + key.replace(" ", "-"))
            self.use("check")
        elif exercise.kind == "find":
            press_card(self.page.locator(f"[data-zone={keys[0]}{exercise.seat}]").first, self.keyboard)
        else:
            self.move(exercise.seat, *keys[0].split())
        if right and exercise.then:
            expect(self.page.locator(".pp-speech")).to_contain_text(exercise.then.so_far)
            self.answer(exercise.then, right)
        else:
            verdict = self.page.locator(".pp-right" if right else ".pp-wrong")
            expect(verdict).to_contain_text(exercise.feedback[keys[0]].text)

    def move(self, seat, zone, *cards):
        for card in cards:
            which = (
                f"[data-zone=s{seat}]"
                if zone == "s"
                else f'[data-zone={zone.replace("take", "u")}{seat}][data-face="{card}"]'
            )
            press_card(self.page.locator(f'{which}[aria-pressed="false"]').first, self.keyboard)
        self.use("take-pile" if zone == "take" else "play-cards")
