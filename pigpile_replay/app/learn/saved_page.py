"""Lessons, and the rules card, as saved pages."""

from collections.abc import Iterator, Sequence

from ...engine.cards import EWE_TURN, HOG_TIED, HOG_WASH, HOG_WILD, format_cards
from ...language import Language, say
from ...learn.exercises import Exercise
from ...learn.practice import TOPICS, practice
from ...learn.profiles import FIRST, Profile
from ...learn.syllabus import Translations, is_course, title_of
from ...render.exercise_stills import first_questions, lesson_titles
from ...render.stills import item_list, tag
from ..saved.page import page_of
from ..saved.screen import SavedAnswers, SavedScreen
from .views import CardView, LearnView, Pupils

ONE_PUPIL = Pupils([Profile(FIRST)], can_change=False)  # the browser keeps the progress
PRACTICE_POOL = 25  # exercises a topic; without Python they come round again


class SavedLessons(SavedAnswers):
    practice: dict[str, list[dict[Language, Exercise]]]  # by topic


def lessons_page(lessons: Sequence[Translations], lang: Language | None) -> bytes:
    return page_of(saved_lessons(lessons, lang))


def card_page(lang: Language) -> bytes:
    return page_of(saved_card(lang))


def saved_lessons(lessons: Sequence[Translations], lang: Language | None) -> SavedScreen:
    topics = TOPICS if is_course(lessons) else ()
    answers = SavedLessons(practice={})
    for topic in topics:
        answers.practice[topic] = [practice(topic, seed) for seed in range(PRACTICE_POOL)]
    return SavedScreen(
        title=title_of(lessons, lang or "en"),
        view=LearnView(list(lessons), topics, ONE_PUPIL),
        answers=answers,
        still=list(_lessons_still(lessons, lang or "en")),
        path="/learn",
        lang=lang,
    )


def saved_card(lang: Language) -> SavedScreen:
    return SavedScreen(
        title=say("learn.card_title", lang),
        view=CardView(),
        answers=SavedAnswers(),
        still=list(_card_still(lang)),
        lang=lang,
    )


def _lessons_still(lessons: Sequence[Translations], lang: Language) -> Iterator[str]:
    yield tag("h3", title_of(lessons, lang))
    if len(lessons) > 1:
        yield lesson_titles(lessons, lang)
    exercises = [exercise for lesson in lessons for exercise in lesson[lang].exercises]
    yield from first_questions(exercises, lang)


def _card_still(lang: Language) -> Iterator[str]:
    yield tag("h3", say("learn.card_title", lang))
    yield tag("p", say("learn.card_goal", lang))
    for section in ("deal", "turn", "special", "table", "pigs"):
        yield tag("h4", say(f"learn.card_{section}_title", lang))
        lines = _special_cards(lang) if section == "special" else say(f"learn.card_{section}", lang).split("\n")
        yield item_list("ul", lines)
    yield tag("p", say("learn.card_credit", lang))


def _special_cards(lang: Language) -> list[str]:
    lines = []
    for card in (HOG_TIED, HOG_WASH, EWE_TURN, HOG_WILD):
        name = say(f"ui.card_{card}", lang)
        effect = say(f"learn.card_does_{card}", lang)
        lines.append(f"{format_cards([card])} ({name}): {effect}")
    return lines
