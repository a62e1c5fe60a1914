"""The lessons, and the rules card, as pages that work offline."""

from collections.abc import Sequence

from ..course.practice import TOPICS, practice
from ..course.syllabus import Translations
from ..language import Language, say
from .assets import browser_words
from .page import page

SHEETS = ("table", "course")
POOL = 25  # practice exercises a topic; without Python they come round again


def course_page(lessons: Sequence[Translations], lang: Language | None) -> bytes:
    """Without `lang`, the page speaks the reader's language."""
    topics = TOPICS if any(lesson["en"].short for lesson in lessons) else ()
    values = {
        "lang": lang,
        "_lessons": lessons,
        "_topics": topics,
        "_practice": {topic: [practice(topic, seed) for seed in range(POOL)] for topic in topics},
        "_words": browser_words("learn"),
    }
    return page("course-page", SHEETS, say("learn.learn", lang or "en"), values)


def card_page(lang: Language) -> bytes:
    return page("card-page", SHEETS, say("learn.card_title", lang), {"lang": lang, "_words": browser_words("learn")})
