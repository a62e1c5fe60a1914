import pytest

from tests.learn.browser.school import store_pupils
from tests.teach.test_editing import LESSON


@pytest.fixture
def school(app, page):
    """The app with three pupils and a lesson of the teacher's own."""
    page.emulate_media(reduced_motion="reduce")
    store_pupils(app, [{"id": "first"}, {"id": "joon", "name": "Joon"}, {"id": "mina", "name": "Mina", "lang": "ko"}])
    (app.logs / "lessons").mkdir()
    (app.logs / "lessons" / "friday.lesson").write_text(LESSON, "utf-8")
    return app
