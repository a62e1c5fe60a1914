"""Games, reports and lessons as single pages that work offline."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ..coach.results import Review
from ..engine.hindsight.unseen_cards import has_unseen_cards
from ..language import LANGUAGES, Language, say
from ..learn.exercises import Exercise
from ..learn.practice import TOPICS, practice
from ..learn.profiles import FIRST, Profile
from ..learn.syllabus import Translations, course_lesson, title_of
from ..log import Game
from ..puzzle.puzzle import THEMES, Puzzle
from ..render.page import offline_page
from ..scenes.scenes import BoardPerspective, Scenes, without_names
from ..web.assets import Words, asset, browser_words
from .board.saved import BoardAnswer, ScenesByField, board_answers, by_field
from .board.views import GameView
from .board.visibility import note_view, perspectives, sees_all, usual_perspective
from .charts.views import Dashboard, DashboardView
from .coach.review import review_view
from .coach.views import ReviewView
from .learn.views import CardView, LearnView, Pupils
from .puzzle.views import PuzzleCard, PuzzlesView
from .saved_stills import card_still, course_still, puzzles_still, replay_still
from .still_parts import dashboard_parts

ONE_PUPIL = Pupils([Profile(FIRST)], can_change=False)  # the browser keeps the progress
MAX_BYTES = 500_000
PRACTICE_POOL = 25  # exercises a topic; without Python they come round again


class SavedPage(Struct, omit_defaults=True):
    """A view, and the answers to the requests that its page can make. Without `lang`, it speaks the reader's."""

    view: GameView | DashboardView | LearnView | PuzzlesView | CardView
    words: Words
    lang: Language | None
    scenes: list[ScenesByField] = []  # for each of the view's perspectives
    lessons: dict[str, Translations] = {}
    practice: dict[str, list[dict[Language, Exercise]]] = {}
    puzzles: dict[str, dict[Language, Exercise]] = {}
    vega: str = ""
    spoilers: bool = True
    reviews: list[ReviewView] = []  # for each of the view's perspectives, or none at all
    with_spoilers: dict[str, BoardAnswer] = {}  # by the address's `eyes`
    without_spoilers: dict[str, BoardAnswer] = {}


def game_name(game: Game) -> str:
    return game.title or " ".join([", ".join(game.players), (game.header.started_at or "")[:10]]).strip()


def replay_page(
    game: Game,
    perspective: BoardPerspective | None = None,
    anonymous: bool = False,
    lang: Language | None = None,
    colours: Mapping[str, str] | None = None,
    review: Review | None = None,
    seq: int | None = None,
    spoilers: bool = True,
) -> bytes:
    """With a seat's or an onlooker's perspective, the page holds nothing that is hidden from it.

    With any other it holds them all. Without one, it takes the one that the game's board opens in. It opens at `seq`.
    """
    events = without_names(game.events) if anonymous else game.events
    first = usual_perspective(game, spoilers) if perspective is None else perspective
    whole = sees_all(first)
    notes = game.notes if whole and not anonymous else []
    name = "" if anonymous else game_name(game)

    def with_perspectives(offered: list[BoardPerspective]) -> bytes:
        scenes = [Scenes(events, one, None if anonymous else colours) for one in offered]
        packed = [by_field(one.pack()) for one in scenes]
        bare = replace(packed[0].rest, texts=[])  # the page puts the chosen perspective's scenes in its place
        view = GameView(
            name,
            bare,
            None,
            scenes[0].opening_seq() if seq is None else seq,
            offered,
            [note_view(note) for note in notes],
        )
        view.has_unseen_cards = whole and has_unseen_cards(events)
        view.is_fork = game.header.forked_from is not None
        lessons = {name: course_lesson(name) for name in sorted({s.why[1] for s in scenes[0].builder.scenes if s.why})}
        page = SavedPage(view, browser_words(), lang, packed, lessons, spoilers=spoilers)
        page.with_spoilers = board_answers(game, offered, notes, first, opening_spoilers=spoilers, spoilers=True)
        page.without_spoilers = board_answers(game, offered, notes, first, opening_spoilers=spoilers, spoilers=False)
        if review:
            page.reviews = [review_view(review, scenes[0].started.players, one) for one in offered]
            view.review_percent = 100
        title = name or say("ui.pig_pile", lang or "en")
        opening = (page.with_spoilers if spoilers else page.without_spoilers)[""]
        still = replay_still(game, scenes[opening.shown], view.opening_seq, title, lang or "en", anonymous, spoilers)
        return offline_page(title, lang, page, still)

    alone = with_perspectives([first])
    if not whole or len(alone) > MAX_BYTES * 0.7:
        return alone
    # A very long game gives up the other perspectives to stay small enough to send.
    every = with_perspectives(perspectives(game))
    return every if len(every) < MAX_BYTES else alone


def report_page(charts: Dashboard, lang: Language) -> bytes:
    page = SavedPage(DashboardView(charts), browser_words(), lang, vega=asset("vega.js"))
    return offline_page(charts.title, lang, page, dashboard_parts(charts, lang), holds_vega=True)


def course_page(lessons: Sequence[Translations], lang: Language | None) -> bytes:
    topics = TOPICS if any(lesson["en"].short for lesson in lessons) else ()
    pools: dict[str, Any] = {topic: [practice(topic, seed) for seed in range(PRACTICE_POOL)] for topic in topics}
    page = SavedPage(LearnView(list(lessons), topics, ONE_PUPIL), browser_words(), lang, practice=pools)
    return offline_page(title_of(lessons, lang or "en"), lang, page, course_still(lessons, lang or "en"))


def puzzles_view(puzzles: Sequence[Puzzle]) -> PuzzlesView:
    cards = [PuzzleCard(puzzle.id, puzzle.theme, puzzle.difficulty) for puzzle in puzzles]
    return PuzzlesView(cards, THEMES, all(puzzle.simulated for puzzle in puzzles), ONE_PUPIL)


def puzzles_page(puzzles: Sequence[Puzzle], lang: Language | None) -> bytes:
    exercises = {puzzle.id: {one: puzzle.exercise(one) for one in LANGUAGES} for puzzle in puzzles}
    page = SavedPage(puzzles_view(puzzles), browser_words(), lang, puzzles=exercises)
    return offline_page(say("teach.puzzles_title", lang or "en"), lang, page, puzzles_still(puzzles, lang or "en"))


def card_page(lang: Language) -> bytes:
    return offline_page(
        say("learn.card_title", lang), lang, SavedPage(CardView(), browser_words(), lang), card_still(lang)
    )
