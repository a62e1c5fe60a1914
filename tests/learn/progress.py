"""Solving exercises and reading progress, through a page."""

from pigpile_replay.learn.syllabus import course_lesson
from tests.page import Page


def tick(lesson, place):
    return f"{lesson}/{course_lesson(lesson)['en'].exercises[place].id}"


def solve(page, pupil, key):
    lesson, _, exercise = key.rpartition("/")
    return page.do("solved", pupil=pupil, lesson=lesson, exercise=exercise)


def report(folder, pupil="first"):
    """What the teacher is shown after a restart."""
    (found,) = Page(folder, "/learn").ask("pupil_reports", pupils=[pupil])
    return found


def shown(page):
    """The profile of the pupil at work."""
    (profile,) = (one for one in page.poll()["pupils"]["profiles"] if one.get("with_progress"))
    return profile
