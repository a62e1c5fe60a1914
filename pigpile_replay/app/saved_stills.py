"""What a saved page shows where its script cannot run, as in an iPhone's preview of a file."""

from collections.abc import Iterator, Sequence

from ..engine.cards import EWE_TURN, HOG_TIED, HOG_WASH, HOG_WILD, format_cards
from ..engine.positions.picture import position_picture
from ..engine.positions.read_text import position
from ..language import LANGUAGES, Language, say
from ..learn.exercises import Exercise
from ..learn.syllabus import Translations, title_of
from ..log import Game
from ..puzzle.puzzle import Puzzle, origin_of
from ..scenes.scenes import Scenes
from .still_parts import MOST_ROWS, final_totals, game_picture, image, tag, with_letters

MOST_EXERCISES = 6


def replay_still(
    game: Game, scenes: Scenes, seq: int, title: str, lang: Language, anonymous: bool, spoilers: bool
) -> Iterator[str]:
    """The moment and the perspective that the page opens in, and nothing later."""
    yield tag("h3", title)
    if game.totals_only:
        yield from final_totals(with_letters(game.state) if anonymous else game.state, lang, spoilers)
        return
    seqs = [scene.seq for scene in scenes.builder.scenes]
    shown = max((one for one in seqs if one <= seq), default=seqs[0])
    caption = scenes.caption(shown)[LANGUAGES.index(lang)]
    picture = game_picture(game, scenes.perspective, shown, lang, scenes.colours, caption, anonymous)
    yield image("image/svg+xml", picture, say("table.table", lang))
    yield tag("p", caption)  # on a phone, the picture's own is too small to read


def course_still(lessons: Sequence[Translations], lang: Language) -> Iterator[str]:
    yield tag("h3", title_of(lessons, lang))
    if len(lessons) > 1:
        yield f"<ol>{''.join(tag('li', lesson[lang].title) for lesson in lessons[:MOST_ROWS])}</ol>"
    yield from _questions([exercise for lesson in lessons for exercise in lesson[lang].exercises], lang)


def puzzles_still(puzzles: Sequence[Puzzle], lang: Language) -> Iterator[str]:
    yield tag("h3", say("teach.puzzles_title", lang))
    yield tag("p", origin_of(puzzles, lang))
    yield from _questions([puzzle.exercise(lang) for puzzle in puzzles[:MOST_EXERCISES]], lang)


def card_still(lang: Language) -> Iterator[str]:
    def section(name: str, lines: Sequence[str] = ()) -> str:
        items = "".join(tag("li", line) for line in lines or say(f"learn.card_{name}", lang).split("\n"))
        return f"{tag('h4', say(f'learn.card_{name}_title', lang))}<ul>{items}</ul>"

    specials = [
        f"{format_cards([card])} ({say(f'ui.card_{card}', lang)}): {say(f'learn.card_does_{card}', lang)}"
        for card in (HOG_TIED, HOG_WASH, EWE_TURN, HOG_WILD)
    ]
    yield tag("h3", say("learn.card_title", lang))
    yield tag("p", say("learn.card_goal", lang))
    yield from (section("deal"), section("turn"), section("special", specials), section("table"), section("pigs"))
    yield tag("p", say("learn.card_credit", lang))


def _questions(exercises: Sequence[Exercise], lang: Language) -> Iterator[str]:
    """The first few, without their answers."""
    for exercise in exercises[:MOST_EXERCISES]:
        picture = position_picture(position(exercise.position, exercise.table.players), lang)
        yield tag("h4", exercise.ask)
        yield image("image/svg+xml", picture, say("table.table", lang))
        yield from (tag("p", words) for words in [*exercise.notes, " · ".join(exercise.choices)] if words)
