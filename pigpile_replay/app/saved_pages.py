"""Games, reports and lessons as single pages that work offline."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from ..coach.results import Review
from ..course.exercises import Exercise
from ..course.practice import TOPICS, practice
from ..course.syllabus import Translations, course_lesson, lesson_ids
from ..engine import Perspective
from ..language import Language, say
from ..log import Game
from ..scenes.builder import Scene
from ..scenes.scenes import SceneList, Scenes, without_names
from ..web.assets import Words, asset, browser_words
from ..web.page import offline_page
from .review import review_view
from .views import CardView, Dashboard, DashboardView, GameView, LearnView, Note

MAX_BYTES = 500_000
PRACTICE_POOL = 25  # exercises a topic; without Python they come round again


class ScenesByField(Struct):
    """Scenes compress far better a field at a time, and with each seq as the step from the last."""

    rest: SceneList
    fields: dict[str, list[Any]]


class SavedPage(Struct, omit_defaults=True):
    """A view, and the answers to the requests that its page can make. Without `lang`, it speaks the reader's."""

    view: GameView | DashboardView | LearnView | CardView
    words: Words
    lang: Language | None
    scenes: list[ScenesByField] = []  # for each of the view's perspectives
    lessons: dict[str, Translations] = {}
    practice: dict[str, list[dict[Language, Exercise]]] = {}
    vega: str = ""


def every_perspective(game: Game) -> list[Perspective]:
    return ["all", "onlooker", *range(len(game.players))]


def notes_of(game: Game) -> list[Note]:
    return [Note(note.on, note.author or "", note.text) for note in game.notes]


def replay_page(
    game: Game,
    perspective: Perspective = "all",
    anonymous: bool = False,
    lang: Language | None = None,
    colours: Mapping[str, str] | None = None,
    review: Review | None = None,
) -> bytes:
    """With a seat's or an onlooker's perspective, the page holds nothing that is hidden from it."""
    events = without_names(game.events) if anonymous else game.events
    notes = [] if anonymous or perspective != "all" else notes_of(game)

    def with_perspectives(perspectives: list[Perspective]) -> bytes:
        scenes = [Scenes(events, one, None if anonymous else colours) for one in perspectives]
        packed = [_by_field(one.pack()) for one in scenes]
        view = GameView(packed[0].rest.title or "", packed[0].rest, None, scenes[0].opening_seq(), perspectives, notes)
        view.review = review_view(review, perspective) if review else None
        lessons = {name: course_lesson(name) for name in lesson_ids()}
        return offline_page(view.name or "Pig Pile", lang, SavedPage(view, browser_words(), lang, packed, lessons))

    alone = with_perspectives([perspective])
    if perspective != "all" or len(alone) > MAX_BYTES * 0.6:
        return alone
    # A very long game gives up the other perspectives to stay small enough to send.
    whole = with_perspectives(every_perspective(game))
    return whole if len(whole) < MAX_BYTES else alone


def report_page(charts: Dashboard, lang: Language) -> bytes:
    page = SavedPage(DashboardView(charts), browser_words(), lang, vega=asset("vega.js"))
    return offline_page(charts.title, lang, page)


def course_page(lessons: Sequence[Translations], lang: Language | None) -> bytes:
    topics = TOPICS if any(lesson["en"].short for lesson in lessons) else ()
    pools: dict[str, Any] = {topic: [practice(topic, seed) for seed in range(PRACTICE_POOL)] for topic in topics}
    page = SavedPage(LearnView(list(lessons), topics, []), browser_words(), lang, practice=pools)
    return offline_page(say("learn.learn", lang or "en"), lang, page)


def card_page(lang: Language) -> bytes:
    return offline_page(say("learn.card_title", lang), lang, SavedPage(CardView(), browser_words(), lang))


def _by_field(whole: SceneList) -> ScenesByField:
    scenes = to_builtins(whole.scenes)
    fields = {field: [scene.get(field) for scene in scenes] for field in Scene.__struct_fields__}
    fields["seq"] = [seq - before for before, seq in pairwise([0, *fields["seq"]])]
    return ScenesByField(replace(whole, scenes=[]), fields)
