"""Setting up pupils, and looking at them as their teacher does."""

import json

from tests.learn.browser.pupil import Pupil


def store_pupils(app, pupils):
    (app.home / "data" / "profiles.json").write_text(json.dumps({"format": 1, "profiles": pupils}))


def answer(page, exercise, right):
    Pupil(page, keyboard=False).answer(exercise, right)


def second_tab(page, address):
    tab = page.context.new_page()
    tab.emulate_media(reduced_motion="reduce")
    tab.goto(address)
    return tab


def teachers_tab(page, app):
    return second_tab(page, app.link("/learn?lesson=pupils&lang=en"))
